"""A kit's colours and type styles."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, Field

from kitpress.diagnostics import BadValueError, ChooseFrom, DidYouMean, InputError, Report, suggest
from kitpress.frame import Colour
from kitpress.geometry import MM_PER_PT, parse_length
from kitpress.layout.colours import BLACK, WHITE, blend, contrast
from kitpress.source import Fields, Scalar, Schema, Text, validate
from kitpress.text import FontLibrary, TextStyle

_HEX = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)
_TINT = 0.16
_LEGIBLE = 4.5

Pattern: TypeAlias = Literal["dots", "stripes", "waves"]


def type_size(text: str) -> float:
    """Reads a size of type, in points. Here a number with no unit is in points too."""
    try:
        size = parse_length(f"{text}pt" if text[-1:].isdigit() else text) / MM_PER_PT
    except ValueError:
        size = 0
    if not 1 <= size <= 1000:
        raise BadValueError(f"'{text}' is not a size of type", "write it as 9pt")
    return round(size, 2)


def _hex_colour(text: object) -> Colour:
    if not isinstance(text, str) or not _HEX.fullmatch(text):
        raise BadValueError("must be a colour code", 'write it as "#1f2a44", with straight quotes')
    digits = text[1:].lower()
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


_Length = Annotated[float, BeforeValidator(lambda text: parse_length(str(text))), Field(ge=0)]


class _StyleSchema(Schema):
    font: Text
    size: Annotated[float, BeforeValidator(lambda text: type_size(str(text)))]
    weight: Annotated[int, Field(ge=100, le=900)] = 400
    italic: bool = False
    leading: Annotated[float, Field(ge=0.8, le=4)] | None = None
    colour: Text | None = None


class _ThemeSchema(Schema):
    colours: dict[str, Annotated[str, BeforeValidator(_hex_colour)]]
    stroke: _Length
    radius: _Length
    styles: dict[str, _StyleSchema]
    patterns: dict[Pattern, list[Text]] = Field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Style:
    face: TextStyle
    size: float
    colour: Colour


@dataclass(frozen=True, eq=False)
class Theme:
    colours: Mapping[str, Colour]
    styles: Mapping[str, Style]
    stroke: float
    radius: float
    patterns: Mapping[Colour, Pattern] = field(default_factory=dict)  # for printing with low ink

    def colour(self, name: str) -> Colour:
        """Returns a colour. Each also has a pale `name-tint`, and `on-name` for text on it."""
        if name in self.colours or not name.startswith("on-"):
            return self._ground(name)
        ground = self._ground(name.removeprefix("on-"))
        inks = (self.colours["paper"], self.colours["ink"], WHITE)
        return next((ink for ink in inks if contrast(ink, ground) >= _LEGIBLE), BLACK)

    def _ground(self, name: str) -> Colour:
        if name in self.colours or name.lower() in self.colours or not name.endswith("-tint"):
            return self._named(name)
        return blend(self._named(name.removesuffix("-tint")), _TINT, WHITE)

    def _named(self, name: str) -> Colour:
        if name in self.colours:
            return self.colours[name]
        if name.lower() in self.colours:  # spreadsheets and phones add capitals by themselves
            return self.colours[name.lower()]
        if _HEX.fullmatch(name):
            return _hex_colour(name)
        # A misspelt name has the right first letter: "pink" is a colour, not a mistake for "ink".
        hint = suggest(name, (known for known in self.colours if known[:1] == name[:1].lower()))
        cause = f"the theme has no colour '{name}'"
        if isinstance(hint, DidYouMean):
            raise BadValueError(cause, hint)
        names = tuple(known for known in self.colours if not known.endswith("-tint"))
        raise BadValueError(cause, 'write a code such as "#d6457f"', ChooseFrom(names))

    def paint(self, name: str) -> Colour | None:
        return None if name in ("", "none") else self.colour(name)

    def style(self, name: str) -> Style:
        if name not in self.styles:
            raise BadValueError(f"the theme has no style '{name}'", suggest(name, self.styles))
        return self.styles[name]


def read_theme(tree: Fields, fonts: FontLibrary, report: Report) -> Theme:
    mistakes = Report()
    written = validate(_ThemeSchema, tree, mistakes)
    report.extend(mistakes)
    if not written or mistakes.errors:  # every template would only repeat them
        raise InputError(report)
    styles: dict[str, Style] = {}
    patterns: dict[Colour, Pattern] = {}
    theme = Theme(written.colours, styles, written.stroke, written.radius, patterns)

    def named(colour: Scalar) -> Colour:
        try:
            return theme.colour(colour)
        except BadValueError as error:
            report.extend(error.at(colour.span).diagnostics)
            return theme.colours["ink"]

    for pattern, colours in written.patterns.items():
        patterns.update(dict.fromkeys(map(named, colours), pattern))
    for name, style in written.styles.items():
        if not fonts.has_family(style.font):
            known = suggest(style.font, fonts.families())
            message, hint = (
                f"there is no font '{style.font}'",
                "put its file in the kit's fonts folder",
            )
            report.error(style.font.span, "missing-font", message, hint, known)
        colour = named(style.colour) if style.colour else theme.colours["ink"]
        face = TextStyle(str(style.font), style.weight, style.italic, style.leading)
        styles[name] = Style(face, style.size, colour)
    return theme
