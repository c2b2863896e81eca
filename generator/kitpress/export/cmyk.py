"""Colours and pictures as the four inks of a press, with black in place of all grey."""

from functools import cache
from io import BytesIO
from typing import Any

from kitpress.frame import Colour, Image

Inks = tuple[float, ...]  # cyan, magenta, yellow and black, from 0 to 1

_MOST_INK = 2.38  # 240%, less what rounding can add; more than that dries badly on plain paper
_SOLID_BLACK = (0.0, 0.0, 0.0, 1.0)
_DARK = 0.18  # the luminance that stands out equally from black and from white
_LUMINANCE = (0.2126, 0.7152, 0.0722)


def colour_inks(colour: Colour) -> Inks:
    return _separate(*_channels(colour))


def text_inks(colour: Colour) -> Inks:
    """Dark text is solid black, which stays sharp when the inks are out of register."""
    linear = (channel**2.2 for channel in _channels(colour))
    luminance = sum(share * light for share, light in zip(_LUMINANCE, linear, strict=True))
    return _SOLID_BLACK if luminance < _DARK else colour_inks(colour)


def picture_inks(image: Image) -> bytes:
    """Four bytes for each pixel, row by row."""
    import PIL.Image

    with PIL.Image.open(BytesIO(image.data)) as picture:
        return picture.convert("RGB").filter(_lookup_table()).tobytes()


@cache
def _lookup_table() -> Any:
    from PIL.ImageFilter import Color3DLUT

    return Color3DLUT.generate(33, _separate, channels=4, target_mode="CMYK")


def _channels(colour: Colour) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _separate(red: float, green: float, blue: float) -> Inks:
    light = max(red, green, blue)
    if not light:
        return _SOLID_BLACK
    black = 1 - light
    colours = [1 - channel / light for channel in (red, green, blue)]
    share = (_MOST_INK - black) / max(sum(colours), _MOST_INK - black)
    return (*(ink * share for ink in colours), black)
