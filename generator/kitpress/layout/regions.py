"""The area that a path covers."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from kitpress.frame import Segment, rectangle
from kitpress.geometry import Point, Rect, Transform

_STEPS = [step / 6 for step in range(1, 7)]
_CURVE_WEIGHTS = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in _STEPS]

_XY = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


class Region:
    def __init__(self, segments: Sequence[Segment], even_odd: bool = False) -> None:
        self._segments = segments
        self._even_odd = even_odd

    @cached_property
    def hull(self) -> Rect:
        """A box around the points and the curves' handles. It is quicker to find than `bounds`."""
        numbers = [number for _, points in self._segments for number in points] or [0.0, 0.0]
        xs, ys = numbers[::2], numbers[1::2]
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @cached_property
    def lines(self) -> list[list[_XY]]:
        """Each subpath, with its curves as short straight steps."""
        lines: list[list[_XY]] = []
        for verb, at in self._segments:
            if verb == "M":
                lines.append([(at[0], at[1])])
            elif verb == "L":
                lines[-1].append((at[0], at[1]))
            elif verb == "Z":
                lines[-1].append(lines[-1][0])
            else:
                (x0, y0), (x1, y1, x2, y2, x3, y3) = lines[-1][-1], at
                lines[-1] += [
                    (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                    for a, b, c, d in _CURVE_WEIGHTS
                ]
        return lines

    @cached_property
    def bounds(self) -> Rect:
        points = [Point(*point) for line in self.lines for point in line]
        return Rect.around(points) if points else self.hull

    @property
    def thickness(self) -> float:
        """Twice the area over the perimeter: a stripe's width, and a disc's radius."""
        edges = list(self._edges())
        perimeter = sum(math.dist(*edge) for edge in edges)
        doubled = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges))
        return doubled / perimeter if perimeter else 0.0

    def holds(self, x: float, y: float) -> bool:
        left, top, width, height = self.hull
        if not (left <= x <= left + width and top <= y <= top + height):
            return False
        winding = 0
        for (x0, y0), (x1, y1) in self._edges():
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0):
                winding += 1 if y1 > y0 else -1
        return bool(winding % 2 if self._even_odd else winding)

    def is_near(self, x: float, y: float, reach: float) -> bool:
        left, top, width, height = self.hull
        if not (-reach <= x - left <= width + reach and -reach <= y - top <= height + reach):
            return False
        return self.distance(x, y) <= reach

    def plain_boxes(self, edge: float) -> tuple[Box, ...]:
        """Returns boxes at least `edge` inside the path, if it is a (rounded) rectangle."""
        hull, start = self.hull, self._segments[0][1]
        radius = start[0] - hull.x
        drawn = [number for _, points in self._segments for number in points]
        ideal = [number for _, points in rectangle(hull, radius) for number in points]
        if len(drawn) != len(ideal) or math.dist(drawn, ideal) > 1e-6:
            return ()
        left, top, right, bottom = box_of(hull.inset(edge))
        corner = radius * (1 - math.sqrt(0.5))
        insets = {(radius, 0.0), (corner, corner), (0.0, radius)}
        return tuple((left + x, top + y, right - x, bottom - y) for x, y in insets)

    def distance(self, x: float, y: float) -> float:
        """Returns the distance to the nearest point of the path's line."""
        nearest = math.inf
        for (x0, y0), (x1, y1) in (edge for line in self.lines for edge in pairwise(line)):
            dx, dy = x1 - x0, y1 - y0
            along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)
            along = min(1.0, max(0.0, along))
            nearest = min(nearest, math.hypot(x - x0 - along * dx, y - y0 - along * dy))
        return nearest

    def _edges(self) -> Iterator[tuple[_XY, _XY]]:
        for line in self.lines:
            yield from pairwise([*line, line[0]])


def box_of(rect: Rect) -> Box:
    return rect.x, rect.y, rect.right, rect.bottom


def moved(box: Box, transform: Transform) -> Box:
    """Returns the upright box around it, once it is moved."""
    left, top, right, bottom = box
    a, b, c, d, e, f = transform
    if not b and not c and a > 0 and d > 0:
        return a * left + e, d * top + f, a * right + e, d * bottom + f
    corners = (Point(x, y) for x in (left, right) for y in (top, bottom))
    return box_of(Rect.around(map(transform.apply, corners)))


def magnification(transform: Transform) -> float:
    """Returns the smaller of the transform's two scale factors."""
    return min(math.hypot(transform.a, transform.b), math.hypot(transform.c, transform.d))
