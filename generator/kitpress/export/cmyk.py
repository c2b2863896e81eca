"""Converts colours and pictures to the four inks of a press. Grey uses only black ink."""

from functools import cache, lru_cache
from io import BytesIO
from operator import mul
from typing import Any

from kitpress.frame import Colour

Inks = tuple[float, ...]  # cyan, magenta, yellow and black, from 0 to 1

_MOST_INK = 2.38  # 240%, less what rounding can add; more than that dries badly on plain paper
_SOLID_BLACK = (0.0, 0.0, 0.0, 1.0)
_DARK = 0.18  # the luminance that stands out equally from black and from white
_LUMINANCE = (0.2126, 0.7152, 0.0722)
# Roughly how solid process inks look on paper, by the index 4 × cyan + 2 × magenta + yellow.
_SOLIDS = ("#ffffff", "#fff200", "#ec008c", "#ed1c24", "#00aeef", "#00a651", "#2e3192", "#363639")
_CORRECTIONS = 6


@lru_cache(maxsize=1024)
def colour_inks(colour: Colour) -> Inks:
    return _separate(*_channels(colour))


def text_inks(colour: Colour) -> Inks:
    """Returns solid black for dark text, which stays sharp when the inks do not line up."""
    linear = (channel**2.2 for channel in _channels(colour))
    luminance = sum(share * light for share, light in zip(_LUMINANCE, linear, strict=True))
    return _SOLID_BLACK if luminance < _DARK else colour_inks(colour)


def picture_inks(file: bytes) -> bytes:
    """Returns four bytes for each pixel, row by row."""
    import PIL.Image

    with PIL.Image.open(BytesIO(file)) as picture:
        return picture.convert("RGB").filter(_lookup_table()).tobytes()


@cache
def _lookup_table() -> Any:
    from PIL.ImageFilter import Color3DLUT

    return Color3DLUT.generate(17, _separate, channels=4, target_mode="CMYK")


@lru_cache(maxsize=1024)
def _channels(colour: Colour) -> tuple[float, ...]:
    return tuple(channel / 255 for channel in bytes.fromhex(colour[1:]))


def _separate(*wanted: float) -> Inks:
    """Returns the inks for a colour, corrected in steps because real inks are duller than ideal."""
    asked = list(wanted)
    for _ in range(_CORRECTIONS):
        channels = zip(asked, wanted, _printed(*_ideal_inks(*asked)), strict=True)
        asked = [min(1.0, max(0.0, ask + want - got)) for ask, want, got in channels]
    return _ideal_inks(*asked)


def _printed(cyan: float, magenta: float, yellow: float, black: float) -> list[float]:
    """Returns the colour on paper: each overlap of inks counts by the area that it covers."""
    shares = [
        c * m * y * (1 - black)
        for c in (1 - cyan, cyan)
        for m in (1 - magenta, magenta)
        for y in (1 - yellow, yellow)
    ]
    channels = zip(*map(_channels, _SOLIDS), strict=True)
    return [sum(map(mul, shares, channel)) for channel in channels]


def _ideal_inks(red: float, green: float, blue: float) -> Inks:
    light = max(red, green, blue)
    if not light:
        return _SOLID_BLACK
    black = 1 - light
    colours = [1 - channel / light for channel in (red, green, blue)]
    share = (_MOST_INK - black) / max(sum(colours), _MOST_INK - black)
    return (*(ink * share for ink in colours), black)
