"""Shaped text, ready to draw."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TextLine:
    """Glyphs on one baseline, starting at the left end (x, y)."""

    x: float
    y: float
    width: float
    size: float  # points
    colour: str
    text: str  # in reading order
