"""A box that is sure to hold all that a frame draws, which may be more than the frame's size."""

from functools import lru_cache

from kitpress.frame import Frame, Group, Path, TextLine
from kitpress.geometry import MM_PER_PT, Point, Rect

MITRE_LIMIT = 4  # SVG's default, which art is drawn with
_TEXT_REACH = 4  # ems from the baseline: more than the tallest Nastaliq


class Extents(dict[Frame, Rect]):
    def __missing__(self, frame: Frame) -> Rect:
        points = list(frame.rect.corners())
        for item in frame.items:
            if isinstance(item, Path):
                points += _path_corners(item)
            elif isinstance(item, TextLine):
                reach = _TEXT_REACH * item.size * MM_PER_PT
                points += Rect(item.x, item.y, item.width, 0).inset(-reach).corners()
            elif isinstance(item, Group):
                points += map(item.transform.apply, self[item.frame].corners())
        extent = self[frame] = Rect.around(points)
        return extent


@lru_cache(maxsize=8192)
def _path_corners(path: Path) -> tuple[Point, ...]:
    """A curve lies within its control points."""
    values = [value for _, coordinates in path.segments for value in coordinates]
    if not values:
        return ()
    xs, ys = values[::2], values[1::2]
    reach = path.stroke.width * MITRE_LIMIT / 2 if path.stroke else 0
    return Point(min(xs) - reach, min(ys) - reach), Point(max(xs) + reach, max(ys) + reach)
