"""The outlines of SVG's shapes, and the geometry that drawing and clipping them needs."""

import cmath
import math
from collections.abc import Sequence
from typing import TypeAlias

from kitpress.frame import Segment, ellipse, polygon, polyline, rectangle
from kitpress.geometry import Point, Rect, Size, Transform
from kitpress.layout.art.path_data import parse_path
from kitpress.layout.art.tree import Element
from kitpress.layout.art.values import diagonal, length, numbers

Outline: TypeAlias = tuple[Segment, ...]
SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})


def measure(element: Element, name: str, viewport: Size, default: str = "0") -> float:
    across = name == "width" or "x" in name
    whole = diagonal(viewport) if name == "r" else viewport.width if across else viewport.height
    value = length(element.attributes.get(name, default), whole)
    if value < 0 and name in ("width", "height", "r", "rx", "ry"):
        raise ValueError(f"{name} cannot be negative")
    return value


def box_of(element: Element, viewport: Size, default_size: str = "0") -> Rect:
    x, y = (measure(element, name, viewport) for name in "xy")
    width, height = (measure(element, name, viewport, default_size) for name in ("width", "height"))
    return Rect(x, y, width, height)


def outline_of(element: Element, viewport: Size) -> Outline:
    """Returns a shape's outline, which is empty if the shape has no size."""
    tag = element.tag
    if tag == "path":
        return parse_path(element.attributes.get("d", ""))
    if tag == "line":
        x1, y1, x2, y2 = (measure(element, name, viewport) for name in ("x1", "y1", "x2", "y2"))
        return polyline([Point(x1, y1), Point(x2, y2)])
    if tag in ("polyline", "polygon"):
        values = numbers(element.attributes.get("points", ""))
        if len(values) % 2:
            raise ValueError("the last of the points has no y")
        points = list(map(Point, values[::2], values[1::2]))
        return (polygon if tag == "polygon" else polyline)(points) if points else ()
    names = ["r"] if tag == "circle" else ["rx", "ry"]
    given = [name for name in names if element.attributes.get(name, "auto") != "auto"]
    radii = [measure(element, name, viewport) for name in given] or [0.0]
    rx, ry = radii[0], radii[-1]
    if tag == "rect":
        return _rectangle(box_of(element, viewport), rx, ry)
    x, y = measure(element, "cx", viewport), measure(element, "cy", viewport)
    if not rx or not ry:
        return ()
    # Dashes start at three o'clock.
    _, _, first, _, second, _, third, _, fourth, close = ellipse(
        Rect(x - rx, y - ry, 2 * rx, 2 * ry)
    )
    return ("M", (x + rx, y)), second, third, fourth, first, close


def _rectangle(box: Rect, rx: float, ry: float) -> Outline:
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    if not rx or not ry:
        return rectangle(box) if box.width and box.height else ()
    round_cornered = rectangle(Rect(0.0, 0.0, box.width / rx, box.height / ry), 1.0)
    return moved(round_cornered, Transform(rx, 0.0, 0.0, ry, box.x, box.y))


def moved(outline: Outline, transform: Transform) -> Outline:
    a, b, c, d, e, f = transform
    segments: list[Segment] = []
    for verb, values in outline:
        new: tuple[float, ...] = ()
        for i in range(0, len(values), 2):
            x, y = values[i], values[i + 1]
            new += (a * x + c * y + e, b * x + d * y + f)
        segments.append((verb, new))
    return tuple(segments)


def union(outlines: Sequence[Outline]) -> Outline:
    """Joins outlines, all in one direction, so that they do not cancel where they overlap."""
    return tuple(s for loop in outlines for s in (loop if _area(loop) >= 0 else _reversed(loop)))


def is_one_loop(outline: Outline) -> bool:
    """Returns whether it goes around just once, so that both fill rules give the same area."""
    loop, *others = _loops(outline)
    edges = [b - a for a, b in _around(loop) if abs(b - a) > 1e-6]
    turning = sum(cmath.phase(b / a) for a, b in _around(edges))
    return not others and abs(round(turning / math.tau)) <= 1


def _loops(outline: Outline) -> list[list[complex]]:
    loops: list[list[complex]] = []
    for verb, values in outline:
        if verb == "M":
            loops.append([])
        loops[-1].extend(map(complex, values[::2], values[1::2]))
    return loops


def _around(points: list[complex]) -> list[tuple[complex, complex]]:
    return list(zip(points, points[1:] + points[:1], strict=True))


def _area(outline: Outline) -> float:
    return sum((a.conjugate() * b).imag for loop in _loops(outline) for a, b in _around(loop)) / 2


def _reversed(outline: Outline) -> Outline:
    """Returns the same area, traced the other way."""
    drawn = [segment for segment in outline if segment[0] != "Z"]
    segments: list[Segment] = [("M", drawn[-1][1][-2:])]
    for i in range(len(drawn) - 1, 0, -1):
        verb, values = drawn[i]
        handles = values[2:4] + values[:2] if verb == "C" else ()
        segments.append((verb, handles + drawn[i - 1][1][-2:]))
    return tuple(segments)
