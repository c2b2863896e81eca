"""The commands that have bots play: `simulate` and `tune`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress.cli import options
from kitpress.cli.console import counted, counter, show_json, show_table

if TYPE_CHECKING:
    from kitpress.engine.comparison import Comparison
    from kitpress.engine.summary import Summary
    from kitpress.playtest.targets import Verdict

_DETAILS = ("short.", "used.")  # measured for every piece, and shown only where they matter


def _report_file(context: click.Context, option: click.Parameter, path: Path | None) -> object:
    if path and path.suffix.lower() not in (".pdf", ".html"):
        raise click.BadParameter("its name must end in .pdf or .html")
    return path


@click.command()
@options.kit
@click.option("--games", type=click.IntRange(min=1), default=200, show_default=True)
@options.seed
@click.option(
    "--bot",
    help="Who plays, such as skilled or random. With a,b they take every other seat."
    "  [default: the game's default bot]",
)
@click.option("--rotate", is_flag=True, help="The bots change seats after each game.")
@click.option("--audit", is_flag=True, help="Check every invariant after every move.")
@options.jobs
@options.changes
@click.option(
    "--compare",
    "others",
    multiple=True,
    is_flag=False,
    flag_value="",
    metavar="[KIT|VARIANT|PATH=VALUE]",
    help="Also play this version, with the same luck. By itself: with and without --set.",
)
@click.option(
    "--report",
    type=click.Path(path_type=Path),
    callback=_report_file,
    help="Write a .pdf or .html with charts.",
)
@options.as_json
def simulate(
    kit: str, games: int, others: tuple[str, ...], report: Path | None, **given: Any
) -> None:
    """Have bots play a kit, and say how it went."""
    from kitpress.building.request import KitChoice
    from kitpress.engine.pool import Pool
    from kitpress.engine.simulation import Match
    from kitpress.playtest import playtests
    from kitpress.source import write_atomically

    match = Match(given["bot"], given["seed"], given["rotate"], given["audit"])
    choice = KitChoice(kit, variant=given["variant"], settings=given["settings"])
    changes = [*filter(None, others)] or list(choice.settings)
    if others and not changes:
        raise click.UsageError("--compare needs another kit, a variant, or values to --set")
    choice, against = playtests.versions_to_compare(choice, others) if others else (choice, None)
    total = None if report else games * (2 if others else 1)
    with counter("Games played", total) as progress, Pool(given["jobs"], progress) as pool:
        test = playtests.playtest(choice, match, games, pool, against)
        by_bot = test.win_rates_by_bot(pool) if report else {}
    if report:
        from kitpress.playtest.report import report_bytes

        kind: Any = report.suffix.lower()[1:]
        described = changes if others else ()
        write_atomically(
            report,
            report_bytes(
                test.kit, test.game, test.summary, by_bot, test.comparison, kind, described
            ),
        )
        click.echo(f"The report is in {report}.", err=True)
    if given["as_json"]:
        show_json((test.comparison or test.summary).as_json())
    elif test.comparison:
        _show_comparison(test.comparison, changes)
    else:
        _show_summary(test.summary)
        if stated := ", ".join(test.kit.original):
            click.echo(
                f"\nThe original game states {stated}. All other numbers are this edition's."
            )


def _show_summary(summary: "Summary") -> None:
    click.echo(
        f"{counted(summary.games, 'game')} played by {summary.bot} bots, not by people. "
        "Ranges are 95% intervals.\n"
    )
    shown = {name: one for name, one in summary.measures.items() if not name.startswith(_DETAILS)}
    show_table(
        [(one.label, one.show_estimate(summary.estimate(name))) for name, one in shown.items()]
    )
    endings = [*summary.endings.most_common(), ("unfinished", summary.unfinished)]
    rows = [
        (name, f"{n / summary.games:.1%}", f"game {summary.examples[name]}")
        for name, n in endings
        if n
    ]
    show_table(rows, ("Ending", "Games", "First seen in"))
    rows = [
        (name, str(printed), f"{summary.need(name, 0.99)}; {summary.need(name)}")
        for name, printed in summary.stock.items()
    ]
    show_table(rows, ("Supply", "Printed", "Enough for 99% of games; for all"))
    used = [name.removeprefix("used.") for name in summary.measures if name.startswith("used.")]
    if unused := [name for name in used if not summary.uses[name]]:
        click.echo(f"\nNever used: {', '.join(unused)}")


def _show_comparison(comparison: "Comparison", changes: Iterable[str]) -> None:
    before = comparison.before
    click.echo(
        f"{counted(before.games, 'game')} of each, with the same luck, "
        f"played by {before.bot} bots, not by people."
    )
    click.echo(f"After is: {', '.join(changes)}")
    rows = [
        (
            one.measure.label,
            one.measure.show(one.before),
            one.measure.show(one.after),
            "beyond noise" if one.beyond_noise else "could be noise",
        )
        for one in comparison.differences()
        if one.beyond_noise or not one.name.startswith(_DETAILS)
    ]
    show_table(rows, ("", "Before", "After", "The difference"))


def show_verdicts(verdicts: Iterable["Verdict"]) -> None:
    rows = [
        (
            " ".join(
                filter(
                    None,
                    (
                        one.target.name,
                        one.variant,
                        one.name if one.name != one.target.measure else "",
                    ),
                )
            ),
            one.wanted,
            one.measure.show_estimate(one.estimate),
            f"{one.games:,}",
            one.state,
        )
        for one in verdicts
    ]
    show_table(rows, ("Target", "Wanted", "Bots' result", "Games", ""))


@click.command()
@options.kit
@click.argument("ranges", nargs=-1, required=True, metavar="PATH=RANGE...")
@click.option("--target", "only", multiple=True, metavar="NAME", help="Tune for this target only.")
@click.option(
    "--games", type=click.IntRange(min=20), default=300, show_default=True, help="For each try."
)
@click.option(
    "--write", is_flag=True, help="Put the new values into the kit, unless a target is missed."
)
@options.seed
@options.jobs
@options.changes
@options.as_json
def tune(
    kit: str, ranges: tuple[str, ...], only: tuple[str, ...], write: bool, **given: Any
) -> None:
    """Search for numbers that meet a kit's targets.

    A range is like numbers.days=20..30, or numbers.days=20,25,30.
    """
    from kitpress.building.request import KitChoice
    from kitpress.engine.pool import Pool
    from kitpress.playtest import tuning

    choice = KitChoice(kit, variant=given["variant"], settings=given["settings"])
    with counter("Games played") as progress, Pool(given["jobs"], progress) as pool:
        tuned = tuning.tune(choice, ranges, only, given["games"], given["seed"], pool)
    if given["as_json"]:
        show_json(tuned.as_json())
    else:
        click.echo(f"The best of {counted(tuned.tried, 'version')} tried:")
        for path, old, new in tuned.changes:
            click.echo(f"  {old.span}: {path}: {old} -> {new}")
        if not tuned.changes:
            click.echo("  the kit as it is")
        click.echo("Played again, with fresh luck:")
        show_verdicts(tuned.verdicts)
    if tuned.misses:
        click.echo(
            "No version tried meets every target, and nothing was changed. "
            "Try wider ranges, or other numbers.",
            err=True,
        )
    elif write and tuned.changes:
        tuned.write()
        click.echo("The kit now has these values.", err=True)
    elif tuned.changes:
        click.echo("Nothing was changed. Add --write to put these values into the kit.", err=True)
    sys.exit(int(tuned.misses))
