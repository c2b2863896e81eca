"""Checks a request for results, scores the papers, and writes the report."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from kitpress.bundled import DECK_KIT
from kitpress.choices import Paper, paper_named
from kitpress.diagnostics import BadOptionError, Choose, Report, Span, fault
from kitpress.documents.charts import ChartPainter
from kitpress.documents.reports import report_compositor, report_file
from kitpress.documents.tree import Block
from kitpress.kit import load_kit
from kitpress.quiz.results.charts import logo_row
from kitpress.quiz.results.figures import results_workbook
from kitpress.quiz.results.marking import read_marking
from kitpress.quiz.results.papers import name_of, read_papers
from kitpress.quiz.results.partners import report_lone_papers
from kitpress.quiz.results.privacy import SMALLEST_GROUP
from kitpress.quiz.results.scores import Results, keyed_ids, score_papers
from kitpress.quiz.results.sections import report_blocks
from kitpress.source import File, Scalar
from kitpress.source.atomic import write_atomically

_PASS_MARK = 70
_TITLE = "What the pupils learned"
# The options that each kind of file uses.
_OPTIONS = {".pdf": ("title", "logo", "paper"), ".html": ("title", "logo"), ".xlsx": ("title",)}
_NARROWEST_PAPER, _LOGOS_WIDTH = 210.0, 172.0


@dataclass(frozen=True)
class ResultsRequest:
    """None means that an option is not chosen."""

    files: Sequence[Path | File]  # the studio gives their contents, which it never saves
    manifest: Path
    out: Path | None = None
    pass_mark: int | None = None  # per cent
    title: str | None = None
    logo: Sequence[Path] = ()
    paper: Paper | None = None

    def __post_init__(self) -> None:
        if not self.files:
            raise BadOptionError("files", "give at least one file of answers")
        if self.pass_mark is not None and self.pass_mark not in range(1, 101):
            raise BadOptionError("pass_mark", "it must be a whole number from 1 to 100, such as 70")
        if self.out and self.kind not in _OPTIONS:
            raise BadOptionError("out", "its name must end in .pdf, .html or .xlsx")
        if self.paper and self.paper.size.width < _NARROWEST_PAPER:
            raise BadOptionError("paper", "the report's tables need paper as wide as A4, or wider")
        for name in _OPTIONS[".pdf"]:
            if getattr(self, name) and name not in _OPTIONS.get(self.kind, ()):
                kinds = " or ".join(kind for kind, names in _OPTIONS.items() if name in names)
                remedy = Choose("out", purpose="to name such a file")
                raise BadOptionError(name, f"it is only used in a {kinds} report", remedy)

    @property
    def kind(self) -> str:
        return self.out.suffix.lower() if self.out else ""


def report_results(request: ResultsRequest, report: Report) -> Results:
    """Returns the results, and writes the report if one is asked for. Raises InputError."""
    if request.out:
        paths = (file for file in request.files if isinstance(file, Path))
        _refuse_overwriting(request.out, (*paths, request.manifest, *request.logo))
    marking, span = read_marking(request.manifest), Span(str(request.manifest))
    if not keyed_ids(marking):
        raise fault(span, "no-key", "these tests have only open questions, so there is no score")
    papers = read_papers(request.files, marking, report)
    report.stop_on_errors()
    report_lone_papers(papers, report)
    results = score_papers(papers, marking, request.pass_mark or _PASS_MARK)
    _warn_of_few_pairs(results, Span(name_of(request.files[0])), report)
    if request.out:
        data = _report_bytes(results, request, report)
        report.stop_on_errors()
        write_atomically(request.out, data)
    return results


def _refuse_overwriting(out: Path, inputs: Iterable[Path]) -> None:
    # Unlike Path.exists, this never raises OSError.
    exists = os.path.exists
    if exists(out) and any(exists(path) and out.samefile(path) for path in inputs):
        message = "this is a file that is being read, so writing to it would lose its contents"
        raise fault(Span(str(out)), "same-file", message, Choose("out", "", "to name another file"))


def _warn_of_few_pairs(results: Results, span: Span, report: Report) -> None:
    if not results.pairs:
        message = "no pupil has both a before and an after paper, so there are no scores"
        hint = "give the files of both tests, with the same site and pupil code on both papers"
        report.warning(span, "no-pairs", message, hint)
    elif results.pairs < SMALLEST_GROUP:
        message = (
            f"fewer than {SMALLEST_GROUP} pupils took both tests, so the overall figures are close "
            "to one child's scores. Nothing else is given, and a report file shows no scores"
        )
        hint = "do not pass these figures on, and add the papers of another class"
        report.warning(span, "few-pairs", message, hint)


def _report_bytes(results: Results, request: ResultsRequest, report: Report) -> bytes:
    title = request.title or _TITLE
    if request.kind == ".xlsx":
        return results_workbook(results, title)
    kit = load_kit(DECK_KIT, report)
    names = []
    for path in request.logo:
        with report.gathering():
            name = Scalar(path.name, Span(str(path)))
            names.append(Scalar(kit.files.attach(name), name.span))
    compositor, logos = report_compositor(kit, report), []
    for name in names:
        with report.gathering():
            logos.append(compositor.art(name).frame)
    blocks: list[Block] = [logo_row(logos, _LOGOS_WIDTH)] if logos else []
    blocks += report_blocks(results, title, ChartPainter(compositor))
    paper = (request.paper or paper_named("a4")) if request.kind == ".pdf" else None
    return report_file(blocks, title, compositor, paper, Span(str(request.out)))
