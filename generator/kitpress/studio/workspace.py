"""The studio's folder: its kits, and changes to its files that lose nothing."""

import hashlib
import threading
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from kitpress import bundled
from kitpress.building.new_kit import copy_kit
from kitpress.diagnostics import Span, fault, suggest
from kitpress.kit import KIT_FILE
from kitpress.source import Folder, lock, write_atomically
from kitpress.source.watching import stamp

_UNDO_DEPTH = 100
_STUDIO = Span("the studio")


class ConflictError(Exception):
    """Someone else has changed what this edit was based on."""

    def __init__(self, name: str, theirs: object = None) -> None:
        self.name = name
        self.theirs = theirs


def revision(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:16]


class Workspace:
    def __init__(self, root: Path) -> None:
        root.mkdir(parents=True, exist_ok=True)
        self._folder = Folder(root)
        self.root = self._folder.root
        self._lock = threading.RLock()
        # For each file: what it held before each change, and its revision after it.
        self._undo: defaultdict[Path, deque[tuple[bytes | None, str]]] = defaultdict(
            lambda: deque(maxlen=_UNDO_DEPTH)
        )

    def path(self, name: str) -> Path:
        """Returns a path in the folder. Raises InputError if the name or a link leads outside."""
        return self._folder.path(name, _STUDIO)

    def kits(self) -> dict[str, Path]:
        """Returns the kits by their folder's name. A copy of a bundled kit replaces it."""
        files = (
            file
            for pattern in ("", "*/", "content/*/")
            for file in self.root.glob(pattern + KIT_FILE)
        )
        folders = (file.parent for file in files if file.resolve().is_relative_to(self.root))
        return bundled.kits() | {
            folder.name: folder for folder in folders if not folder.name.startswith(".")
        }

    def kit(self, name: str) -> Path:
        kits = self.kits()
        if name not in kits:
            raise fault(_STUDIO, "unknown-kit", f"there is no kit '{name}'", suggest(name, kits))
        return kits[name]

    def editable_kit(self, name: str) -> Path:
        """Returns the kit's folder. A bundled kit is first copied into the studio's folder."""
        with self._lock:
            folder = self.kit(name)
            if folder.is_relative_to(self.root) and not bundled.is_installed(folder):
                return folder
            copy_kit(folder, self.path(name))
            return self.path(name)

    def stamp(self, folder: Path, but: Iterable[Path] = ()) -> str:
        """Returns a text that changes when any file of the kit changes, except those in `but`."""
        return stamp([folder], [folder / "output", *but])

    def read(self, path: Path) -> bytes | None:
        return path.read_bytes() if self._inside(path).is_file() else None

    @contextmanager
    def changing(self, path: Path) -> Iterator[None]:
        """Locks the file for a `with` block, and remembers the change so that it can be undone."""
        with self._lock, lock(path):
            before = self.read(path)
            yield
            if (after := self.read(path)) != before:
                self._undo[path].append((before, revision(after)))

    def can_undo(self, path: Path) -> bool:
        """Whether the file is as the studio's last change left it."""
        return bool(steps := self._undo[path]) and steps[-1][1] == revision(self.read(path))

    def undo(self, path: Path) -> None:
        """Takes back the last change, unless the file has changed again since."""
        with self._lock, lock(path):
            if not self.can_undo(path):
                raise ConflictError(path.name)
            before, _ = self._undo[path][-1]
            if before is None:
                path.unlink()
            else:
                write_atomically(path, before)
            self._undo[path].pop()

    def _inside(self, path: Path) -> Path:
        if not path.resolve().is_relative_to(self.root):
            raise fault(_STUDIO, "outside-kit", f"'{path.name}' is outside the studio's folder")
        return path
