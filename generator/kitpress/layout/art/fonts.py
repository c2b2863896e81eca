"""Chooses fonts for a drawing's text, from those that come with kitpress."""

from functools import cache

from kitpress.text import FontLibrary
from kitpress.text.content import DEFAULT_FAMILY
from kitpress.text.fallback import FontChooser
from kitpress.text.scripts import IGNORABLE, script_of


@cache
def _bundled() -> tuple[FontLibrary, FontChooser, dict[str, str]]:
    """Also returns the family of each font file."""
    library = FontLibrary(system=False)
    faces = [face for shelf in library.shelves() for some in shelf.values() for face in some]
    families = {face.file: face.family for face in faces + library.symbols + library.emoji}
    return library, FontChooser(library, "en", DEFAULT_FAMILY, 400, False), families


class DrawingFonts:
    def __init__(self) -> None:
        self._families: set[str] = set()

    def runs(self, text: str) -> list[tuple[str, str]]:
        """Splits a text by font family. Raises LookupError with a character that no font has.

        The family is empty where the default one will do.
        """
        _, chooser, families = _bundled()
        runs: list[tuple[str, list[str]]] = []
        font = None
        for character in text:
            script = script_of(character)
            is_blank = character.isspace() or IGNORABLE.match(character)
            if not is_blank and (script or not font or not chooser.covers(font, character)):
                font = chooser.choose(character, script)
                if not font:
                    raise LookupError(character)
            family = families[font.file] if font else DEFAULT_FAMILY
            self._families.add(family)
            if not runs or runs[-1][0] != family:
                runs.append((family, []))
            runs[-1][1].append(character)
        return [("" if name == DEFAULT_FAMILY else name, "".join(run)) for name, run in runs]

    def files(self) -> tuple[str, ...]:
        if not self._families:
            return ()
        families = _bundled()[2]
        wanted = self._families | {DEFAULT_FAMILY}
        return tuple(sorted(file for file, family in families.items() if family in wanted))
