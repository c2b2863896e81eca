"""The number formats, fonts and fills of an Excel workbook."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kitpress.source.rich_text import Shift, Style
from kitpress.source.sheets.fonts import Font, fill_colour, text_colour
from kitpress.source.sheets.formats import numbered_format

_SHIFTS: dict[str, Shift] = {"superscript": "sup", "subscript": "sub"}
_BLACK = {"theme": ("1",), "indexed": ("0", "8", "63", "64", "32767")}
_WHITE = {"theme": ("0",), "indexed": ("1", "9", "64", "65")}


class CellStyle(NamedTuple):
    format: str = ""
    font: Font = Font()


def read_styles(elements: Iterable[Element]) -> list[CellStyle]:
    """Returns the styles, in the order in which cells number them."""
    formats: dict[int, str] = {}
    fonts: dict[int, Font] = {}
    fills: dict[int, str] = {}
    for element in elements:
        if element.tag == "numFmt":
            formats[int(element.attrib["numFmtId"])] = element.get("formatCode", "")
        elif element.tag == "fonts":
            fonts = dict(enumerate(map(font_of, element)))
        elif element.tag == "fills":
            fills = dict(enumerate(map(_fill, element)))
        elif element.tag == "cellXfs":
            keys = ("numFmtId", "fontId", "fillId")
            return [
                CellStyle(
                    formats.get(number) or numbered_format(number),
                    fonts.get(font, Font()).on(fills.get(fill, "")),
                )
                for number, font, fill in ([int(xf.get(key, 0)) for key in keys] for xf in element)
            ]
    return []


def font_of(element: Element) -> Font:
    """Reads the font of a cell, or of a run within a cell."""
    values = {child.tag: child.get("val", "") for child in element}
    on = {name for name, value in values.items() if value not in ("0", "false", "none")}
    style = Style(
        bold="b" in on,
        italic="i" in on,
        underline="u" in on,
        shift=_SHIFTS.get(values.get("vertAlign", ""), ""),
        struck="strike" in on,
        colour=_colour(element.find("color"), text_colour, _BLACK),
    )
    return Font(values.get("name") or values.get("rFont", ""), style)


def _fill(element: Element) -> str:
    pattern = element.find("patternFill")
    if pattern is None or pattern.get("patternType", "none") == "none":
        return ""
    return _colour(pattern.find("fgColor"), fill_colour, _WHITE)


def _colour(
    element: Element | None, name: Callable[[bytes], str], usual: dict[str, tuple[str, ...]]
) -> str:
    about = {} if element is None else element.attrib
    if rgb := re.search("[0-9A-Fa-f]{6}$", about.get("rgb", "")):
        return name(bytes.fromhex(rgb[0]))
    tint = round(float(about.get("tint", 0)), 2)
    for palette, numbers in usual.items():
        if palette in about and (about[palette] not in numbers or not 0 <= tint < 0.3):
            return f"{palette} {about[palette]} {tint:g}"
    return ""
