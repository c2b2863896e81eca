"""Sets the colours, borders and row heights of a translator's spreadsheet."""

import math
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

from openpyxl import Workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from kitpress.kit.languages import parent_id
from kitpress.source.sheets.writing import fill
from kitpress.text import is_rtl
from kitpress.translation.formats.handout import Handout

LINE_HEIGHT, _TALLEST_ROW = 15, 409  # in points
_LONGER = 1.35  # how much longer than its source a translation often is
_YELLOW, _ORANGE, _RED, _GREEN, _GREY = "FFF4CC", "FBD9C9", "F4A6A6", "DDF0E0", "F4F6F8"
_TO_TYPE_IN = ("translation", "state", "comment")


def style(sheet: Worksheet, widths: Mapping[str, int], handout: Handout) -> None:
    _style_cells(sheet, widths, handout)
    letters = {name: get_column_letter(number) for number, name in enumerate(widths, 1)}
    last = max(2, sheet.max_row)
    areas = {name: f"{letter}2:{letter}{last}" for name, letter in letters.items()}
    source, text, state, room = (
        f"${letters[name]}2" for name in ("source", "translation", "state", "room")
    )
    # The colours change as the translator types. Braces make a text seem longer than it prints.
    is_too_long = f'AND({room}<>"",ISERROR(FIND("{{",{source})),LEN({text})>VALUE("0"&{room}))'
    for column, formula, colour in (
        ("translation", f'{text}=""', _YELLOW),
        ("translation", f'{state}="stale"', _ORANGE),
        ("state", f'{state}="reviewed"', _GREEN),
        ("room", is_too_long, _RED),
    ):
        rule = FormulaRule([formula], fill=PatternFill(bgColor=colour))  # type: ignore[no-untyped-call]
        sheet.conditional_formatting.add(areas[column], rule)
    states = DataValidation("list", '"missing,stale,draft,reviewed"', allow_blank=True)
    states.add(areas["state"])
    sheet.add_data_validation(states)
    sheet.auto_filter.ref = sheet.dimensions
    sheet.print_title_rows = "1:1"


def style_glossary(sheet: Worksheet, like: Worksheet, handout: Handout) -> None:
    """Styles the two columns, also below the last term. The header looks like that of `like`."""
    for letter, language in (("A", handout.source_language), ("B", handout.language)):
        column, alignment = (
            sheet.column_dimensions[letter],
            _alignment(language in handout.right_to_left),
        )
        column.width, column.number_format, column.alignment = 34, "@", alignment
        header, *cells = sheet[letter]
        header._style = copy(like["A1"]._style)
        for cell in cells:
            cell.alignment = alignment
    sheet.row_dimensions[1].height = like.row_dimensions[1].height
    sheet.freeze_panes = "A2"


def style_back_sheet(sheet: Worksheet, languages: tuple[str, str]) -> None:
    """Styles the text, its back-translation, the comment and the code."""
    first, second = (_alignment(is_rtl(language)) for language in languages)
    grey, width = PatternFill("solid", fgColor=_GREY), sheet.column_dimensions["A"].width
    thin = Side("thin", color="D9D9D9")
    for number, (text, back, comment, code) in enumerate(sheet.iter_rows(2, max_col=4), 2):
        text.fill = code.fill = grey
        text.alignment, back.alignment, comment.alignment = first, second, second
        for cell in (text, back, comment, code):
            cell.number_format, cell.border = "@", Border(thin, thin, thin, thin)
        typed = str(text.value or "").split("\n")
        lines = sum(math.ceil(_LONGER * len(line) / width) for line in typed)
        sheet.row_dimensions[number].height = min(_TALLEST_ROW, lines * LINE_HEIGHT + 8)
    sheet.freeze_panes, sheet.print_title_rows = "A2", "1:1"


def add_guide(book: Workbook, title: str, lines: Sequence[str]) -> None:
    guide = book.create_sheet("How to")
    fill(guide, [[line] for line in (title, *lines)])
    guide.column_dimensions["A"].width = 100
    guide["A1"].font = Font(name="Calibri", size=14, bold=True)
    for number in range(1, guide.max_row + 1):
        guide.row_dimensions[number].height = 2.5 * LINE_HEIGHT


def _alignment(is_mirrored: bool) -> Alignment:
    if is_mirrored:
        return Alignment("right", "top", wrap_text=True, indent=1, readingOrder=2)
    return Alignment("left", "top", wrap_text=True, indent=1)


def _style_cells(sheet: Worksheet, widths: Mapping[str, int], handout: Handout) -> None:
    source = handout.source_language
    languages = {"translation": handout.language, "source": source, "old source": source}
    quiet, grey = Font(name="Calibri", size=9, color="555555"), PatternFill("solid", fgColor=_GREY)
    thin = Side("thin", color="D9D9D9")
    inside, first = Border(thin, thin, thin), Border(thin, thin, Side("medium", color="8A97A6"))
    group = None
    styles: dict[tuple[str, bool], Any] = {}
    for number, unit in enumerate(handout.units, 2):
        # A heavier line starts each question, card or section.
        is_first = group != (group := parent_id(unit.entry.id))
        lines = math.ceil(_LONGER * len(unit.entry.source) / widths["translation"])
        for column, (name, width) in enumerate(widths.items(), 1):
            cell = sheet.cell(number, column)
            if (name, is_first) not in styles:
                cell.number_format, cell.border = "@", first if is_first else inside
                cell.alignment = _alignment(languages.get(name) in handout.right_to_left)
                if name not in _TO_TYPE_IN:
                    cell.fill = grey
                if name not in (*_TO_TYPE_IN, "source"):
                    cell.font = quiet
                styles[name, is_first] = cell._style  # type: ignore[union-attr]
            # Setting each part of a style is slow, so cells that look alike copy the whole.
            cell._style = copy(styles[name, is_first])  # type: ignore[union-attr]
            if name not in ("id", "stamp"):
                typed = str(cell.value or "").split("\n")
                lines = max(lines, sum(math.ceil(1.1 * len(line) / width) for line in typed))
        # Not every program makes a row as tall as its wrapped text.
        sheet.row_dimensions[number].height = min(_TALLEST_ROW, lines * LINE_HEIGHT + 8)
    for cell in sheet[1]:
        cell.alignment = Alignment("left", "center", indent=1)
