"""Chooses the sheets of a workbook that hold questions."""

from kitpress.diagnostics import Choose, InputError, Report, Span, fault, suggest
from kitpress.quiz.readers.tables.cells import asks
from kitpress.quiz.readers.tables.columns import Columns
from kitpress.quiz.readers.tables.guessing import worked_out_roles
from kitpress.quiz.readers.tables.header import find_table
from kitpress.quiz.readers.tables.headings import known_header
from kitpress.quiz.readers.tables.layout import headed_roles
from kitpress.quiz.readers.tables.words import is_help_sheet
from kitpress.source.sheets import Sheet


def chosen_sheets(sheets: list[Sheet], name: str | None, span: Span, report: Report) -> list[Sheet]:
    if name is not None and any(sheet.name for sheet in sheets):
        if named := [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]:
            return named
        hint = suggest(name, (sheet.name for sheet in sheets))
        raise fault(span, "unknown-sheet", f"there is no sheet called '{name}'", hint)
    filled = [sheet for sheet in sheets if sheet.rows]
    visible = [sheet for sheet in filled if not sheet.hidden]
    likely = [sheet for sheet in visible if not is_help_sheet(sheet.name)] or visible
    tables = [sheet for sheet in likely if find_table(sheet)[1] or known_header(sheet)]
    chosen = tables if len(tables) < 2 else [sheet for sheet in tables if _holds_questions(sheet)]
    unread = [sheet for sheet in tables if not any(sheet is other for other in chosen)]
    if unread and not chosen:
        message = "no sheet has a known header, so it is not clear which to read"
        raise fault(span, "unclear-sheet", message, *(Choose("sheet", s.name) for s in unread))
    if (lost := sum(map(_worded_rows, unread))) > sum(len(find_table(s)[1]) for s in chosen):
        names = ", ".join(f"'{sheet.name}'" for sheet in unread)
        message = f"most rows would not be read: {lost} are in {names}, whose columns are not clear"
        advice = "give each sheet of questions the headings question, A, B, C and answer"
        only = (Choose("sheet", sheet.name, "to read only that sheet") for sheet in chosen)
        raise fault(span, "unclear-sheet", message, advice, *only)
    for sheet in filled if len(filled) > 1 or not visible else ():
        if any(sheet is other for other in chosen):
            report.notice(span, "sheet-read", f"questions are read from the sheet '{sheet.name}'")
            continue
        why = "has no header for questions"
        if sheet.hidden or is_help_sheet(sheet.name):
            why = "is hidden" if sheet.hidden else "holds help or examples"
        message = f"the sheet '{sheet.name}' {why}, and is not read"
        report.notice(span, "sheet-not-read", message, Choose("sheet", sheet.name, "to read it"))
    return chosen


def _holds_questions(sheet: Sheet) -> bool:
    """Checks for known headings, or for options with a key. Any two columns could be notes."""
    if known_header(sheet):
        return True
    header, rows = find_table(sheet)
    try:
        headed = headed_roles(header, rows) if header else []
        columns = Columns(sheet, header, rows, headed, None)
        roles = worked_out_roles(columns)
    except InputError:
        return False
    return "question" in roles and (
        {"option", "answer"} <= set(roles) or columns.cells[roles.index("question")].asking > 0.8
    )


def _worded_rows(sheet: Sheet) -> int:
    """Counts the rows that could be questions, unlike a list of names or scores."""
    return sum(
        sum(map(bool, row.texts)) > 1
        and any(asks(text) or len(text.split()) > 3 for text in row.texts)
        for row in find_table(sheet)[1]
    )
