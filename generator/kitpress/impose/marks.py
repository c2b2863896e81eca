"""Lines to cut and fold along. They lie on the pieces, so no cut takes the next one's guide."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from kitpress.frame import Path, Segment, Stroke, polyline
from kitpress.geometry import Point, Rect
from kitpress.impose.sheet import Line

INK = "#000000"
WHITE = "#ffffff"
_CUT = Stroke(INK, 0.15)
_FOLD = Stroke(INK, 0.25, dash=(2.0, 1.5))
CASING = 0.45  # a white line under each dark one shows it on dark art
_TICK_GAP, _TICK_REACH, _SHORTEST_TICK = 0.8, 5.0, 1.0
_NEAR = 0.002


def edges(outline: Sequence[Point]) -> Iterator[Line]:
    return pairwise((*outline, outline[0]))


def cut_lines(outlines: Iterable[Sequence[Point]], folds: Iterable[Line] = ()) -> list[Line]:
    """Every edge once, joined into the longest straight cuts. An edge on a fold is no cut."""
    cuts = []
    # For each level or upright line of the page: where edges and folds start and stop on it.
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
    # The nudge keeps lengths such as 9.7125, give or take a rounding error, from going both ways.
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
    """Carries each cut that reaches the block's edge on into the margin, to lay a ruler on."""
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
    pens = (Stroke(WHITE, CASING, pen.dash), pen) if segments else ()
    return [Path(segments, stroke=stroke) for stroke in pens]


def segments_of(lines: Iterable[Line]) -> tuple[Segment, ...]:
    return tuple(segment for line in lines for segment in polyline(line))
