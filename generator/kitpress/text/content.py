"""The text and icons to set, and their style."""

from typing import NamedTuple, TypeAlias

from kitpress.frame import Frame
from kitpress.source.rich_text import Shift

DEFAULT_FAMILY = "Noto Sans"


class TextStyle(NamedTuple):
    family: str = DEFAULT_FAMILY
    weight: int = 400
    italic: bool = False
    leading: float | None = None  # line height in em; a line with taller letters gets more


class Run(NamedTuple):
    """Text in one weight and colour. A newline in it ends the line."""

    text: str
    bold: bool = False
    italic: bool = False
    colour: str | None = None
    underline: bool = False
    shift: Shift = ""


class Icon(NamedTuple):
    """A picture among the words. The label stands for it in plain text."""

    frame: Frame
    label: str


Inline: TypeAlias = Run | Icon
