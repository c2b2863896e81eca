"""Redraws frames for low ink: black lines on white, with nothing that a photocopier would lose."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

from kitpress.frame import Colour, Frame, Group, Image, Item, Path, Stroke, TextLine, rectangle
from kitpress.geometry import MM_PER_PT, Point, Rect
from kitpress.layout.colours import BLACK, WHITE, blend, contrast, luminance
from kitpress.layout.ink.greys import Greys, copyable_grey
from kitpress.layout.ink.strokes import (
    DARK,
    STANDS_OUT,
    THINNEST_LINE,
    Ground,
    outline,
    patterned,
    stroked,
)
from kitpress.layout.ink.tracing import traced
from kitpress.layout.regions import Region, box_of, magnification
from kitpress.layout.theme import Pattern

# Lengths are millimetres as printed.
_DETAIL = 1.25  # the greatest `thickness` of a fill that stays solid: an eye, a pip
_DOT = 4.5  # the greatest length and breadth of any other that does
_SPECK = 0.7  # a shape smaller than this would be a blot once outlined
_ROOM_FOR_PATTERN = 2.0  # the least `thickness`


class LineArt:
    def __init__(self, patterns: Mapping[Colour, Pattern]) -> None:
        self._patterns = patterns
        self._frames: dict[tuple[Frame, float, Ground], Frame] = {}
        self._photos: dict[tuple[Image, float, Colour], Image] = {}
        self._greys = Greys(copyable_grey)

    def frame(self, frame: Frame, scale: float = 1.0, under: Ground | None = None) -> Frame:
        if frame.keeps_tones:
            return self._greys.frame(frame)
        # Rounded down in steps, so that art at nearly one size is stored once.
        scale = 2 ** (math.floor(math.log2(max(scale, 1e-6)) * 8 + 1e-6) / 8)
        key = (frame, scale, under or Ground())
        if key not in self._frames:
            self._frames[key] = replace(frame, items=tuple(self._items(*key)))
        return self._frames[key]

    def _items(self, frame: Frame, scale: float, under: Ground) -> Iterator[Item]:
        fills: list[tuple[Region, Ground]] = []
        texts = [_text_box(item) for item in frame.items if isinstance(item, TextLine)]

        def ground(point: Point) -> Ground:
            return next((fill for region, fill in reversed(fills) if region.holds(*point)), under)

        for at, item in enumerate(frame.items):
            match item:
                case Group():
                    below = ground(item.transform.apply(item.frame.rect.centre))
                    inner = self.frame(item.frame, scale * magnification(item.transform), below)
                    yield replace(item, frame=inner)
                case Image():
                    colour = ground(frame.rect.centre).colour
                    key = item, scale, colour if item.transparent or item.is_drawing else WHITE
                    if key not in self._photos:
                        self._photos[key] = traced(*key)
                    yield self._photos[key]
                case TextLine():
                    if self._patterns and ground(_text_box(item).centre).colour in self._patterns:
                        yield Path(rectangle(_text_box(item).inset(-0.4)), WHITE)
                    yield replace(item, colour=BLACK)
                case Path():
                    region = Region(item.segments, item.even_odd)
                    if _would_blot(item, region, scale):
                        continue
                    below = ground(region.hull.centre)
                    if item.fill:
                        colour = blend(item.fill, item.fill_opacity, below.colour)
                        is_solid = _stays_solid(item, region, colour, below, scale) and not any(
                            region.holds(*box.centre) for box in texts
                        )
                        fills.append((region, Ground(colour, is_solid)))
                        yield from self._filled(item, *fills[-1], below, scale, frame.rect)
                    elif item.stroke:
                        yield from stroked(frame.items, at, below, scale)

    def _filled(
        self, path: Path, region: Region, fill: Ground, below: Ground, scale: float, whole: Rect
    ) -> Iterator[Item]:
        line = THINNEST_LINE / scale
        pattern = self._patterns.get(fill.colour)
        if pattern and region.thickness * scale < _ROOM_FOR_PATTERN:
            pattern = None
        edge = None
        if path.stroke:
            edge = outline(path.stroke, scale)
            if path.stroke.colour == path.fill == WHITE:  # a halo, which keeps an arrow clear
                edge = replace(path.stroke, width=max(path.stroke.width, line))
        elif not below.is_solid and not _is_backdrop(region, whole):
            is_large = max(region.hull.size) * scale > _SPECK
            stands_out = contrast(fill.colour, below.colour) >= STANDS_OUT
            if fill.is_solid:
                is_faint = region.thickness < line
                edge = Stroke(BLACK, line, join="round") if is_faint and is_large else None
            elif is_large and (pattern or stands_out or below.colour in self._patterns):
                edge = Stroke(BLACK, line, join="round")
        if not edge and not fill.is_solid and path.fill_opacity < 1:
            return  # a shadow or a glow, which hid nothing
        plain = replace(path, fill=BLACK if fill.is_solid else WHITE, stroke=edge, fill_opacity=1.0)
        if not pattern or fill.is_solid:
            yield plain if path.fill_opacity == 1 or fill.is_solid else replace(plain, fill=None)
            return
        yield replace(plain, stroke=None)
        yield patterned(path, pattern, line, scale)
        if edge:
            yield replace(plain, fill=None)


def _would_blot(path: Path, region: Region, scale: float) -> bool:
    """Returns whether a shape is too small to outline. Lines cannot get thinner as art shrinks."""
    if not path.stroke or not path.stroke.width:
        return False
    thickening = THINNEST_LINE / (path.stroke.width * scale)
    return thickening > 1.5 and max(region.hull.size) * scale < min(0.7 * thickening, 1.0)


def _stays_solid(path: Path, region: Region, colour: Colour, below: Ground, scale: float) -> bool:
    """Returns whether a fill prints black: dark details do, and white marks on a dark ground."""
    if below.is_solid:
        return luminance(colour) < DARK
    is_reversed = not path.stroke and luminance(colour) > 0.85 and luminance(below.colour) < 0.25
    is_silhouette = bool(path.stroke and path.stroke.colour == colour) and luminance(colour) < 0.25
    return (is_reversed or is_silhouette or luminance(colour) < DARK) and (
        max(region.hull.size) * scale <= _DOT or region.thickness * scale <= _DETAIL
    )


def _is_backdrop(region: Region, whole: Rect) -> bool:
    """Returns whether it is a plain rectangle behind the whole drawing, which needs no outline."""
    return math.dist(region.hull, whole) < 0.01 and region.plain_boxes(0) == (box_of(region.hull),)


def _text_box(line: TextLine) -> Rect:
    em = line.size * MM_PER_PT
    return Rect(line.x, line.y - 0.8 * em, line.width, em)
