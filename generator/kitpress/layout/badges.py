"""Option letters on discs that are sized from the letters' ink, so that any alphabet fits."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from kitpress.frame import Colour, Frame, Path, TextLine, rectangle
from kitpress.geometry import Rect
from kitpress.layout.passage import SHRINK_STEP, Passage
from kitpress.layout.print_checks.glyph_ink import GlyphInk

LETTER_SIZE = 10.0
_DIAMETER = 5.0
_RIM = 0.5  # the least that is left around the ink


class _Letter(NamedTuple):
    passage: Passage
    size: float
    ink: Rect

    def width_on(self, height: float) -> float:
        """Of the narrowest badge with round ends that keeps the corners of the ink off its rim."""
        radius = height / 2
        within_end = math.sqrt(max((radius - _RIM) ** 2 - (self.ink.height / 2) ** 2, 0))
        return max(height, self.ink.width + 2 * (radius - within_end))


def badges(passages: Mapping[str, Passage], fill: Colour) -> dict[str, Frame]:
    """All of one size. The letters shrink as far as is legible, and only then do the discs grow."""
    ink = GlyphInk()
    for shrink in (step * SHRINK_STEP for step in range(int(LETTER_SIZE / SHRINK_STEP))):
        letters = {key: _measured(own, shrink, ink) for key, own in passages.items()}
        height = max(_DIAMETER, *(one.ink.height + 3 * _RIM for one in letters.values()))
        width = max(one.width_on(height) for one in letters.values())
        if width <= _DIAMETER:
            break
    area = Rect(0, 0, width, height)
    return {key: _badge(letter, area, fill) for key, letter in letters.items()}


def _measured(passage: Passage, shrink: float, ink: GlyphInk) -> _Letter:
    size = passage.size_at(shrink)
    drawn = passage.wrap(math.inf, size).draw(0, 0, passage.colour)
    boxes = [box for line in drawn if isinstance(line, TextLine) for box in ink.boxes(line)]
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
    x, y = min(lefts), min(tops)
    return _Letter(passage, size, Rect(x, y, max(rights) - x, max(bottoms) - y))


def _badge(letter: _Letter, area: Rect, fill: Colour) -> Frame:
    passage, size, ink = letter
    disc = Path(rectangle(area, area.height / 2), fill, None, origin=passage.asked_at)
    x, y = area.centre.x - ink.centre.x, area.centre.y - ink.centre.y
    text = passage.wrap(math.inf, size).draw(x, y, passage.colour, origin=passage.asked_at)
    return Frame(*area.size, (disc, *text))
