"""Works out how a run of text looks, from its own properties and from its styles."""

from typing import TypeAlias
from xml.etree.ElementTree import Element

from kitpress.source.rich_text import Shift, Style
from kitpress.source.sheets.archive import attributes

Properties: TypeAlias = dict[str, dict[str, str]]  # the attributes of each property, by its name

_SHIFTS: dict[str, Shift] = {"superscript": "sup", "subscript": "sub"}
_MOST_STYLES = 20  # that are based on one another


def value(element: Element | None, path: str, name: str = "val") -> str:
    """Returns an attribute of the element at the path, or nothing if either is missing."""
    found = None if element is None else element.find(path)
    return "" if found is None else attributes(found).get(name, "")


def is_on(properties: Properties, name: str) -> bool:
    setting = properties.get(name, {"val": "0"}).get("val")
    return setting not in ("0", "false", "off", "none")


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {attributes(style).get("styleId"): style for style in root.iter("style")}

    def layers(self, name: str) -> list[Element]:
        """Returns the style, and then those that it is based on."""
        found: list[Element] = []
        while (style := self._styles.get(name)) is not None and len(found) < _MOST_STYLES:
            found.append(style)
            name = value(style, "basedOn")
        return found

    def of_run(self, run: Element, paragraph_styles: list[Element]) -> Properties:
        layers = [run, *self.layers(value(run, "rPr/rStyle")), *paragraph_styles]
        return {
            setting.tag: attributes(setting)
            for layer in reversed(layers)
            for setting in layer.iterfind("rPr/*")
        }


def style_of(properties: Properties, shading: str = "") -> Style:
    """Returns a run's formatting. `shading` is the colour behind its paragraph or cell."""

    def setting(name: str, attribute: str = "val") -> str:
        return properties.get(name, {}).get(attribute, "")

    behind = (setting("highlight"), setting("shd", "fill"), shading)
    return Style(
        bold=is_on(properties, "b") or (is_on(properties, "rtl") and is_on(properties, "bCs")),
        italic=is_on(properties, "i"),
        underline=is_on(properties, "u") and bool(setting("u")),
        shift=_SHIFTS.get(setting("vertAlign"), ""),
        struck=is_on(properties, "strike") or is_on(properties, "dstrike"),
        colour="" if _is_grey(setting("color"), range(0x60)) else setting("color"),
        highlight=next((name for name in behind if not _is_grey(name, range(0xF0, 0x100))), ""),
    )


def _is_grey(colour: str, levels: range) -> bool:
    """Checks for no colour. Text pasted from the web is often nearly black, on nearly white."""
    if colour in ("", "auto", "none", "white"):
        return True
    try:
        return all(level in levels for level in bytes.fromhex(colour))
    except ValueError:
        return False
