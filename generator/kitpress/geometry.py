"""Plane geometry in millimetres. The origin is at the top left, and y points down."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

MM_PER_PT = 25.4 / 72
_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": MM_PER_PT}
_LENGTH = re.compile(r"\s*(-?\d{1,9}(?:\.\d+)?)\s*(mm|cm|in|pt)?\s*")


def parse_length(text: str) -> float:
    """Returns millimetres for `5mm`, `1.5 cm`, `0.25in` or `9pt`. A number alone is millimetres."""
    match = _LENGTH.fullmatch(text)
    if not match:
        raise ValueError(f"'{text}' is not a length such as 5mm, 1.5cm, 0.25in or 9pt")
    return float(match[1]) * _MM_PER_UNIT[match[2] or "mm"]


class Point(NamedTuple):
    x: float
    y: float


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def corners(self) -> tuple[Point, ...]:
        """Returns the corners, clockwise from the top left."""
        return (
            Point(self.x, self.y),
            Point(self.right, self.y),
            Point(self.right, self.bottom),
            Point(self.x, self.bottom),
        )

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Transform(NamedTuple):
    """An affine map, with its six numbers in the order of SVG and PDF."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    @classmethod
    def shift(cls, x: float, y: float) -> "Transform":
        return cls(1.0, 0.0, 0.0, 1.0, x, y)

    @classmethod
    def scale(cls, x: float, y: float | None = None) -> "Transform":
        return cls(x, 0.0, 0.0, x if y is None else y)

    @classmethod
    def turn(cls, degrees: float, about: Point) -> "Transform":
        """Returns a clockwise turn, as seen on the page."""
        # Rounding keeps quarter turns exact.
        cos = round(math.cos(math.radians(degrees)), 12)
        sin = round(math.sin(math.radians(degrees)), 12)
        x, y = about
        return cls(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)

    def then(self, after: "Transform") -> "Transform":
        a, b, c, d, e, f = after
        return Transform(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            a * self.e + c * self.f + e,
            b * self.e + d * self.f + f,
        )

    def apply(self, point: Point) -> Point:
        x, y = point
        return Point(self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f)


IDENTITY = Transform()


# Hexagons stand on a point. Their corners, clockwise from the top:
HEX_CORNERS = ("n", "ne", "se", "s", "sw", "nw")
HEX_WIDTH_PER_SIDE = math.sqrt(3)


def hexagon(rect: Rect) -> tuple[Point, ...]:
    """Returns the corners of the hexagon that fills the rectangle, ordered as HEX_CORNERS."""
    middle, quarter = rect.centre.x, rect.height / 4
    return (
        Point(middle, rect.y),
        Point(rect.right, rect.y + quarter),
        Point(rect.right, rect.bottom - quarter),
        Point(middle, rect.bottom),
        Point(rect.x, rect.bottom - quarter),
        Point(rect.x, rect.y + quarter),
    )


class Hex(NamedTuple):
    """A cell of a hex grid: `q` steps east of the middle one, then `r` steps south-east."""

    q: int
    r: int

    def bounds(self, side: float) -> Rect:
        """Returns where it lies, with the middle cell centred on the origin."""
        width = side * HEX_WIDTH_PER_SIDE
        return Rect(width * (self.q + self.r / 2 - 0.5), side * (1.5 * self.r - 1), width, 2 * side)


def hex_ring(ring: int) -> list[Hex]:
    """Returns the cells this many steps from the middle, clockwise from the one due east."""
    cells, q, r = [], ring, 0
    for step_q, step_r in ((-1, 1), (-1, 0), (0, -1), (1, -1), (1, 0), (0, 1)):
        for _ in range(ring):
            cells.append(Hex(q, r))
            q, r = q + step_q, r + step_r
    return cells or [Hex(0, 0)]
