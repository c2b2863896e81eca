"""`kitpress translate`: export, import, status and proof."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress.cli import options
from kitpress.cli.console import counted, show_diagnostics, show_json, show_table
from kitpress.diagnostics import InputError, Report

if TYPE_CHECKING:
    from kitpress.translation.merge import Change

_SUFFIXES = (".xlsx", ".csv", ".po", ".xlf", ".xliff")
_MOST_ADDED = 10
_language = click.option(
    "--lang", "language", required=True, metavar="TAG", help="Language, such as id."
)


@click.group()
def translate() -> None:
    """Send a kit's words to a translator, and import their work."""


def _known_format(context: click.Context, option: click.Parameter, out: Path) -> Path:
    if out.suffix.lower() not in _SUFFIXES:
        raise click.BadParameter(f"its name must end in one of {', '.join(_SUFFIXES)}")
    return out


@translate.command()
@options.kit
@_language
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False),
    required=True,
    callback=_known_format,
    help=f"The file to write: {', '.join(_SUFFIXES)}.",
)
@click.option(
    "--xliff",
    type=click.Choice(["1.2", "2.0"]),
    default="1.2",
    show_default=True,
    help="The XLIFF version, for an .xlf or .xliff file.",
)
def export(kit: str, language: str, out: Path, xliff: str) -> None:
    """Write every printed text to one file, with its translation so far."""
    from kitpress.translation.exporting import export_translation
    from kitpress.translation.status import StateCounts

    report = Report()
    units = export_translation(kit, language, out, report, xliff).units
    show_diagnostics(report)
    progress = StateCounts.of(unit.entry for unit in units)
    total = sum(asdict(progress).values())
    click.echo(f"{out}: {counted(total, 'text')} ({progress})")


@translate.command("import")
@options.kit
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--lang", "language", metavar="TAG", help="The language, if FILE does not name it.")
@click.option("--encoding", metavar="NAME", help="The file's encoding, such as windows-1256.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
def import_command(
    kit: str, file: Path, language: str | None, encoding: str | None, dry_run: bool
) -> None:
    """Check a translator's file, and save its translations in the kit."""
    from kitpress.translation.importing import import_translation

    report, done = Report(), None
    with report.gathering():
        done = import_translation(
            kit, file, report, language=language, encoding=encoding, dry_run=dry_run
        )
    show_diagnostics(report)
    if not done:
        click.echo("Nothing was imported.", err=True)
        raise InputError([])
    kinds: Counter[str] = Counter(change.kind for change in done.changes)
    for change in done.changes:
        if change.kind != "added" or kinds["added"] <= _MOST_ADDED:
            click.echo(_described(change))
    kinds["kept as obsolete"] = done.retired
    changed = ", ".join(f"{count} {kind}" for kind, count in kinds.items() if count)
    outcome = "Nothing was written, as this is a dry run" if dry_run else done.file
    click.echo(f"{outcome}: {changed or 'no changes'}.")
    click.echo(f"'{done.language}' {'would have' if dry_run else 'has'} {done.progress}.")


@translate.command()
@options.kit
@options.as_json
def status(kit: str, as_json: bool) -> None:
    """Show how much of the kit is translated into each language."""
    from kitpress.building.request import KitChoice, open_kit
    from kitpress.translation.status import translation_progress

    report = Report()
    opened = open_kit(KitChoice(kit), report)
    languages = translation_progress(opened, report)
    report.stop_on_errors()
    if as_json:
        counts = {tag: {**asdict(done), "complete": done.share} for tag, done in languages.items()}
        show_json({"kit": opened.id, "source": opened.source_language, "languages": counts})
        return
    click.echo(f"{opened.id} is written in '{opened.source_language}'.")
    rows = [
        (tag, f"{done.share:.0%}", *map(str, asdict(done).values()))
        for tag, done in languages.items()
    ]
    show_table(rows, ("language", "complete", "reviewed", "draft", "stale", "missing"))
    if not rows:
        click.echo(
            f"To start a translation: kitpress translate export {kit} --lang TAG --out FILE.xlsx"
        )


@translate.command()
@options.kit
@_language
@options.paper
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="The PDF to write. [default: <kit>-<language>-proof.pdf]",
)
def proof(kit: str, language: str, paper: Any, out: Path | None) -> None:
    """Write a PDF with source and translation side by side, and the problems marked."""
    from kitpress.building.request import KitChoice, PrintOptions
    from kitpress.translation.proof import write_proof

    out = out or Path(f"{Path(kit).resolve().name}-{language}-proof.pdf")
    problems = write_proof(KitChoice(kit, language=language), PrintOptions(paper=paper), out)
    click.echo(f"{out}: {counted(problems, 'text')} with problems")


def _described(change: "Change") -> str:
    kind, old, new = change
    details = {
        "added": f"'{new.text}' ({new.state})",
        "reworded": f"'{old.text}' is now '{new.text}' ({new.state})",
        "marked": f"{old.state} is now {new.state}",
        "commented": new.comment,
    }
    return f"{kind} {new.id}: {details[kind]}"
