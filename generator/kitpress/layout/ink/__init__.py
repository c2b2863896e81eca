"""Redraws a kit in colour, in grey, and as line art for a photocopier."""

from kitpress.choices import Ink
from kitpress.frame import Frame
from kitpress.layout.ink.greys import Greys
from kitpress.layout.ink.line_art import LineArt
from kitpress.layout.resolution import PRINT_DPI, Resolution
from kitpress.layout.theme import Theme

__all__ = ["Inker"]


class Inker:
    """Redraws finished pages and faces. A frame that was shared is still shared afterwards."""

    def __init__(self, mode: Ink, theme: Theme, dpi: float = PRINT_DPI) -> None:
        self._resolution = Resolution(dpi)
        painters: dict[Ink, Greys | LineArt | None] = {
            Ink.COLOUR: None,
            Ink.GREY: Greys(),
            Ink.LOW: LineArt(theme.patterns),
        }
        self._painter = painters[mode]

    def __call__(self, frame: Frame) -> Frame:
        frame = self._resolution.frame(frame)
        return self._painter.frame(frame) if self._painter else frame
