"""Reads workbooks of Excel 97 to 2003."""

from io import StringIO
from typing import Any

import xlrd

from kitpress.diagnostics import Report, Span, fault
from kitpress.source.folder import File
from kitpress.source.sheets.formats import is_date, numbered_format, raised_or_lowered, shown
from kitpress.source.sheets.grid import Sheet, SheetBuilder, WorkbookSize

_SHORT_DATE = 14  # shown in each computer's own order, so the file does not say which


def read_xls(file: File, report: Report) -> list[Sheet]:
    try:
        book = xlrd.open_workbook(
            file_contents=file.data, formatting_info=True, ragged_rows=True, logfile=StringIO()
        )
    except Exception as error:  # xlrd raises errors of every kind for a damaged file
        message = "this file is not a spreadsheet, is damaged, or is locked with a password"
        hint = "save a table as XLSX with no password, and a document as plain text"
        raise fault(Span(file.name), "bad-workbook", message, hint) from error
    if b"\x89PNG\r\n" in file.data or b"JFIF\0" in file.data:
        message = (
            "this workbook holds pictures, and an XLS file does not say which rows they are on"
        )
        hint = "save it as XLSX, so that the rows with pictures can be found"
        report.warning(Span(file.name), "unplaced-pictures", message, hint)
    size = WorkbookSize()
    return [_read_sheet(file.name, book, source, size) for source in book.sheets()]


def _read_sheet(file: str, book: Any, source: Any, size: WorkbookSize) -> Sheet:
    builder = SheetBuilder(file, source.name, bool(source.visibility), size)
    for index in range(source.nrows):
        for column, cell in enumerate(source.row(index)):
            if cell.ctype == xlrd.XL_CELL_TEXT and cell.value:
                runs = source.rich_text_runlist_map.get((index, column), [])
                builder.put(index + 1, column, _rich_text(book, cell.value, runs))
            elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                builder.put(index + 1, column, "TRUE" if cell.value else "FALSE")
            elif cell.ctype == xlrd.XL_CELL_ERROR:
                text = xlrd.error_text_from_code.get(cell.value, "#N/A")
                builder.sheet.flag_error(builder.put(index + 1, column, text), column)
            elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                code = _format(book, book.xf_list[cell.xf_index].format_key)
                row = builder.put(index + 1, column, shown(cell.value, code, bool(book.datemode)))
                if is_date(code):
                    builder.sheet.flag_date(row, column)
    for top, bottom, left, right in source.merged_cells:
        builder.merge(range(top + 1, bottom + 1), range(left, right))
    return builder.finished()


def _format(book: Any, number: int) -> str:
    known = book.format_map.get(number) if number != _SHORT_DATE else None
    return (known and known.format_str) or numbered_format(number)


def _rich_text(book: Any, text: str, runs: list[tuple[int, int]]) -> str:
    ends = [start for start, _ in runs[1:]] + [len(text)]
    for (start, font), end in zip(runs, ends, strict=False):
        position = {1: "superscript", 2: "subscript"}.get(book.font_list[font].escapement, "")
        text = text[:start] + raised_or_lowered(text[start:end], position) + text[end:]
    return text
