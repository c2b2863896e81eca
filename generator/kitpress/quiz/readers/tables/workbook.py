"""Chooses the sheets that hold questions, and reads each as a table."""

import re

from kitpress.diagnostics import Report, Span, fault, suggest
from kitpress.quiz.question import MAX_OPTIONS, Question
from kitpress.quiz.readers.reading import Reading, ReadOptions, Skipped
from kitpress.quiz.readers.tables.answers import Answered, Marking
from kitpress.quiz.readers.tables.entries import Entry, read_entries
from kitpress.quiz.readers.tables.headings import find_header
from kitpress.quiz.readers.tables.headless import guessed_layout, without_titles
from kitpress.quiz.readers.tables.keys import KEYS
from kitpress.quiz.readers.tables.layout import Layout, headed_layout, named_layout
from kitpress.quiz.readers.tables.words import HELP_SHEETS, folded
from kitpress.source import File, Scalar
from kitpress.source.sheets import Row, Sheet, column_name, is_workbook, read_sheets

_LINK = re.compile(r"[a-z][a-z0-9+.-]+://|data:|www\.", re.IGNORECASE)
_NO_PICTURE = frozenset(("", "-", "–", "none", "null", "n/a"))


def read_table(file: File, options: ReadOptions, report: Report) -> Reading:
    if options.key is not None and options.key not in KEYS:
        message = f"--key {options.key} is not a way of giving the right answer"
        raise fault(Span(file.name), "bad-key", message, suggest(options.key, KEYS))
    reading = Reading("spreadsheet" if is_workbook(file.data) else "text table")
    sheets = read_sheets(file, report, options.encoding)
    for sheet in _chosen(sheets, options.sheet, Span(file.name), report):
        with report.gathering():
            _read_sheet(sheet, options, reading, report)
    return reading


def _chosen(sheets: list[Sheet], name: str | None, span: Span, report: Report) -> list[Sheet]:
    if name is not None and any(sheet.name for sheet in sheets):
        if named := [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]:
            return named
        hint = suggest(name, (sheet.name for sheet in sheets))
        raise fault(span, "unknown-sheet", f"there is no sheet called '{name}'", hint)
    filled = [sheet for sheet in sheets if sheet.rows]
    visible = [sheet for sheet in filled if not sheet.hidden]
    likely = [sheet for sheet in visible if folded(sheet.name) not in HELP_SHEETS] or visible
    chosen = [sheet for sheet in likely if find_header(sheet)]
    if not chosen:
        chosen = [sheet for sheet in likely if without_titles(sheet.rows)]
        if len(chosen) > 1:
            message = "no sheet has a header that is known, so it is not clear which to read"
            flags = " or ".join(f'--sheet "{sheet.name}"' for sheet in chosen)
            raise fault(span, "unclear-sheet", message, f"pass {flags}")
    for sheet in filled if len(filled) > 1 or not visible else ():
        if any(sheet is one for one in chosen):
            report.notice(span, "sheet-read", f"questions are read from the sheet '{sheet.name}'")
            continue
        why = "has no header for questions"
        if sheet.hidden or folded(sheet.name) in HELP_SHEETS:
            why = "is hidden" if sheet.hidden else "holds help or examples"
        message = f"the sheet '{sheet.name}' {why}, and is not read"
        report.notice(span, "sheet-not-read", message, f'to read it, pass --sheet "{sheet.name}"')
    return chosen


def _read_sheet(sheet: Sheet, options: ReadOptions, reading: Reading, report: Report) -> None:
    header, rows = find_header(sheet) or (None, without_titles(sheet.rows))
    if not rows or not (header or any(any(row.texts[1:]) for row in rows)):
        return
    for row in sheet.rows:
        if row.number >= (header or rows[0]).number:
            break
        if not header or sum(map(bool, row.texts)) >= max(2, sum(map(bool, header.texts)) - 1):
            message = f"this row is taken for a title, and is not read: '{max(row.texts, key=len)}'"
            report.notice(row.span(0), "passed-over", message, "if it is a question, move it down")
    if options.columns:
        layout = named_layout(options.columns, header, Span(sheet.file))
        if not header:
            first = rows[0].cell(layout.columns["question"][0])
            message = f"no header was found, so the first question is '{first}'"
            hint = "if that is a heading, delete its row"
            report.notice(first.span, "no-header", message, hint)
    elif header:
        layout = headed_layout(header, rows, report)
    else:
        layout = guessed_layout(sheet, rows, options.key, report)
    if sheet.name or not header or options.columns:
        _tell_of_unnamed_columns(rows, layout, report)
    if layout.maker in ("Kahoot", "Quizizz"):
        reading.kind = f"{layout.maker} sheet"
    elif not header and not layout.options and not layout.columns["wrong"]:
        reading.kind = "flash cards"
    marking = Marking(layout, options.key, report)
    marking.mark(list(read_entries(sheet, rows, layout, report)))
    skipped = marking.skipped
    for answered in sorted(marking.answered, key=lambda one: one.entry.row.number):
        question = _question(answered, layout)
        if reason := _unprintable(answered.entry, question):
            skipped.append(Skipped(question.span, question.text, reason))
        else:
            reading.questions.append(question)
    reading.skipped += sorted(skipped)


def _tell_of_unnamed_columns(rows: list[Row], layout: Layout, report: Report) -> None:
    for column in range(len(layout.roles), max(len(row.texts) for row in rows)):
        if row := next((row for row in rows if row.text(column)), None):
            message = f"the column {column_name(column)} has no name, and is not used"
            hint = f"if it is needed, add what it holds to {layout.flag}"
            report.warning(row.span(column), "unused-column", message, hint)


def _question(answered: Answered, layout: Layout) -> Question:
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
        picture if picture and picture.lower() not in _NO_PICTURE else None,
    )


def _unprintable(entry: Entry, question: Question) -> str:
    if question.picture and _LINK.match(question.picture):
        return "it needs a linked picture; save that beside this file, and give the file's name"
    if not question.picture and (entry.embeds_picture or entry.kind == "pictured"):
        return "it needs a picture; save that beside this file, and name it in a 'picture' column"
    if len(question.options) > MAX_OPTIONS:
        return f"it has {len(question.options)} options, and a card holds {MAX_OPTIONS}"
    return ""
