"""Writes the workbook that a reviewer fills in."""

import math
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from kitpress.quiz.deck.decisions import Decision
from kitpress.quiz.for_review import Material, ReviewItem, Wording
from kitpress.review import workbook
from kitpress.review.workbook import COMMENT, DECISION, FACT, ID, QUESTION
from kitpress.source.rich_text import joined
from kitpress.source.sheets.writing import fill, saved, text_workbook
from kitpress.text import is_rtl

_LINE_HEIGHT, _TALLEST_ROW = 15, 409  # in points
_YELLOW, _GREY = "FFF4CC", "F4F6F8"
_COLOURS = {"approve": "DDF0E0", "change": "FBD9C9", "reject": "F4A6A6"}
_IN_THE_LANGUAGE = (QUESTION, "right answer", "wrong answers", "explanation", "value")
_ORIGINAL = "original"
_WIDTHS = {ID: 14, DECISION: 11, COMMENT: 28, "right answer": 24, "wrong answers": 26}
_WIDTHS |= {_ORIGINAL: 46, "source": 64}
_USUAL_WIDTH = 34
_EARLIER = {
    "approve": "Approved",
    "change": "A change was asked for",
    "reject": "Rejected",
    "unclear": "No clear decision",
}
_HOW_TO = (
    "1. Type your name, your office and the date in the yellow cells above.",
    "2. Open the sheet 'Review', at the bottom of this window. It has one row for each {thing}.",
    "3. In the column 'decision', choose one word for each row:\n"
    "approve: it is right, and may be printed as it is.\n"
    "change: it must be corrected. Say how in the column 'comment'.\n"
    "reject: it must not be printed. Say why in the column 'comment'.",
    "4. Save this file as XLSX or ODS. Send it back, with the signed sheet that has the code "
    "{code}.",
    "A row with no decision is not approved. You may sort and filter the rows, but do not delete "
    "any. If you edit, strike out or add a note to a cell, that row is not approved, and the "
    "author sees what you wrote.",
)
_ABOUT_QUESTIONS = (
    "On the cards, the answers may be in another order. Words in {braces} are filled in when the "
    "cards are printed. Local facts, such as {local.place}, have a review of their own."
)


class Listed(NamedTuple):
    item: ReviewItem
    earlier: Decision | None  # the kit's latest decision in this language
    obstacle: Decision | None  # an objection that counts here, from any language


def write_workbook(material: Material, listed: Sequence[Listed]) -> bytes:
    rows = [_cells(material, row) for row in listed]
    used = [name for name in rows[0] if name in (DECISION, COMMENT) or any(r[name] for r in rows)]
    widths = {name: _WIDTHS.get(name, _USUAL_WIDTH) for name in used}
    table = [used, *([row[name] for name in used] for row in rows)]
    book = text_workbook("Review", widths.values(), table, stressed=DECISION)
    _style(book.worksheets[0], widths, table, material)
    _add_instructions(book, material)
    _add_record(book, material, listed, table)
    return saved(book)


def instructions(material: Material) -> list[str]:
    """Returns the title, and then the paragraphs."""
    is_facts = material.kind == "facts"
    what = "local facts" if is_facts else f"questions in '{material.language}'"
    values = {"thing": FACT if is_facts else QUESTION, "code": material.code}
    steps = (step.format(**values) for step in _HOW_TO)
    return [f"Review of {material.name}: {what}", *steps, *[_ABOUT_QUESTIONS] * (not is_facts)]


def _cells(material: Material, row: Listed) -> dict[str, str]:
    item, earlier, obstacle = row
    words, answer = item.wording, {DECISION: "", COMMENT: ""}
    notes = [
        item.picture and f"It has the picture {item.picture}.",
        *(f"The option '{text}' has the picture {name}." for text, name in item.option_pictures),
        item.values,
        "" if item.is_printed else "Spare: it is printed only in some decks.",
        _described(earlier, item) if earlier else "",
        _described(obstacle, item) if obstacle and obstacle != earlier else "",
    ]
    rest = {"source": item.sources, "note": "\n".join(filter(None, notes))}
    if material.kind == "facts":
        return {ID: item.name, FACT: words.text, "value": words.right, **answer, **rest}
    return {
        ID: item.name,
        QUESTION: words.text,
        "right answer": words.right,
        "wrong answers": words.wrong,
        "explanation": words.explanation,
        _ORIGINAL: _in_one_cell(item.original) if item.original else "",
        **answer,
        **rest,
    }


def _in_one_cell(words: Wording) -> str:
    parts = zip(("", "Right: ", "Wrong:\n", "Explanation: "), words, strict=True)
    return joined((joined(part) for part in parts if part[1]), "\n")


def _described(earlier: Decision, item: ReviewItem) -> str:
    said = f": {earlier.comment}" if earlier.comment else "."
    decided = f"{_EARLIER[earlier.decision]} by {earlier.by} ({earlier.date})"
    if earlier.language != item.reviewed.language:
        return f"{decided}, in {earlier.where}{said}"
    edited = "\nIt has been edited since." * (earlier.wording != item.reviewed.wording)
    return f"{decided}{said}{edited}"


def _style(
    sheet: Worksheet, widths: Mapping[str, int], table: Sequence[Sequence[str]], material: Material
) -> None:
    languages = dict.fromkeys(_IN_THE_LANGUAGE, material.language)
    languages[_ORIGINAL] = material.source_language
    for column, name in enumerate(widths, 1):
        first: Any = sheet.cell(2, column)
        first.number_format, first.border = "@", _border()
        is_mirrored = name in languages and is_rtl(languages[name])
        side, order = ("right", 2) if is_mirrored else ("left", 0)
        first.alignment = Alignment(side, "top", wrap_text=True, indent=1, readingOrder=order)
        first.fill = PatternFill("solid", fgColor=_YELLOW if name in (DECISION, COMMENT) else _GREY)
        if name in (ID, "source", "note"):
            first.font = Font(name="Calibri", size=9, color="555555")
        for number in range(3, len(table) + 1):  # copying a whole style is much quicker
            sheet.cell(number, column)._style = copy(first._style)  # type: ignore[union-attr]
    # Not every program makes a row as tall as its wrapped text.
    for number, row in enumerate(table[1:], 2):
        sheet.row_dimensions[number].height = max(map(_height, row, widths.values()))
    letter = get_column_letter(list(widths).index(DECISION) + 1)
    area = f"{letter}2:{letter}{len(table)}"
    choices = DataValidation("list", f'"{",".join(_COLOURS)}"', allow_blank=True)
    choices.add(area)
    sheet.add_data_validation(choices)
    for word, colour in _COLOURS.items():
        rule = FormulaRule([f'${letter}2="{word}"'], fill=PatternFill(bgColor=colour))  # type: ignore[no-untyped-call]
        sheet.conditional_formatting.add(area, rule)
    sheet.auto_filter.ref = sheet.dimensions
    sheet.print_title_rows = "1:1"


def _border() -> Border:
    thin = Side("thin", color="B8C0C8")
    return Border(thin, thin, thin, thin)


def _height(text: str, width: int) -> float:
    lines = sum(max(1, math.ceil(1.2 * len(line) / width)) for line in text.split("\n"))
    return min(_TALLEST_ROW, lines * _LINE_HEIGHT + 8)


def _add_instructions(book: Workbook, material: Material) -> None:
    sheet = book.create_sheet("Start here", 0)
    title, *paragraphs = instructions(material)
    labels = (workbook.NAME, workbook.OFFICE, workbook.DATE)
    fill(sheet, [[title], *([label] for label in labels), [], *([text] for text in paragraphs)])
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 16, 70
    sheet["A1"].font = Font(name="Calibri", size=14, bold=True)
    for number in range(1, sheet.max_row + 1):
        text, beside = sheet.cell(number, 1).value, sheet.cell(number, 2)
        sheet.row_dimensions[number].height = _height(str(text or ""), 86)
        if text in labels:
            beside.number_format, beside.border = "@", _border()
            beside.fill = PatternFill("solid", fgColor=_YELLOW)
        elif text:
            sheet.merge_cells(f"A{number}:B{number}")
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    book.active = 0
    book.worksheets[1].sheet_view.tabSelected = False  # or typing would go into both sheets


def _add_record(
    book: Workbook, material: Material, listed: Sequence[Listed], table: Sequence[Sequence[str]]
) -> None:
    about = workbook.About(
        workbook.MARKER,
        workbook.FORMAT,
        material.name,
        material.kind,
        material.language,
        material.code,
    )
    rows: list[Sequence[str]] = [about, ["row", "wording", "earlier", *table[0]]]
    for (item, earlier, _), cells in zip(listed, table[1:], strict=True):
        seen = workbook.decision_checksum(earlier)
        rows.append([item.name, item.reviewed.wording, seen, *map(workbook.checksum, cells)])
    sheet = book.create_sheet("kitpress")
    sheet.sheet_state = "hidden"
    fill(sheet, rows)
