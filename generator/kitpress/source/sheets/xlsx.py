"""Excel workbooks, read in one pass that sees formats, formulas, merges and pictures together."""

import posixpath
import re
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

from kitpress.diagnostics import Report
from kitpress.source.sheets.archive import Archive, attributes
from kitpress.source.sheets.builder import SheetBuilder, WorkbookSize
from kitpress.source.sheets.fonts import Font
from kitpress.source.sheets.grid import Row, Sheet
from kitpress.source.sheets.xlsx_styles import CellStyle, font_of, read_styles

_BOOK = "xl/workbook.xml"
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_PICTURE_FORMULA = re.compile(r"\b(?:IMAGE|DISPIMG)\(")

_YES = ("1", "true")
_Runs = list[tuple[str, Font | None]]  # a run with no font has that of its cell


@dataclass
class _Book:
    strings: list[_Runs]
    styles: list[CellStyle]
    from_1904: bool = False
    is_uncalculated: bool = False  # a script wrote it, and stored 0 as each formula's result


def is_xlsx(archive: Archive) -> bool:
    return archive.has(_BOOK)


def read_xlsx(archive: Archive, report: Report) -> list[Sheet]:
    links = _links(archive, _BOOK)
    parts = dict(links.values())
    book = _Book([], read_styles(archive.elements(parts["styles"])) if "styles" in parts else [])
    if "sharedStrings" in parts:
        elements = archive.elements(parts["sharedStrings"])
        book.strings = [_runs(element) for element in elements if element.tag == "si"]
    builders, size = [], WorkbookSize()
    for element in archive.elements(_BOOK):
        about = attributes(element)
        if element.tag == "workbookPr":
            book.from_1904 |= about.get("date1904") in _YES
        elif element.tag == "calcPr":
            book.is_uncalculated = about.get("fullCalcOnLoad") in _YES
        elif element.tag == "sheet" and links.get(about["id"], ("",))[0] == "worksheet":
            hidden = about.get("state", "visible") != "visible"
            builder = SheetBuilder(archive.file, about["name"], hidden, size, report)
            builders.append((links[about["id"]][1], builder))
    return [_read_sheet(archive, part, book, builder) for part, builder in builders]


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """Returns the kind and name of each part that this one refers to."""
    folder, name = posixpath.split(part)
    if not archive.has(listing := f"{folder}/_rels/{name}.rels"):
        return {}
    return {
        link.attrib["Id"]: (
            link.attrib["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in archive.elements(listing)
        if link.tag == "Relationship"
    }


def _runs(element: Element) -> _Runs:
    runs: _Runs = []
    for child in element:
        if child.tag in ("t", "r"):
            text, font = child.findtext("t", "") if len(child) else child.text, child.find("rPr")
            runs.append((_unescaped(text or ""), None if font is None else font_of(font)))
    return runs


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(f"no such column: {letters}")
    return (26 * (_column(letters[:-1]) + 1) if letters[1:] else 0) + ord(letters[-1]) - ord("A")


def _place(address: str) -> tuple[int, int]:
    letters = address.rstrip("0123456789")
    return int(address[len(letters) :]), _column(letters)


def _read_sheet(archive: Archive, part: str, book: _Book, builder: SheetBuilder) -> Sheet:
    number = 0
    for element in archive.elements(part):
        if element.tag == "row":
            number, column = int(element.get("r", number + 1)), -1
            for cell in element:
                address = cell.get("r")
                column = _column(address.rstrip("0123456789")) if address else column + 1
                if len(cell):
                    _read_cell(cell, number, column, book, builder)
            if element.get("hidden") in _YES:
                builder.hidden_rows.add(number)
            element.clear()
        elif element.tag == "mergeCell":
            first, _, last = element.attrib["ref"].partition(":")
            (top, left), (bottom, right) = _place(first), _place(last or first)
            builder.merge(range(top, bottom + 1), range(left, right + 1))
    for kind, linked in _links(archive, part).values():
        for element in archive.elements(linked) if kind in ("drawing", "comments") else ():
            if element.tag == "comment":
                text = _unescaped("".join(run.text or "" for run in element.iter("t")))
                builder.put_comment(*_place(element.attrib["ref"].partition(":")[0]), text)
            elif element.tag.endswith("Anchor"):
                _read_drawing(element, builder)
    return builder.finished()


def _read_drawing(anchor: Element, builder: SheetBuilder) -> None:
    top = int(anchor.findtext("from/row", "0"))
    if anchor.find(".//pic") is not None:
        bottom = int(anchor.findtext("to/row", str(top)))
        builder.sheet.pictured.add((top + bottom) // 2 + 1)
    else:
        builder.put_drawing(top + 1, int(anchor.findtext("from/col", "0")))


def _read_cell(cell: Element, number: int, column: int, book: _Book, builder: SheetBuilder) -> None:
    kind, value, formula = cell.get("t", "n"), cell.findtext("v"), cell.findtext("f")
    sheet, style = builder.sheet, int(cell.get("s", 0))
    code, font = book.styles[style] if style < len(book.styles) else CellStyle()

    def put(runs: _Runs) -> Row:
        fill = font.style.highlight
        fonts = [(text, own.on(fill) if own else font) for text, own in runs]
        return builder.put_text(number, column, fonts, code)

    if (kind == "e" and cell.get("vm")) or (formula and _PICTURE_FORMULA.search(formula)):
        sheet.pictured.add(number)
    elif (inline := cell.find("is")) is not None:
        put(_runs(inline))
    elif not value or (formula is not None and value == "0" and book.is_uncalculated):
        if formula is not None and (kind != "str" or value != ""):
            sheet.flag_formula(builder.put(number, column, f"={formula}"), column)
    elif kind == "n":
        builder.put_number(number, column, float(value), code, font, book.from_1904)
    elif kind == "s":
        put(book.strings[int(value)])
    elif kind == "b":
        put([("TRUE" if value in _YES else "FALSE", None)])
    elif kind == "d":
        sheet.flag_date(put([(value.removesuffix("T00:00:00"), None)]), column)
    elif kind == "e":
        sheet.flag_error(put([(value, None)]), column)
    else:
        put([(_unescaped(value), None)])
