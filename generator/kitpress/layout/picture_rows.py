"""Sets pictures of different shapes side by side, so that none looks more important."""

import math
from collections.abc import Sequence

from kitpress.frame import Frame
from kitpress.geometry import Rect, Size

_GAP = 0.35  # as a share of the size
_LEAST_SCALE = 0.65  # before the pictures take another row


def in_rows(
    pictures: Sequence[Frame], size: float, width: float, may_wrap: bool = True
) -> list[Rect]:
    """Returns a box for each picture, in centred rows. `size` is the height of a square one."""
    sizes, gap = [_balanced(picture, size) for picture in pictures], size * _GAP

    def length(row: Sequence[Size]) -> float:
        return sum(one.width for one in row) + gap * (len(row) - 1)

    rows, scale = [], 1.0
    for count in range(1, len(sizes) + 1):
        ends = [math.ceil(len(sizes) * n / count) for n in range(count + 1)]
        rows = [sizes[ends[n] : ends[n + 1]] for n in range(count)]
        scale = min(1.0, max(width, 0) / max(map(length, rows)))
        if scale >= _LEAST_SCALE or not may_wrap:
            break
    boxes, top = [], 0.0
    for row in rows:
        left, height = (width - scale * length(row)) / 2, scale * max(one.height for one in row)
        for across, down in ((scale * one.width, scale * one.height) for one in row):
            boxes.append(Rect(left, top + (height - down) / 2, across, down))
            left += across + scale * gap
        top += height + scale * gap
    return boxes


def _balanced(picture: Frame, size: float) -> Size:
    """A wide picture is lower than a square one, but not so low that its words are lost."""
    shape = picture.width / picture.height
    height = size / max(shape, 1) ** 0.35
    return Size(height * shape, height)
