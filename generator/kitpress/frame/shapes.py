"""The outlines of common shapes."""

from collections.abc import Sequence

from kitpress.frame.items import Segment
from kitpress.geometry import Point, Rect

# How far along its tangents a cubic curve's handles lie when it draws a quarter circle.
_KAPPA = 0.5522847498


def polyline(points: Sequence[Point]) -> tuple[Segment, ...]:
    first, *rest = points
    return (("M", tuple(first)), *(("L", tuple(point)) for point in rest))


def polygon(points: Sequence[Point]) -> tuple[Segment, ...]:
    return (*polyline(points), ("Z", ()))


def rectangle(rect: Rect, radius: float = 0.0) -> tuple[Segment, ...]:
    radius = min(radius, rect.width / 2, rect.height / 2)
    return _rounded(rect, radius, radius) if radius > 0 else polygon(rect.corners())


def ellipse(rect: Rect) -> tuple[Segment, ...]:
    return _rounded(rect, rect.width / 2, rect.height / 2)


def _rounded(rect: Rect, rx: float, ry: float) -> tuple[Segment, ...]:
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - hx, top, right, top + hy, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + hy, left + hx, top, left + rx, top)),
        ("Z", ()),
    )
