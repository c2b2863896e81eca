"""Reads workbooks of Excel 97 to 2003."""

from io import StringIO
from typing import Any

import xlrd

from kitpress.diagnostics import Report, Span, fault
from kitpress.source.folder import File
from kitpress.source.rich_text import Shift, Style
from kitpress.source.sheets.builder import SheetBuilder, WorkbookSize
from kitpress.source.sheets.fonts import Font, fill_colour, text_colour, written
from kitpress.source.sheets.formats import numbered_format
from kitpress.source.sheets.grid import Sheet

_SHIFTS: dict[int, Shift] = {1: "sup", 2: "sub"}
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
    size, fonts = WorkbookSize(), [_font(book, font) for font in book.font_list]
    sheets = []
    for source in book.sheets():
        builder = SheetBuilder(file.name, source.name, bool(source.visibility), size, report)
        sheets.append(_read_sheet(book, fonts, source, builder))
    return sheets


def _read_sheet(book: Any, fonts: list[Font], source: Any, builder: SheetBuilder) -> Sheet:
    for index in range(source.nrows):
        for column, cell in enumerate(source.row(index)):
            if cell.value == "":
                continue
            style = book.xf_list[cell.xf_index]
            fill = _fill(book, style.background)
            font, code = fonts[style.font_index].on(fill), _format(book, style.format_key)
            if cell.ctype == xlrd.XL_CELL_TEXT:
                changes = source.rich_text_runlist_map.get((index, column), [])
                starts = [(0, font), *((at, fonts[number].on(fill)) for at, number in changes)]
                builder.put_text(index + 1, column, _runs(cell.value, starts), code)
            elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                builder.put(index + 1, column, written([("TRUE" if cell.value else "FALSE", font)]))
            elif cell.ctype == xlrd.XL_CELL_ERROR:
                text = xlrd.error_text_from_code.get(cell.value, "#N/A")
                builder.sheet.flag_error(builder.put(index + 1, column, text), column)
            else:
                builder.put_number(index + 1, column, cell.value, code, font, bool(book.datemode))
    for (index, column), note in source.cell_note_map.items():
        builder.put_comment(index + 1, column, note.text)
    builder.hidden_rows = {index + 1 for index, row in source.rowinfo_map.items() if row.hidden}
    for top, bottom, left, right in source.merged_cells:
        builder.merge(range(top + 1, bottom + 1), range(left, right))
    return builder.finished()


def _format(book: Any, number: int) -> str:
    known = book.format_map.get(number) if number != _SHORT_DATE else None
    return (known and known.format_str) or numbered_format(number)


def _font(book: Any, font: Any) -> Font:
    style = Style(
        bold=font.weight >= 600,
        italic=bool(font.italic),
        underline=bool(font.underline_type),
        shift=_SHIFTS.get(font.escapement, ""),
        struck=bool(font.struck_out),
        colour=text_colour(book.colour_map.get(font.colour_index) or ()),
    )
    return Font(font.name, style)


def _fill(book: Any, background: Any) -> str:
    rgb = book.colour_map.get(background.pattern_colour_index)
    return fill_colour(rgb) if rgb and background.fill_pattern else ""


def _runs(text: str, starts: list[tuple[int, Font]]) -> list[tuple[str, Font]]:
    """`starts` counts in UTF-16, where an emoji is two characters."""
    data, ends = text.encode("utf-16-le", "replace"), [2 * at for at, _ in starts[1:]]
    return [
        (data[2 * start : end].decode("utf-16-le", "replace"), font)
        for (start, font), end in zip(starts, [*ends, len(data)], strict=True)
    ]
