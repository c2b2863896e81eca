"""What is already on a face: text, which a join never covers, and things that it tries to avoid."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kitpress.frame import Frame, Group, text_boxes
from kitpress.geometry import IDENTITY, Point, Rect, Transform
from kitpress.layout.joins.curves import Route
from kitpress.layout.regions import Box, box_of, moved

_LEAST_PICTURE = 3.0  # millimetres; anything narrower is decoration


class _Boxes:
    """Finds the distance to the nearest box. Distances over `reach` all count as `reach`."""

    def __init__(self, boxes: Iterable[Box], reach: float) -> None:
        self._reach = reach
        self._cells: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for box in boxes:
            left, top, right, bottom = (int(side // reach) for side in box)
            for column in range(left - 1, right + 2):
                for row in range(top - 1, bottom + 2):
                    self._cells[column, row].append(box)

    def distance(self, point: Point) -> float:
        (x, y), nearest = point, self._reach
        for left, top, right, bottom in self._cells.get((int(x // nearest), int(y // nearest)), ()):
            across = left - x if x < left else x - right if x > right else 0.0
            down = top - y if y < top else y - bottom if y > bottom else 0.0
            if across < nearest and down < nearest:
                nearest = min(nearest, math.hypot(across, down))
        return nearest


class Obstacles:
    def __init__(
        self, face: Frame, joins: Sequence[Route], starts: Iterable[Rect], area: Rect, width: float
    ) -> None:
        """`joins` are those drawn so far. `starts` are the places where any other one begins."""
        self._edges = box_of(area)
        reach = 1.5 * width
        self._texts = _Boxes(map(box_of, text_boxes(face, IDENTITY)), reach)
        self._pictures = _Boxes(_picture_boxes(face, IDENTITY), reach)
        others: list[Box] = []
        for join in joins:
            half = 0.42 * join.width
            points = join.every(join.width * 0.6)
            others += [(x - half, y - half, x + half, y + half) for x, y in points]
        self._joins = _Boxes(others, reach)
        ends = [(place.centre, width) for place in starts]
        ends += [(join.points[0], width) for join in joins]
        ends += [(join.points[-1], width / 2) for join in joins]
        self._ends = _Boxes(((x - r, y - r, x + r, y + r) for (x, y), r in ends), reach)

    def to_text(self, point: Point) -> float:
        """Returns the distance to the nearest text, or to the edge of the area."""
        (left, top, right, bottom), (x, y) = self._edges, point
        return min(self._texts.distance(point), x - left, right - x, y - top, bottom - y)

    def to_picture(self, point: Point) -> float:
        return self._pictures.distance(point)

    def to_join(self, point: Point) -> float:
        return self._joins.distance(point)

    def to_end(self, point: Point) -> float:
        """Returns the distance to where another join begins or ends."""
        return self._ends.distance(point)


def _picture_boxes(frame: Frame, transform: Transform) -> Iterator[Box]:
    for item in frame.items:
        if isinstance(item, Group):
            inner = item.transform.then(transform)
            if not item.origin:
                yield from _picture_boxes(item.frame, inner)
                continue
            left, top, right, bottom = box = moved(box_of(item.frame.rect), inner)
            if min(right - left, bottom - top) >= _LEAST_PICTURE:
                yield box
