"""The editions of a kit: in colour, in grey, and as line art for a photocopier."""

from typing import Literal, TypeAlias

from kitpress.frame import Frame
from kitpress.layout.ink.greys import Greys
from kitpress.layout.ink.line_art import LineArt
from kitpress.layout.theme import Theme

__all__ = ["InkMode", "Inker"]

InkMode: TypeAlias = Literal["colour", "grey", "low"]


class Inker:
    """Redraws finished pages and faces. A frame that was shared is still shared afterwards."""

    def __init__(self, mode: InkMode, theme: Theme) -> None:
        editions: dict[InkMode, Greys | LineArt | None] = {
            "colour": None,
            "grey": Greys(),
            "low": LineArt(theme.patterns),
        }
        self._edition = editions[mode]

    def __call__(self, frame: Frame) -> Frame:
        return self._edition.frame(frame) if self._edition else frame
