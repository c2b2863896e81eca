"""Scores dropped answers as the command line does, and never saves them."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import Any, Literal

from flask import Blueprint, Response, abort, request, send_file, send_from_directory

from kitpress.choices import paper_named
from kitpress.diagnostics import Diagnostic, InputError, Report, Span, Subject
from kitpress.documents.numerals import percent
from kitpress.layout import check_picture
from kitpress.quiz.results import sentences
from kitpress.quiz.results.pack import FORM, WORKBOOK, entry_file
from kitpress.quiz.results.papers import codes_in
from kitpress.quiz.results.privacy import SMALLEST_GROUP
from kitpress.quiz.results.reporting import ResultsRequest, report_results
from kitpress.quiz.results.scores import Results
from kitpress.source import File, Schema, write_atomically
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import kept_name, picture_name
from kitpress.studio.jobs import Job
from kitpress.studio.made import Made, start_making
from kitpress.studio.results.records import RECORDS, Record, keep, records

routes = Blueprint("results", __name__, url_prefix="/api/results")

_LOGOS = f"{RECORDS}/logos"


class _Choices(Schema):
    tests: str = ""  # a record's id
    pass_mark: int | None = None
    kind: Literal["pdf", "html", "xlsx"] = "pdf"
    title: str = ""
    logo: list[str] = []  # noqa: RUF012 (pydantic copies it)
    paper: str | None = None


@routes.get("/tests")
def tests() -> dict[str, Any]:
    return {"tests": [_listed(record) for record in records()]}


@routes.post("/tests")
def add_tests() -> dict[str, Any]:
    return _listed([keep(file) for file in _dropped()][-1])


@routes.get("/tests/<id>/<name>")
def blank(id: str, name: str) -> Response:
    marking = _record(id, records()).marking
    if name not in (WORKBOOK, FORM):
        abort(404)
    shown = "-".join(filter(None, (marking.code, marking.language, name)))
    return send_file(BytesIO(entry_file(name, marking)), as_attachment=True, download_name=shown)


@routes.post("/logos")
def add_logos() -> dict[str, Any]:
    files = _dropped()
    for file in files:
        picture_name(file)  # refuses any other kind of file
        check_picture(file)
    names = [kept_name(_LOGOS, file) for file in files]
    for name, file in zip(names, files, strict=True):
        write_atomically(studio().workspace.path(name), file.data)
    return {"logos": [PureWindowsPath(name).name for name in names]}


@routes.get("/logos/<name>")
def logo(name: str) -> Response:
    return send_from_directory(studio().workspace.path(_LOGOS), name)


@routes.post("/score")
def score() -> dict[str, Any]:
    files, chosen, report = _dropped(), body(_Choices, request.form["choices"]), Report()
    record, results = _record_for(files, chosen.tests, report), None
    if record:
        asked = ResultsRequest(files, record.path, pass_mark=chosen.pass_mark)
        with report.gathering():
            results = report_results(asked, report)
    return {
        "tests": record and record.id,
        "figures": results and _figures(results),
        "diagnostics": diagnostics_json(map(_without_cells, report)),
    }


@routes.post("/report")
def make_report() -> dict[str, Any]:
    files, chosen, workspace = (
        _dropped(),
        body(_Choices, request.form["choices"]),
        studio().workspace,
    )
    record = _record(chosen.tests, records())
    logos = [workspace.path(f"{_LOGOS}/{PureWindowsPath(name).name}") for name in chosen.logo]
    asked = ResultsRequest(
        files,
        record.path,
        Path(f"report.{chosen.kind}"),
        chosen.pass_mark,
        chosen.title.strip() or None,
        logos,
        paper_named(chosen.paper) if chosen.paper else None,
    )

    def work(job: Job, made: Made) -> dict[str, Any]:
        out, report = made.folder / f"report.{chosen.kind}", Report()
        with report.gathering():
            report_results(replace(asked, out=out), report)
        # The page has shown the notes on the answers, and a job's result stays in memory.
        names = {file.name for file in files}
        own = [found for found in report if found.span.file not in names]
        if report.errors:
            raise InputError(map(_without_cells, report.errors))
        return {"file": made.address(out), "diagnostics": diagnostics_json(own)}

    return start_making([chosen.title or record.marking.title, record.marking.code], work)


def _dropped() -> list[File]:
    sent = request.files.getlist("file") or abort(400, "Choose a file first.")
    return [File(PureWindowsPath(one.filename or "").name, one.read()) for one in sent]


def _record(id: str, known: list[Record]) -> Record:
    return next((record for record in known if record.id == id), None) or abort(404)


def _record_for(files: list[File], id: str, report: Report) -> Record | None:
    """Returns the tests whose code most rows have. With no code, the user's choice counts."""
    known = records()
    chosen = _record(id, known) if id else None
    codes = codes_in(files, (chosen or known[0]).marking) if known else None
    if not codes or (chosen and not chosen.marking.code):
        if not chosen:
            report.error(Span(""), "choose-tests", "the files do not say which tests they are from")
        return chosen
    code = codes.most_common(1)[0][0]
    if chosen and chosen.marking.code == code:
        return chosen
    # A code is short, and the same tests may have been printed in several languages.
    if len(found := [record for record in known if record.marking.code == code]) == 1:
        return found[0]
    problem = "several-tests" if found else "unknown-tests"
    message = f"{len(found)} printings have this test code"
    report.error(Span(""), problem, message, subject=Subject("", code[:40]))
    return None


def _without_cells(found: Diagnostic) -> Diagnostic:
    """The page lets a user copy a message to send on, and a message can quote a pupil's row."""
    return replace(found, message=found.code) if found.span.cell else found


def _listed(record: Record) -> dict[str, Any]:
    marking = record.marking
    about = {"title": marking.title, "code": marking.code, "language": marking.language}
    first = {"questions": len(marking.before), "first": marking.before[0].text}
    return {"id": record.id, "time": record.time, **about, **first}


def _figures(results: Results) -> dict[str, Any]:
    """With too few pupils there are no scores, as in a report: they are near one child's own."""
    figures: dict[str, Any] = {
        "pairs": results.pairs,
        "unmatched": results.unmatched,
        "pass_mark": results.pass_mark,
    }
    if not (score := results.overall) or results.pairs < SMALLEST_GROUP:
        return figures
    shares = ("before", "after", "passed_before", "passed_after")
    low, high = score.interval or (0, 0)
    return figures | {
        **{name: percent(getattr(score, name)) for name in shares},
        "gain": sentences.points(score.gain),
        "interval": [sentences.points(low), sentences.points(high)],
        "is_clear": not low <= 0 <= high,
        "teach_again": [
            {
                "text": after.item.text,
                "right": percent(after.right),
                "answer": [*filter(None, map(after.item.option, after.item.answer or ""))],
            }
            for _, after in results.teach_again
        ],
    }
