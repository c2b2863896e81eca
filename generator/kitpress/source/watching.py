"""Notices edits by checking files regularly, which also works on USB sticks and shared drives."""

import hashlib
import os
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from kitpress.source.folder import is_hidden

_PAUSE = 0.3  # seconds


def stamp(paths: Iterable[Path], but: Collection[Path] = ()) -> str:
    """Returns a text that changes whenever one of these files does. Hidden files do not count."""
    seen = []
    for file in (file for path in paths for file in _files(path, but)):
        with suppress(OSError):  # an editor may take a file away as it saves
            stat = file.stat()
            seen.append((str(file), stat.st_mtime_ns, stat.st_size))
    return hashlib.sha256(ascii(sorted(seen)).encode()).hexdigest()[:16]


def _files(path: Path, but: Collection[Path]) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    for folder, folders, files in os.walk(path):
        for names in (folders, files):
            names[:] = [n for n in names if not is_hidden(n) and Path(folder, n) not in but]
        yield from (Path(folder, name) for name in files)


def changes(paths: Collection[Path], but: Collection[Path] = ()) -> Iterator[None]:
    """Yields at once, and then after each change, even one made while the caller was busy."""
    while True:
        before = stamp(paths, but)
        yield
        while stamp(paths, but) == before:
            time.sleep(_PAUSE)
        time.sleep(_PAUSE)  # for the save to finish
