"""The low-ink edition: black lines on white, with nothing that a photocopier would lose."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from kitpress.frame import Colour, Frame, Group, Image, Item, Path, Stroke, TextLine, rectangle
from kitpress.geometry import MM_PER_PT, Point, Rect
from kitpress.layout.colours import BLACK, WHITE, blend, contrast, luminance
from kitpress.layout.ink.patterns import patterned
from kitpress.layout.ink.photos import traced_photo
from kitpress.layout.regions import Region, magnification
from kitpress.layout.theme import Pattern

# Lengths are millimetres as printed.
THINNEST_LINE = 0.51 * MM_PER_PT
_BOLD_LINE = 0.55  # a stroke wider than this is a shape in its own right: a limb, a rope, a tick
_DETAIL = 1.25  # the greatest `thickness` of a fill that stays solid: an eye, a pip
_SPECK = 0.7  # a shape smaller than this would be a blot once outlined
_DARK = 0.07  # luminance
_STANDS_OUT = 1.7  # contrast with its ground; less is only shading


class _Ground(NamedTuple):
    """What a mark is drawn on."""

    colour: Colour = WHITE  # in the colour edition
    is_solid: bool = False  # it is still black


class LineArt:
    def __init__(self, patterns: Mapping[Colour, Pattern]) -> None:
        self._patterns = patterns
        self._frames: dict[tuple[Frame, float, _Ground], Frame] = {}
        self._photos: dict[Image, Image] = {}

    def frame(self, frame: Frame, scale: float = 1.0, under: _Ground | None = None) -> Frame:
        # Rounded down in steps, so that art at nearly one size is stored once.
        scale = 2 ** (math.floor(math.log2(max(scale, 1e-6)) * 8 + 1e-6) / 8)
        key = (frame, scale, under or _Ground())
        if key not in self._frames:
            self._frames[key] = replace(frame, items=tuple(self._items(*key)))
        return self._frames[key]

    def _items(self, frame: Frame, scale: float, under: _Ground) -> Iterator[Item]:
        fills: list[tuple[Region, _Ground]] = []
        texts = [_text_box(item) for item in frame.items if isinstance(item, TextLine)]

        def ground(point: Point) -> _Ground:
            return next((own for region, own in reversed(fills) if region.holds(*point)), under)

        for at, item in enumerate(frame.items):
            match item:
                case Group():
                    below = ground(item.transform.apply(item.frame.rect.centre))
                    inner = self.frame(item.frame, scale * magnification(item.transform), below)
                    yield replace(item, frame=inner)
                case Image():
                    if item not in self._photos:
                        self._photos[item] = traced_photo(item)
                    yield self._photos[item]
                case TextLine():
                    if self._patterns and ground(_text_box(item).centre).colour in self._patterns:
                        yield Path(rectangle(_text_box(item).inset(-0.4)), WHITE)
                    yield replace(item, colour=BLACK)
                case Path():
                    region = Region(item.segments, item.even_odd)
                    below = ground(region.hull.centre)
                    if item.fill:
                        colour = blend(item.fill, item.fill_opacity, below.colour)
                        is_solid = _stays_solid(item, region, colour, below, scale) and not any(
                            region.holds(*box.centre) for box in texts
                        )
                        fills.append((region, _Ground(colour, is_solid)))
                        yield from self._filled(item, *fills[-1], below, scale, frame.rect)
                    elif item.stroke:
                        casing = _casing(item, frame.items[max(0, at - 8) : at])
                        yield from _stroked(item, item.stroke, casing, below, scale)

    def _filled(
        self, path: Path, region: Region, own: _Ground, below: _Ground, scale: float, whole: Rect
    ) -> Iterator[Item]:
        line = THINNEST_LINE / scale
        pattern = self._patterns.get(own.colour)
        edge = None
        if path.stroke:
            edge = _line(path.stroke, scale)
        elif not below.is_solid and not _is_backdrop(region, whole):
            is_large = max(region.hull.size) * scale > _SPECK
            stands_out = contrast(own.colour, below.colour) >= _STANDS_OUT
            if own.is_solid:
                is_faint = region.thickness < line
                edge = Stroke(BLACK, line, join="round") if is_faint and is_large else None
            elif is_large and (pattern or stands_out or below.colour in self._patterns):
                edge = Stroke(BLACK, line, join="round")
        if not edge and not own.is_solid and path.fill_opacity < 1:
            return  # a shadow or a glow, which hid nothing
        plain = replace(path, fill=BLACK if own.is_solid else WHITE, stroke=edge, fill_opacity=1.0)
        if not pattern or own.is_solid:
            yield plain if path.fill_opacity == 1 or own.is_solid else replace(plain, fill=None)
            return
        yield replace(plain, stroke=None)
        yield patterned(path, pattern, line, scale)
        if edge:
            yield replace(plain, fill=None)


def _stays_solid(path: Path, region: Region, colour: Colour, below: _Ground, scale: float) -> bool:
    """Dark details do, and so do white marks on a dark ground that has itself turned white."""
    if below.is_solid:
        return luminance(colour) < _DARK
    is_reversed = not path.stroke and luminance(colour) > 0.85 and luminance(below.colour) < 0.25
    return (is_reversed or luminance(colour) < _DARK) and region.thickness * scale <= _DETAIL


def _stroked(
    path: Path, stroke: Stroke, casing: Stroke | None, below: _Ground, scale: float
) -> Iterator[Path]:
    line = THINNEST_LINE / scale
    solid = replace(stroke, colour=BLACK, width=max(stroke.width, line), opacity=1.0)
    colour = blend(stroke.colour, stroke.opacity, below.colour)
    is_bold = stroke.width * scale > _BOLD_LINE
    if casing:
        width = max(stroke.width, casing.width - 2 * line)
        yield replace(path, stroke=replace(solid, colour=WHITE, width=width))
    elif below.is_solid and luminance(colour) > _DARK:
        yield replace(path, stroke=replace(solid, colour=WHITE))
    elif not is_bold:
        yield replace(path, stroke=_line(stroke, scale))
    elif luminance(colour) < _DARK or colour == WHITE != below.colour:
        yield replace(path, stroke=solid)
    elif stroke.width < 5 * line:
        yield replace(path, stroke=replace(solid, width=2 * line))
    elif contrast(colour, below.colour) >= _STANDS_OUT:
        yield replace(path, stroke=solid)
        yield replace(path, stroke=replace(solid, colour=WHITE, width=stroke.width - 2 * line))


def _casing(path: Path, before: tuple[Item, ...]) -> Stroke | None:
    """Art outlines a thick line by drawing a wider one under it."""
    for other in reversed(before):
        if not isinstance(other, Path) or other.fill or other.segments != path.segments:
            continue
        if other.stroke and path.stroke and other.stroke.width > path.stroke.width:
            return other.stroke
    return None


def _line(stroke: Stroke, scale: float) -> Stroke:
    return replace(
        stroke, colour=BLACK, width=max(THINNEST_LINE / scale, stroke.width / 2), opacity=1.0
    )


def _is_backdrop(region: Region, whole: Rect) -> bool:
    return region.hull.width >= whole.width - 0.01 and region.hull.height >= whole.height - 0.01


def _text_box(line: TextLine) -> Rect:
    em = line.size * MM_PER_PT
    return Rect(line.x, line.y - 0.8 * em, line.width, em)
