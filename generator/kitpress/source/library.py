"""The picture library: the pictures that any kit can use by name, such as `library/soap`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from pathlib import PurePosixPath

from defusedxml.ElementTree import fromstring

from kitpress import bundled
from kitpress.diagnostics import DidYouMean, Remedy, Run, Span, fault
from kitpress.source.folder import File, Folder, plain_name

PREFIX = "library/"
_NAME = re.compile(r"library/[\w -]+(\.svg)?", re.IGNORECASE)
_OWN_ENDINGS = ("", ".svg", ".png", ".jpg", ".jpeg")


@dataclass(frozen=True)
class LibraryPicture:
    name: str  # as a kit writes it
    title: str
    words: tuple[str, ...]  # other words to find it by
    file: str


def is_library_name(name: str) -> bool:
    """Returns whether the name has the form of a library picture's. It may still be unknown."""
    return bool(_NAME.fullmatch(plain_name(name)))


def in_library(name: str) -> bool:
    return plain_name(name).removesuffix(".svg") in _files()


def own_version(folder: Folder, name: str, asked_at: Span) -> str | None:
    """Returns the name of the user's file that is printed in place of a library picture."""
    names = (name + ending for ending in _OWN_ENDINGS)
    return next((own for own in names if folder.has(own, asked_at)), None)


def read_library_picture(folder: Folder, name: str, asked_at: Span) -> File:
    """Returns the folder's own picture of this name, or else the library's."""
    if own := own_version(folder, name, asked_at):
        return folder.read(own, asked_at)
    if not in_library(name):
        message = f"there is no picture '{name}'"
        raise fault(asked_at, "missing-file", message, *unknown_picture_hints(folder, name))
    return Folder(bundled.LIBRARY).read(_files()[plain_name(name).removesuffix(".svg")], asked_at)


def unknown_picture_hints(folder: Folder, name: str) -> list[Remedy]:
    """Returns the name that was probably meant, if there is one, and how to see all names."""
    wanted = PurePosixPath(plain_name(name)).stem.lower()
    known = {PurePosixPath(one).stem: one for one in (*_files(), *folder.names(f"{PREFIX}*.*"))}
    meant = (
        [known[stem] for stem in get_close_matches(wanted, known, n=1, cutoff=0.85)]
        or [picture.name for picture in search_library(wanted)]
        or [known[stem] for stem in get_close_matches(wanted, known, n=1, cutoff=0.7)]
    )
    return [*map(DidYouMean, meant[:1]), Run("pictures", purpose="to see all the names")]


def search_library(text: str = "", translations: Mapping[str, str] = {}) -> list[LibraryPicture]:
    """Returns the pictures that have every word of the text. Matches in the name come first.

    `translations` has titles by their English, and more words to find a picture by its name.
    """
    wanted = _words(text.lower().removeprefix(PREFIX))

    def matches(*texts: str) -> bool:
        words = _words(" ".join(texts))
        return all(any(word.startswith(start) for word in words) for start in wanted)

    named = [(picture.name.removeprefix(PREFIX), picture) for picture in _pictures()]
    found = []
    for name, picture in named:
        names = [name, *translations.get(picture.name, "").split(",")]
        title = translations.get(picture.title, picture.title)
        if matches(*names, title, picture.title, *picture.words):
            is_exact = bool(wanted) and wanted in map(_words, names)
            found.append((not is_exact, not matches(*names), replace(picture, title=title)))
    return [picture for *_, picture in sorted(found, key=lambda one: one[:2])]


def _words(text: str) -> list[str]:
    """Returns the words without a plural's s, so that "floods" finds "flood"."""
    return [re.sub(r"(?<=\w{3})s$", "", word) for word in re.findall(r"[^\W_]+", text.lower())]


@cache
def _files() -> dict[str, str]:
    stems = sorted(file.stem for file in bundled.LIBRARY.glob("*.svg"))
    return {PREFIX + stem: f"{stem}.svg" for stem in stems}


@cache
def _pictures() -> tuple[LibraryPicture, ...]:
    found = []
    for name, file in _files().items():
        svg = fromstring((path := bundled.LIBRARY / file).read_bytes())
        words = tuple(svg.findtext("{*}desc", "").replace(",", " ").split())
        found.append(LibraryPicture(name, svg.findtext("{*}title", ""), words, str(path)))
    return tuple(found)
