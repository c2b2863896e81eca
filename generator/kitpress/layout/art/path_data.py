"""Path data to moves, lines and cubic curves: https://www.w3.org/TR/SVG2/paths.html#PathData

Points are complex numbers here, x + yj, so that they can be added and turned.
"""

import cmath
import math
import re
from collections.abc import Iterator

from kitpress.frame import Segment
from kitpress.layout.art.values import LARGEST, NUMBER, SEPARATORS, numbers

_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
# An arc's two flags are single digits, and need no space after them.
_ARC = re.compile(
    r"[\s,]*".join([f"((?>{NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{NUMBER}))"] * 2)
)


def parse_path(data: str) -> tuple[Segment, ...]:
    segments: list[Segment] = []
    here = start = handle = 0j
    last = ""
    for letter, values in _commands(data):
        verb = letter.upper()
        origin = here if letter.islower() else 0j
        if last == "Z" and verb != "M":
            segments.append(("M", (here.real, here.imag)))
        if verb == "Z":
            points = [start]
        elif verb == "H":
            points = [complex(origin.real + values[0], here.imag)]
        elif verb == "V":
            points = [complex(here.real, origin.imag + values[0])]
        else:
            first = 5 if verb == "A" else 0
            points = [origin + complex(*values[i : i + 2]) for i in range(first, len(values), 2)]
        if verb in "ST":
            smooth = last in ("CS" if verb == "S" else "QT")
            points.insert(0, 2 * here - handle if smooth else here)
        end = points[-1]
        if verb == "M":
            segments.append(("M", (end.real, end.imag)))
            start = end
        elif verb == "Z":
            segments.append(("Z", ()))
        elif verb in "CS":
            handle = points[1]
            segments.append(_curve(*points))
        elif verb in "QT":
            handle = points[0]
            segments.append(_curve((here + 2 * handle) / 3, (end + 2 * handle) / 3, end))
        elif verb == "A" and min(abs(values[0]), abs(values[1]), abs(end - here)) > 1 / LARGEST:
            segments.extend(_arc(here, end, values))
        else:
            segments.append(("L", (end.real, end.imag)))
        here, last = end, verb
    return tuple(segments)


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """Yields each command with its numbers. One letter can stand for several commands."""
    if data.strip() in ("", "none"):
        return
    if data.lstrip(SEPARATORS)[:1] not in ("M", "m"):
        raise ValueError("path data must begin with M")
    for letter, text in _COMMAND.findall(data):
        values = numbers(_ARC.sub(r"\1 \2 \3 \4 \5 \6 \7 ", text) if letter in "Aa" else text)
        count = _ARGUMENTS[letter.upper()]
        if not count and not values:
            yield letter, values
            continue
        if not count or not values or len(values) % count:
            raise ValueError(f"'{letter}' in path data takes {count} numbers, not {len(values)}")
        for first in range(0, len(values), count):
            yield letter, values[first : first + count]
            letter = {"M": "L", "m": "l"}.get(letter, letter)


def _curve(first: complex, second: complex, end: complex) -> Segment:
    return "C", (first.real, first.imag, second.real, second.imag, end.real, end.imag)


def _arc(start: complex, end: complex, values: list[float]) -> Iterator[Segment]:
    """Yields an arc's curves: https://www.w3.org/TR/SVG2/implnote.html#ArcImplementationNotes"""
    rx, ry, degrees, large, clockwise = abs(values[0]), abs(values[1]), *values[2:5]
    tilt = cmath.rect(1, math.radians(degrees))
    half_chord = (start - end) / 2 / tilt
    half_chord = complex(half_chord.real / rx, half_chord.imag / ry)
    if (excess := abs(half_chord)) > 1:
        rx, ry, half_chord = rx * excess, ry * excess, half_chord / excess
    side = 1j if bool(large) == bool(clockwise) else -1j
    centre = side * half_chord * math.sqrt(max(0.0, 1 / abs(half_chord) ** 2 - 1))
    sweep = 2 * math.asin(min(1.0, abs(half_chord)))
    sweep = (math.tau - sweep if large else sweep) * (1 if clockwise else -1)

    def on_page(radius: complex) -> complex:
        point = centre + radius
        return complex(point.real * rx, point.imag * ry) * tilt + (start + end) / 2

    steps = max(1, math.ceil(abs(sweep) / (math.pi / 2) - 1e-9))
    reach = 4j / 3 * math.tan(sweep / steps / 4)
    radius = half_chord - centre
    for _ in range(steps):
        before, radius = radius, radius * cmath.rect(1, sweep / steps)
        yield _curve(on_page(before * (1 + reach)), on_page(radius * (1 - reach)), on_page(radius))
