"""Finds where the glyphs of a line really put ink."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from kitpress.frame import TextLine
from kitpress.frame.glyphs import EM, Font, Glyph, Word
from kitpress.geometry import MM_PER_PT
from kitpress.layout.regions import Box

_UNIT = MM_PER_PT / EM


class GlyphInk:
    def __init__(self) -> None:
        self._boxes_in = cache(_boxes_in)
        # Not a method: that would be a cycle, and keep this memory until the build ends.
        self._hull_of = cache(partial(_word_hull, self._boxes_in))
        self._glyphs: dict[Font, set[Glyph]] = {}
        self._words: set[Word] = set()
        # The farthest that any glyph met so far reaches beyond its own advance and baseline.
        self._before = self._above = self._after = self._below = 0.0

    def reach(self, line: TextLine) -> Box:
        """Returns a rough box around the ink. It is quick to find, and never too small."""
        if not self._words.issuperset(line.words):
            self._meet(line.words)
        unit, x, y = line.size * _UNIT, line.x, line.y
        right = x + line.width + self._after * unit
        return x - self._before * unit, y - self._above * unit, right, y + self._below * unit

    def hull(self, line: TextLine) -> Box:
        """Returns the smallest box around the ink."""
        boxes, at = [], 0
        for word in line.words:
            if box := self._hull_of(word):
                boxes.append((at + box[0], box[1], at + box[2], box[3]))
            at += word.width
        unit, x, y = line.size * _UNIT, line.x, line.y
        if not boxes:
            return x, y, x, y
        left, top, right, bottom = _around(boxes)
        return x + left * unit, y + top * unit, x + right * unit, y + bottom * unit

    def boxes(self, line: TextLine) -> Iterator[Box]:
        """Yields a box for each glyph that is not blank."""
        unit, x, y = line.size * _UNIT, line.x, line.y
        for word in line.words:
            for glyph in word.glyphs:
                if box := self._boxes_in(word.font)(glyph):
                    left, top, right, bottom = box
                    yield x + left * unit, y + top * unit, x + right * unit, y + bottom * unit
                x += glyph.advance * unit

    def _meet(self, words: tuple[Word, ...]) -> None:
        for word in words:
            if word in self._words:
                continue
            self._words.add(word)
            met = self._glyphs.setdefault(word.font, set())
            if not met.issuperset(word.glyphs):
                for glyph in set(word.glyphs) - met:
                    met.add(glyph)
                    left, top, right, bottom = self._boxes_in(word.font)(glyph) or (0, 0, 0, 0)
                    self._before, self._above = max(self._before, -left), max(self._above, -top)
                    self._after = max(self._after, right - glyph.advance)
                    self._below = max(self._below, bottom)


def _word_hull(boxes_in: Callable[[Font], Callable[[Glyph], Box | None]], word: Word) -> Box | None:
    box_of, boxes, at = boxes_in(word.font), [], 0
    for glyph in word.glyphs:
        if box := box_of(glyph):
            boxes.append((at + box[0], box[1], at + box[2], box[3]))
        at += glyph.advance
    return _around(boxes) if boxes else None


def _around(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _boxes_in(font: Font) -> Callable[[Glyph], Box | None]:
    return cache(partial(_box, font.open()))


def _box(opened: Any, glyph: Glyph) -> Box | None:
    x, y, width, height = opened.get_glyph_extents(glyph.id) or (0, 0, 0, 0)
    x, y = x + glyph.dx, -y - glyph.dy
    return (x, y, x + width, y - height) if width else None
