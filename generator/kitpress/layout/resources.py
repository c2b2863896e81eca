"""What all the pieces and documents of a kit share: fonts, theme, art and templates."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from kitpress.diagnostics import Diagnostic, InputError, Report, Span
from kitpress.frame import Colour, Frame
from kitpress.kit import Kit
from kitpress.kit.files import KitFiles
from kitpress.layout.art import Art, read_art
from kitpress.layout.cache import LayoutCache
from kitpress.layout.photos import is_photo, read_photo
from kitpress.layout.size_limit import SizeLimit
from kitpress.layout.template import Template, read_template
from kitpress.layout.theme import read_theme
from kitpress.source import File, Folder, Scalar
from kitpress.text import FontLibrary, Icon, Typesetter
from kitpress.text.faces import font_files

_SMALL_FILE = 100_000  # bytes
_BYTES_PER_WEIGHT = 10_000

_Diagnostics: TypeAlias = tuple[Diagnostic, ...]


class Resources:
    """Layout only reads these. Whatever has not changed is the same object as in the last build."""

    def __init__(self, kit: Kit, report: Report, cache: LayoutCache) -> None:
        """Reports mistakes in the theme and the fonts. Raises InputError if it has no theme."""
        self._files, self.cache = kit.files, cache
        folders = kit.files.font_folders(kit.span)
        stamps = (stamp for folder in folders for stamp in _stamps(folder))
        self.fonts = fonts = cache.keep((*folders, *stamps), lambda: FontLibrary(folders))
        second = kit.second_locale.tag if kit.second_locale else ""
        self.typesetter = cache.keep(
            (fonts, kit.language, second, *kit.whole_words),
            lambda: Typesetter(fonts, kit.language, kit.whole_words, second),
            weight=500,
        )
        with cache.lock:
            theme = read_theme(kit.theme, fonts, report)
        if not all(fonts.has_family(style.face.family) for style in theme.styles.values()):
            cache.clear()  # so that the next build finds a font that was installed since
        self.theme = cache.keep(repr(theme), lambda: theme)
        for path, reason in fonts.refused.items():
            span = Span(Folder(path.parent).shown(path.name))
            message = f"this font is not used: {reason}"
            report.warning(span, "unusable-font", message, "use another font file")
        self.size_limit = SizeLimit()
        self.icons = Icons(kit.files, self)
        self._art: dict[tuple[str, Colour], Art] = {}
        self._art_diagnostics: dict[Frame, _Diagnostics] = {}
        self._templates: dict[str, tuple[Template | None, _Diagnostics]] = {}

    def art(self, name: Scalar, colour: Colour) -> Art:
        """Returns an art file as a drawing. `colour` is what its `currentColor` stands for."""
        if (name, colour) not in self._art:
            file = self._files.read(name, name.span)
            tones = name in self._files.keeping_tones
            if len(file.data) <= _SMALL_FILE:
                art, diagnostics = _read_small_art(file, colour, tones)
            else:
                key = (file.name, hashlib.sha256(file.data).digest(), colour, tones)
                weight = min(len(file.data) // _BYTES_PER_WEIGHT, 1000)
                art, diagnostics = self.cache.keep(
                    key, lambda: _read_art(file, colour, tones), weight
                )
            self._art[name, colour], self._art_diagnostics[art.frame] = art, diagnostics
        return self._art[name, colour]

    def art_diagnostics(self, frame: Frame) -> _Diagnostics:
        """Returns what is wrong with the file that this frame was read from."""
        return self._art_diagnostics.get(frame, ())

    def template(self, name: Scalar) -> tuple[Template | None, _Diagnostics]:
        """Returns the template, if it can be read, and its diagnostics."""
        report = Report()

        def read() -> tuple[Template | None, _Diagnostics]:
            tree = self._files.template(name, name.span, report)
            return read_template(tree, report), tuple(report)

        with report.gathering():
            if name not in self._templates:
                # A template remembers the colours and styles that it has looked up in the theme.
                file = self._files.template_file(name, name.span)
                key = (file, *self._files.possible_bases(file, name.span), self.theme)
                self._templates[name] = self.cache.keep(key, read, weight=20)
            return self._templates[name]
        return None, tuple(report)


class Icons(Mapping[str, Icon]):
    """The files in art/icons, by name."""

    def __init__(self, files: KitFiles, resources: Resources) -> None:
        self._names = files.icons()
        self._files, self._resources = files, resources
        self._made: dict[str, Icon] = {}

    def __getitem__(self, name: str) -> Icon:
        if name not in self._made:
            if name not in self._names:
                raise KeyError(name)
            art = self._resources.art(self._path(name), self._resources.theme.colours["ink"])
            self._made[name] = Icon(art.frame, art.title or name)
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def _path(self, name: str) -> Scalar:
        path = f"art/icons/{name}.svg"
        return Scalar(path, Span(self._files.own.shown(path)))


def _stamps(folder: Path) -> Iterator[object]:
    """Yields something that changes whenever a font file in the folder does."""
    for file in font_files(folder):
        yield file
        with suppress(OSError):
            status = file.stat()
            yield status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def check_picture(file: File) -> None:
    """Raises InputError if a build would refuse this picture."""
    _, found = _read_art(file, "#000000", keeps_tones=True)
    if errors := [one for one in found if one.severity == "error"]:
        raise InputError(errors)


def _read_art(file: File, colour: Colour, keeps_tones: bool) -> tuple[Art, _Diagnostics]:
    report = Report()
    with report.gathering():
        if is_photo(file):
            art = Art(read_photo(file, report), {}, "")
        else:
            art = read_art(file.data, file.name, report, colour)
        frame = replace(art.frame, keeps_tones=keeps_tones)
        return Art(frame, art.slots, art.title), tuple(report)
    raise InputError(report)


# Jobs with no cache, such as an export for translators, also lay out the same art many times.
_read_small_art = lru_cache(512)(_read_art)
