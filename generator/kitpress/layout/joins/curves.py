"""Curves as lists of points, and positions along and beside them."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from kitpress.geometry import Point


def between(a: Point, b: Point, share: float) -> Point:
    return Point(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)


def shares(length: float, step: float) -> list[float]:
    """Returns even shares from 0 to 1, which are at most `step` apart on this length."""
    count = max(math.ceil(length / step), 1)
    return [n / count for n in range(count + 1)]


class Route:
    """The middle line of a join, and the width that is clear around it."""

    def __init__(self, points: Sequence[Point], width: float) -> None:
        self.points = [points[0], *(b for a, b in pairwise(points) if a != b)]
        self.width = width
        self._marks = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.points))]
        self.length = self._marks[-1]

    def at(self, along: float) -> Point:
        """Returns the point this far from the start. Past either end, the line goes straight on."""
        index = min(max(bisect_right(self._marks, along), 1), len(self.points) - 1)
        before, after = self._marks[index - 1 : index + 1]
        share = (along - before) / (after - before)
        return between(self.points[index - 1], self.points[index], share)

    def beside(self, along: float, aside: float) -> Point:
        """Returns a point to the right of the line, or to its left if `aside` is negative."""
        reach = self.width / 4
        behind, here, ahead = self.at(along - reach), self.at(along), self.at(along + reach)
        share = aside / (math.dist(behind, ahead) or 1)
        return Point(here.x - (ahead.y - behind.y) * share, here.y + (ahead.x - behind.x) * share)

    def every(self, step: float) -> list[Point]:
        return [self.at(share * self.length) for share in shares(self.length, step)]
