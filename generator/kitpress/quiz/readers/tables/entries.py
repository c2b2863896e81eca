"""A table's rows as questions whose keys are not read yet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kitpress.diagnostics import Remedy, Report, Subject
from kitpress.quiz.readers.markup import from_html
from kitpress.quiz.readers.moodle import with_tolerance
from kitpress.quiz.readers.tables.headings import heading, is_help
from kitpress.quiz.readers.tables.html import holds_html
from kitpress.quiz.readers.tables.layout import Layout
from kitpress.quiz.readers.tables.listed import listed_options
from kitpress.quiz.readers.tables.notation import flag, marked
from kitpress.quiz.readers.tables.stacked import is_stacked, stacks
from kitpress.quiz.readers.tables.words import kinds
from kitpress.quiz.words import folded
from kitpress.source import Scalar
from kitpress.source.sheets import Row, Sheet
from kitpress.source.sheets.writing import as_typed

_Cells = dict[int, Scalar]

_EMBEDDED = re.compile(r"<img\b[^>]*\bsrc\s*=", re.IGNORECASE)


@dataclass(slots=True)
class TableEntry:
    row: Row  # with its text as it is to be printed
    text: Scalar
    options: dict[int, Scalar]  # by place; a blank cell keeps its place, and is left out
    key: Scalar  # blank if the table has no column for it
    kind: str  # one of the meanings of `kinds`, or empty
    embeds_picture: bool
    flags: dict[int, Scalar]  # by the place of the option that each calls right or wrong

    @property
    def subject(self) -> Subject:
        return Subject("", self.text)

    def error(self, report: Report, code: str, problem: str, *remedies: Remedy) -> None:
        """Reports an error at the key. `problem` finishes a sentence about the question."""
        message = f"the question {self.subject} {problem}"
        report.error(self.key.span, code, message, *remedies, subject=self.subject)

    def warning(self, report: Report, code: str, problem: str, hint: str) -> None:
        message = f"the question {self.subject} {problem}"
        report.warning(self.key.span, code, message, hint, subject=self.subject)


def read_entries(
    sheet: Sheet, rows: list[Row], layout: Layout, report: Report
) -> Iterator[TableEntry]:
    columns = layout.columns
    question = columns["question"][0]
    used = [column for column, role in enumerate(layout.roles) if role != "skip"]
    core = [
        at for role in ("question", "option", "answer", "right", "wrong") for at in columns[role]
    ]
    key = next(iter(columns["answer"] or columns["right"]), None)
    types = {text: kinds().get(folded(text), "") for text in _texts(rows, columns["type"])}
    html = layout.maker != "kitpress" and holds_html(sheet, rows, question, report)
    stacked = _has_stacks(rows, layout)
    kept: list[tuple[Row, Row]] = []
    for at, written in enumerate(rows):
        if not _is_question(sheet, written, core, layout, at < 2, report):
            continue
        sheet.check(written, used, report)
        row = _printable(written, sheet, layout, html)
        if not row.text(question) and not (stacked and kept):
            message = "this row has options or an answer, but no question"
            hint = "give each question one row, with its options side by side"
            report.error(row.span(question), "blank-question", message, hint)
            continue
        kept.append((written, row))
    as_written, printed = {row.number: written for written, row in kept}, [row for _, row in kept]
    for row, options, flags in (_from_stacks if stacked else _from_rows)(printed, layout):
        written = as_written[row.number]
        kind = types[written.text(columns["type"][0])] if columns["type"] else ""
        # Blooket marks a question that is answered by typing in a column with no heading.
        typing = layout.maker == "Blooket" and "typing" in map(str.lower, row.texts[(key or 0) :])
        answer = Scalar("", row.span(question)) if key is None or typing else row.cell(key)
        if columns["flag"] and kind in ("truth", "open"):
            options, answer = _without_flags(row, layout, kind) or (options, answer)
        yield TableEntry(
            row,
            row.cell(question),
            options,
            answer,
            "open" if typing else kind,
            row.number in sheet.pictured
            or (row is not written and any(_EMBEDDED.search(written.text(at)) for at in core)),
            flags,
        )


def _without_flags(row: Row, layout: Layout, kind: str) -> tuple[dict[int, Scalar], Scalar] | None:
    """Among rows with flags, those of other types give their answers where the options start."""
    start = min(layout.columns["option"] + layout.columns["flag"])
    end = max(layout.columns["option"] + layout.columns["flag"]) + 1
    cells = [row.cell(at) for at in range(start, end) if row.text(at)]
    if kind == "truth":
        return ({}, cells[0]) if len(cells) == 1 else None
    if folded(row.text(layout.columns["type"][0])) == "num" and len(cells) == 2:  # with a tolerance
        cells = [Scalar(with_tolerance(*cells), cells[0].span)]
    return dict(enumerate(cells)), Scalar("", row.span(start))


def _from_rows(rows: list[Row], layout: Layout) -> Iterator[tuple[Row, _Cells, _Cells]]:
    """Yields each question's row, options and flags."""
    flags = layout.flags.items()
    for row, options in zip(rows, _options(rows, layout), strict=True):
        for place, at in layout.option_pictures.items():
            if place not in options and row.text(at):  # an option that is only a picture
                options = dict(sorted({**options, place: row.cell(at)}.items()))
        yield row, options, {place: row.cell(at) for place, at in flags}


def _from_stacks(rows: list[Row], layout: Layout) -> Iterator[tuple[Row, _Cells, _Cells]]:
    """Yields the same where each option has a row. The first row has the question's notes."""
    columns = layout.columns
    for stack in stacks(rows, columns["question"][0], columns["picture"]):
        cells = (row.cell(columns["option"][0]) for row in stack)
        options = {place: text for place, text in enumerate(cells) if text}
        flags = dict(enumerate(row.cell(at) for row in stack for at in columns["flag"]))
        rights = [place for place, text in flags.items() if flag(text)] or sorted(marked(options))
        first = stack[0]
        for at in columns["explanation"]:
            if any(row.text(at) for row in stack[1:]):  # each option has its own
                said = next((stack[place].text(at) for place in rights), "")
                texts = [*map(first.text, range(at)), said, *first.texts[at + 1 :]]
                first = Row(first.file, first.sheet, first.number, first.line, texts)
        yield first, options, flags


def _has_stacks(rows: list[Row], layout: Layout) -> bool:
    columns = layout.columns
    if len(layout.options) != 1 or columns["answer"]:
        return False
    return is_stacked(rows, columns["question"][0]) and (
        bool(columns["flag"]) or not all(len(found) > 1 for found in _options(rows, layout))
    )


def _options(rows: list[Row], layout: Layout) -> list[dict[int, Scalar]]:
    if len(layout.options) == 1:
        listed = listed_options([row.cell(layout.columns["option"][0]) for row in rows])
        return [{place: text for place, text in enumerate(texts) if text} for texts in listed]
    columns = layout.options.items()
    return [{place: row.cell(at) for place, at in columns if row.text(at)} for row in rows]


def _texts(rows: list[Row], columns: list[int]) -> set[str]:
    return {row.text(column) for row in rows for column in columns}


def _is_question(
    sheet: Sheet, row: Row, core: list[int], layout: Layout, near_header: bool, report: Report
) -> bool:
    header, question = layout.header, core[0]
    filled = [text for text in row.texts if text]
    lone = len(filled) == 1 and (row.number in sheet.banners or filled[0].startswith("#"))
    if lone or not any(map(row.text, core)):
        if not all(text.rstrip(".").isdecimal() for text in filled):
            message = f"this row holds no question, so it is not read: '{filled[0][:60]}'"
            report.notice(row.span(0), "passed-over", message, subject=Subject("", filled[0]))
        return False
    if header and row.text(question) == header.text(question):
        if all(row.text(column) == header.text(column) for column in core):
            return False
        if sum(bool(heading(text).role) for text in filled) > 2:
            message = "this is a second header, and its columns differ from the first one's"
            hint = "move each table to a sheet of its own"
            report.error(row.span(question), "second-header", message, hint)
            return False
    if header and near_header and layout.maker != "kitpress" and is_help(row, question):
        report.notice(row.span(question), "passed-over", "this row is help text, not a question")
        return False
    if (
        header
        and not sheet.name
        and layout.maker != "Blooket"
        and any(row.texts[len(header.texts) :])
    ):
        message = "this row has more cells than the header, so they may be in the wrong columns"
        hint = 'put "quotes" around text that holds the separator, or give the column a heading'
        report.error(row.span(len(header.texts)), "extra-cells", message, hint)
        return False
    return True


def _printable(row: Row, sheet: Sheet, layout: Layout, html: bool) -> Row:
    if layout.maker == "kitpress":
        if sheet.name or not any(text[:1] == "'" for text in row.texts):
            return row
        texts = [as_typed(text) for text in row.texts]
    else:
        joined = "".join(row.texts)
        if not html or ("<" not in joined and "&" not in joined):
            return row
        texts = [from_html(text).strip() for text in row.texts]
    return Row(row.file, row.sheet, row.number, row.line, texts)
