"""Lines in the low-ink edition. Lengths are millimetres as printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitpress.frame import Colour, Item, Path, Stroke
from kitpress.geometry import MM_PER_PT
from kitpress.layout.colours import BLACK, WHITE, blend, contrast, luminance

THINNEST_LINE = 0.51 * MM_PER_PT
DARK = 0.07  # luminance
STANDS_OUT = 1.7  # contrast with its ground; less is only shading
_BOLD_LINE = 0.55  # a stroke wider than this is a shape in its own right: a limb, a rope, a tick
_NEARBY = 8  # how many items apart a line and its casing may be


class Ground(NamedTuple):
    """What a mark is drawn on."""

    colour: Colour = WHITE  # in the colour edition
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
    casing = next((own for own in reversed(before) if own.width > stroke.width), None)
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
    """The strokes that take the same course."""
    return [
        item.stroke
        for item in items
        if isinstance(item, Path) and item.stroke and not item.fill
        if item.segments == path.segments
    ]
