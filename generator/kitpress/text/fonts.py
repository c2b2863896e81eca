"""The available fonts, in the order in which they are searched."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

from kitpress import bundled
from kitpress.frame.glyphs import Font
from kitpress.text.faces import (
    Face,
    UnusableFontError,
    font_files,
    package_faces,
    package_folders,
    read_faces,
)
from kitpress.text.system_fonts import system_faces

Shelf: TypeAlias = dict[str, list[Face]]  # faces by family, in lower case

# The scripts of manimgx-fonts that no fontpkg dependency has.
_MORE_SCRIPTS = (
    "Armenian", "Ethiopic", "Georgian", "Gujarati", "Gurmukhi", "Hebrew",
    "Kannada", "Lao", "Malayalam", "Myanmar", "Oriya", "Sinhala",
)  # fmt: skip


class FontLibrary:
    """A kit's font folders, then font packages, then the system. Each is read when first needed."""

    def __init__(self, folders: Sequence[Path] = (), system: bool = True) -> None:
        self._system = system
        self._opened: dict[Font, Any] = {}
        self.refused: dict[Path, str] = {}  # why a file in one of the folders cannot be used
        self.kit = _shelve(face for folder in folders for face in self._read_kit_folder(folder))

    def has_family(self, name: str) -> bool:
        return bool(self.family(name))

    def families(self) -> list[str]:
        names: dict[str, str] = {}
        for shelf in self.shelves():
            names = {key: faces[0].family for key, faces in shelf.items()} | names
        return [names[key] for key in sorted(names)]

    def family(self, name: str) -> list[Face]:
        """Returns the family's faces, from the first place that has any."""
        key = name.lower()
        return next((shelf[key] for shelf in self.shelves() if key in shelf), [])

    def shelves(self, more_scripts: bool = True) -> Iterator[Shelf]:
        yield self.kit
        yield self._packaged
        if more_scripts:
            yield self.more_scripts
        if self._system:
            yield self._installed

    def open(self, font: Font) -> Any:
        if font not in self._opened:
            self._opened[font] = font.open()
        return self._opened[font]

    @cached_property
    def emoji(self) -> list[Face]:
        return package_faces("manimgx_fonts", "NotoEmoji[wght].ttf")

    @cached_property
    def symbols(self) -> list[Face]:
        return package_faces("ziafont", "fonts/DejaVuSans.ttf")

    @cached_property
    def more_scripts(self) -> Shelf:
        """Packaged fonts that most builds never need. One of them is very large."""
        files = (f"NotoSans{script}[wght].ttf" for script in _MORE_SCRIPTS)
        faces = [face for file in files for face in package_faces("manimgx_fonts", file)]
        return _shelve([*faces, *_faces_in(bundled.FONTS)])

    @cached_property
    def _packaged(self) -> Shelf:
        return _shelve(face for folder in package_folders() for face in _faces_in(folder))

    @cached_property
    def _installed(self) -> Shelf:
        return _shelve(system_faces())

    def _read_kit_folder(self, folder: Path) -> Iterator[Face]:
        for file in font_files(folder):
            try:
                if file.is_file() and not file.resolve().is_relative_to(folder.resolve()):
                    raise UnusableFontError("it is a link to a file outside the folder")
                yield from read_faces(file)
            except UnusableFontError as error:
                self.refused[file] = str(error)


def _faces_in(folder: Path) -> Iterator[Face]:
    for file in font_files(folder):
        with suppress(UnusableFontError):
            yield from read_faces(file)


def _shelve(faces: Iterable[Face]) -> Shelf:
    shelf: Shelf = {}
    for face in faces:
        shelf.setdefault(face.family.lower(), []).append(face)
    return shelf
