"""The commands that have bots play: `simulate` and `tune`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress.cli import options
from kitpress.cli.console import counted, counter, show_diagnostics, show_json, show_table

if TYPE_CHECKING:
    from kitpress.engine.comparison import Comparison
    from kitpress.engine.summary import Summary
    from kitpress.playtest.targets import Verdict

_PIECE_MEASURES = ("short.", "used.")  # every piece has these, so most of them are not shown


def _report_file(context: click.Context, option: click.Parameter, path: Path | None) -> object:
    if path and path.suffix.lower() not in (".pdf", ".html"):
        raise click.BadParameter("the name must end in .pdf or .html")
    return path


@click.command()
@options.kit
@click.option(
    "--games", type=click.IntRange(min=1), default=200, show_default=True, help="How many to play."
)
@options.seed
@click.option(
    "--bot",
    help="Who plays, such as skilled or random. With skilled,random they take the seats in turn."
    "  [default: the game's default bot]",
)
@click.option("--rotate", is_flag=True, help="The bots change seats after each game.")
@click.option(
    "--audit",
    is_flag=True,
    help="After every move, check that the rules have not gone wrong. This is slower.",
)
@options.jobs
@options.changes
@click.option(
    "--compare",
    "others",
    multiple=True,
    is_flag=False,
    flag_value="",
    metavar="[KIT|VARIANT|PATH=VALUE]",
    help="Also play another version with the same dice rolls and cards, and show the differences. "
    "With no value, compare the kit with and without your --set changes.",
)
@click.option(
    "--report",
    type=click.Path(path_type=Path),
    callback=_report_file,
    help="Write a report with charts to this .pdf or .html file.",
)
@options.as_json
def simulate(
    kit: str, games: int, others: tuple[str, ...], report: Path | None, **given: Any
) -> None:
    """Let bots play a kit many times, and show the results."""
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
        by_bot = test.reported.win_rates_by_bot(pool) if report else {}
    if report:
        from kitpress.playtest.report import report_bytes

        kind: Any = report.suffix.lower()[1:]
        shown = test.reported
        results = shown.kit, shown.game, shown.summary, by_bot, shown.comparison
        write_atomically(report, report_bytes(*results, kind, changes))
        click.echo(f"The report is in {report}.", err=True)
    show_diagnostics(test.warnings)
    if given["as_json"]:
        show_json((test.comparison or test.summary).as_json())
    elif test.comparison:
        _show_comparison(test.comparison, changes)
    else:
        _show_summary(test.summary)
        if stated := ", ".join(test.kit.still_original):
            click.echo(f"\nThe original game states {stated}. This kit chose all other numbers.")


def _show_summary(summary: "Summary") -> None:
    click.echo(
        f"{counted(summary.games, 'game')} played by {summary.bot} bots, not by people. "
        "Ranges are 95% intervals.\n"
    )
    measures = [
        (measure.label, measure.show_estimate(summary.estimate(name)))
        for name, measure in summary.measures.items()
        if not name.startswith(_PIECE_MEASURES)
    ]
    show_table(measures)
    short, long = summary.turns_within(0.1), summary.turns_within(0.9)
    if short < long:
        pace = summary.estimate("minutes").value / summary.mean_turns
        click.echo(
            f"\n8 games in 10 take {short} to {long} turns, "
            f"or about {short * pace:.0f} to {long * pace:.0f} minutes."
        )
    endings = [*summary.endings.most_common(), ("unfinished", summary.unfinished)]
    rows = [
        (name, f"{n / summary.games:.1%}", f"game {summary.examples[name]}")
        for name, n in endings
        if n
    ]
    show_table(rows, ("Ending", "Games", "First seen in"))
    supply = [
        (name, str(printed), str(summary.need(name, 0.99)), str(summary.need(name)))
        for name, printed in summary.stock.items()
    ]
    show_table(supply, ("Pieces", "Printed", "Enough for 99% of games", "Enough for all"))
    used = [name.removeprefix("used.") for name in summary.measures if name.startswith("used.")]
    if unused := [name for name in used if not summary.uses[name]]:
        click.echo(f"\nNever used: {', '.join(unused)}")


def _show_comparison(comparison: "Comparison", changes: Iterable[str]) -> None:
    before = comparison.before
    click.echo(
        f"{counted(before.games, 'game')} of each version, with the same luck, "
        f"played by {before.bot} bots, not by people."
    )
    click.echo(f"The change is: {', '.join(changes)}")
    rows = []
    for difference in comparison.differences():
        if difference.beyond_noise or not difference.name.startswith(_PIECE_MEASURES):
            measure, values = difference.measure, (difference.before, difference.after)
            meaning = "beyond noise" if difference.beyond_noise else "could be noise"
            rows.append((measure.label, *map(measure.show, values), meaning))
    show_table(rows, ("", "Before", "After", "The difference"))


def show_verdicts(verdicts: Iterable["Verdict"]) -> None:
    rows = []
    for verdict in verdicts:
        measure = verdict.name if verdict.name != verdict.target.measure else ""
        name = " ".join(filter(None, (verdict.target.name, verdict.variant, measure)))
        result = verdict.measure.show_estimate(verdict.estimate)
        rows.append((name, verdict.wanted, result, f"{verdict.games:,}", verdict.state))
    show_table(rows, ("Target", "Wanted", "Bots' result", "Games", ""))


@click.command()
@options.kit
@click.argument("ranges", nargs=-1, required=True, metavar="PATH=RANGE...")
@click.option(
    "--target", "only", multiple=True, metavar="NAME", help="Try to meet only this target."
)
@click.option(
    "--games",
    type=click.IntRange(min=20),
    default=300,
    show_default=True,
    help="Games for each try.",
)
@click.option(
    "--write", is_flag=True, help="Save the new values in the kit, if all targets are met."
)
@options.seed
@options.jobs
@options.changes
@options.as_json
def tune(
    kit: str, ranges: tuple[str, ...], only: tuple[str, ...], write: bool, **given: Any
) -> None:
    """Search for numbers that meet a kit's targets.

    Give the values to try, such as numbers.days=20..30 or numbers.days=20,25,30.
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
        click.echo("Played again, with new dice rolls and cards:")
        show_verdicts(tuned.verdicts)
    if tuned.misses:
        click.echo(
            "None of these versions meets every target, so nothing was changed. "
            "Try wider ranges, or other numbers.",
            err=True,
        )
    elif write and tuned.changes:
        tuned.write()
        click.echo("The kit now has these values.", err=True)
    elif tuned.changes:
        click.echo("Nothing was changed. Add --write to put these values into the kit.", err=True)
    sys.exit(int(tuned.misses))
