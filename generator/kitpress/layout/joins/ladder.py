"""Draws a ladder along a route: rungs, two rails with feet, and an arrowhead at the top."""

from collections.abc import Iterator

from kitpress.frame import Colour, Item, Stroke, polygon
from kitpress.geometry import Point
from kitpress.layout.colours import WHITE, blend
from kitpress.layout.joins.curves import Route, shares
from kitpress.layout.joins.outline import outlined

# Lengths are in widths of the ladder.
_RAIL = 0.17
_RUNG = 0.13
_RUNG_GAP = 0.62
_ARROW = 0.5  # how far below the route's end the rails stop


def draw_ladder(route: Route, colour: Colour, ink: Colour) -> Iterator[Item]:
    width = route.width
    pen = Stroke(ink, max(width * 0.042, 0.3), join="round")
    top, edge = route.length - _ARROW * width, width / 2 - pen.width
    first, last = 0.4 * width, top - 0.45 * width
    for share in shares(last - first, _RUNG_GAP * width):
        along, half, reach = first + share * (last - first), _RUNG * width / 2, 0.36 * width
        corners = (-half, -reach), (-half, reach), (half, reach), (half, -reach)
        rung = [route.beside(along + up, aside) for up, aside in corners]
        yield from outlined(polygon(rung), blend(colour, 0.6, WHITE), pen)
    for side in (-1, 1):
        rail = _rail(route, top, side * edge, side * _RAIL * width)
        yield from outlined(polygon(rail), colour, pen)
    wing = 0.5 * width
    tip = route.at(route.length + 0.3 * width)
    arrow = [route.beside(top, -wing), tip, route.beside(top, wing)]
    yield from outlined(polygon(arrow), colour, pen)


def _rail(route: Route, top: float, outer: float, thickness: float) -> list[Point]:
    marks = [share * top for share in shares(top, route.width / 5)]
    middle, half = outer - thickness / 2, abs(thickness) / 2
    foot = [
        route.beside(-down * half, middle + across * thickness / 2)
        for across, down in ((-0.8, 0.6), (-0.3, 0.95), (0.3, 0.95), (0.8, 0.6))
    ]
    return [
        *foot,
        *(route.beside(along, outer) for along in marks),
        *(route.beside(along, outer - thickness) for along in reversed(marks)),
    ]
