"""Redraws frames in grey."""

import io
from collections.abc import Callable
from dataclasses import replace

from kitpress.frame import Frame, Group, Image, Item, Path, TextLine
from kitpress.layout.colours import BLACK, WHITE, blend, grey, luminance

# Printers make grey from dots, which roughen small type and lines. Darker than this prints solid.
_NEARLY_BLACK = 0.04
_NEARLY_WHITE = 0xF5  # in each of red, green and blue
_DARKENING = 0.15


def _grey(colour: str) -> str:
    return BLACK if luminance(colour) < _NEARLY_BLACK else grey(colour)


def copyable_grey(colour: str) -> str:
    """Returns a grey that a photocopier can tell from white, even for a pale yellow."""
    if min(bytes.fromhex(colour[1:])) >= _NEARLY_WHITE:
        return WHITE
    return blend(BLACK, _DARKENING, _grey(colour))


class Greys:
    def __init__(self, tone: Callable[[str], str] = _grey) -> None:
        self._tone = tone
        self._frames: dict[Frame, Frame] = {}

    def frame(self, frame: Frame) -> Frame:
        if frame not in self._frames:
            self._frames[frame] = replace(frame, items=tuple(map(self._item, frame.items)))
        return self._frames[frame]

    def _item(self, item: Item) -> Item:
        match item:
            case Group():
                return replace(item, frame=self.frame(item.frame))
            case TextLine():
                return replace(item, colour=self._tone(item.colour))
            case Image():
                return grey_photo(item)
            case Path():
                stroke = item.stroke and replace(item.stroke, colour=self._tone(item.stroke.colour))
                return replace(item, fill=item.fill and self._tone(item.fill), stroke=stroke)


def grey_photo(image: Image) -> Image:
    from PIL import Image as Pillow

    saved = io.BytesIO()
    with Pillow.open(io.BytesIO(image.data)) as opened:
        greys = opened.convert("L").convert("RGB")
        if image.transparent:
            greys.putalpha(opened.getchannel("A"))
    greys.save(saved, image.format, quality=90)
    return replace(image, data=saved.getvalue())
