"""Measures how near things come to the cut."""

from kitpress.frame import polygon
from kitpress.geometry import Point, Rect
from kitpress.layout.regions import Box, Region

SAFE_MARGIN = 3.0
LEAST_MARGIN = SAFE_MARGIN - 0.05  # what rounds to the margin passes


class SafeZone:
    def __init__(self, outline: tuple[Point, ...]) -> None:
        self._outline = outline
        self._region = Region(polygon(outline))
        bounds = Rect.around(outline)
        self._left, self._top, self._right, self._bottom = *bounds[:2], bounds.right, bounds.bottom
        self._is_rectangle = set(outline) == set(bounds.corners())

    def holds(self, box: Box) -> bool:
        left, top, right, bottom = box
        if self._is_rectangle:
            return (
                left - self._left >= LEAST_MARGIN <= top - self._top
                and self._right - right >= LEAST_MARGIN <= self._bottom - bottom
            )
        # A corner of the cut can point into the side of a box.
        return all(
            self.margin(x, y) >= LEAST_MARGIN for x in (left, right) for y in (top, bottom)
        ) and not any(
            left - SAFE_MARGIN < x < right + SAFE_MARGIN
            and top - SAFE_MARGIN < y < bottom + SAFE_MARGIN
            for x, y in self._outline
        )

    def margin(self, x: float, y: float) -> float:
        """Returns the distance to the cut, which is negative outside it."""
        if self._is_rectangle:
            return min(x - self._left, y - self._top, self._right - x, self._bottom - y)
        return self._region.distance(x, y) * (1 if self._region.holds(x, y) else -1)

    def is_spanned_by(self, box: Box) -> bool:
        """Returns whether the box runs from edge to edge.

        Such art is a background, and may be cut.
        """
        left, top, right, bottom = box
        return max(left, self._right - right) < 0.05 or max(top, self._bottom - bottom) < 0.05
