"""A chunk is the shaped text between two places where a line may break."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

from kitpress.frame.glyphs import EM, UNDERLINE_WIDTH, Font, Word
from kitpress.text.content import Icon, Run
from kitpress.text.scripts import Room, is_nastaliq
from kitpress.text.shaper import Shaper

SOFT_HYPHEN = "\u00ad"
_SPACES = " \n\u3000\u2002\u2003\u2009\u200a\u200b"
_DEFAULT_LEADING = 1.3
_ICON_HEIGHT = 1.2 * EM
_ICON_MARGIN = 0.04 * EM
_SHIFTED_SCALE = 0.72
_RISES = {"": 0.0, "sup": 0.36 * EM, "sub": -0.16 * EM}
_UNDERLINE_DEPTH = 0.13 * EM
_width_of: Callable[["Part"], float] = attrgetter("width")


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


class Look(NamedTuple):
    """How words are drawn. Neighbours with the same look are drawn together."""

    colour: str | None = None
    scale: float = 1.0
    rise: float = 0.0  # above the baseline
    underlined: bool = False


@dataclass(slots=True, eq=False)
class Part:
    content: Word | InlineIcon
    level: int
    width: float
    look: Look
    depth: float = 0.0  # how far below the baseline its underline must be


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
    indent: float = 0.0  # the room that it needs before it, at the start of a line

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
            max(self.indent, other.indent - self.advance),
        )


class ChunkCache(dict[str, Chunk]):
    """The chunks of one style and bidi level, by their text. Each is made when first needed."""

    def __init__(self, shaper: Shaper, leading: float | None, run: Run, level: int) -> None:
        self._shaper = shaper
        scale = _SHIFTED_SCALE if run.shift else 1.0
        self._look = Look(run.colour, scale, _RISES[run.shift], run.underline)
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
            self._room.holding(self._needed(shaped.room, within)),
            shaped.smallest_size,
            shaped.missing,
            text.endswith("\n"),
            _shared(frozenset([part.content.font.name for part in within + ending])),  # type: ignore[union-attr]
            _overhang(shaped.words) * self._look.scale if rtl else 0.0,
        )

    def icon(self, icon: Icon) -> Chunk:
        scale = _ICON_HEIGHT / icon.frame.height
        width = icon.frame.width * scale + 2 * _ICON_MARGIN
        top = (_ICON_HEIGHT + self._shaper.cap_height) / 2
        parts = (
            Part(InlineIcon(icon, width, _ICON_MARGIN, top, scale), self._level, width, Look()),
        )
        return Chunk(parts, parts, width, width, self._room.holding(Room(top, _ICON_HEIGHT - top)))

    def _shape_spaces(self, spaces: str) -> tuple[Part, ...]:
        return self._parts(self._shaper.shape(spaces, bool(self._level % 2)).words)

    def _parts(self, words: Sequence[Word]) -> tuple[Part, ...]:
        look = self._look
        parts = tuple([Part(word, self._level, word.width * look.scale, look) for word in words])
        for part, word in zip(parts, words, strict=True) if look.underlined else ():
            part.depth = _depth(word)
        return parts

    def _needed(self, room: Room, parts: Sequence[Part]) -> Room:
        """Returns the room that the letters need once they are moved and underlined."""
        _, scale, rise, underlined = self._look
        if not (rise or underlined):
            return room
        below = max([room.below, *(part.depth + 2 * UNDERLINE_WIDTH for part in parts)])
        return Room(room.above * scale + rise, below * scale - rise)


def _depth(word: Word) -> float:
    """An underline may cross the tail of a Latin letter, but not a dot or a vowel below a word."""
    if word.text.isascii():
        return _UNDERLINE_DEPTH
    font = _opened(word.font)
    boxes = ((font.get_glyph_extents(glyph.id), glyph.dy) for glyph in word.glyphs)
    lowest = max((-(box.y_bearing + box.height + dy) for box, dy in boxes if box), default=0)
    return float(max(_UNDERLINE_DEPTH, lowest + UNDERLINE_WIDTH))


def _overhang(words: Sequence[Word]) -> float:
    """Returns how far Nastaliq reaches to the right of its start, as the strokes of گ and ک do."""
    reach = right = 0.0
    for word in words:
        x = right = right - word.width
        for glyph in word.glyphs if is_nastaliq(word.font.name) else ():
            if box := _opened(word.font).get_glyph_extents(glyph.id):
                reach = max(reach, x + glyph.dx + box.x_bearing + box.width)
            x += glyph.advance
    return reach


_opened = lru_cache(maxsize=16)(Font.open)


@lru_cache(maxsize=256)
def _shared(fonts: frozenset[str]) -> frozenset[str]:
    """Returns one object for equal sets, which saves memory and is quick to compare."""
    return fonts


def _width(parts: Sequence[Part]) -> float:
    return sum(map(_width_of, parts))
