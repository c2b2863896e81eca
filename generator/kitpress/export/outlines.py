"""Glyphs as SVG path data, in thousandths of an em with y pointing up."""

from collections.abc import Iterable
from functools import lru_cache

from kitpress.export.numbers import number
from kitpress.frame.glyphs import Font, Word

_Point = tuple[float, float]
_open = lru_cache(maxsize=32)(Font.open)


def words_outline(words: Iterable[Word]) -> str:
    data, x = [], 0
    for word in words:
        for glyph in word.glyphs:
            if outline := _glyph_outline(word.font, glyph.id):
                (start_x, start_y), steps = outline
                data.append(f"M{x + glyph.dx + start_x:.1f} {glyph.dy + start_y:.1f}{steps}")
            x += glyph.advance
    return "".join(data)


@lru_cache(maxsize=8192)
def _glyph_outline(font: Font, glyph: int) -> tuple[_Point, str] | None:
    """Its first point, and the rest as relative steps, which are the same wherever it is put."""
    pen = _RelativePen()
    _open(font).draw_glyph_with_pen(glyph, pen)
    return (pen.first, "".join(pen.steps[1:])) if pen.first else None


class _RelativePen:
    """HarfBuzz calls these methods, by the names that fontTools gave them."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        self.first: _Point | None = None
        self._at = self._contour_start = (0.0, 0.0)

    def moveTo(self, point: _Point) -> None:  # noqa: N802
        self._step("m", point)
        self._contour_start = self._at
        self.first = self.first or self._at

    def lineTo(self, point: _Point) -> None:  # noqa: N802
        self._step("l", point)

    def qCurveTo(self, *points: _Point) -> None:  # noqa: N802
        self._step("q", *points)

    def curveTo(self, *points: _Point) -> None:  # noqa: N802
        self._step("c", *points)

    def closePath(self) -> None:  # noqa: N802
        self.steps.append("z")
        self._at = self._contour_start

    def _step(self, verb: str, *points: _Point) -> None:
        # Points are rounded before they are subtracted, so that errors do not add up.
        rounded = [(round(x, 1), round(y, 1)) for x, y in points]
        left, top = self._at
        offsets = (f"{number(x - left, 1)} {number(y - top, 1)}" for x, y in rounded)
        self.steps.append(verb + " ".join(offsets))
        self._at = rounded[-1]
