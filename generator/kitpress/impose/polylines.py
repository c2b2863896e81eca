"""Joins lines end to end, so that a cutter lifts its blade seldom."""

import math
from collections import defaultdict
from functools import lru_cache

from kitpress.geometry import Point
from kitpress.impose.marks import snapped
from kitpress.impose.sheet import Line, Polyline

_OFF_STRAIGHT = 0.002


@lru_cache(maxsize=128)  # sheets are often cut alike, and a rebuild cuts them again
def joined(lines: tuple[Line, ...]) -> tuple[Polyline, ...]:
    """Every line once. Where several meet, a run goes as straight on as it can."""
    neighbours: dict[Point, list[Point]] = defaultdict(list)
    for line in lines:
        a, b = (Point(snapped(x), snapped(y)) for x, y in line)
        if a != b and b not in neighbours[a]:
            neighbours[a].append(b)
            neighbours[b].append(a)
    runs = []
    for start, ways in neighbours.items():
        while ways:
            run = [start, ways.pop()]
            neighbours[run[1]].remove(start)
            for _ in ("forwards", "backwards"):
                _extend(run, neighbours)
                run.reverse()
            runs.append(tuple(run))
    return tuple(runs)


def _extend(run: list[Point], neighbours: dict[Point, list[Point]]) -> None:
    while ways := neighbours[run[-1]]:
        before, here = run[-2:]
        cosine, after = max((_cosine(before, here, way), way) for way in ways)
        ways.remove(after)
        neighbours[after].remove(here)
        if cosine > 0 and _distance_from_line(here, before, after) < _OFF_STRAIGHT:
            run.pop()
        run.append(after)


def _cosine(a: Point, b: Point, c: Point) -> float:
    along = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)
    return along / (math.dist(a, b) * math.dist(b, c))


def _distance_from_line(point: Point, a: Point, b: Point) -> float:
    return abs((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / math.dist(a, b)
