"""Gives each image the pixels that its printed size needs, once that size is known."""

import math
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

from kitpress.frame import Frame, Group, Image, Item, Original

PRINT_DPI = 300
FIRST_SIDE = 1200  # pixels on the longer side of an image as it is first read: enough for a card
_LINES_SIDE = 2400  # up to this, lines and lettering get twice the resolution of a photo
_NEARLY_ALL = 0.85  # shrinking a picture by less than this saves little, and takes long
_HAS_IMAGES: WeakKeyDictionary[Frame, bool] = WeakKeyDictionary()


def scaled(size: tuple[float, float], side: float) -> tuple[int, int]:
    """Returns the same shape in pixels, with its longer side `side` long."""
    width, height = (max(1, round(length * side / max(size))) for length in size)
    return width, height


class Resolution:
    def __init__(self, dpi: float = PRINT_DPI) -> None:
        self._dpi = max(dpi, PRINT_DPI)
        self._frames: dict[tuple[Frame, float], Frame] = {}
        self._images: dict[tuple[Image, int], Image] = {}

    def frame(self, frame: Frame, scale: float = 1.0) -> Frame:
        """Returns the same frame, unless an image in it needs more pixels."""
        if not _has_images(frame):
            return frame
        key = frame, round(scale, 6)
        if key not in self._frames:
            items = tuple(self._item(item, scale) for item in frame.items)
            is_same = all(new is old for new, old in zip(items, frame.items, strict=True))
            self._frames[key] = frame if is_same else replace(frame, items=items)
        return self._frames[key]

    def _item(self, item: Item, scale: float) -> Item:
        if isinstance(item, Group):
            a, b, c, d, _, _ = item.transform
            inner = self.frame(item.frame, scale * max(math.hypot(a, b), math.hypot(c, d)))
            return item if inner is item.frame else replace(item, frame=inner)
        if not isinstance(item, Image) or not item.original:
            return item
        needed = max(item.width, item.height, 1e-6) * max(scale, 1e-6) / 25.4 * self._dpi
        if item.original.has_lines:
            needed = max(needed, min(2 * needed, _LINES_SIDE))
        # Rounded up in steps, so that a picture at nearly one size is stored once.
        stepped = FIRST_SIDE * 2 ** (math.ceil(4 * math.log2(needed / FIRST_SIDE)) / 4)
        most = max(item.original.pixels)
        side = most if stepped > most * _NEARLY_ALL else round(stepped)
        if min(stepped, side) <= max(item.pixels):
            return item
        if (item, side) not in self._images:
            larger = _larger(item.original, side)
            self._images[item, side] = replace(
                larger, width=item.width, height=item.height, original=item.original
            )
        return self._images[item, side]


@lru_cache(maxsize=4)  # a rebuild, or the next site, prints the same large pictures again
def _larger(original: Original, side: int) -> Image:
    return original.at(side)


def _has_images(frame: Frame) -> bool:
    if (known := _HAS_IMAGES.get(frame)) is None:
        known = _HAS_IMAGES[frame] = any(
            isinstance(item, Image) or (isinstance(item, Group) and _has_images(item.frame))
            for item in frame.items
        )
    return known
