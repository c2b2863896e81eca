"""A translator's spreadsheet, as XLSX or CSV."""

import math
import zlib
from typing import TYPE_CHECKING

from kitpress.exchange.spreadsheets import csv_of, fill, saved, text_workbook
from kitpress.exchange.translations.handout import Handout, Unit, folded

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_WIDTHS = {
    "where": 20,
    "source": 44,
    "translation": 44,
    "state": 11,
    "room": 8,
    "note": 40,
    "placeholders": 36,
    "old source": 30,
    "comment": 24,
    "id": 30,
    "stamp": 28,
}
_COLUMNS = tuple(_WIDTHS)
_STATE_COLOURS = {"missing": "FFF4CC", "stale": "FBD9C9"}
_LINE_HEIGHT, _TALLEST_ROW = 16, 409  # in points
_HOW_TO = (
    "Type in the column 'translation'. Yellow cells were empty when this file was made. Orange "
    "ones were stale: their source has changed, and 'old source' shows what it used to say.",
    "If a stale translation is still right, set its state to 'draft'. Choose 'reviewed' once a "
    "second person has checked a text. A stale text is never printed.",
    "Keep whatever is in {braces}, though you may move it. It is filled in when the kit is "
    "printed, and the column 'placeholders' says with what.",
    "In {days, plural, one {# day} other {# days}}, translate only 'day' and 'days'. The # becomes "
    "the number. The note says which forms your language has.",
    "'room' is about how many characters fit. Where it is empty, there is no limit.",
    "You may sort, filter and delete rows, and add columns. An empty cell erases nothing. Leave "
    "the columns 'source', 'id' and 'stamp' as they are.",
)


def checksum(text: str) -> str:
    return f"{zlib.crc32(folded(text).encode()):08x}"


def write_csv(handout: Handout) -> bytes:
    return csv_of(_rows(handout))


def write_xlsx(handout: Handout) -> bytes:
    from openpyxl.styles import Font

    book = text_workbook("Translation", _WIDTHS.values(), _rows(handout), stressed="translation")
    _style(book.worksheets[0], handout)
    _offer_states(book.worksheets[0])
    guide = book.create_sheet("How to")
    title = f"Translating {handout.kit} from '{handout.source_language}' into '{handout.language}'"
    fill(guide, [[line] for line in (title, *_HOW_TO)])
    guide.column_dimensions["A"].width = 100
    guide["A1"].font = Font(name="Calibri", size=14, bold=True)
    for number in range(1, guide.max_row + 1):
        guide.row_dimensions[number].height = 2.5 * _LINE_HEIGHT
    return saved(book)


def _rows(handout: Handout) -> list[tuple[str, ...]]:
    return [_COLUMNS, *(_row(unit, handout) for unit in handout.units)]


def _row(unit: Unit, handout: Handout) -> tuple[str, ...]:
    entry = unit.entry
    # On every row, so that it outlives sorting, deleting, and saving as CSV.
    stamp = f"{handout.kit} {handout.language} {checksum(entry.id)}-{checksum(entry.text)}"
    return (
        unit.where,
        entry.source,
        entry.text,
        entry.state,
        str(unit.room or ""),
        unit.note,
        "\n".join(unit.legend),
        entry.previous,
        entry.comment,
        entry.id,
        stamp + "!" * (entry.state == "stale"),
    )


def _style(sheet: "Worksheet", handout: Handout) -> None:
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side

    plain = Alignment(wrap_text=True, vertical="top")
    mirrored = Alignment(wrap_text=True, vertical="top", horizontal="right", readingOrder=2)
    source = handout.source_language
    languages = {"translation": handout.language, "source": source, "old source": source}
    quiet = Font(name="Calibri", size=10, color="555555")
    rule = Border(bottom=Side("thin", color="D9D9D9"))
    for number, unit in enumerate(handout.units, 2):
        lines = 1
        for column, (name, width) in enumerate(_WIDTHS.items(), 1):
            cell = sheet.cell(number, column)
            cell.number_format, cell.border = "@", rule
            cell.alignment = mirrored if languages.get(name) in handout.right_to_left else plain
            if name not in ("source", "translation", "state", "comment"):
                cell.font = quiet
            if name == "translation" and (colour := _STATE_COLOURS.get(unit.entry.state)):
                cell.fill = PatternFill("solid", fgColor=colour)
            if name != "stamp":
                own = str(cell.value or "").split("\n")
                lines = max(lines, sum(math.ceil(1.15 * len(line) / width) for line in own))
        # Not every program makes a row as tall as its wrapped text.
        sheet.row_dimensions[number].height = min(_TALLEST_ROW, lines * _LINE_HEIGHT + 4)
    sheet.auto_filter.ref = sheet.dimensions


def _offer_states(sheet: "Worksheet") -> None:
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    states = DataValidation(
        type="list", formula1='"missing,stale,draft,reviewed"', allow_blank=True
    )
    letter = get_column_letter(_COLUMNS.index("state") + 1)
    states.add(f"{letter}2:{letter}{max(2, sheet.max_row)}")
    sheet.add_data_validation(states)
