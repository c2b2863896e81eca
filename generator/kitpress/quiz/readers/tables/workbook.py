"""Chooses the sheets that hold questions, and reads each as a table."""

import re
from dataclasses import replace

from kitpress.diagnostics import Choose, Option, Report, Span, Subject, fault, suggest
from kitpress.quiz.question import Question
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.reading import Guess, Reading, SheetTable, Skipped
from kitpress.quiz.readers.tables.answers import Answered, Marking
from kitpress.quiz.readers.tables.columns import Columns
from kitpress.quiz.readers.tables.entries import TableEntry, read_entries
from kitpress.quiz.readers.tables.guessing import worked_out_roles
from kitpress.quiz.readers.tables.header import find_table
from kitpress.quiz.readers.tables.headings import heading, known_header
from kitpress.quiz.readers.tables.hints import with_tried_hints
from kitpress.quiz.readers.tables.keys import KEYS
from kitpress.quiz.readers.tables.labels import without_numbers
from kitpress.quiz.readers.tables.layout import (
    COLUMN_ROLES,
    Layout,
    choose_columns,
    headed_layout,
    headed_roles,
    named_layout,
    named_roles,
)
from kitpress.quiz.readers.tables.notation import flag
from kitpress.quiz.readers.tables.option_pictures import NO_PICTURE, option_pictures
from kitpress.quiz.readers.tables.sheet_choice import chosen_sheets
from kitpress.quiz.schema import MAX_OPTIONS
from kitpress.source import File, Scalar
from kitpress.source.sheets import Row, Sheet, column_name, is_workbook, read_sheets

_LINK = re.compile(r"[a-z][a-z0-9+.-]+://|data:|www\.", re.IGNORECASE)


def read_table(file: File, options: ReadOptions, report: Report) -> Reading:
    """Reads a workbook or a delimited text."""
    reading = Reading("spreadsheet" if is_workbook(file.data) else "text table")
    return _read(read_sheets(file, report, options.encoding), file.name, reading, options, report)


def read_grid(
    rows: list[Row], options: ReadOptions, report: Report, *, is_plain: bool = False
) -> Reading:
    """Reads a table from another kind of file. Its cells may be rich text. It must have a row."""
    sheet = Sheet(rows[0].file, rows=[row for row in rows if any(row.texts)], is_plain=is_plain)
    return _read([sheet], sheet.file, Reading("table"), options, report)


def _read(
    sheets: list[Sheet], file: str, reading: Reading, options: ReadOptions, report: Report
) -> Reading:
    if options.key is not None and options.key not in KEYS:
        message = "this is not a way of giving the right answer"
        raise fault(
            Span(Option("key", options.key)), "bad-key", message, suggest(options.key, KEYS)
        )
    tables = {id(sheet): _table(sheet, options) for sheet in sheets}
    reading.tables = [table for table in tables.values() if table.rows]
    chosen, span = [], Span(file)
    with report.gathering():
        chosen = chosen_sheets(sheets, options.sheet, span, report)
    if options.sheet is None and len(reading.tables) > 1:
        reading.guesses += (Guess("sheet", sheet.name, span) for sheet in chosen)

    def read(options: ReadOptions, report: Report, into: Reading | None = None) -> list[Question]:
        result = into or Reading("")
        for sheet in chosen:
            table = tables[id(sheet)]
            with report.gathering():
                _read_sheet(sheet, table if into else replace(table), options, result, report)
        return result.questions

    read(options, found := Report(), reading)
    report.extend(with_tried_hints(found, options, read))
    return reading


def _table(sheet: Sheet, options: ReadOptions) -> SheetTable:
    """Returns the table with the roles that its columns seem to have. Reading it settles them."""
    header, rows = find_table(sheet)
    roles = [heading(text).role for text in header.texts] if header else []
    roles = named_roles(options.columns) if options.columns else roles
    return SheetTable(sheet.name, header, rows, [r if r in COLUMN_ROLES else "skip" for r in roles])


def _read_sheet(
    sheet: Sheet, table: SheetTable, options: ReadOptions, reading: Reading, report: Report
) -> None:
    header, rows = table.header, table.rows
    if not rows or not (header or any(any(row.texts[1:]) for row in rows)):
        return
    for row in sheet.rows:
        if row.number >= (header or rows[0]).number:
            break
        if not header or sum(map(bool, row.texts)) >= max(2, sum(map(bool, header.texts)) - 1):
            message = f"this row looks like a title, so it is not read: '{max(row.texts, key=len)}'"
            report.notice(
                row.span(0),
                "passed-over",
                message,
                "if it is a question, move it down",
                subject=Subject("", max(row.texts, key=len)),
            )
    if options.columns:
        layout = named_layout(options.columns, header)
        if not header:
            first = rows[0].cell(layout.columns["question"][0])
            message = f"no header was found, so the first question is '{first}'"
            hint = "if that is a heading, delete its row"
            report.notice(first.span, "no-header", message, hint)
    else:
        layout = _guessed_layout(sheet, table, options.key, reading, report)
    if header and (options.columns or not layout.options) and not known_header(sheet):
        message = f"this row is taken as the header: '{', '.join(filter(None, header.texts))}'"
        report.notice(
            header.span(0),
            "passed-over",
            message,
            "if it is a question, move it down",
            subject=Subject("", ", ".join(filter(None, header.texts))),
        )
    table.roles = layout.roles
    if sheet.name or not header or options.columns:
        _report_unnamed_columns(rows, layout, report)
    if layout.maker in ("Blooket", "Kahoot", "Quizizz"):
        reading.kind = f"{layout.maker} sheet"
    elif not header and not layout.options and not layout.columns["wrong"]:
        reading.kind = "flash cards"
    marking = Marking(layout, options.key, reading.guesses, report)
    marking.mark(list(read_entries(sheet, rows, layout, report)))
    skipped = marking.skipped
    answers = sorted(marking.answered, key=lambda row: row.entry.row.number)
    questions = [_question(answered, layout, report) for answered in answers]
    if layout.maker != "kitpress":
        questions = without_numbers(questions, report)
    for answered, question in zip(answers, questions, strict=True):
        if reason := _unprintable(answered.entry, question):
            skipped.append(Skipped(question.span, question.text, reason))
        else:
            reading.questions.append(question)
    reading.skipped += sorted(skipped)


def _guessed_layout(
    sheet: Sheet, table: SheetTable, key: str | None, reading: Reading, report: Report
) -> Layout:
    header, rows = table.header, table.rows
    headed = headed_roles(header, rows) if header else []
    roles = worked_out_roles(Columns(sheet, header, rows, headed, key))
    known = [role if role in COLUMN_ROLES else "skip" for role in roles]
    layout = (
        headed_layout(header, rows, roles, report)
        if header
        else named_layout(",".join(known), None)
    )
    if known != [role if role in COLUMN_ROLES else "skip" for role in headed]:
        span, first = (header or rows[0]).span(0), rows[0].text(layout.columns["question"][0])
        cause = "some headings are not known" if header else "no header was found"
        message = (
            f"{cause}; the columns are read as {', '.join(known)}, "
            f"and the first question is '{first}'"
        )
        report.notice(span, "guessed-columns", message, Choose("columns", "", "if that is wrong"))
        reading.guesses.append(Guess("columns", ",".join(known), span))
    return layout


def _report_unnamed_columns(rows: list[Row], layout: Layout, report: Report) -> None:
    for column in range(len(layout.roles), max(len(row.texts) for row in rows)):
        if row := next((row for row in rows if row.text(column)), None):
            message = f"the column {column_name(column)} has no name, and is not used"
            hint = choose_columns(
                layout.roles, "to read it, add it to the list of columns; as a start"
            )
            report.warning(row.span(column), "unused-column", message, hint)


def _question(answered: Answered, layout: Layout, report: Report) -> Question:
    text, row = answered.entry.text, answered.entry.row

    def cell(role: str) -> Scalar | None:
        columns = layout.columns[role]
        return row.cell(columns[0]) if columns and row.text(columns[0]) else None

    sources = tuple(
        Scalar(line.strip(), row.span(column))
        for column in layout.columns["source"]
        for line in row.text(column).split("\n")
        if line.strip()
    )
    picture = cell("picture")
    return Question(
        cell("id") or Scalar("", text.span),
        text.span,
        text,
        answered.options,
        answered.answers,
        cell("explanation"),
        cell("topic"),
        cell("level"),
        sources,
        picture if picture and picture.lower() not in NO_PICTURE else None,
        option_pictures=option_pictures(answered, layout, report),
        aim=cell("aim"),
        test_only=_is_test_only(cell("test-only"), report),
    )


def _is_test_only(cell: Scalar | None, report: Report) -> bool:
    said = flag(cell) if cell else False
    if cell and said is None:
        message = f"'{cell}' does not say whether this question is only for tests"
        report.error(cell.span, "bad-value", message, "write yes or no, or empty the cell")
    return bool(said)


def _unprintable(entry: TableEntry, question: Question) -> str:
    if any(map(_LINK.match, question.pictures)):
        return "it needs a linked picture; save that beside this file, and give the file's name"
    if not question.pictures and (entry.embeds_picture or entry.kind == "pictured"):
        return "it needs a picture; save that beside this file, and name it in a 'picture' column"
    if len(question.options) > MAX_OPTIONS:
        return f"it has {len(question.options)} options, and a card holds {MAX_OPTIONS}"
    return ""
