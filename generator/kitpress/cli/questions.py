"""`kitpress questions`: look at question files, merge them into a kit, and write them out."""

import sys
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress.cli import options
from kitpress.cli.console import counted, diagnostics_json, show_diagnostics, show_json
from kitpress.diagnostics import Report

if TYPE_CHECKING:
    from kitpress.quiz.read_options import ReadOptions

READING = (
    click.option(
        "--columns",
        metavar="ROLES",
        help="What each column of a table holds, like question,right,wrong.",
    ),
    click.option(
        "--key",
        metavar="KIND",
        help="How a table gives the right answer: letter, text, from-1, from-0, mark, "
        "format (such as bold) or first.",
    ),
    click.option("--sheet", metavar="NAME", help="Read only this sheet of a workbook."),
    click.option("--encoding", metavar="NAME", help="A text file's encoding, like cp1252."),
    click.option(
        "--skip-unreadable",
        is_flag=True,
        help="Leave out the questions that have errors, and list them.",
    ),
)


def reading(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options for reading a question file. The command gets them as `read_options`."""

    @wraps(command)
    def with_read_options(*arguments: Any, **given: Any) -> Any:
        from kitpress.quiz.read_options import ReadOptions

        chosen = {option.name: given.pop(option.name) for option in fields(ReadOptions)}
        return command(*arguments, read_options=ReadOptions(**chosen), **given)

    decorated: Callable[..., Any] = with_read_options
    for option in reversed(READING):
        decorated = option(decorated)
    return decorated


def _out(*suffixes: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    names = ", ".join(suffixes)

    def checked(context: click.Context, option: click.Parameter, path: Path) -> Path:
        if path.suffix.lower() not in suffixes:
            raise click.BadParameter(f"the name must end in {names}")
        return path

    kind = click.Path(path_type=Path, dir_okay=False)
    return click.option(
        "--out",
        required=True,
        type=kind,
        callback=checked,
        help=f"The file to write. Its name must end in {names}.",
    )


_files = click.argument(
    "files", nargs=-1, required=True, metavar="FILE...", type=click.Path(path_type=Path)
)


@click.group()
def questions() -> None:
    """Read, merge and write question files."""


@questions.command()
@_files
@reading
@options.as_json
def show(files: tuple[Path, ...], read_options: "ReadOptions", as_json: bool) -> None:
    """Show the questions in a file, and their right answers."""
    from kitpress.quiz.listing import list_questions

    report = Report()
    found = list_questions(files, read_options, report)
    if as_json:
        show_json({**found, "diagnostics": diagnostics_json(report)})
    elif listed := found["questions"]:
        for number, question in enumerate(listed, 1):
            _show(number, question)
        count = len(found["skipped"]) + len(found["rejected"])
        left_out = f"; {count} left out" if count else ""
        click.echo(f"{counted(len(listed), 'question')}, read as {found['kind']}{left_out}.")
    show_diagnostics(report)
    sys.exit(int(bool(report.errors)))


@questions.command()
@_files
@click.option("--to", "kit", required=True, metavar="KIT", help="The kit to add the questions to.")
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
@reading
def add(files: tuple[Path, ...], kit: str, dry_run: bool, read_options: "ReadOptions") -> None:
    """Add questions to a kit. One with the same id, or that asks the same, is replaced."""
    from kitpress.quiz.banks import add_questions

    report = Report()
    with report.gathering():
        bank, merged = add_questions(files, kit, read_options, report, dry_run=dry_run)
    report.stop_on_errors()
    show_diagnostics(report)
    for id in merged.added:
        click.echo(f"added    {id}")
    for id, keys in merged.changed.items():
        click.echo(f"changed  {id}: {', '.join(keys)}")
    counts = f"{len(merged.added)} added, {len(merged.changed)} changed"
    ending = " Nothing was written." if dry_run else ""
    click.echo(f"{bank}: {counts}, {len(merged.unchanged)} the same.{ending}")


@questions.command()
@click.argument("source", metavar="FILE|KIT")
@_out(".xlsx", ".csv", ".gift")
@reading
def export(source: str, out: Path, read_options: "ReadOptions") -> None:
    """Write questions as a spreadsheet, or for Moodle."""
    from kitpress.quiz.exports import export_questions

    report = Report()
    with report.gathering():
        count = export_questions(source, out, read_options, report)
    report.stop_on_errors()
    show_diagnostics(report)
    click.echo(f"{out}: {counted(count, 'question')}")


@questions.command()
@_out(".xlsx")
def template(out: Path) -> None:
    """Write a spreadsheet to fill in, with examples."""
    from kitpress.quiz.exports import write_template

    write_template(out)
    click.echo(f"{out}: type your questions over the four examples.")


def _show(number: int, question: dict[str, Any]) -> None:
    def say(lead: str, text: str, **style: Any) -> None:
        click.secho(lead + text.replace("\n", "\n" + " " * len(lead)), **style)

    question = question | question.get("formatted", {})
    say(f"{number}. ", question["text"], bold=True)
    pictures = dict(zip("ABCDEF", question.get("option_pictures", ()), strict=False))
    for letter, option in zip("ABCDEF", question["options"], strict=False):
        is_right = option in question["answers"]
        if name := pictures.get(letter):
            option = f"[picture {name}]" if name == option else f"{option} [picture {name}]"
        say(f" {'*' if is_right else ' '} {letter}) ", option, fg="green" if is_right else None)
    for answer in () if question["options"] else question["answers"]:
        say(" * ", answer, fg="green")
    if question["explanation"]:
        say("   Why: ", question["explanation"])
    for source in question["sources"]:
        say("   Source: ", source, dim=True)
    keys = ("id", "topic", "level", "aim", "picture", "line")
    facts = ", ".join(f"{key} {question[key]}" for key in keys if question[key])
    facts += ", only for tests" * ("test_only" in question)
    click.secho(f"   ({facts})\n", dim=True)
