"""Turns a word into glyphs, in as few fonts as its characters allow."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import Any

from kitpress.frame.glyphs import Font, Glyph, Word
from kitpress.text.fallback import FontChooser
from kitpress.text.fonts import FontLibrary
from kitpress.text.scripts import (
    EMOJI_SEQUENCE,
    NO_ROOM,
    Room,
    is_attached,
    room_for,
    script_of,
    shared_room,
    smallest_size,
)

_USUAL_CAP_HEIGHT = 700
_PUNCTUATION = ".,:;?!،؟"
_RECENT_WORDS = 2048  # a word comes again in another colour, or without its space


@dataclass(slots=True)
class Shaped:
    words: tuple[Word, ...]  # in reading order
    room: Room  # enough for the script, and for these glyphs
    smallest_size: float
    missing: str


class Shaper:
    """Shapes in one family, weight, slant and language."""

    def __init__(self, library: FontLibrary, language: str, chooser: FontChooser) -> None:
        import uharfbuzz

        self._harfbuzz = uharfbuzz
        self._flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._language = language.replace("_", "-") if language and language.isascii() else "und"
        self._chooser = chooser
        self._glyphs_of = cache(lambda font: _Glyphs(library.open(font)))
        self.shape = lru_cache(_RECENT_WORDS)(self._shape)
        font = library.open(self._chooser.first)
        capital = font.get_nominal_glyph(ord("H"))
        box = capital and font.get_glyph_extents(capital)
        self.cap_height: int = (box and 2 * box.y_bearing + box.height) or _USUAL_CAP_HEIGHT

    def _shape(self, text: str, rtl: bool, before: str = "", after: str = "") -> Shaped:
        """`before` and `after` are the rest of the word, which Arabic letters join on to."""
        words, missing = [], ""
        room, smallest = NO_ROOM, 0.0
        whole, start = before + text + after, len(before)
        for part, script, font in self._in_one_font(text) or self._split(text):
            shaped = font and self._word(whole, start, start + len(part), script, font, rtl)
            start += len(part)
            if shaped is None:
                missing += part
            elif (word := shaped[0]).glyphs:
                words.append(word)
                room = shaped[1].holding(room)
                smallest = max(smallest, smallest_size(script))
        return Shaped(tuple(words), room, smallest, missing)

    def _in_one_font(self, text: str) -> list[tuple[str, str, Font | None]]:
        """A quick `_split` for the usual word: letters of one script, then perhaps punctuation."""
        letters = text.rstrip(_PUNCTUATION)
        scripts = set(map(script_of, letters))
        if len(scripts) == 1 and (script := scripts.pop()):
            font = self._chooser.choose(letters, script)
            if font and (letters == text or self._chooser.covers(font, text)):
                return [(text, script, font)]
        return []

    def _split(self, text: str) -> Iterator[tuple[str, str, Font | None]]:
        """Yields the parts of the text that have one script and one font."""
        chooser = self._chooser
        for script, clusters in _by_script(text):
            letters = "".join(cluster for cluster in clusters if script_of(cluster[0]))
            main = chooser.choose(letters, script) if letters else None
            parts = [part for cluster in clusters for part in self._assign(cluster, script, main)]
            for font, same in groupby(parts, lambda part: part[1]):
                yield "".join(part for part, _ in same), script, font

    def _assign(
        self, cluster: str, script: str, main: Font | None
    ) -> list[tuple[str, Font | None]]:
        """Chooses fonts for a cluster. Punctuation follows its word, and all digits look alike."""
        chooser = self._chooser
        if main and not "0" <= cluster[0] <= "9" and chooser.covers(main, cluster):
            return [(cluster, main)]
        if font := chooser.choose(cluster, script):
            return [(cluster, font)]
        return [(character, chooser.choose(character, script)) for character in cluster]

    def _word(
        self, whole: str, start: int, stop: int, script: str, font: Font, rtl: bool
    ) -> tuple[Word, Room] | None:
        """Shapes `whole[start:stop]`. Returns None if the font lacks one of its characters."""
        known = self._glyphs_of(font)
        buffer = self._harfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, whole)), start, stop - start)
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.script = script or "Zyyy"
        buffer.language = self._language
        buffer.flags = self._flags
        self._harfbuzz.shape(known.font, buffer)
        glyphs, width = [], 0
        above, below = room_for(script, font)
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            if not (glyph_id := info.codepoint):
                return None
            advance = at.x_advance
            glyph, up, down = known[
                glyph_id, advance, at.x_offset, at.y_offset, info.cluster - start
            ]
            glyphs.append(glyph)
            width += advance
            if up > above:
                above = up
            if down > below:
                below = down
        word = Word(font, whole[start:stop], tuple(glyphs), width, rtl)
        return word, shared_room(above, below)


class _Glyphs(dict[tuple[int, ...], tuple[Glyph, int, int]]):
    """The glyphs of one font, each with how far its ink reaches above and below the baseline.

    Words share these glyphs, which keeps a large deck small in memory.
    """

    def __init__(self, font: Any) -> None:
        self.font = font
        self._extents = cache(font.get_glyph_extents)

    def __missing__(self, values: tuple[int, ...]) -> tuple[Glyph, int, int]:
        glyph = Glyph(*values)
        box = self._extents(glyph.id)
        top, bottom = (box.y_bearing, box.y_bearing + box.height) if box else (0, 0)
        return self.setdefault(values, (glyph, top + glyph.dy, -bottom - glyph.dy))


def _by_script(text: str) -> list[tuple[str, list[str]]]:
    """Groups letters and their marks by script. A shared character joins its neighbours."""
    groups: list[tuple[str, list[str]]] = []
    current = next(filter(None, map(script_of, text)), "")
    for previous, character in pairwise(f" {text}"):
        is_joined = previous == "\u200d" and EMOJI_SEQUENCE.match(previous + character)
        if groups and (is_joined or is_attached(character)):
            groups[-1][1][-1] += character
            continue
        current = script_of(character) or current
        if not groups or groups[-1][0] != current:
            groups.append((current, []))
        groups[-1][1].append(character)
    return groups
