"""Excel workbooks, read in one pass that sees formats, formulas, merges and pictures together."""

import posixpath
import re
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

from kitpress.source.sheets.archive import Archive, attributes
from kitpress.source.sheets.formats import is_date, numbered_format, raised_or_lowered, shown
from kitpress.source.sheets.grid import Sheet, SheetBuilder, WorkbookSize

_BOOK = "xl/workbook.xml"
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_PICTURE_FORMULA = re.compile(r"\b(?:IMAGE|DISPIMG)\(")


@dataclass
class _Book:
    strings: list[str]
    formats: list[str]  # by the number of a cell's style
    from_1904: bool = False


def is_xlsx(archive: Archive) -> bool:
    return archive.has(_BOOK)


def read_xlsx(archive: Archive) -> list[Sheet]:
    links = _links(archive, _BOOK)
    parts = dict(links.values())
    book = _Book([], _formats(archive, parts["styles"]) if "styles" in parts else [])
    if "sharedStrings" in parts:
        elements = archive.elements(parts["sharedStrings"])
        book.strings = [_rich_text(element) for element in elements if element.tag == "si"]
    sheets, size = [], WorkbookSize()
    for element in archive.elements(_BOOK):
        about = attributes(element)
        if element.tag == "workbookPr":
            book.from_1904 |= about.get("date1904") in ("1", "true")
        elif element.tag == "sheet" and links.get(about["id"], ("",))[0] == "worksheet":
            hidden = about.get("state", "visible") != "visible"
            builder = SheetBuilder(archive.file, about["name"], hidden, size)
            sheets.append(_read_sheet(archive, links[about["id"]][1], book, builder))
    return sheets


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


def _formats(archive: Archive, part: str) -> list[str]:
    custom: dict[int, str] = {}
    for element in archive.elements(part):
        if element.tag == "numFmt":
            custom[int(element.attrib["numFmtId"])] = element.get("formatCode", "")
        elif element.tag == "cellXfs":
            numbers = (int(style.get("numFmtId", 0)) for style in element)
            return [custom.get(number) or numbered_format(number) for number in numbers]
    return []


def _rich_text(element: Element) -> str:
    text = ""
    for child in element:
        if child.tag == "t":
            text += child.text or ""
        elif child.tag == "r":
            align = child.find("rPr/vertAlign")
            position = "" if align is None else align.get("val", "")
            text += raised_or_lowered(child.findtext("t", ""), position)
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
            element.clear()
        elif element.tag == "mergeCell":
            first, _, last = element.attrib["ref"].partition(":")
            (top, left), (bottom, right) = _place(first), _place(last or first)
            builder.merge(range(top, bottom + 1), range(left, right + 1))
    for kind, drawing in _links(archive, part).values():
        for anchor in archive.elements(drawing) if kind == "drawing" else ():
            if anchor.tag.endswith("CellAnchor") and anchor.find(".//pic") is not None:
                top = int(anchor.findtext("from/row", "0"))
                bottom = int(anchor.findtext("to/row", str(top)))
                builder.sheet.pictured.add((top + bottom) // 2 + 1)
    return builder.finished()


def _read_cell(cell: Element, number: int, column: int, book: _Book, builder: SheetBuilder) -> None:
    kind, value, formula = cell.get("t", "n"), cell.findtext("v"), cell.findtext("f")
    sheet = builder.sheet
    if (kind == "e" and cell.get("vm")) or (formula and _PICTURE_FORMULA.search(formula)):
        sheet.pictured.add(number)
    elif (inline := cell.find("is")) is not None:
        builder.put(number, column, _rich_text(inline))
    elif not value:
        if formula is not None and (kind != "str" or value is None):
            sheet.flag_formula(builder.put(number, column, f"={formula}"), column)
    elif kind == "n":
        style = int(cell.get("s", 0))
        code = book.formats[style] if style < len(book.formats) else ""
        row = builder.put(number, column, shown(float(value), code, book.from_1904))
        if is_date(code):
            sheet.flag_date(row, column)
    elif kind == "s":
        builder.put(number, column, book.strings[int(value)])
    elif kind == "b":
        builder.put(number, column, "TRUE" if value in ("1", "true") else "FALSE")
    elif kind == "d":
        sheet.flag_date(builder.put(number, column, value.removesuffix("T00:00:00")), column)
    elif kind == "e":
        sheet.flag_error(builder.put(number, column, value), column)
    else:
        builder.put(number, column, value)
