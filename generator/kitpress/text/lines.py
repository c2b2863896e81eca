"""Wraps shaped text into lines, and measures and draws those lines."""

import math
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, TypeAlias, cast

from kitpress.diagnostics import Span, Subject
from kitpress.frame import Colour, Group, Item, Tag, TextLine
from kitpress.frame.glyphs import EM, Word
from kitpress.geometry import MM_PER_PT, Transform
from kitpress.text.bidi import visual_order
from kitpress.text.chunks import Chunk, InlineIcon, Part
from kitpress.text.scripts import Room

Align: TypeAlias = Literal["start", "centre", "end"]
_SLACK_BEFORE = {"start": 0.0, "centre": 0.5, "end": 1.0}
_ROUNDING = 1e-6  # so that text fits in a box of the width that was measured from it


@dataclass(slots=True, eq=False, repr=False)
class Lines:
    """A wrapped paragraph. Its public measures are in millimetres."""

    _lines: list[list[Chunk]]
    _widths: list[float]
    _box_width: float
    _size: float
    too_wide: str | None  # the widest word, if it is wider than the box
    _rtl: bool
    _uniform: bool
    _subjects: tuple[Subject, ...]
    _unit: float = field(init=False)
    _rooms: list[Room] = field(init=False)
    height: float = field(init=False)

    def __post_init__(self) -> None:
        self._unit = self._size * MM_PER_PT / EM
        self._rooms = list(map(_room, self._lines))
        self.height = sum(self.heights)

    @property
    def count(self) -> int:
        return len(self._lines)

    @property
    def width(self) -> float:
        return max(self._widths, default=0.0) * self._unit

    @property
    def heights(self) -> list[float]:
        unit = self._unit
        return [(above + below) * unit for above, below in self._rooms]

    def draw(
        self,
        x: float,
        y: float,
        colour: Colour,
        align: Align = "start",
        first: int = 0,
        last: int | None = None,
        origin: Span | None = None,
    ) -> list[Item]:
        """Draws the lines `[first:last]`, with the top left of their box at (x, y).

        A box of infinite width is as wide as the widest line.
        """
        unit = self._unit
        box = self.width if math.isinf(self._box_width) else self._box_width
        share = 1 - _SLACK_BEFORE[align] if self._rtl else _SLACK_BEFORE[align]
        items: list[Item] = []
        for at in range(len(self._lines))[first:last]:
            line, width, (above, below) = self._lines[at], self._widths[at], self._rooms[at]
            left, baseline = x + (box - width * unit) * share, y + above * unit
            y = baseline + below * unit
            parts = [part for chunk in line[:-1] for part in chunk.within]
            parts += line[-1].ending
            if not self._uniform:
                items += self._draw_mixed(parts, left, baseline, colour, origin)
            elif parts:
                words = cast("list[Word]", [part.content for part in parts])
                text = "".join([word.text for word in words])
                shown = tuple(words[::-1] if parts[0].level else words)
                ink = parts[0].look.colour or colour
                items.append(
                    TextLine(
                        left,
                        baseline,
                        (width - line[0].indent) * unit,
                        self._size,
                        ink,
                        text,
                        shown,
                        origin=origin,
                        subjects=self._subjects,
                    )
                )
        return items

    def _draw_mixed(
        self, parts: list[Part], x: float, y: float, colour: Colour, origin: Span | None
    ) -> list[Item]:
        """Places the parts from left to right, and returns them in reading order."""
        items: dict[int, Item] = {}
        unit = self._unit
        order = visual_order([part.level for part in parts])
        looks = [
            isinstance(part.content, Word) and (part.look.colour or colour, *part.look[1:])
            for part in parts
        ]
        for look, same in groupby(order, looks.__getitem__):
            places = list(same)
            if look:
                ink, shrink, rise, _ = look
                words = cast("tuple[Word, ...]", tuple([parts[at].content for at in places]))
                width = sum(word.width for word in words) * unit * shrink
                text = "".join(parts[at].content.text for at in sorted(places))
                items[min(places)] = TextLine(
                    x,
                    y - rise * unit,
                    width,
                    self._size * shrink if rise else self._size,
                    ink,
                    text,
                    words,
                    underline=max(parts[at].depth for at in places),
                    origin=origin,
                    subjects=self._subjects,
                )
                x += width
                continue
            for at in places:
                icon, advance, margin, top, scale = cast("InlineIcon", parts[at].content)
                to = Transform(scale * unit, 0, 0, scale * unit, x + margin * unit, y - top * unit)
                items[at] = Group(icon.frame, to, tag=Tag("Figure", icon.label), origin=origin)
                x += advance * unit
        return [items[at] for at in sorted(items)]


def _width_alone(chunk: Chunk) -> float:
    return chunk.indent + chunk.width


def _room(line: list[Chunk]) -> Room:
    room = line[0].room
    for chunk in line:
        if chunk.room is not room:
            room = room.holding(chunk.room)
    return room


class Paragraph:
    """Shaped text, which can be wrapped to any width at any size."""

    __slots__ = ("_chunks", "_rtl", "_uniform", "fonts", "missing", "smallest_size", "text")

    def __init__(
        self, text: str, chunks: list[Chunk], rtl: bool, unprintable: str, *, uniform: bool
    ) -> None:
        """Uniform chunks have one colour and direction, and no icons."""
        self._chunks = chunks
        self._rtl = rtl
        self._uniform = uniform
        missing, smallest = unprintable, 0.0
        fonts = chunks[0].fonts if chunks else frozenset()
        for chunk in chunks:
            if chunk.fonts is not fonts and not chunk.fonts <= fonts:
                fonts |= chunk.fonts
            missing += chunk.missing
            if chunk.smallest_size > smallest:
                smallest = chunk.smallest_size
        self.fonts = fonts  # the names of those that draw it
        self.text = text  # as it was given, with each icon's label in its place
        self.missing = missing and "".join(dict.fromkeys(missing))  # these are not drawn
        self.smallest_size = smallest  # the points that its scripts need to be legible

    def narrowest(self, size_pt: float) -> float:
        """Returns the width of its widest unbreakable word, in millimetres."""
        return max(map(_width_alone, self._chunks), default=0) * size_pt * MM_PER_PT / EM

    def wrap(self, width_mm: float, size_pt: float, subjects: tuple[Subject, ...] = ()) -> Lines:
        """Fills each line in turn. A word wider than the box gets a line to itself."""
        limit = width_mm * EM / (size_pt * MM_PER_PT) + _ROUNDING
        lines: list[list[Chunk]] = []
        widths: list[float] = []
        line: list[Chunk] = []
        filled = width = 0.0
        for chunk in self._chunks:
            if line and (filled + chunk.width > limit or line[-1].ends_line):
                lines.append(line)
                widths.append(width)
                line = []
            if not line:
                filled = chunk.indent
            line.append(chunk)
            width = filled + chunk.width
            filled += chunk.advance
        if line:
            lines.append(line)
            widths.append(width)
        too_wide = None
        if widths and max(widths) > limit:
            widest = max(self._chunks, key=_width_alone)
            too_wide = "".join(part.content.text for part in widest.ending)
        return Lines(lines, widths, width_mm, size_pt, too_wide, self._rtl, self._uniform, subjects)
