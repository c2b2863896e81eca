"""Glyphs as SVG path data, in thousandths of an em with y pointing up."""

from collections.abc import Iterable
from functools import lru_cache

from kitpress.frame.glyphs import Font, Word

_Point = tuple[float, float]
_open = lru_cache(maxsize=32)(Font.open)


def words_outline(words: Iterable[Word]) -> str:
    data, x = [], 0
    for word in words:
        for glyph, advance, dx, dy, _ in word.glyphs:
            if outline := _glyph_outline(word.font, glyph):
                (start_x, start_y), steps = outline
                data.append(f"M{x + dx + start_x:.1f} {dy + start_y:.1f}{steps}")
            x += advance
    return "".join(data)


@lru_cache(maxsize=8192)
def _glyph_outline(font: Font, glyph: int) -> tuple[_Point, str] | None:
    """Returns its first point, and the rest as relative steps, which fit any position."""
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
        left, top = self._at
        offsets = []
        for x, y in points:
            x, y = self._at = round(x, 1), round(y, 1)
            offsets.append(f"{x - left:z.1f} {y - top:z.1f}")
        self.steps.append(verb + " ".join(offsets).replace(".0", ""))
