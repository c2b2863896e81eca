"""Writes rows as CSV or XLSX. Every cell is text, so none becomes a formula or a date."""

import csv
import io
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from kitpress.source.rich_text import RichText

if TYPE_CHECKING:
    from openpyxl import Workbook
    from openpyxl.cell.rich_text import CellRichText
    from openpyxl.worksheet.worksheet import Worksheet

_INK, _STRESS = "17475E", "1E7145"


def csv_of(rows: Iterable[Sequence[str]]) -> bytes:
    """Returns a CSV file, with the byte order mark that Excel needs to read it as UTF-8."""
    stream = io.StringIO()
    csv.writer(stream).writerows(map(_as_text, row) for row in rows)
    return stream.getvalue().encode("utf-8-sig")


def _is_like_a_formula(cell: str) -> bool:
    return cell.lstrip("'").startswith(("=", "+", "-", "@"))


def _as_text(cell: str) -> str:
    return f"'{cell}" if _is_like_a_formula(cell) else cell


def as_typed(cell: str) -> str:
    """Returns a CSV cell without the apostrophe that kept it from being a formula."""
    return cell.removeprefix("'") if _is_like_a_formula(cell) else cell


def text_workbook(
    title: str, widths: Iterable[int], rows: Sequence[Sequence[str]], stressed: str
) -> "Workbook":
    """Returns a workbook of one sheet, with a frozen header and all columns formatted as text."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.properties.creator = "kitpress"
    sheet = book.worksheets[0]
    sheet.title = title
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, width in enumerate(widths, 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width, column.number_format, column.alignment = width, "@", wrapped
    fill(sheet, rows)
    for cell in sheet[1]:
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor=_STRESS if cell.value == stressed else _INK)
        cell.alignment = Alignment(vertical="center")
    sheet.row_dimensions[1].height = 24
    sheet.freeze_panes = "C2"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    return book


def fill(sheet: "Worksheet", rows: Sequence[Sequence[str]]) -> None:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment

    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            if text:
                # What XLSX cannot hold is replaced. Reading the file back reports the change.
                cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("\ufffd", text))
                if isinstance(text, RichText) and cell.value == text:
                    cell.value = _runs(text)
                cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped


def _runs(text: RichText) -> "CellRichText":
    from openpyxl.cell.rich_text import CellRichText, TextBlock
    from openpyxl.cell.text import InlineFont

    runs = CellRichText()
    for words, style in text.pieces:
        font = InlineFont("Calibri", b=style.bold, i=style.italic, sz=11)
        font.u = "single" if style.underline else None
        if style.shift:
            font.vertAlign = "superscript" if style.shift == "sup" else "subscript"
        if not style.sign:
            runs.append(TextBlock(font, words))
    return runs


def saved(book: "Workbook") -> bytes:
    """Returns the file without today's date, so that the same cells give the same bytes."""
    from openpyxl.writer.excel import ExcelWriter

    book.properties.created = book.properties.modified = datetime(1980, 1, 1)
    dated, undated = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(dated, "w")).save()
    with zipfile.ZipFile(dated) as parts, zipfile.ZipFile(undated, "w") as archive:
        for name in parts.namelist():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, parts.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()
