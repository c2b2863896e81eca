"""`kitpress translate`: export, import, status and proof."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress.choices import TextScope
from kitpress.cli import options
from kitpress.cli.console import counted, show_diagnostics, show_json, show_table
from kitpress.diagnostics import InputError, Report

if TYPE_CHECKING:
    from kitpress.translation.merge import Change
    from kitpress.translation.status import Workload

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
@click.option(
    "--scope",
    type=click.Choice([str(scope) for scope in TextScope]),
    default=str(TextScope.ALL),
    show_default=True,
    help="Only the cards, all that a build prints, or also the spare questions.",
)
@click.option(
    "--back",
    is_flag=True,
    help="Write only the translation, for a second person to translate back. XLSX or CSV.",
)
def export(kit: str, language: str, out: Path, xliff: str, scope: str, back: bool) -> None:
    """Write the kit's texts to one file, with their translations so far."""
    from kitpress.translation.exporting import export_for_back_translation, export_translation
    from kitpress.translation.status import Workload, count_words

    report = Report()
    if back:
        texts = export_for_back_translation(kit, language, out, report, TextScope(scope))
        show_diagnostics(report)
        words = counted(count_words(texts), "word")
        click.echo(f"{out}: {counted(len(texts), 'text')} to translate back, {words}")
        return
    units = export_translation(kit, language, out, report, xliff, TextScope(scope)).units
    show_diagnostics(report)
    work = Workload.of(unit.entry for unit in units)
    click.echo(
        f"{out}: {counted(work.texts, 'text')} ({work.states}), "
        f"{counted(work.words, 'word')} ({work.words_left:,} to translate)"
    )


@translate.command("import")
@options.kit
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--lang", "language", metavar="TAG", help="The language, if FILE does not name it.")
@click.option("--encoding", metavar="NAME", help="The file's encoding, such as windows-1256.")
@click.option(
    "--on-conflict",
    type=click.Choice(["keep", "replace"]),
    help="Where both the kit and FILE have changed a text: keep the kit's wording, or replace it.",
)
@click.option(
    "--reviewer",
    default="",
    metavar="NAME",
    help="Who checked the texts that FILE marks as reviewed.",
)
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
def import_command(
    kit: str,
    file: Path,
    language: str | None,
    encoding: str | None,
    on_conflict: Any,
    reviewer: str,
    dry_run: bool,
) -> None:
    """Check a translator's file, and save its translations in the kit."""
    from kitpress.translation.importing import import_translation
    from kitpress.translation.merge.conflicts import OnConflict

    report, done = Report(), None
    with report.gathering():
        done = import_translation(
            kit,
            file,
            report,
            language=language,
            encoding=encoding,
            on_conflict=OnConflict(on_conflict),
            reviewer=reviewer,
            dry_run=dry_run,
        )
    show_diagnostics(report)
    if not done:
        click.echo("Nothing was imported.", err=True)
        raise InputError([])
    kinds: Counter[str] = Counter(change.kind for change in done.changes)
    for change in done.changes:
        if change.kind != "added" or kinds["added"] <= _MOST_ADDED:
            click.echo(_described(change))
    for _, old, new in done.conflicts if on_conflict == "keep" else ():
        click.echo(f"kept {old.id}: '{old.text}', not '{new.text}'")
        kinds["kept as in the kit"] += 1
    for term, word in done.terms.items():
        click.echo(f"glossary: '{term}' is '{word}'")
        kinds["in the glossary"] += 1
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
    from kitpress.translation.status import workloads

    report = Report()
    opened = open_kit(KitChoice(kit), report)
    scopes = workloads(opened, report)
    report.stop_on_errors()
    sizes = scopes.pop(opened.source_language)
    languages = {tag: work[TextScope.ALL].states for tag, work in scopes.items()}
    if as_json:
        counts = {
            tag: {
                **_as_json(by_scope[TextScope.ALL]),
                "scopes": {scope: _as_json(work) for scope, work in by_scope.items()},
            }
            for tag, by_scope in scopes.items()
        }
        whole = {scope: {"texts": work.texts, "words": work.words} for scope, work in sizes.items()}
        source = opened.source_language
        show_json({"kit": opened.id, "source": source, "languages": counts, "scopes": whole})
        return
    click.echo(f"{opened.id} is written in '{opened.source_language}'.")
    rows = [
        (tag, f"{done.share:.0%}", *map(str, asdict(done).values()))
        for tag, done in languages.items()
    ]
    show_table(rows, ("language", "complete", "reviewed", "draft", "stale", "missing"))
    show_table(
        [
            (
                scope,
                f"{size.texts:,}",
                f"{size.words:,}",
                *(f"{work[scope].words_left:,}" for work in scopes.values()),
            )
            for scope, size in sizes.items()
        ],
        ("scope", "texts", "words", *(f"words left in {tag}" for tag in scopes)),
    )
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
@click.option("--all", "whole", is_flag=True, help="Also show what is not translated.")
@click.option(
    "--back",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A filled-in file from `export --back`, to show beside source and translation.",
)
@options.variant
def proof(
    kit: str,
    language: str,
    paper: Any,
    out: Path | None,
    whole: bool,
    back: Path | None,
    variant: str | None,
) -> None:
    """Write a PDF with source and translation side by side, and the problems marked."""
    from kitpress.building.request import KitChoice, PrintOptions
    from kitpress.translation.proof import write_proof

    name = "-".join(filter(None, (Path(kit).resolve().name, variant, language)))
    out = out or Path(f"{name}-proof.pdf")
    choice = KitChoice(kit, language=language, variant=variant)
    found = write_proof(choice, PrintOptions(paper=paper), out, whole=whole, back=back)
    more = {"not translated": found.missing, "changed since the back-translation": found.changed}
    counts = "".join(f", {count:,} {what}" for what, count in more.items() if count)
    click.echo(f"{out}: {counted(found.problems, 'text')} with problems{counts}")


def _as_json(work: "Workload") -> dict[str, float]:
    sizes = {"texts": work.texts, "words": work.words, "words_left": work.words_left}
    return {**asdict(work.states), "complete": work.states.share, **sizes}


def _described(change: "Change") -> str:
    kind, old, new = change
    details = {
        "added": f"'{new.text}' ({new.state})",
        "reworded": f"'{old.text}' is now '{new.text}' ({new.state})",
        "marked": f"{old.state} is now {new.state}",
        "commented": new.comment,
    }
    return f"{kind} {new.id}: {details[kind]}"
