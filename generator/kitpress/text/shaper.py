"""Turns a word into glyphs, in as few fonts as its characters allow."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from kitpress.frame.glyphs import Font, Glyph, Word
from kitpress.text.fallback import FontChooser
from kitpress.text.fonts import FontLibrary
from kitpress.text.scripts import NO_ROOM, Room, clings, room_for, script_of, smallest_size

_USUAL_CAP_HEIGHT = 700


@dataclass(slots=True)
class Shaped:
    words: tuple[Word, ...]  # in reading order
    room: Room  # for the script, and for the ink of these very glyphs
    smallest_size: float
    missing: str


class Shaper:
    """Shapes in one family, weight, slant and language."""

    def __init__(
        self, library: FontLibrary, language: str, family: str, weight: int, italic: bool
    ) -> None:
        import uharfbuzz

        self._harfbuzz = uharfbuzz
        self._library = library
        self._language = language.replace("_", "-") if language.isascii() else ""
        self._chooser = FontChooser(library, language, family, weight, italic)
        self._ink: dict[Font, dict[int, tuple[int, int]]] = {}
        self._glyphs: dict[tuple[int, ...], Glyph] = {}
        self._shaped: dict[tuple[str, bool, str, str], Shaped] = {}
        self.fonts_used: set[Font] = set()
        font = library.open(self._chooser.first)
        capital = font.get_nominal_glyph(ord("H"))
        top, bottom = self._ink_of(self._chooser.first, capital) if capital else (0, 0)
        self.cap_height = top + bottom or _USUAL_CAP_HEIGHT

    def shape(self, text: str, rtl: bool, before: str = "", after: str = "") -> Shaped:
        """`before` and `after` are the rest of the word, which Arabic letters join on to."""
        key = (text, rtl, before, after)
        return self._shaped.get(key) or self._shaped.setdefault(key, self._shape(*key))

    def _shape(self, text: str, rtl: bool, before: str, after: str) -> Shaped:
        words, missing = [], ""
        room, smallest = NO_ROOM, 0.0
        whole, start = before + text + after, len(before)
        for part, script, font in self._split(text):
            word = font and self._word(whole, start, start + len(part), script, font, rtl)
            start += len(part)
            if word is None:
                missing += part
            elif word.glyphs:
                words.append(word)
                self.fonts_used.add(word.font)
                room = self._room(word, script).holding(room)
                smallest = max(smallest, smallest_size(script))
        return Shaped(tuple(words), room, smallest, missing)

    def _split(self, text: str) -> Iterator[tuple[str, str, Font | None]]:
        """Stretches of one script and font."""
        chooser = self._chooser
        scripts = set(map(script_of, text))
        if len(scripts) == 1 and "" not in scripts:
            (script,) = scripts
            if font := chooser.choose(text, script):
                yield text, script, font
                return
        for script, clusters in _by_script(text):
            letters = "".join(cluster for cluster in clusters if script_of(cluster[0]))
            main = chooser.choose(letters, script) if letters else None
            parts = [part for cluster in clusters for part in self._assign(cluster, script, main)]
            for font, same in groupby(parts, lambda part: part[1]):
                yield "".join(part for part, _ in same), script, font

    def _assign(
        self, cluster: str, script: str, main: Font | None
    ) -> list[tuple[str, Font | None]]:
        """Punctuation matches its word; digits match the other digits."""
        chooser = self._chooser
        if main and not "0" <= cluster[0] <= "9" and chooser.covers(main, cluster):
            return [(cluster, main)]
        if font := chooser.choose(cluster, script):
            return [(cluster, font)]
        return [(character, chooser.choose(character, script)) for character in cluster]

    def _word(
        self, whole: str, start: int, stop: int, script: str, font: Font, rtl: bool
    ) -> Word | None:
        harfbuzz = self._harfbuzz
        buffer = harfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, whole)), start, stop - start)
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.script = script or "Zyyy"
        buffer.language = self._language or "und"
        buffer.flags = harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        harfbuzz.shape(self._library.open(font), buffer)
        glyphs, width, known = [], 0, self._glyphs
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            values = (info.codepoint, at.x_advance, at.x_offset, at.y_offset, info.cluster - start)
            if not values[0]:
                return None  # The font's box for a character that it lacks.
            # Words share their glyphs, which keeps a large deck small in memory.
            glyphs.append(known.get(values) or known.setdefault(values, Glyph(*values)))
            width += values[1]
        return Word(font, whole[start:stop], tuple(glyphs), width, rtl)

    def _room(self, word: Word, script: str) -> Room:
        above, below = room_for(script, word.font)
        known = self._ink.setdefault(word.font, {})
        for glyph, _, _, dy, _ in word.glyphs:
            top, bottom = known.get(glyph) or known.setdefault(
                glyph, self._ink_of(word.font, glyph)
            )
            if top + dy > above:
                above = top + dy
            if -bottom - dy > below:
                below = -bottom - dy
        return Room(above, below)

    def _ink_of(self, font: Font, glyph: int) -> tuple[int, int]:
        box = self._library.open(font).get_glyph_extents(glyph)
        return (box.y_bearing, box.y_bearing + box.height) if box else (0, 0)


def _by_script(text: str) -> list[tuple[str, list[str]]]:
    """Letters with their marks, by script. Shared characters join the script beside them."""
    groups: list[tuple[str, list[str]]] = []
    current = next(filter(None, map(script_of, text)), "")
    for character in text:
        if groups and clings(character):
            groups[-1][1][-1] += character
            continue
        current = script_of(character) or current
        if not groups or groups[-1][0] != current:
            groups.append((current, []))
        groups[-1][1].append(character)
    return groups
