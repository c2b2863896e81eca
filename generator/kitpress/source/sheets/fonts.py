"""What a workbook's fonts and fills do to a cell's text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitpress.source.rich_text import PLAIN, Style, rich
from kitpress.source.symbol_fonts import real_characters

_DARKEST_COLOUR, _LIGHTEST_FILL = 0x50, 0xFA


class Font(NamedTuple):
    name: str = ""
    style: Style = PLAIN

    def on(self, fill: str) -> "Font":
        return Font(self.name, self.style._replace(highlight=fill)) if fill else self


def written(runs: Sequence[tuple[str, Font]]) -> str:
    """Returns the text as these fonts show it."""
    if len(runs) == 1 and (font := runs[0][1]).style == PLAIN:
        return real_characters(runs[0][0], font.name)
    return rich((real_characters(text, font.name), font.style) for text, font in runs)


def text_colour(rgb: Iterable[int]) -> str:
    """Returns nothing for black, or for the dark grey of text that is pasted from the web."""
    colour = bytes(rgb)
    return f"#{colour.hex()}" if max(colour, default=0) > _DARKEST_COLOUR else ""


def fill_colour(rgb: Iterable[int]) -> str:
    """Returns nothing for white."""
    colour = bytes(rgb)
    return f"#{colour.hex()}" if min(colour, default=255) < _LIGHTEST_FILL else ""
