"""Finds the parts of lines and shapes that are inside a rectangle."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from kitpress.geometry import Point, Rect
from kitpress.impose.marks import edges
from kitpress.impose.sheet import Line

_ON_EDGE = 0.002


def signed_area(outline: Sequence[Point]) -> float:
    """Returns the area, which is positive for an outline that goes clockwise."""
    return sum(a.x * b.y - b.x * a.y for a, b in edges(outline)) / 2 if outline else 0.0


def area_within(outline: Sequence[Point], rect: Rect) -> float:
    for depth in _sides(rect):
        kept = []
        for a, b in edges(outline) if outline else ():
            if depth(a) >= 0:
                kept.append(a)
            if (depth(a) >= 0) != (depth(b) >= 0):
                kept.append(_crossing(a, b, depth))
        outline = kept
    return abs(signed_area(outline))


def lines_within(lines: Iterable[Line], rect: Rect) -> Iterator[Line]:
    """Yields the part of each line that is inside. A line along an edge counts as inside."""
    for a, b in lines:
        for depth in _sides(rect):
            if min(depth(a), depth(b)) >= -_ON_EDGE:
                continue
            if max(depth(a), depth(b)) <= _ON_EDGE:
                break
            crossing = _crossing(a, b, depth)
            a, b = (crossing, b) if depth(a) < 0 else (a, crossing)
        else:
            yield a, b


def _sides(rect: Rect) -> tuple[Callable[[Point], float], ...]:
    """Returns a function for each side, which says how far inside that side a point is."""
    return (
        lambda point: point.x - rect.x,
        lambda point: point.y - rect.y,
        lambda point: rect.right - point.x,
        lambda point: rect.bottom - point.y,
    )


def _crossing(a: Point, b: Point, depth: Callable[[Point], float]) -> Point:
    share = depth(a) / (depth(a) - depth(b))
    return Point(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)
