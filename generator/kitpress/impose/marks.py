"""Works out and draws the lines to cut and fold along. They are drawn on the pieces' edges."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from kitpress.frame import Path, Segment, Stroke, polyline
from kitpress.geometry import Point, Rect
from kitpress.impose.sheet import Line, Polyline

INK = "#000000"
WHITE = "#ffffff"
_CUT = Stroke(INK, 0.15)
_FOLD = Stroke(INK, 0.25, dash=(2.0, 1.5))
_CASING = 0.45  # the width of a white line under each dark one, which makes it visible on dark art
_TICK_GAP, _TICK_REACH, _SHORTEST_TICK = 0.8, 5.0, 1.0
_NEAR = 0.002
_OFF_STRAIGHT = 0.002


def edges(outline: Sequence[Point]) -> Iterator[Line]:
    return pairwise((*outline, outline[0]))


def cut_lines(outlines: Iterable[Sequence[Point]], folds: Iterable[Line] = ()) -> list[Line]:
    """Returns every edge once, joined into the longest straight cuts. Folds are left uncut."""
    cuts = []
    # For each horizontal or vertical line of the page: where edges and folds start and stop on it.
    events: dict[tuple[bool, float], list[tuple[float, int, int]]] = defaultdict(list)
    lines = [(edge, 1, 0) for outline in outlines for edge in edges(outline)]
    for (a, b), edge, fold in lines + [(line, 0, 1) for line in folds]:
        upright = abs(a.x - b.x) < _NEAR
        if upright or abs(a.y - b.y) < _NEAR:
            start, stop = sorted(map(snapped, (a.y, b.y) if upright else (a.x, b.x)))
            track = events[upright, snapped(a.x if upright else a.y)]
            track += (start, edge, fold), (stop, -edge, -fold)
        elif edge:
            cuts.append((a, b))  # pieces meet only along the sides of their boxes
    for (upright, at), track in events.items():
        for start, stop in _stretches(track):
            a, b = Point(start, at), Point(stop, at)
            cuts.append((Point(at, start), Point(at, stop)) if upright else (a, b))
    return cuts


def snapped(value: float) -> float:
    # The small addition makes a length such as 9.7125 always round the same way.
    return round(value + 1e-7, 3)


def _stretches(track: list[tuple[float, int, int]]) -> list[tuple[float, float]]:
    stretches: list[tuple[float, float]] = []
    open_edges = open_folds = 0
    for (start, edge, fold), (stop, _, _) in pairwise(sorted(track)):
        open_edges, open_folds = open_edges + edge, open_folds + fold
        if open_edges and not open_folds and stop - start > _NEAR:
            joins = stretches and start - stretches[-1][1] <= _NEAR
            stretches.append((stretches.pop()[0] if joins else start, stop))
    return stretches


def ticks(cuts: Iterable[Line], block: Rect, room: Rect) -> list[Line]:
    """Returns short lines that continue the cuts into the margin, to line up a ruler with."""
    found = []
    for a, b in cuts:
        if a.x == b.x:
            spans = _overhangs(a.y, b.y, (block.y, block.bottom), (room.y, room.bottom))
            found += [(Point(a.x, start), Point(a.x, stop)) for start, stop in spans]
        elif a.y == b.y:
            spans = _overhangs(a.x, b.x, (block.x, block.right), (room.x, room.right))
            found += [(Point(start, a.y), Point(stop, a.y)) for start, stop in spans]
    return found


def _overhangs(
    start: float, stop: float, block: tuple[float, float], room: tuple[float, float]
) -> Iterator[tuple[float, float]]:
    for end, edge, limit, outwards in zip((start, stop), block, room, (-1, 1), strict=True):
        reach = min(_TICK_REACH, (limit - edge) * outwards)
        if abs(end - edge) < _NEAR and reach >= _TICK_GAP + _SHORTEST_TICK:
            yield edge + outwards * _TICK_GAP, edge + outwards * reach


def drawn_cuts(lines: Iterable[Line]) -> list[Path]:
    return _cased(lines, _CUT)


def drawn_folds(lines: Iterable[Line]) -> list[Path]:
    return _cased(lines, _FOLD)


def _cased(lines: Iterable[Line], pen: Stroke) -> list[Path]:
    segments = segments_of(lines)
    pens = (Stroke(WHITE, _CASING, pen.dash), pen) if segments else ()
    return [Path(segments, stroke=stroke) for stroke in pens]


def segments_of(lines: Iterable[Line]) -> tuple[Segment, ...]:
    return tuple(segment for line in lines for segment in polyline(line))


@lru_cache(maxsize=128)  # sheets are often cut alike, and a rebuild cuts them again
def joined(lines: tuple[Line, ...]) -> tuple[Polyline, ...]:
    """Joins lines end to end, so that a cutter seldom lifts its blade. It prefers straight on."""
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
