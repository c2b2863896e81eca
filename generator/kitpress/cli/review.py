"""`kitpress review`: export and import."""

from pathlib import Path
from typing import Any

import click

from kitpress.cli import options
from kitpress.cli.console import counted, show_diagnostics
from kitpress.diagnostics import InputError, Report

_VERDICTS = {
    "approve": "approved",
    "change": "to change",
    "reject": "rejected",
    "unclear": "unclear",
}
_PATH = click.Path(path_type=Path, dir_okay=False)


@click.group()
def review() -> None:
    """Send questions to a reviewer, and import their decisions.

    KIT may also be a bank of questions in YAML.
    """


def _workbook(context: click.Context, option: click.Parameter, out: Path) -> Path:
    if out.suffix.lower() != ".xlsx":
        raise click.BadParameter("its name must end in .xlsx")
    return out


@review.command()
@options.kit
@click.option("--lang", "language", metavar="TAG", help="Review a translation, such as id.")
@click.option("--local", type=_PATH, help="Review this file's local facts, and not the questions.")
@click.option("--sites", type=_PATH, help="Review the local facts of every site in this sheet.")
@click.option("--out", type=_PATH, required=True, callback=_workbook, help="The .xlsx to write.")
@click.option("--all", "everything", is_flag=True, help="Also list what is approved or rejected.")
@options.paper
def export(kit: str, out: Path, **choices: Any) -> None:
    """Write a workbook of what needs approval, and a sheet to sign."""
    from kitpress.review.exporting import export_review

    report, done = Report(), None
    with report.gathering():
        done = export_review(kit, out, report, **choices)
    show_diagnostics(report)
    if not done:
        raise InputError([])
    if not done.rows:
        click.echo("Nothing needs approval, so no file was written. To list everything, use --all.")
        return
    noun = "local fact" if done.material.kind == "facts" else "question"
    click.echo(f"{out}: {done.rows} of {counted(len(done.material.items), noun)}")
    click.echo(f"{done.sheet}: the sheet to sign, with the code {done.material.code}")


@review.command("import")
@options.kit
@click.argument("file", type=_PATH)
@click.option("--local", type=_PATH, help="The file of local facts that the workbook is about.")
@click.option("--sites", type=_PATH, help="The sheet of sites that the workbook is about.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
def import_command(kit: str, file: Path, dry_run: bool, **facts: Path | None) -> None:
    """Keep the decisions in a reviewer's workbook."""
    from kitpress.review.importing import import_review

    report, done = Report(), None
    with report.gathering():
        done = import_review(kit, file, report, dry_run=dry_run, **facts)
    show_diagnostics(report)
    if not done:
        click.echo("Nothing was imported.", err=True)
        raise InputError([])
    counts = (
        f"{done.verdicts[key]} {word}" for key, word in _VERDICTS.items() if done.verdicts[key]
    )
    if done.files:
        names = ", ".join(map(str, done.files))
        outcome = "Nothing was written, as this is a dry run" if dry_run else names
        click.echo(f"{outcome}: {', '.join(counts)}.")
    else:
        click.echo("The workbook has no new decisions.")
    click.echo(f"{done.approved} of {done.total} {'would be' if dry_run else 'are'} approved.")
