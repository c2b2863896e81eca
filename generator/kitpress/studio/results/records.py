"""Keeps the manifest of each printed test outside `output/`, which a user may empty."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kitpress.diagnostics import InputError, Span
from kitpress.quiz.results.marking import Marking, marking_in, read_marking
from kitpress.source import File, Folder, write_atomically
from kitpress.studio.context import studio
from kitpress.studio.made import OUTPUT, downloaded, is_made
from kitpress.studio.workspace import revision

RECORDS = "printed-tests"
_MANIFESTS = "*manifest.json"


@dataclass(frozen=True)
class Record:
    path: Path
    marking: Marking
    time: float  # when these tests were first downloaded

    @property
    def id(self) -> str:
        return self.path.name.removesuffix(".manifest.json")


def records() -> list[Record]:
    """Returns the newest first. Kits that the command line or an older studio made count too."""
    workspace, found = studio().workspace, []
    keep_downloaded()
    _keep_all(file for file in workspace.path(OUTPUT).rglob(_MANIFESTS) if not is_made(file))
    for path in workspace.path(RECORDS).glob("*.manifest.json"):
        with suppress(InputError, OSError):  # one damaged file must not hide the others
            stat = path.stat()
            marking = studio().kept(path, partial(read_marking, path), stat.st_mtime_ns)
            found.append(Record(path, marking, stat.st_mtime))
    return sorted(found, key=lambda record: -record.time)


def keep(file: File, time: float | None = None) -> Record:
    """Printings whose tests are the same share one record. Raises InputError."""
    marking = marking_in(file)
    path = studio().workspace.path(f"{RECORDS}/{revision(repr(marking).encode())}.manifest.json")
    if not path.exists():
        write_atomically(path, file.data)
        if time:
            os.utime(path, (time, time))
    return Record(path, marking, path.stat().st_mtime)


def keep_downloaded() -> None:
    _keep_all(file for folder, _ in downloaded() for file in folder.rglob(_MANIFESTS))


def _keep_all(manifests: Iterable[Path]) -> None:
    seen = studio().kept("manifests seen", set[tuple[Path, float]])
    for path in manifests:
        with suppress(FileNotFoundError):
            if (entry := (path, path.stat().st_mtime)) in seen:
                continue
            try:
                file = Folder(path.parent).read(path.name, Span(path.name))
                marking_in(file)
            except InputError:  # many printings have no tests
                seen.add(entry)
                continue
            with suppress(InputError):  # a full disk must not stop a download; this is tried again
                keep(file, entry[1])
                seen.add(entry)
