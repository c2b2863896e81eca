"""Measures a drawing: its extent, thinnest line, coarsest photo and smallest text."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from kitpress.diagnostics import Span
from kitpress.frame import Frame, Group, Image, Item, Path
from kitpress.geometry import Transform
from kitpress.layout.regions import Box, Region, box_of, magnification, moved

NOWHERE: Box = (math.inf, math.inf, -math.inf, -math.inf)


class Least(NamedTuple):
    value: float = math.inf
    file: str = ""  # the art that has it


class Survey(NamedTuple):
    hull: Box  # around all its paint; text is left out
    line: Least  # the width of its thinnest line
    dpi: Least
    type_size: float = math.inf  # of its smallest text that is meant to be read


class Surveyor:
    def __init__(self) -> None:
        self._frames: dict[Frame, Survey] = {}

    def item(self, item: Item) -> Survey:
        if isinstance(item, Path):
            left, top, right, bottom = box_of(Region(item.segments).hull)
            if not item.stroke:
                return Survey((left, top, right, bottom), Least(), Least())
            half = item.stroke.width / 2
            hull = (left - half, top - half, right + half, bottom + half)
            return Survey(hull, Least(item.stroke.width), Least())
        if isinstance(item, Image):
            dpi = Least((item.original or item).pixels[0] / item.width * 25.4)
            return Survey((0, 0, item.width, item.height), Least(), dpi)
        if isinstance(item, Group):
            return self._group(item)
        return Survey(NOWHERE, Least(), Least(), item.size if item.text.strip() else math.inf)

    def _group(self, group: Group) -> Survey:
        hull, line, dpi, size = self._frame(group.frame)
        size = math.inf if group.is_decorative else size * (magnification(group.transform) or 1)
        if hull == NOWHERE:
            return Survey(hull, line, dpi, size)
        if group.clip:
            hull = _clamped(hull, box_of(Region(group.clip).hull))
        a, b, c, d, _, _ = group.transform
        most = max(math.hypot(a, b), math.hypot(c, d))
        if not most:
            return Survey(NOWHERE, Least(), Least())
        return Survey(
            moved(hull, group.transform),
            Least(line.value * (magnification(group.transform) or most), line.file),
            Least(dpi.value / most, dpi.file),
            size,
        )

    def _frame(self, frame: Frame) -> Survey:
        if frame not in self._frames:
            surveys = [Survey(NOWHERE, Least(), Least()), *map(self.item, frame.items)]
            hulls, lines, dpis, sizes = zip(*surveys, strict=True)
            lefts, tops, rights, bottoms = zip(*hulls, strict=True)
            line, dpi = (_named(min(some), frame.origin) for some in (lines, dpis))
            hull = (min(lefts), min(tops), max(rights), max(bottoms))
            self._frames[frame] = Survey(hull, line, dpi, min(sizes))
        return self._frames[frame]


def ink_points(item: Item, to: Transform) -> Iterator[tuple[float, float, float]]:
    """Yields points on the edges of what is painted, each with half the width of its stroke."""
    a, b, c, d, e, f = to
    if isinstance(item, Path):
        half = item.stroke.width / 2 * magnification(to) if item.stroke else 0.0
        for line in Region(item.segments).lines:
            yield from ((a * x + c * y + e, b * x + d * y + f, half) for x, y in line)
    elif isinstance(item, Image):
        for x, y in ((0, 0), (item.width, 0), (0, item.height), (item.width, item.height)):
            yield a * x + c * y + e, b * x + d * y + f, 0.0
    elif isinstance(item, Group):
        to = item.transform.then(to)
        points = (point for inner in item.frame.items for point in ink_points(inner, to))
        if item.clip:
            left, top, right, bottom = moved(box_of(Region(item.clip).bounds), to)
            points = (
                (x, y, half)
                if left < x - half and x + half < right and top < y - half and y + half < bottom
                else (min(max(x, left), right), min(max(y, top), bottom), 0.0)
                for x, y, half in points
            )
        yield from points


def _clamped(box: Box, clip: Box) -> Box:
    return max(box[0], clip[0]), max(box[1], clip[1]), min(box[2], clip[2]), min(box[3], clip[3])


def _named(least: Least, origin: Span | None) -> Least:
    return Least(least.value, origin.file) if origin and not least.file else least
