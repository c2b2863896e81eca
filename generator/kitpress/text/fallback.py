"""Chooses a font for some characters. The same fonts always give the same choice."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from kitpress.frame.glyphs import Font
from kitpress.text.content import DEFAULT_FAMILY
from kitpress.text.faces import Face
from kitpress.text.fonts import FontLibrary, Shelf
from kitpress.text.languages import expected_families, is_arabic
from kitpress.text.scripts import EMOJI_SEQUENCE, IGNORABLE, is_nastaliq, script_of

# Family names, best first, after the Noto Sans that is named for the script.
_RANKS = (
    r"noto sans (symbols ?2?|math)$",
    r"noto sans (?!mono)",
    r"(segoe ui( symbol)?|nirmala ui|leelawadee ui|myanmar text|ebrima|gadugi|mv boli)$",
    r".* sangam mn$|(geeza pro|thonburi|kefa|arial|dejavu sans)$",
    r"(?!.*mono).*(sans|gothic)",
    r"hind|noto (?!serif|mono)",
    r"(?!.*(serif|mono|baloo))",
    r"",
)
_PICTOGRAPHS = "\U0001f300"  # the first of them
# These claim every character, and draw a box or nothing.
_PLACEHOLDERS = re.compile(r"\.|last ?resort|adobe (blank|notdef)|unicode bmp fallback")


class FontChooser:
    """Fonts for one family, weight, slant and language."""

    def __init__(
        self, library: FontLibrary, language: str, family: str, weight: int, italic: bool
    ) -> None:
        self._library = library
        self._language = language
        self._weight = weight
        self._italic = italic
        families = map(library.family, (family, DEFAULT_FAMILY))
        self._preferred = [font for faces in families for font in self._fonts(faces)]
        if not self._preferred:
            raise LookupError(f"the font {DEFAULT_FAMILY} is missing: install kitpress again")
        self.first = self._preferred[0]
        self._chosen: dict[tuple[str, str], Font | None] = {}
        self._has: dict[Font, set[str]] = defaultdict(set)
        self._lacks: dict[Font, set[str]] = defaultdict(set)
        self._ranked: dict[tuple[int, str], list[Font]] = {}

    def choose(self, text: str, script: str) -> Font | None:
        """Returns the first font that has all of the text."""
        # The first font that has the first character nearly always has the rest.
        is_word = len(text) > 1 and not EMOJI_SEQUENCE.search(text)
        if is_word and (font := self.choose(text[0], script)) and self.covers(font, text):
            return font
        if (text, script) not in self._chosen:
            fonts = (font for font in self._candidates(text, script) if self.covers(font, text))
            self._chosen[text, script] = next(fonts, None)
        return self._chosen[text, script]

    def covers(self, font: Font, text: str) -> bool:
        has = self._has[font]
        if has.issuperset(text):
            return True
        lacks = self._lacks[font]
        if not lacks.isdisjoint(text):
            return False
        glyph_of = self._library.open(font).get_nominal_glyph
        for character in text:
            # HarfBuzz builds an accented letter from its parts, and any space from the plain one.
            parts = unicodedata.normalize("NFD", character)
            if unicodedata.category(character) == "Zs" and character != "\u3000":
                parts = " "
            drawn = glyph_of(ord(character)) or all(glyph_of(ord(part)) for part in parts)
            if not drawn and not IGNORABLE.match(character):
                lacks.add(character)
                return False
            has.add(character)
        return True

    def _candidates(self, text: str, script: str) -> Iterator[Font]:
        yield from self._preferred
        # Unicode names begin with the script's name, as Noto's families end with it.
        script_name = unicodedata.name(text[0], "").partition(" ")[0].lower() if script else ""
        expected = expected_families(self._language, script)
        is_letter = bool(script_of(text[0]))
        for shelf in self._library.shelves(more_scripts=is_letter):
            if shelf is self._library.kit:
                for family in expected:
                    yield from self._fonts(shelf.get(family.lower(), []))
            yield from self._best_first(shelf, script_name)
            if shelf is self._library.kit:
                if unicodedata.category(text[0]) == "Co":
                    return  # A private character means something else in every other font.
                if EMOJI_SEQUENCE.search(text):  # other fonts would draw its parts side by side
                    yield from self._fonts(self._library.emoji)
                for family in expected:
                    yield from self._fonts(self._library.family(family))
        if not is_letter:
            # These come last, so that a kit that takes a symbol from another font keeps its look.
            emoji, symbols = self._library.emoji, self._library.symbols
            for faces in (emoji, symbols) if text[0] >= _PICTOGRAPHS else (symbols, emoji):
                yield from self._fonts(faces)
            yield from self._best_first(self._library.more_scripts, script_name)

    def _best_first(self, shelf: Shelf, script_name: str) -> list[Font]:
        key = id(shelf), script_name
        if key not in self._ranked:
            families = sorted(shelf, key=lambda family: (_rank(family, script_name), family))
            self._ranked[key] = [
                font
                for family in families
                if not _PLACEHOLDERS.match(family)
                # A kit that has Nastaliq for its Urdu must not print Arabic in it.
                and not (is_nastaliq(family) and is_arabic(self._language))
                for font in self._fonts(shelf[family])
            ]
        return self._ranked[key]

    def _fonts(self, faces: list[Face]) -> list[Font]:
        """Returns a family's best face, and its best upright one: italics often lack a script."""
        slants = (True, False) if self._italic else (False,)
        best = (min(faces, key=lambda face: self._distance(face, at)) for at in slants if faces)
        return [face.at_weight(self._weight) for face in dict.fromkeys(best)]

    def _distance(self, face: Face, italic: bool) -> tuple[float, ...]:
        off = face.nearest_weight(self._weight) - self._weight
        lean = -off if self._weight > 500 else off
        return face.italic != italic, abs(face.width - 100), abs(off), lean


@cache
def _rank(family: str, script_name: str) -> int:
    if family == f"noto sans {script_name}":
        return -1
    return next(rank for rank, pattern in enumerate(_RANKS) if re.match(pattern, family))
