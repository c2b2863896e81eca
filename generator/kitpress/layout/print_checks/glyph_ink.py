"""Where the glyphs of a line really put ink."""

import math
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
        self._box = cache(partial(_box, cache(Font.open)))
        self._hulls: dict[Word, Box | None] = {}
        self._glyphs: dict[Font, set[Glyph]] = {}
        self._words: set[Word] = set()
        # The farthest that any glyph met so far reaches beyond its own advance and baseline.
        self._before = self._above = self._after = self._below = 0.0

    def reach(self, line: TextLine) -> Box:
        """Quick to find, and never smaller than the ink."""
        if not self._words.issuperset(line.words):
            self._meet(line.words)
        unit, x, y = line.size * _UNIT, line.x, line.y
        right = x + line.width + self._after * unit
        return x - self._before * unit, y - self._above * unit, right, y + self._below * unit

    def hull(self, line: TextLine) -> Box:
        """The smallest box around the ink."""
        left, top, right, bottom, at = math.inf, math.inf, -math.inf, -math.inf, 0
        for word in line.words:
            if box := self._hulls.get(word) or self._hulls.setdefault(word, self._word_hull(word)):
                left, top = min(left, at + box[0]), min(top, box[1])
                right, bottom = max(right, at + box[2]), max(bottom, box[3])
            at += word.width
        unit, x, y = line.size * _UNIT, line.x, line.y
        if left > right:
            return x, y, x, y
        return x + left * unit, y + top * unit, x + right * unit, y + bottom * unit

    def _word_hull(self, word: Word) -> Box | None:
        boxes, at = [], 0
        for glyph in word.glyphs:
            if box := self._box(word.font, glyph):
                boxes.append((at + box[0], box[1], at + box[2], box[3]))
            at += glyph.advance
        if not boxes:
            return None
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def boxes(self, line: TextLine) -> Iterator[Box]:
        """One for each glyph that is not blank."""
        unit, x, y = line.size * _UNIT, line.x, line.y
        for word in line.words:
            for glyph in word.glyphs:
                if box := self._box(word.font, glyph):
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
                met.update(word.glyphs)
                for glyph in word.glyphs:
                    left, top, right, bottom = self._box(word.font, glyph) or (0, 0, 0, 0)
                    self._before, self._above = max(self._before, -left), max(self._above, -top)
                    self._after = max(self._after, right - glyph.advance)
                    self._below = max(self._below, bottom)


def _box(opened: Callable[[Font], Any], font: Font, glyph: Glyph) -> Box | None:
    x, y, width, height = opened(font).get_glyph_extents(glyph.id) or (0, 0, 0, 0)
    x, y = x + glyph.dx, -y - glyph.dy
    return (x, y, x + width, y - height) if width else None
