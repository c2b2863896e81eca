"""Answers the question "would this edit break the kit?"."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from kitpress.diagnostics import Diagnostic, Option, Report, Span
from kitpress.source.atomic import write_atomically
from kitpress.source.folder import Folder

_Version = TypeVar("_Version")


def try_edit(
    check: Callable[[_Version], Iterable[Diagnostic]], before: _Version, after: _Version
) -> list[Diagnostic]:
    """Returns the errors that `check` finds after an edit, and does not find before it.

    Two errors are the same if they have the same code, subject and place. A place is compared by
    the text of its line, because an edit can move lines up or down.
    """
    lines_of = cache(_lines_of)

    def errors(version: _Version) -> list[Diagnostic]:
        with (report := Report()).gathering():
            report.extend(check(version))
        return report.errors

    def identity(error: Diagnostic) -> object:
        file, line, _, cell = error.span
        place: object = error.span
        if not isinstance(file, Option):
            place = Path(file).name, cell or (line and tuple(lines_of(file)[line - 1 : line]))
        return error.code, error.subject and error.subject.id, place

    found = errors(after)
    known = Counter(map(identity, errors(before) if found else ()))
    new = []
    for error in found:
        known[identity(error)] -= 1
        if known[identity(error)] < 0:
            new.append(error)
    return new


@contextmanager
def edited_copy(folder: Path, changed: Mapping[Path, bytes]) -> Iterator[Path]:
    """Yields a temporary copy of a kit's folder, in which some files are changed or added."""
    source = Folder(folder)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch) / source.root.name
        for name in source.content_names():
            with Report().gathering():  # loading the kit reports a file that it needs
                if not name.endswith(".pdf") and source.has(name, Span(name)):
                    write_atomically(copy / name, source.read(name, Span(name)).data)
        for path, data in changed.items():
            write_atomically(copy / path.relative_to(folder), data)
        yield copy


def _lines_of(file: str) -> list[str]:
    folder, name = Folder(Path(file).parent), Path(file).name
    with Report().gathering():
        if folder.has(name, Span(file)):
            return folder.read(name, Span(file)).text().split("\n")
    return []
