"""Finds a way between two places that keeps clear of text, and of pictures where it can."""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product
from operator import mul

from kitpress.geometry import Point, Rect
from kitpress.layout.joins.curves import Route, between, shares
from kitpress.layout.joins.obstacles import Obstacles

# Lengths are in widths of the join.
_CLEAR = 0.56  # from its middle line to any text
_COMFORT = 0.95  # it keeps this far from text where it can
_AWAY = 0.7  # and this far from other joins
_STEP = 0.3  # between the points that are tried
_HALF_WAVE = 5.0
_SWING = 1.15
_BOWS = (0.0, 0.04, -0.04, 0.08, -0.08, 0.13, -0.13)  # as shares of its length
_SPOTS = (0.5, 0.38, 0.62, 0.26, 0.74)  # across and down a place, where it may begin or end
_ON_JOIN = 14.0  # the cost of a step over another join, where a free step costs 1
_ON_PICTURE = 60.0
_ON_END = 150.0  # over a snake's head, or any other end of a join
_WORTH_BENDING = 250.0  # the cost that bends must save, since ladders look best straight
_PULL = (0.25, 0.5, 0.25)
_BEND = (-0.1, 0.4, 0.4, 0.4, -0.1)  # evens out a curve, as in a bent stick
_NEIGHBOURS = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

_Cell = tuple[int, int]


def straight_route(start: Rect, end: Rect, obstacles: Obstacles, width: float) -> Route | None:
    """Returns a straight line if one is clear, then a gentle bow, and last a way with bends."""
    finder = _Finder(obstacles, width)
    starts, ends = finder.spots(start, _CLEAR), finder.spots(end, _CLEAR)
    best, least = None, math.inf
    trials = [
        (first + last + 500 * abs(bow), a, b, bow)
        for (first, a), (last, b), bow in product(starts[:9], ends, _BOWS)
        if math.dist(a, b) >= width
    ]
    for cost, a, b, bow in sorted(trials):
        if cost >= least:
            break
        points = []
        for point in _bowed(a, b, bow, _STEP * width):
            points.append(point)
            if (cost := cost + finder.penalty(point)) >= least:
                break
        else:
            best, least = Route(points, width), cost
    if least < _WORTH_BENDING or not (starts and ends):
        return best
    if not (found := finder.search(starts[0][1], ends[0][1], lambda share: 0.0)):
        return best
    bent = finder.smoothed(found[1], pulls=80, bends=200)
    cost = sum(map(finder.penalty, bent.every(_STEP * width)))
    return bent if not best or cost + _WORTH_BENDING < least else best


def winding_route(
    start: Rect, end: Rect, obstacles: Obstacles, width: float, head: float
) -> Route | None:
    """Returns a way that swings from side to side. It starts `head` widths clear of any text."""
    finder = _Finder(obstacles, width)
    starts, ends = finder.spots(start, head), finder.spots(end, _CLEAR)
    if not (starts and ends):
        return None
    a, b = starts[0][1], ends[0][1]
    waves = max(round(math.dist(a, b) / (_HALF_WAVE * width)), 2)
    swing = min(_SWING * width, math.dist(a, b) / waves / 4)
    found = []
    for count, side in product((waves, waves + 1) if waves > 2 else (waves,), (1, -1)):
        if not (way := finder.search(a, b, partial(_wave, count, side * swing))):
            return None
        found.append(way)
    return finder.smoothed(min(found)[1], pulls=14, bends=20)


def _wave(count: int, swing: float, share: float) -> float:
    return swing * math.sin(math.pi * count * min(max(share, 0), 1))


def _bowed(a: Point, b: Point, bow: float, step: float) -> Iterator[Point]:
    for share in shares(math.dist(a, b), step):
        (x, y), aside = between(a, b, share), 4 * bow * share * (1 - share)
        yield Point(x - (b.y - a.y) * aside, y + (b.x - a.x) * aside)


class _Finder:
    def __init__(self, obstacles: Obstacles, width: float) -> None:
        self._obstacles, self._width = obstacles, width
        self._penalties: dict[Point, float] = {}

    def penalty(self, point: Point) -> float:
        """Returns the extra cost of a step at this point, which is infinite too near a text."""
        if (known := self._penalties.get(point)) is None:
            known, text = math.inf, self._obstacles.to_text(point) / self._width
            if text >= _CLEAR:
                join = self._obstacles.to_join(point) / self._width
                picture = self._obstacles.to_picture(point) / self._width
                end = self._obstacles.to_end(point) / self._width
                known = 5 * max(_COMFORT - text, 0) + _ON_JOIN * max(1 - join / _AWAY, 0)
                known += _ON_PICTURE * max(1 - picture / _CLEAR, 0) ** 2
                known += _ON_END * max(1 - end / _CLEAR, 0)
            self._penalties[point] = known
        return known

    def spots(self, place: Rect, clear: float) -> list[tuple[float, Point]]:
        """Returns the free points of a place with their costs, best first. The middle is best."""
        spots = []
        for across, down in product(_SPOTS, _SPOTS):
            point = Point(place.x + place.width * across, place.y + place.height * down)
            if self._obstacles.to_text(point) >= clear * self._width:
                off_centre = (across - 0.5) ** 2 + (down - 0.5) ** 2
                spots.append((200 * off_centre + 4 * self.penalty(point), point))
        return sorted(spots)

    def search(
        self, a: Point, b: Point, aside: Callable[[float], float]
    ) -> tuple[float, list[Point]] | None:
        """Returns the cheapest way on a grid, by A*. It costs more away from the wanted curve.

        `aside` gives that curve: its distance from the straight line, at each share of the way.
        """
        length = math.dist(a, b)
        if length < self._width:
            return None
        steps = math.ceil(length / (_STEP * self._width))
        x, y = (b.x - a.x) / steps, (b.y - a.y) / steps

        def point(cell: _Cell) -> Point:  # the grid runs along the line from a to b
            return Point(a.x + cell[0] * x - cell[1] * y, a.y + cell[0] * y + cell[1] * x)

        @cache
        def cost_at(cell: _Cell) -> float:
            off = abs(cell[1] * length / steps - aside(cell[0] / steps)) / self._width
            return 1 + min(2.5 * off, 2.5 + off / 2) + self.penalty(point(cell))

        start, goal = (0, 0), (steps, 0)
        costs, queue = {start: 0.0}, [(0.0, 0.0, start)]
        came_from: dict[_Cell, _Cell] = {}
        while queue:
            _, cost, cell = heapq.heappop(queue)
            if cell == goal:
                way = [cell]
                while way[-1] != start:
                    way.append(came_from[way[-1]])
                return cost, [point(cell) for cell in reversed(way)]
            if cost > costs[cell]:
                continue
            for along, across, stride in _NEIGHBOURS:
                onward = cell[0] + along, cell[1] + across
                if (total := cost + stride * cost_at(onward)) < costs.get(onward, math.inf):
                    costs[onward], came_from[onward] = total, cell
                    heapq.heappush(queue, (total + math.dist(onward, goal), total, onward))
        return None

    def smoothed(self, way: list[Point], pulls: int, bends: int) -> Route:
        """Pulls the way tighter, and then spreads out its bends, each for this many rounds."""
        points = way
        for step, rounds, weights in (
            (_STEP, pulls, _PULL),
            (_STEP, bends, _BEND),
            (_STEP / 2, 6, _PULL),
        ):
            points = Route(points, self._width).every(step * self._width)
            for _ in range(rounds):
                points = self._averaged(points, weights)
        return Route(points, self._width)

    def _averaged(self, points: list[Point], weights: tuple[float, ...]) -> list[Point]:
        """Moves each point to a weighted mean of those around it, if it stays clear there."""
        moved, reach = points.copy(), len(weights) // 2
        for n in range(reach, len(points) - reach):
            xs, ys = zip(*points[n - reach : n + reach + 1], strict=True)
            mean = Point(sum(map(mul, xs, weights)), sum(map(mul, ys, weights)))
            if self._may_move(points[n], mean):
                moved[n] = mean
        return moved

    def _may_move(self, point: Point, to: Point) -> bool:
        clear, obstacles = _CLEAR * self._width, self._obstacles
        return obstacles.to_text(to) >= clear and (
            obstacles.to_end(to) >= clear / 3 or obstacles.to_end(point) < clear / 3
        )
