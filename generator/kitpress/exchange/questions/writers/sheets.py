"""Questions as rows, in CSV or XLSX. Every cell is text, so none becomes a formula or a date."""

import csv
import io
from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitpress.kit.questions import Question

if TYPE_CHECKING:
    from openpyxl import Workbook
    from openpyxl.worksheet.worksheet import Worksheet

LETTERS = "ABCDEF"
WIDTHS = {
    "id": 14,
    "question": 46,
    **dict.fromkeys("ABCD", 22),
    **dict.fromkeys("EF", 12),
    "answer": 14,
    "explanation": 44,
    "topic": 14,
    "level": 10,
    "source": 36,
    "picture": 16,
}
HEADER = tuple(WIDTHS)
INK = "17475E"


def rows_of(questions: Sequence[Question]) -> list[Sequence[str]]:
    """With the header. It gains a column only if an open question accepts several answers."""
    rows = [_row(question) for question in questions]
    if any(row[-1] for row in rows):
        return [(*HEADER, "accepted answers"), *rows]
    return [HEADER, *(row[:-1] for row in rows)]


def _row(question: Question) -> list[str]:
    options = question.options
    key = ", ".join(LETTERS[at] for at, one in enumerate(options) if one in question.answers)
    cells = (
        question.id,
        question.text,
        *options,
        *[""] * (len(LETTERS) - len(options)),
        key or question.answers[0],
        question.explanation,
        question.topic,
        question.level,
        "\n".join(question.sources),
        question.picture,
        "" if options else "\n".join(question.answers[1:]),
    )
    return [str(cell or "") for cell in cells]


def write_csv(questions: Sequence[Question]) -> bytes:
    """With the mark that Excel needs to take it for UTF-8."""
    stream = io.StringIO()
    csv.writer(stream).writerows(map(_disarmed, row) for row in rows_of(questions))
    return stream.getvalue().encode("utf-8-sig")


def _disarmed(cell: str) -> str:
    return f"'{cell}" if cell.lstrip("'").startswith(("=", "+", "-", "@")) else cell


def write_xlsx(questions: Sequence[Question]) -> bytes:
    return saved(workbook(rows_of(questions)))


def workbook(rows: Sequence[Sequence[str]]) -> "Workbook":
    """One sheet with a frozen header, whose columns stay text however far they are filled."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.properties.creator = "kitpress"
    sheet = book.worksheets[0]
    sheet.title = "Questions"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, width in enumerate(WIDTHS.values(), 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width, column.number_format, column.alignment = width, "@", wrapped
    _fill(sheet, rows)
    for cell in sheet[1]:
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="1E7145" if cell.value == "answer" else INK)
        cell.alignment = Alignment(vertical="center")
    sheet.row_dimensions[1].height = 24
    sheet.freeze_panes = "C2"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    return book


def _fill(sheet: "Worksheet", rows: Sequence[Sequence[str]]) -> None:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment

    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            if text:
                # What XLSX cannot hold is replaced, for the reading back to report.
                cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub("\ufffd", text))
                cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped


def saved(book: "Workbook") -> bytes:
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
