"""Reads files from one folder, and nothing outside it."""

import codecs
import os
import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path, PurePosixPath, PureWindowsPath

import click

from kitpress.diagnostics import DidYouMean, InputError, Remedy, Span, fault
from kitpress.source.bounds import with_plain_line_ends
from kitpress.source.busy_files import when_free
from kitpress.source.file_names import on_disk

MAX_FILE_BYTES = 50_000_000
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


@dataclass(frozen=True)
class File:
    name: str  # as diagnostics show it
    data: bytes

    def text(self, *, keep_line_ends: bool = False) -> str:
        """Returns the text of a UTF-8 or UTF-16 file. Its lines end with "\\n" alone."""
        mark, encoding = self._encoding()
        try:
            text = self.data[len(mark) :].decode(encoding)
        except UnicodeDecodeError as error:
            raise fault(
                Span(self.name, error.object.count(b"\n", 0, error.start) + 1),
                "bad-encoding",
                "this file is not saved as UTF-8, so some of its letters cannot be read",
                "in your editor, choose Save As with the encoding UTF-8",
            ) from None
        plain = with_plain_line_ends(text, self.name)
        return text if keep_line_ends else plain

    def with_text(self, text: str) -> "File":
        """Returns a file of the same name and encoding that holds another text."""
        mark, encoding = self._encoding()
        return File(self.name, mark + text.encode(encoding))

    def _encoding(self) -> tuple[bytes, str]:
        marked = (pair for pair in _BYTE_ORDER_MARKS.items() if self.data.startswith(pair[0]))
        return next(marked, (b"", "utf-8"))


def settings_folder() -> Path:
    """Returns the folder where this user keeps settings for kitpress."""
    return Path(click.get_app_dir("kitpress"))


def plain_name(name: str) -> str:
    """Returns the usual spelling of a name: `art/a.svg` for `.\\art\\a.svg`."""
    return posixpath.normpath(name.replace("\\", "/"))


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        here = Path.cwd().resolve()
        self._shown = self.root.relative_to(here) if self.root.is_relative_to(here) else self.root

    def shown(self, name: str) -> str:
        return str(self._shown / name)

    def path(self, name: str, asked_at: Span) -> Path:
        """Returns the real path for a name. Both kinds of slash work on every system."""
        parts = PureWindowsPath(name).parts
        # On Windows, resolving \\host\share would already contact that host.
        if any(PureWindowsPath(part).anchor for part in parts):
            raise _outside(name, asked_at)
        try:
            path = self.root.joinpath(*map(on_disk, parts)).resolve()
        except (OSError, RuntimeError, ValueError):
            raise fault(asked_at, "bad-path", f"{name!r} cannot be a file's name") from None
        if not path.is_relative_to(self.root):
            raise _outside(name, asked_at)
        return path

    def has(self, name: str, asked_at: Span) -> bool:
        try:
            return self.path(name, asked_at).is_file()
        except OSError:
            return False

    def names(self, pattern: str) -> list[str]:
        start = posixpath.dirname(pattern.partition("*")[0])
        self.path(start, Span(self.shown(start)))  # it may be a link
        return sorted(path.relative_to(self.root).as_posix() for path in self.root.glob(pattern))

    def content_names(self) -> list[str]:
        """Returns the names of everything in the folder, except hidden files and built output."""
        return [name for name in self.names("**/*") if not _is_left_out(name)]

    def read(self, name: str, asked_at: Span) -> File:
        path = self.path(name, asked_at)
        if not os.path.isfile(path):  # noqa: PTH113 (this one never raises OSError)
            hint = missing_file_hint(plain_name(name), self.names("**/*.*"))
            raise fault(asked_at, "missing-file", f"there is no file '{name}'", hint)
        try:
            with when_free(lambda: path.open("rb")) as stream:
                # Asking for more than there is would set aside that much memory for every file.
                data = stream.read(min(os.fstat(stream.fileno()).st_size, MAX_FILE_BYTES + 1))
        except OSError as error:
            message = f"'{name}' cannot be read: {error.strerror}"
            hint = "close any program that has it open, and check that you may read it"
            raise fault(asked_at, "unreadable-file", message, hint) from None
        if len(data) > MAX_FILE_BYTES:
            message = f"'{name}' is larger than {MAX_FILE_BYTES // 1_000_000} MB"
            raise fault(asked_at, "too-large", message, "split it, or save a smaller version")
        # The name is the real one, because pictures are looked for beside it, and edits go to it.
        return File(self.shown(str(path.relative_to(self.root))), data)


def is_hidden(name: str) -> bool:
    """Checks one part of a path. Windows and Office leave hidden files with no dot in front."""
    return name.startswith((".", "~$")) or name.lower() in ("desktop.ini", "thumbs.db")


def _is_left_out(name: str) -> bool:
    return name.startswith("output/") or any(map(is_hidden, name.split("/")))


def _outside(name: str, asked_at: Span) -> InputError:
    hint = "copy the file into the kit's folder, and name it from there"
    return fault(asked_at, "outside-kit", f"'{name}' leads outside the kit's folder", hint)


def missing_file_hint(name: str, present: Sequence[str]) -> Remedy:
    """Returns the name of the file that was probably meant, or else some advice."""
    if "{" in name:
        return "write the name out in full: braces are not filled in here"
    wanted = PurePosixPath(name)
    # Only the names are compared. Files in the same folder come last, and so are preferred.
    files = sorted(map(PurePosixPath, present), key=lambda file: file.parent == wanted.parent)
    same_kind = {_stem(file): file for file in files if file.suffix == wanted.suffix}
    any_kind = {_stem(file): file for file in files} | same_kind
    close = get_close_matches(_stem(wanted), same_kind, n=1, cutoff=0.65)
    if found := any_kind.get(_stem(wanted)) or (same_kind[close[0]] if close else None):
        return DidYouMean(str(found))
    return "check its name, or put the file there"


def _stem(file: PurePosixPath) -> str:
    """Windows hides endings, so `photo.jpg` is often saved as `Photo.jpg.JPG`."""
    return file.name.partition(".")[0].casefold()
