"""Finds what is painted under and over a point of a text."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

from kitpress.frame import Colour, Group, Image, Item, Path, Segment
from kitpress.geometry import Point
from kitpress.layout.colours import WHITE, blend, contrast
from kitpress.layout.regions import Region

_PHOTO_SAMPLES = (256, 256)


class Probe:
    def __init__(self) -> None:
        self._regions: dict[int, tuple[Sequence[Segment], Region]] = {}
        self._photos: dict[Image, Any] = {}

    def contrast(
        self, colour: Colour, under: Sequence[Item], over: Sequence[Item], at: Point
    ) -> tuple[float, bool]:
        """Returns a text's contrast with its ground, and whether anything is painted over it."""
        ground = _seen(self._paints(under, at), WHITE)
        covering = self._paints(over, at)
        return contrast(_seen(covering, colour), _seen(covering, ground)), bool(covering)

    def _paints(self, items: Sequence[Item], at: Point) -> list[tuple[Colour, float]]:
        """Returns the colours at a point, from the top down to the first that is opaque."""
        paints = []
        for colour, opacity in self._downwards(items, at):
            paints.append((colour, opacity))
            if opacity >= 1:
                break
        return paints

    def _downwards(self, items: Sequence[Item], at: Point) -> Iterator[tuple[Colour, float]]:
        for item in reversed(items):
            if isinstance(item, Path):
                region = self._region(item.segments, item.even_odd)
                if item.stroke and region.is_near(*at, item.stroke.width / 2):
                    yield item.stroke.colour, item.stroke.opacity
                if item.fill and region.holds(*at):
                    yield item.fill, item.fill_opacity
            elif isinstance(item, Image):
                if 0 <= at.x < item.width and 0 <= at.y < item.height:
                    colour, opacity = self._pixel(item, at)
                    if opacity:
                        yield colour, opacity
            elif isinstance(item, Group):
                a, b, c, d, e, f = item.transform
                if area := a * d - b * c:
                    x, y = at.x - e, at.y - f
                    inner = Point((d * x - c * y) / area, (a * y - b * x) / area)
                    if not item.clip or self._region(item.clip, False).holds(*inner):
                        yield from self._downwards(item.frame.items, inner)

    def _region(self, segments: Sequence[Segment], even_odd: bool) -> Region:
        if id(segments) not in self._regions:  # kept with its segments, so that the id stays theirs
            self._regions[id(segments)] = segments, Region(segments, even_odd)
        return self._regions[id(segments)][1]

    def _pixel(self, image: Image, at: Point) -> tuple[Colour, float]:
        if image not in self._photos:
            from PIL import Image as Pillow

            with Pillow.open(io.BytesIO(image.data)) as opened:
                opened.thumbnail(_PHOTO_SAMPLES)
                self._photos[image] = opened.convert("RGBA")
        photo = self._photos[image]
        place = int(at.x / image.width * photo.width), int(at.y / image.height * photo.height)
        *channels, opacity = photo.getpixel(place)
        return "#" + bytes(channels).hex(), opacity / 255


def _seen(paints: Sequence[tuple[Colour, float]], colour: Colour) -> Colour:
    for paint, opacity in reversed(paints):
        colour = blend(paint, opacity, colour)
    return colour
