"""`kitpress results`: scores the before and after tests."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress.cli import options
from kitpress.cli.console import show_diagnostics, show_json
from kitpress.diagnostics import InputError, Report

if TYPE_CHECKING:
    from kitpress.quiz.results.scores import Results

_FILE = click.Path(path_type=Path, dir_okay=False)


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=_FILE)
@click.option(
    "--manifest",
    type=click.Path(path_type=Path),
    required=True,
    help="The manifest.json that was written with the tests.",
)
@click.option("--out", type=_FILE, help="Write a report: a .pdf, .html or .xlsx file.")
@click.option(
    "--pass-mark", type=int, metavar="PERCENT", help="The score that passes. 70 is the default."
)
@click.option("--title", help="The report's title, such as the name of your project.")
@click.option("--logo", type=_FILE, multiple=True, help="A logo for the report. Can be repeated.")
@options.optional_paper
@options.as_json
def results(as_json: bool, **choices: Any) -> None:
    """Score the before and after tests, and write a report.

    FILE is the filled-in results.xlsx, a table of your own, or an export from KoboToolbox.
    """
    from kitpress.quiz.results.figures import results_json
    from kitpress.quiz.results.reporting import ResultsRequest, report_results

    request, report, scored = ResultsRequest(**choices), Report(), None
    with report.gathering():
        scored = report_results(request, report)
    show_diagnostics(report)
    if not scored:
        raise InputError([])
    if as_json:
        show_json(results_json(scored, report))
        return
    _show_summary(scored)
    if request.out:
        click.echo(f"\nThe report is in {request.out}.")
    elif scored.questions:
        click.echo("\nFor groups, aims and every question, add --out report.pdf.")


def _show_summary(results: "Results") -> None:
    from kitpress.documents.numerals import percent
    from kitpress.quiz.results import sentences

    click.echo(sentences.partners(results))
    if not (score := results.overall):
        return
    click.echo(f"Mean score: {percent(score.before)} before, {percent(score.after)} after.")
    interval = f" (95% interval: {sentences.gain_range(score)})" if score.interval else ""
    click.echo(f"Gain: {sentences.points(score.gain)} points{interval}.")
    click.echo(
        f"Reached the pass mark of {results.pass_mark}%: "
        f"{percent(score.passed_before)} before, {percent(score.passed_after)} after."
    )
    click.echo(f"{sentences.finding(score)}\n{sentences.NO_CAUSE}")
    if results.questions:
        click.secho("\nWhat to teach again", bold=True)
        for _, after in results.teach_again:
            click.echo(f"{percent(after.right):>5} right: {' '.join(after.item.text.split())}")
        if not results.teach_again:
            click.echo(sentences.nothing_to_teach(results))
