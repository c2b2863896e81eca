"""Reads numbers, lengths, colours and transforms. A value that is partly wrong is a ValueError."""

import colorsys
import math
import re
from functools import lru_cache

from kitpress.geometry import IDENTITY, Point, Rect, Size, Transform

MM_PER_PX = 25.4 / 96
NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBER = re.compile(f"({NUMBER})")
_LENGTH = re.compile(rf"\s*({NUMBER})(px|mm|cm|in|pt|pc|%|)\s*")
FONT_LENGTH = re.compile(rf"\s*({NUMBER})(em|ex)\s*")
_PX_PER_UNIT = {"": 1, "px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 4 / 3, "pc": 16}
_CALL = re.compile(r"\b(\w+)\s*\(([^()]*)\)")
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_ALIGN = re.compile(r"x(Min|Mid|Max)Y(Min|Mid|Max)(?:\s+(meet|slice))?")
_SHARE = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
SEPARATORS = " ,\t\r\n"
LARGEST = 1e9


class UnsupportedError(Exception):
    """Valid SVG that cannot be drawn, even as pixels."""

    def __init__(self, feature: str, hint: str) -> None:
        super().__init__(f"{feature} cannot be drawn")
        self.hint = hint


class NeedsPixelsError(Exception):
    """Valid SVG that paths cannot show. The message names the feature, such as "a gradient"."""


def number(text: str) -> float:
    value = float(text)
    if not abs(value) < LARGEST:
        raise ValueError(f"the number {text[:30]} is too large")
    return value


def numbers(text: str) -> list[float]:
    parts = _NUMBER.split(text)
    if stray := "".join(parts[::2]).strip(SEPARATORS):
        raise ValueError(f"'{stray[:30]}' is not a number")
    return list(map(number, parts[1::2]))


@lru_cache(maxsize=1024)
def length(text: str, whole: float) -> float:
    """Returns a length in SVG's user units. A percentage is a share of `whole`."""
    match = _LENGTH.fullmatch(text)
    if not match and FONT_LENGTH.fullmatch(text):
        raise NeedsPixelsError("a length that depends on a font")
    if not match:
        raise ValueError(f"'{text}' is not a length such as 12, 5mm or 50%")
    return number(match[1]) * (whole / 100 if match[2] == "%" else _PX_PER_UNIT[match[2]])


def diagonal(viewport: Size) -> float:
    """Returns the length that a percentage refers to when it has no direction."""
    return math.hypot(*viewport) / math.sqrt(2)


@lru_cache(maxsize=256)
def share(text: str, whole: float = 1.0) -> float:
    """Returns a share from 0 to 1, for a percentage or a number out of `whole`."""
    return min(1.0, max(0.0, length(text, whole) / whole))


@lru_cache(maxsize=256)
def colour(text: str) -> tuple[str, float]:
    """Returns the colour as #rrggbb, and its opacity."""
    name = text.lower()
    if match := _HEX.fullmatch(name):
        digits = match[1] if len(match[1]) > 4 else "".join(2 * digit for digit in match[1])
        return f"#{digits[:6]}", int(digits[6:] or "ff", 16) / 255
    if name == "transparent":
        return "#000000", 0.0
    if (call := _CALL.fullmatch(name)) and call[1] in ("rgb", "rgba", "hsl", "hsla"):
        parts = re.split(r"[\s,/]+", call[2].strip())
        if len(parts) in (3, 4):
            channels = _channels(call[1], *parts[:3])
            digits = "".join(f"{round(255 * channel):02x}" for channel in channels)
            return f"#{digits}", share(parts[3]) if parts[3:] else 1.0
    import webcolors  # late: most art names no colour

    try:
        return webcolors.name_to_hex(name), 1.0
    except ValueError:
        raise ValueError(f"'{text}' is not a colour such as #1b7fb5 or teal") from None


def _channels(model: str, first: str, second: str, third: str) -> tuple[float, float, float]:
    if model.startswith("rgb"):
        return share(first, 255), share(second, 255), share(third, 255)
    hue = length(first.removesuffix("deg"), 360) / 360
    return colorsys.hls_to_rgb(hue % 1, share(third, 100), share(second, 100))


def transform(text: str) -> Transform:
    if _CALL.sub("", text).strip(SEPARATORS) not in ("", "none"):
        raise ValueError(f"'{text}' is not a transform")
    whole = IDENTITY
    for name, arguments in _CALL.findall(text):
        whole = _step(name, numbers(arguments)).then(whole)
    return whole


def _step(name: str, values: list[float]) -> Transform:
    match name, len(values):
        case "matrix", 6:
            return Transform(*values)
        case "translate", 1 | 2:
            return Transform.shift(values[0], sum(values[1:]))
        case "scale", 1 | 2:
            return Transform.scale(*values)
        case "rotate", 1 | 3:
            return Transform.turn(values[0], Point(*(values[1:] or (0.0, 0.0))))
        case "skewX", 1:
            return Transform(c=math.tan(math.radians(values[0])))
        case "skewY", 1:
            return Transform(b=math.tan(math.radians(values[0])))
    raise ValueError(f"'{name}' with {len(values)} numbers is not a transform")


def view_box(text: str) -> Rect:
    values = numbers(text)
    if len(values) != 4 or min(values[2:]) < 1 / LARGEST:
        raise ValueError(f"the viewBox '{text}' needs x, y, and a width and height above 0")
    return Rect(*values)


def fitting(box: Rect, port: Rect, aspect: str) -> Transform:
    """Maps a viewBox to its viewport: https://www.w3.org/TR/SVG2/coords.html#ViewBoxAttribute"""
    across, down = port.width / box.width, port.height / box.height
    x, y = port.x - box.x * across, port.y - box.y * down
    if aspect.split()[:1] == ["none"]:
        return Transform(across, 0.0, 0.0, down, x, y)
    match = _ALIGN.fullmatch(aspect.strip())
    if not match:
        raise ValueError(f"'{aspect}' is not a value of preserveAspectRatio")
    scale = max(across, down) if match[3] == "slice" else min(across, down)
    x = port.x - box.x * scale + (port.width - box.width * scale) * _SHARE[match[1]]
    y = port.y - box.y * scale + (port.height - box.height * scale) * _SHARE[match[2]]
    return Transform(scale, 0.0, 0.0, scale, x, y)
