"""Sparse patterns that stand in for colours."""

import math

from kitpress.frame import Frame, Group, Path, Segment, Stroke
from kitpress.layout.colours import BLACK
from kitpress.layout.regions import Region
from kitpress.layout.theme import Pattern

# The distance between marks across and down, in millimetres.
_PITCH = {"dots": (1.8, 1.5), "stripes": (1.6, 1.6), "waves": (14.0, 6.0)}
_DOT = 0.32


def patterned(path: Path, pattern: Pattern, line: float, scale: float) -> Group:
    """Marks all over the path. `line` is their width, and `scale` enlarges them when printed."""
    area = Region(path.segments).bounds
    across, down = (pitch / scale for pitch in _PITCH[pattern])
    marks: list[Segment] = []
    if pattern == "stripes":
        for step in range(math.ceil((area.width + area.height) / across)):
            x = area.x + step * across
            marks += [("M", (x, area.y)), ("L", (x - area.height, area.bottom))]
    else:
        for row in range(math.ceil(area.height / down)):
            for column in range(math.ceil(area.width / across)):
                x, y = area.x + (column + row % 2 / 2) * across, area.y + (row + 0.5) * down
                marks += _wave(x, y, across / 5) if pattern == "waves" else _dot(x, y, line)
    width = max(line, _DOT / scale) if pattern == "dots" else line
    drawn = Path(tuple(marks), stroke=Stroke(BLACK, width, cap="round"))
    return Group(Frame(area.right, area.bottom, (drawn,) if marks else ()), clip=path.segments)


def _dot(x: float, y: float, line: float) -> list[Segment]:
    return [("M", (x, y)), ("L", (x + line / 10, y))]  # some viewers skip a line with no length


def _wave(x: float, y: float, span: float) -> list[Segment]:
    dip = y + span / 2
    return [
        ("M", (x, y)),
        *(("C", (at, dip, at + span, dip, at + span, y)) for at in (x, x + span)),
    ]
