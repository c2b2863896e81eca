"""Lines, and patterns that replace colours, for low ink. Lengths are millimetres as printed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitpress.frame import Colour, Frame, Group, Item, Path, Segment, Stroke
from kitpress.geometry import MM_PER_PT
from kitpress.layout.colours import BLACK, WHITE, blend, contrast, luminance
from kitpress.layout.regions import Region
from kitpress.layout.theme import Pattern

THINNEST_LINE = 0.51 * MM_PER_PT
DARK = 0.07  # luminance
STANDS_OUT = 1.7  # contrast with its ground; less is only shading
_BOLD_LINE = 0.55  # a stroke wider than this is treated as a shape: an arm, a rope, a tick
_NEARBY = 8  # how many items apart a line and its casing may be
# The distance between marks across and down, in millimetres.
_PITCH = {"dots": (1.8, 1.5), "stripes": (1.6, 1.6), "waves": (14.0, 6.0)}
_DOT = 0.32


class Ground(NamedTuple):
    """What a mark is drawn on."""

    colour: Colour = WHITE  # when printed in colour
    is_solid: bool = False  # it is still black


def outline(stroke: Stroke, scale: float) -> Stroke:
    width = max(THINNEST_LINE / scale, stroke.width / 2)
    return replace(stroke, colour=BLACK, width=width, opacity=1.0)


def stroked(items: Sequence[Item], at: int, below: Ground, scale: float) -> Iterator[Path]:
    """Redraws `items[at]`, a path with no fill."""
    path = items[at]
    assert isinstance(path, Path)
    assert path.stroke
    stroke, line = path.stroke, THINNEST_LINE / scale

    def pen(colour: Colour, width: float = stroke.width) -> Path:
        return replace(
            path, stroke=replace(stroke, colour=colour, width=max(width, line), opacity=1.0)
        )

    # Art outlines a thick line by drawing a wider dark one under it; arrows have a white halo.
    before = _along(path, items[max(0, at - _NEARBY) : at])
    casing = next((earlier for earlier in reversed(before) if earlier.width > stroke.width), None)
    colour = blend(stroke.colour, stroke.opacity, below.colour)
    if casing and casing.colour == WHITE:
        yield pen(BLACK)
    elif casing:
        yield pen(WHITE, max(stroke.width, casing.width - 2 * line))
    elif (below.is_solid and luminance(colour) > DARK) or (
        stroke.colour == WHITE and _along(path, items[at + 1 : at + _NEARBY])
    ):
        yield pen(WHITE)
    elif stroke.width * scale <= _BOLD_LINE:
        yield replace(path, stroke=outline(stroke, scale))
    elif luminance(colour) < DARK or colour == WHITE != below.colour:
        yield pen(BLACK)
    elif stroke.width < 5 * line:
        yield pen(BLACK, 2 * line)
    elif contrast(colour, below.colour) >= STANDS_OUT:
        yield pen(BLACK)
        yield pen(WHITE, stroke.width - 2 * line)


def _along(path: Path, items: Sequence[Item]) -> list[Stroke]:
    """Returns the strokes that take the same course."""
    return [
        item.stroke
        for item in items
        if isinstance(item, Path) and item.stroke and not item.fill
        if item.segments == path.segments
    ]


def patterned(path: Path, pattern: Pattern, line: float, scale: float) -> Group:
    """Fills the path with marks. `line` is their width, and `scale` their enlargement in print."""
    area = Region(path.segments).bounds
    across, down = (pitch / scale for pitch in _PITCH[pattern])
    marks: list[Segment] = []
    if pattern == "stripes":
        for step in range(math.ceil((area.width + area.height) / across)):
            x = area.x + step * across
            marks += [("M", (x, area.y)), ("L", (x - area.height, area.bottom))]
    else:
        for row in range(math.ceil(area.height / down)):
            for column in range(math.ceil(area.width / across)):
                x, y = area.x + (column + row % 2 / 2) * across, area.y + (row + 0.5) * down
                marks += _wave(x, y, across / 5) if pattern == "waves" else _dot(x, y, line)
    width = max(line, _DOT / scale) if pattern == "dots" else line
    drawn = Path(tuple(marks), stroke=Stroke(BLACK, width, cap="round"))
    return Group(Frame(area.right, area.bottom, (drawn,) if marks else ()), clip=path.segments)


def _dot(x: float, y: float, line: float) -> list[Segment]:
    return [("M", (x, y)), ("L", (x + line / 10, y))]  # some viewers skip a line with no length


def _wave(x: float, y: float, span: float) -> list[Segment]:
    dip = y + span / 2
    return [
        ("M", (x, y)),
        *(("C", (at, dip, at + span, dip, at + span, y)) for at in (x, x + span)),
    ]
