"""How light colours are, and how far apart, as WCAG 2 measures it."""

from functools import lru_cache

from kitpress.frame import Colour

BLACK = "#000000"
WHITE = "#ffffff"


@lru_cache(maxsize=1024)
def luminance(colour: Colour) -> float:
    """Returns 0 for black to 1 for white: https://www.w3.org/TR/WCAG22/#dfn-relative-luminance"""
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=1024)
def contrast(first: Colour, second: Colour) -> float:
    """Returns the contrast ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def grey(colour: Colour) -> Colour:
    """Returns the grey that is just as light, so that every contrast is kept."""
    light = luminance(colour)
    value = light * 12.92 if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return "#" + f"{round(value * 255):02x}" * 3


def blend(colour: Colour, opacity: float, under: Colour) -> Colour:
    if opacity >= 1:
        return colour
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(under[1:]), strict=True)
    return "#" + bytes(round(top * opacity + low * (1 - opacity)) for top, low in pairs).hex()
