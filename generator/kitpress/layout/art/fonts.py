"""Chooses fonts for a drawing's text, from those that come with kitpress."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kitpress import bundled
from kitpress.text import FontLibrary
from kitpress.text.content import DEFAULT_FAMILY
from kitpress.text.faces import Face
from kitpress.text.fallback import FontChooser
from kitpress.text.scripts import script_of

_SIMPLE_SCRIPTS = ("Latn", "Grek", "Cyrl")
_NEW_RUN = "\u200e\u200f"  # two changes of direction, which are not seen


@cache
def _bundled() -> tuple[FontLibrary, FontChooser, list[list[Face]]]:
    """Returns the faces of each family, the plainest family first."""
    library = FontLibrary(system=False)
    families = sorted(
        (faces for shelf in library.shelves(more_scripts=False) for faces in shelf.values()),
        key=lambda faces: (not faces[0].family.startswith(DEFAULT_FAMILY), faces[0].family),
    )
    chooser = FontChooser(library, "en", DEFAULT_FAMILY, 400, False)
    families += (library.symbols, library.emoji)
    return library, chooser, [faces for faces in families if faces]


def _families() -> Iterator[list[Face]]:
    library, _, usual = _bundled()
    yield from usual
    # A drawing prints the same on every computer, so the fonts that only a bundle has are left out.
    for faces in library.more_scripts.values():
        if not Path(faces[0].file).is_relative_to(bundled.FONTS):
            yield faces


class DrawingFonts:
    def __init__(self) -> None:
        self.files: set[str] = set()
        self._script = ""  # of the last letter in the line

    def in_runs(self, text: str) -> str:
        """Starts a new run where the script changes: resvg shapes a run by its first letter."""
        parts = []
        for letter in text:
            if (script := script_of(letter)) and unicodedata.bidirectional(letter) == "L":
                script = "Latn" if script in _SIMPLE_SCRIPTS else script
                if self._script not in ("", script):
                    parts.append(_NEW_RUN)
                self._script = script
            parts.append(letter)
        return "".join(parts)

    def family(self, line: str) -> str:
        """Returns one family for a whole line, since resvg garbles a line in several fonts.

        Raises LookupError, with the reason, if there is none.
        """
        _, chooser, _ = _bundled()
        self._script = ""
        letters = "".join(line.split())

        def having(text: str) -> list[Face]:
            found = (one for one in _families() if chooser.covers(one[0].at_weight(400), text))
            return next(found, [])

        if faces := having(letters):
            self.files.update(face.file for face in faces)
            return faces[0].family
        if missing := next((letter for letter in letters if not having(letter)), ""):
            raise LookupError(f"no font that comes with kitpress has the character '{missing}'")
        raise LookupError(f"no one font has all the characters of '{' '.join(line.split())[:60]}'")
