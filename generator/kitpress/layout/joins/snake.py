"""Draws a snake along a route: a smiling face at its start, and the tip of its tail at its end."""

import math
from collections.abc import Iterator
from dataclasses import replace

from kitpress.frame import Colour, Frame, Group, Item, Path, Segment, Stroke, ellipse, polygon
from kitpress.geometry import Point, Rect, Transform
from kitpress.layout.colours import WHITE, blend
from kitpress.layout.joins.curves import Route, shares
from kitpress.layout.joins.outline import outlined

# Lengths are in widths of the snake's body.
HEAD_REACH = 1.02  # from the route's start to the farthest part of the head
_TAIL = 7.0  # the longest stretch over which it tapers
_MARK_GAP = 1.05
_TONGUE = "#e8566c"


def draw_snake(route: Route, colour: Colour, ink: Colour, pattern: int) -> Iterator[Item]:
    """`pattern` picks bands, diamonds or spots, so that neighbours differ in grey too."""
    width, length = route.width, route.length
    pen = Stroke(ink, max(width * 0.06, 0.3), cap="round", join="round")
    tail = min(_TAIL * width, 0.6 * length)

    def skin(along: float, side: float) -> Point:
        """Returns a point on the body, where `side` is -1 at one edge and 1 at the other."""
        neck = min(0.76 + 0.24 * along / (3 * width), 1)
        taper = math.sin(math.pi / 2 * min(max(length - along, 0) / tail, 1)) ** 0.9
        return route.beside(along, side * (width / 2 - pen.width) * neck * (0.07 + 0.93 * taper))

    marks = [share * length for share in shares(length, width / 8)]
    body = polygon([*(skin(n, -1) for n in marks), *(skin(n, 1) for n in reversed(marks))])
    yield from outlined(body, colour, pen)
    pale, fine = blend(colour, 0.25, WHITE), replace(pen, width=max(pen.width * 0.55, 0.15))
    along = 1.3 * width
    while along < length - 0.9 * width:
        size = max(math.dist(skin(along, -1), skin(along, 1)), 0.45 * width)
        outline = [skin(along + up * size, side) for up, side in _MARKS[pattern % len(_MARKS)]]
        yield Path(polygon(outline), pale, fine)
        along += _MARK_GAP * size
    yield _head(route, colour, pale, pen)


_TURNS = [math.tau * n / 20 for n in range(20)]
# Each is an outline, as steps along the body and across it. A band points to the tail.
_MARKS = (
    [(-0.3, -1), (0.05, -1), (0.35, 0), (0.05, 1), (-0.3, 1), (0.0, 0)],
    [(-0.42, 0), (0, -0.66), (0.42, 0), (0, 0.66)],
    [(0.29 * math.cos(turn), 0.56 * math.sin(turn)) for turn in _TURNS],
)


def _head(route: Route, colour: Colour, pale: Colour, pen: Stroke) -> Group:
    """Returns a face that looks at the players, and leans a little away from its neck."""
    ink, pen = pen.colour, replace(pen, width=pen.width / route.width)
    fine = replace(pen, width=pen.width * 0.8)

    def oval(x: float, y: float, across: float, down: float) -> tuple[Segment, ...]:
        return ellipse(Rect(x - across, y - down, 2 * across, 2 * down))

    skull: tuple[Segment, ...] = (
        ("M", (0, -0.6)),
        ("C", (0.5, -0.6, 0.92, -0.25, 0.92, 0.14)),
        ("C", (0.92, 0.52, 0.45, 0.7, 0, 0.7)),
        ("C", (-0.45, 0.7, -0.92, 0.52, -0.92, 0.14)),
        ("C", (-0.92, -0.25, -0.5, -0.6, 0, -0.6)),
        ("Z", ()),
    )
    fork = (-0.08, 0.4), (0.08, 0.4), (0.08, 0.72), (0.22, 0.93), (0, 0.82), (-0.22, 0.93)
    tongue = polygon([Point(*point) for point in (*fork, (-0.08, 0.72))])
    smile: tuple[Segment, ...] = (("M", (-0.55, 0.16)), ("C", (-0.3, 0.48, 0.3, 0.48, 0.55, 0.16)))
    items = [*outlined(skull, colour, pen), Path(tongue, _TONGUE, fine), Path(smile, None, pen)]
    for side in (-1, 1):
        items += [
            Path(oval(side * 0.34, -0.46, 0.29, 0.33), WHITE, pen),
            Path(oval(side * 0.3, -0.42, 0.14, 0.17), ink),
            Path(oval(side * 0.3 + 0.05, -0.49, 0.045, 0.045), WHITE),
            Path(oval(side * 0.13, 0.07, 0.04, 0.04), ink),
            Path(oval(side * 0.7, 0.06, 0.11, 0.08), pale, fill_opacity=0.7),
        ]
    start, neck = route.at(0), route.at(1.5 * route.width)
    lean = 14 * (start.x - neck.x) / (1.5 * route.width)
    to_place = Transform.turn(lean, Point(0, 0)).then(Transform.scale(route.width))
    return Group(Frame(1, 1, tuple(items)), to_place.then(Transform.shift(*start)))
