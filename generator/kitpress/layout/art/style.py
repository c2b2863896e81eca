"""The cascade: attributes, then rules from <style>, then the style attribute."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from kitpress.diagnostics import Report, Span
from kitpress.layout.art.tidy import COMMENT
from kitpress.layout.art.tree import Element
from kitpress.layout.art.values import transform

Style: TypeAlias = Mapping[str, str]

# The properties that children inherit, with their first values.
INITIAL: Style = {
    "clip-rule": "nonzero",
    "color": "black",
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "marker": "none",
    "marker-end": "none",
    "marker-mid": "none",
    "marker-start": "none",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
# As attributes these are read. In CSS they are refused, because we would not apply them.
_GEOMETRY = frozenset(
    {"transform", "translate", "rotate", "scale", "d", "x", "y", "cx", "cy", "r", "rx", "ry"}
)
# resvg reads these too: children, descendants, neighbours, attributes and :first-child.
_LONG_SELECTOR = re.compile(r"(?:[\w\s.#*>+-]|:first-child|\[[\w-]+(?:[~|]?=[^\]\[]*)?\])+")
_NOT_ON_PAPER = re.compile(r":(hover|focus|active|visited|target|host|:)")
_SELECTOR = re.compile(r"(\*|[\w-]*)((?:[.#][\w-]+)*)")
_USE_ATTRIBUTES = "save with presentation attributes, or use selectors such as .name, #id or rect"


class _Rule(NamedTuple):
    tag: str
    names: frozenset[str]  # such as ".sea" and "#roof"
    declarations: str

    @property
    def specificity(self) -> tuple[int, int, bool]:
        return sum(name[0] == "#" for name in self.names), len(self.names), bool(self.tag)


class Styles:
    def __init__(self, root: Element, file: str, report: Report) -> None:
        self._file, self._report = file, report
        self.needs_pixels: dict[str, int] = {}  # each feature, with its first line
        sheets = (element for element in root.walk() if element.tag == "style")
        rules = [rule for sheet in sheets for rule in self._read(sheet)]
        self._rules = sorted(rules, key=lambda rule: rule.specificity)

    def of(self, element: Element, parent: Style) -> Style:
        """Returns every property that is set on the element or inherited by it."""
        attributes = element.attributes
        names = {f".{name}" for name in attributes.get("class", "").split()}
        names.add(f"#{attributes.get('id')}")
        blocks = [
            rule.declarations
            for rule in self._rules
            if rule.tag in ("", element.tag) and rule.names <= names
        ]
        text = ";".join([*blocks, attributes.get("style", "")])
        css = _declarations(text) if text else {}
        geometry = _GEOMETRY | {"width", "height"} if element.tag == "rect" else _GEOMETRY
        for name in sorted(geometry & css.keys()):
            if name == "transform" and css[name] != "none":
                self._check_transform(css[name], element.line)
            elif css[name] != "none":
                self._refuse(element.line, f"'{name}' in CSS", "make it an attribute")
        style = {name: parent[name] for name in INITIAL}
        for name, written in (attributes | css).items():
            value = written.strip()
            if value == "inherit" or (name == "color" and value.lower() == "currentcolor"):
                value = parent.get(name, "")
            if value:
                style[name] = value
        return style

    def _read(self, sheet: Element) -> Iterator[_Rule]:
        line = sheet.line
        for block in sheet.text.split("}"):
            selectors, _, declarations = block.partition("{")
            first_line = line + block.removesuffix(block.lstrip()).count("\n")
            line += block.count("\n")
            for selector in map(str.strip, selectors.split(",")):
                if not selector or _NOT_ON_PAPER.search(selector):
                    continue
                if match := _SELECTOR.fullmatch(selector):
                    names = frozenset(re.findall(r"[.#][\w-]+", match[2]))
                    yield _Rule(match[1].strip("*"), names, declarations)
                elif _LONG_SELECTOR.fullmatch(selector):
                    self.needs_pixels.setdefault("a complex style rule", first_line)
                else:
                    self._refuse(first_line, f"the CSS rule '{selector[:60]}'", _USE_ATTRIBUTES)

    def _check_transform(self, text: str, line: int) -> None:
        try:
            transform(text)
        except ValueError:
            self._refuse(line, f"the transform '{text[:60]}' in CSS", "make it an attribute")
        else:
            self.needs_pixels.setdefault("a transform in a style", line)

    def _refuse(self, line: int, feature: str, hint: str) -> None:
        span = Span(self._file, line)
        self._report.error(span, "unsupported-svg", f"{feature} cannot be read", hint)


def _declarations(text: str) -> dict[str, str]:
    normal: dict[str, str] = {}
    important: dict[str, str] = {}
    for declaration in COMMENT.sub("", text).split(";"):
        name, _, value = declaration.partition(":")
        value, insists, _ = value.partition("!important")
        if value.strip():
            (important if insists else normal)[name.strip().lower()] = value.strip()
    return normal | important
