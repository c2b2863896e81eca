"""The studio's folder: its kits, and changes to its files that lose nothing."""

import hashlib
import re
import secrets
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path, PurePosixPath

from kitpress import bundled
from kitpress.diagnostics import fault, suggest
from kitpress.kit import KIT_FILE
from kitpress.source import Folder, lock
from kitpress.source.busy_files import when_free
from kitpress.source.watching import stamp
from kitpress.studio.history import JOURNAL, Change, History, OutdatedError
from kitpress.studio.kept import STUDIO, STUDIO_FOLDER, Kept


class ConflictError(Exception):
    """Someone else has changed what this edit was based on."""

    def __init__(self, name: str, theirs: object = None) -> None:
        self.name = name
        self.theirs = theirs


def revision(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:16]


def folder_name(title: str, gap: str = "-") -> str:
    """Returns a name for a folder that every system accepts. `gap` goes between its words."""
    name = re.sub(r'[\s\x00-\x1f\ud800-\udfff<>:"/\\|?*#%.]+', gap, title)[:40].strip("- ")
    is_device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name, re.IGNORECASE)
    return f"{name}-1" if is_device else name or "deck"


class Workspace:
    def __init__(self, root: Path) -> None:
        root.mkdir(parents=True, exist_ok=True)
        self._folder = Folder(root)
        self.root = self._folder.root
        self._lock = threading.RLock()
        self._watched: tuple[Path, ...] = ()
        self.kept = Kept(self._folder)
        self.history = History(self._folder, self.kept)

    def path(self, name: str) -> Path:
        """Returns a path in the folder. Raises InputError if the name or a link leads outside."""
        return self._folder.path(name, STUDIO)

    def kits(self) -> dict[str, Path]:
        """Returns the kits by their folder's name. A copy of a bundled kit replaces it."""
        files = (
            file
            for pattern in ("", "*/", "content/*/")
            for file in sorted(self.root.glob(pattern + KIT_FILE))
        )
        folders = (file.parent for file in files if file.resolve().is_relative_to(self.root))
        return bundled.kits() | {
            folder.name: folder for folder in folders if not folder.name.startswith(".")
        }

    def kit(self, name: str) -> Path:
        kits = self.kits()
        if name not in kits:
            raise fault(STUDIO, "unknown-kit", f"there is no kit '{name}'", suggest(name, kits))
        return kits[name]

    def editable_kit(self, name: str) -> Path:
        """Returns the kit's folder. A bundled kit is first copied into the studio's folder."""
        with self.locked():
            folder = self.kit(name)
            if folder.is_relative_to(self.root) and not bundled.is_installed(folder):
                return folder
            self._make(Change(kind="copy", name=name, after=True))
            return self.path(name)

    def new_folder(self, parent: str, stem: str, taken: Iterable[str] = ()) -> Path:
        """Returns a path that nothing has yet. Hold the lock until the folder is made."""
        folder = self.path(parent)
        used = {name.casefold() for name in (*taken, *(path.name for path in folder.glob("*")))}
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return folder / next(name for name in names if name.casefold() not in used)

    def stamp(self, folder: Path, but: Iterable[Path] = ()) -> str:
        """Returns a text that changes when any file of the kit changes, except those in `but`."""
        return stamp([folder], [folder / "output", *but])

    def read(self, path: Path) -> bytes | None:
        return when_free(path.read_bytes) if self._inside(path).is_file() else None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Makes changes take turns, also with another studio that has this folder open."""
        with self._lock, lock(self.path(JOURNAL)):
            yield

    @contextmanager
    def changing(self, *paths: Path) -> Iterator[None]:
        """Locks files or folders for a `with` block. Undo can take back what it does to them."""
        with self.locked(), lock(*paths):
            outer = self._watched  # a block around this one records these
            paths = tuple(path for path in paths if not any(map(path.is_relative_to, outer)))
            new = [path for path in paths if not self._inside(path).exists()]
            before = self._contents(paths)
            try:
                self._watched += paths
                yield
            finally:
                self._watched = outer
                made = [path for path in new if path.is_dir()]
                after = self._contents(path for path in paths if path not in made)
                changes = [
                    Change(kind="move", before=_in_trash(path), after=self._name(path))
                    for path in made
                ]
                changes += [
                    self.history.file_change(name, before.get(name), after.get(name))
                    for name in before | after
                    if before.get(name) != after.get(name)
                ]
                self.history.record(changes)

    def move(self, old: Path, new: Path) -> None:
        # On Windows, `_name(new)` would give the old name if only the capitals differ.
        after = PurePosixPath(self._name(new.parent), new.name).as_posix()
        self._make(Change(kind="move", before=self._name(old), after=after))

    def remove(self, path: Path) -> None:
        """Moves a file or folder to the trash, which the studio never empties."""
        self.move(path, self.path(_in_trash(path)))

    def keep(self, name: str, id: str | None, value: object, *, is_step: bool = True) -> None:
        """Changes a value that the pages keep."""
        with self.locked():
            if (old := self.kept.get(name, id)) == value:
                return
            self.kept.set(name, id, value)
            if is_step:
                self.history.record(
                    [Change(kind="kept", name=name, id=id, before=old, after=value)]
                )

    def _make(self, change: Change) -> None:
        with self.locked():
            try:
                self.history.apply(change)
            except OutdatedError:
                raise ConflictError(Path(change.before).name) from None
            self.history.record([change])

    def _contents(self, paths: Iterable[Path]) -> dict[str, bytes]:
        files = (
            file
            for path in paths
            for file in (
                map(path.joinpath, Folder(path).content_names()) if path.is_dir() else [path]
            )
        )
        return {self._name(file): data for file in files if (data := self.read(file)) is not None}

    def _name(self, path: Path) -> str:
        return self._inside(path).resolve().relative_to(self.root).as_posix()

    def _inside(self, path: Path) -> Path:
        if not path.resolve().is_relative_to(self.root):
            raise fault(STUDIO, "outside-kit", f"'{path.name}' is outside the studio's folder")
        return path


def _in_trash(path: Path) -> str:
    return f"{STUDIO_FOLDER}/trash/{secrets.token_hex(4)}/{path.name}"
