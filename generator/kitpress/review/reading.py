"""Reads a workbook that has come back. Whatever the reviewer did to a row becomes its answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kitpress.diagnostics import InputError, Report, Run, Span, Subject, fault
from kitpress.quiz.deck.decisions import Verdict
from kitpress.review import workbook
from kitpress.review.workbook import COMMENT, DECISION, FACT, ID, QUESTION, About, Sent, checksum
from kitpress.source import File, Folder, Scalar
from kitpress.source.sheets import Row, Sheet, is_workbook, read_sheets

_WORDS: dict[str, Verdict] = {
    "approve": "approve",
    "approved": "approve",
    "change": "change",
    "reject": "reject",
    "rejected": "reject",
}
MILDEST_FIRST: tuple[Verdict | None, ...] = ("approve", None, "unclear", "change", "reject")
DELETED = "Its row was deleted from the workbook."
_LABELS = (workbook.NAME, workbook.OFFICE, workbook.DATE)

_Cell = tuple[int, int]  # its row's number, and its column


class Answer(NamedTuple):
    verdict: Verdict | None  # None for a row that was left alone
    comment: str
    span: Span


@dataclass(frozen=True)
class Returned:
    about: About
    sent: dict[str, Sent]
    answers: dict[str, Answer]  # one for each row that was sent
    form: dict[str, Scalar]  # the reviewer's name, office and date, by their labels
    other_texts: list[Scalar]  # on any other sheet; the instructions are among them


def open_workbook(path: Path) -> File:
    real = path.resolve()
    return File(str(path), Folder(real.parent).read(real.name, Span(str(path))).data)


def read_workbook(file: File, report: Report) -> Returned:
    found = Report()
    sheets = read_sheets(file, found) if is_workbook(file.data) else []
    # Struck-out words and hidden rows mean something else here, and are reported below.
    report.extend(note for note in found if note.code not in ("struck-out", "hidden-rows"))
    record = next((s for s in sheets if s.rows and s.rows[0].text(0) == workbook.MARKER), None)
    if not record:
        message = "this is not a reviewer's workbook, or it has lost its hidden sheet"
        hint = "use the exported workbook itself, saved as XLSX or ODS"
        raise fault(Span(file.name), "not-a-review", message, hint, Run("review export"))
    about, sent = _read_record(record)
    drawings = [note.span for note in found if note.code == "unread-drawing"]
    headings = list(next(iter(sent.values())).cells)
    rows: defaultdict[str, list[Answer]] = defaultdict(list)
    tables, others = [], []
    for sheet in sheets:
        if sheet is not record and (header := _header(sheet)):
            tables.append(table := _Table(sheet, header, headings, drawings, report))
            for name, answer in table.answers(sent):
                rows[name].append(answer)
        elif sheet is not record:
            others.append(sheet)
    if not tables:
        message = f"no sheet has the headings '{ID}' and '{DECISION}'"
        raise fault(Span(file.name), "missing-column", message, "put the row of headings back")
    answers = {name: _strictest(name, rows[name], tables[0].header, report) for name in sent}
    return Returned(about, sent, answers, *_read_form(others))


def _read_record(sheet: Sheet) -> tuple[About, dict[str, Sent]]:
    first, *rest = ([str(text) for text in row.texts] for row in sheet.rows)
    if first[1:2] != [workbook.FORMAT]:
        message = "this workbook was written by another version of kitpress"
        raise fault(sheet.rows[0].span(1), "unknown-format", message, "install a newer kitpress")
    try:
        header, *rows = (list(filter(None, row)) for row in rest)
        sent = [
            Sent(name, wording, earlier, dict(zip(header[3:], cells, strict=True)))
            for name, wording, earlier, *cells in rows
        ]
        about = About(*filter(None, first))
    except (ValueError, TypeError):
        raise _damaged(sheet) from None
    if not sent or not {ID, DECISION, COMMENT} <= set(header):
        raise _damaged(sheet)
    return about, {row.name: row for row in sent}


def _damaged(sheet: Sheet) -> InputError:
    message = f"the hidden sheet '{sheet.name}' has been changed, so it cannot say what was sent"
    hint = "export a new workbook, and copy the decisions into it"
    return fault(Span(sheet.file), "not-a-review", message, hint)


def _header(sheet: Sheet) -> Row | None:
    return next((row for row in sheet.rows if {ID, DECISION} <= set(_headings(row))), None)


def _headings(row: Row) -> list[str]:
    return [" ".join(text.casefold().split()) for text in row.texts]


def _by_row(cells: dict[_Cell, str]) -> defaultdict[int, dict[int, str]]:
    rows: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for (number, column), text in cells.items():
        rows[number][column] = text
    return rows


class _Table:
    """A sheet with decisions. Its rows and columns may be in any order."""

    def __init__(
        self, sheet: Sheet, header: Row, headings: list[str], drawings: list[Span], report: Report
    ) -> None:
        self.sheet, self.header, self.report = sheet, header, report
        found = _headings(header)
        if missing := [name for name in headings if name not in found]:
            message = f"the column '{missing[0]}' is missing, so it is not clear what was reviewed"
            raise fault(header.span(0), "missing-column", message, "put it back, with its heading")
        self.columns = {name: found.index(name) for name in headings}
        self.struck, self.comments = _by_row(sheet.struck), _by_row(sheet.comments)
        on_sheet = (span.line for span in drawings if span.cell.startswith(f"{sheet.name}!"))
        self.drawn_on = {*sheet.pictured, *on_sheet}

    def answers(self, sent: dict[str, Sent]) -> Iterator[tuple[str, Answer]]:
        sheet, at = self.sheet, self.columns[ID]
        rows = {row.number: row for row in sheet.rows}
        for number in sorted({*rows, *self.struck, *self.comments, *self.drawn_on}):
            row = rows.get(number) or Row(sheet.file, sheet.name, number, number, [])
            name = str(row.text(at)) or self.struck[number].get(at, "")
            if name in sent:
                yield name, self._answer(row, sent[name])
                continue
            texts = [] if row is self.header else row.texts
            typed = [*texts, *self.struck[number].values(), *self.comments[number].values()]
            if (said := " | ".join(filter(None, typed))) or number in self.drawn_on:
                message = f"this belongs to no row that was sent: {said or 'a picture or a shape'}"
                hint = "read it, because it is not imported"
                subject = Subject("", said) if said else None
                self.report.warning(row.span(at), "unread-remark", message, hint, subject=subject)

    def _answer(self, row: Row, sent: Sent) -> Answer:
        at, struck = self.columns[DECISION], self.struck[row.number]
        typed, comment = row.text(at), str(row.text(self.columns[COMMENT]))
        verdict = _WORDS.get(typed.casefold().strip(" .!"))
        marks = list(self._marks(row, sent))
        main = self.columns.get(QUESTION, self.columns.get(FACT, -1))
        if main in struck and not row.text(main) and verdict != "change":
            message = f"'{sent.name}' is struck out, so it counts as rejected"
            hint = "if that is wrong, ask the reviewer to approve it in a new workbook"
            self.report.warning(row.span(main), "struck-out", message, hint)
            notes = [comment or struck.get(self.columns[COMMENT], "")]
            notes += self.comments[row.number].values()
            return Answer("reject", _joined([*notes, "It was struck out."]), row.span(main))
        if typed and not verdict:
            marks.append((at, f"The decision is '{typed}', not approve, change or reject."))
        for column, mark in marks:
            message = f"'{sent.name}' is not approved. {mark}"
            self.report.warning(row.span(column), "marked-cell", message)
        if marks and verdict in (None, "approve"):
            verdict = "change" if any(column != at for column, _ in marks) else "unclear"
        elif comment and not verdict:
            message = f"'{sent.name}' has a comment but no decision, so it is not approved"
            self.report.warning(row.span(at), "no-decision", message)
            verdict = "unclear"
        return Answer(verdict, _joined([comment, *(mark for _, mark in marks)]), row.span(at))

    def _marks(self, row: Row, sent: Sent) -> Iterator[tuple[int, str]]:
        """Yields what the reviewer did, other than choosing a decision and writing a comment."""
        struck = self.struck[row.number]
        for heading, column in self.columns.items():
            text = row.text(column)
            if column in struck:
                yield column, f"'{struck[column]}' is struck out in the {heading}."
            if heading in (DECISION, COMMENT) or checksum(text) == sent.cells[heading]:
                continue
            if text:
                yield column, f"The {heading} was edited to '{text}'."
            elif column not in struck:
                yield column, f"The {heading} was deleted."
        known = set(self.columns.values())
        for column in sorted({*range(len(row.texts)), *struck} - known):
            if text := row.text(column) or struck.get(column, ""):
                yield column, f"An added cell says '{text}'."
        for column, text in self.comments[row.number].items():
            yield column, f"A note on a cell says '{text}'."
        if row.number in self.drawn_on:
            yield self.columns[DECISION], "A picture or a shape lies on its row."


def _joined(remarks: Sequence[str]) -> str:
    return " ".join(" ".join(dict.fromkeys(remarks)).split())


def _strictest(name: str, answers: list[Answer], header: Row, report: Report) -> Answer:
    """Returns one answer for a row that may have been deleted, or copied."""
    if not answers:
        message = f"the row of '{name}' has been deleted, so it is not approved"
        hint = "ask the reviewer whether they meant to reject it"
        report.warning(header.span(0), "deleted-row", message, hint)
        return Answer("unclear", DELETED, header.span(0))
    strictest = max(answers, key=lambda answer: MILDEST_FIRST.index(answer.verdict))
    if len({answer.verdict for answer in answers}) > 1:
        message = f"'{name}' has several rows that disagree, and the strictest one counts"
        report.warning(strictest.span, "repeated-id", message, "keep one row for each id")
    comment = _joined([answer.comment for answer in answers])
    verdict = strictest.verdict or ("unclear" if comment else None)
    return Answer(verdict, comment, strictest.span)


def _read_form(sheets: Sequence[Sheet]) -> tuple[dict[str, Scalar], list[Scalar]]:
    form: dict[str, Scalar] = {}
    others = []
    for sheet in sheets:
        for row in sheet.rows:
            cells = [row.cell(column) for column in range(len(row.texts)) if row.text(column)]
            if (label := " ".join(cells[0].split())) in _LABELS and label not in form:
                form[label] = row.cell(cells[0].span.column)  # a span counts from 1: the next cell
                cells = [cell for cell in cells[1:] if cell.span != form[label].span]
            others += cells
        for (number, column), text in sheet.comments.items():
            others.append(
                Scalar(text, Row(sheet.file, sheet.name, number, number, []).span(column))
            )
    return form, others
