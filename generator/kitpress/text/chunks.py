"""A chunk is the shaped text between two places where a line may break."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

from kitpress.frame.glyphs import EM, Word
from kitpress.text.content import Icon
from kitpress.text.scripts import Room
from kitpress.text.shaper import Shaper

SOFT_HYPHEN = "\u00ad"
_SPACES = " \n\u3000\u2002\u2003\u2009\u200a\u200b"
_DEFAULT_LEADING = 1.3
_ICON_HEIGHT = 1.2 * EM
_ICON_MARGIN = 0.04 * EM
_width_of: Callable[["Part"], float] = attrgetter("content.width")


class InlineIcon(NamedTuple):
    """An icon's place in a line, in thousandths of an em."""

    icon: Icon
    width: float
    margin: float
    top: float  # above the baseline
    scale: float  # for each millimetre of its frame

    @property
    def text(self) -> str:
        return self.icon.label


@dataclass(slots=True, eq=False)
class Part:
    content: Word | InlineIcon
    level: int
    colour: str | None


@dataclass(slots=True, eq=False)
class Chunk:
    """A chunk is drawn as `within` in the middle of a line, and as `ending` at the end of one."""

    within: tuple[Part, ...]  # with the spaces that follow
    ending: tuple[Part, ...]  # without them, and with a soft hyphen shown
    advance: float
    width: float
    room: Room
    smallest_size: float = 0.0
    missing: str = ""
    ends_line: bool = False
    fonts: frozenset[str] = frozenset()  # their names

    def then(self, other: "Chunk") -> "Chunk":
        """Returns both chunks as one, so that no line breaks between them."""
        within = self.within + other.within
        ending = self.within + other.ending if other.ending else self.ending
        return Chunk(
            within,
            ending,
            _width(within),
            _width(ending),
            self.room.holding(other.room),
            max(self.smallest_size, other.smallest_size),
            self.missing + other.missing,
            other.ends_line,
            _shared(self.fonts | other.fonts),
        )


class ChunkCache(dict[str, Chunk]):
    """The chunks of one style and bidi level, by their text. Each is made when first needed."""

    def __init__(
        self, shaper: Shaper, leading: float | None, colour: str | None, level: int
    ) -> None:
        self._shaper = shaper
        self._colour = colour
        self._level = level
        self._spaces = cache(self._shape_spaces)
        height = EM * (_DEFAULT_LEADING if leading is None else leading)
        # Capitals sit in the middle of the line, so that a numeral is centred in a badge.
        self._room = Room((height + shaper.cap_height) / 2, (height - shaper.cap_height) / 2)

    def __missing__(self, text: str) -> Chunk:
        chunk = self[text] = self.make(text)
        return chunk

    def make(self, text: str, before: str = "", after: str = "") -> Chunk:
        word = text.rstrip(_SPACES)
        spaces = text[len(word) :].replace("\n", "")
        rtl = bool(self._level % 2)
        shaped = self._shaper.shape(word.replace(SOFT_HYPHEN, ""), rtl, before, after)
        within = ending = self._parts(shaped.words)
        advance = width = _width(within)
        if spaces:
            within += self._spaces(spaces)
            advance = _width(within)
        elif after and text.endswith(SOFT_HYPHEN):
            ending += self._parts(self._shaper.shape("-", rtl).words)
            width = _width(ending)
        return Chunk(
            within,
            ending,
            advance,
            width,
            self._room.holding(shaped.room),
            shaped.smallest_size,
            shaped.missing,
            text.endswith("\n"),
            _shared(frozenset([part.content.font.name for part in within + ending])),  # type: ignore[union-attr]
        )

    def icon(self, icon: Icon) -> Chunk:
        scale = _ICON_HEIGHT / icon.frame.height
        width = icon.frame.width * scale + 2 * _ICON_MARGIN
        top = (_ICON_HEIGHT + self._shaper.cap_height) / 2
        parts = (Part(InlineIcon(icon, width, _ICON_MARGIN, top, scale), self._level, None),)
        return Chunk(parts, parts, width, width, self._room.holding(Room(top, _ICON_HEIGHT - top)))

    def _shape_spaces(self, spaces: str) -> tuple[Part, ...]:
        return self._parts(self._shaper.shape(spaces, bool(self._level % 2)).words)

    def _parts(self, words: Sequence[Word]) -> tuple[Part, ...]:
        return tuple([Part(word, self._level, self._colour) for word in words])


@lru_cache(maxsize=256)
def _shared(fonts: frozenset[str]) -> frozenset[str]:
    """Returns one object for equal sets, which saves memory and is quick to compare."""
    return fonts


def _width(parts: Sequence[Part]) -> float:
    return sum(map(_width_of, parts))
