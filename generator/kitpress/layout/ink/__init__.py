"""Redraws a kit in colour, in grey, and as line art for a photocopier."""

from kitpress.choices import Ink
from kitpress.frame import Frame
from kitpress.layout.ink.greys import Greys
from kitpress.layout.ink.line_art import LineArt
from kitpress.layout.theme import Theme

__all__ = ["Inker"]


class Inker:
    """Redraws finished pages and faces. A frame that was shared is still shared afterwards."""

    def __init__(self, mode: Ink, theme: Theme) -> None:
        painters: dict[Ink, Greys | LineArt | None] = {
            Ink.COLOUR: None,
            Ink.GREY: Greys(),
            Ink.LOW: LineArt(theme.patterns),
        }
        self._painter = painters[mode]

    def __call__(self, frame: Frame) -> Frame:
        return self._painter.frame(frame) if self._painter else frame
