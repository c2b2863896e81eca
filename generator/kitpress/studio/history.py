"""The steps that the user has taken in a studio's folder, to undo and to redo."""

import hashlib
import secrets
import shutil
from contextlib import ExitStack, suppress
from contextvars import ContextVar
from pathlib import Path, PurePosixPath
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError

from kitpress import bundled
from kitpress.building.new_kit import copy_kit
from kitpress.diagnostics import Span, fault
from kitpress.kit import KIT_FILE
from kitpress.source import Folder, lock, write_atomically
from kitpress.source.busy_files import when_free
from kitpress.studio.kept import STUDIO, STUDIO_FOLDER, Kept

JOURNAL = f"{STUDIO_FOLDER}/history.json"
_VERSIONS = f"{STUDIO_FOLDER}/versions"
_MOST_STEPS = 200

Way = Literal["undo", "redo"]


class Change(BaseModel):
    """A file's version, a folder's name, a kept value or a bundled kit's copy, before and after.

    None means absent.
    """

    kind: Literal["file", "move", "kept", "copy"]
    name: str = ""
    id: str | None = None
    before: Any = None
    after: Any = None

    def reversed(self) -> Self:
        return self.model_copy(update={"before": self.after, "after": self.before})

    def overlaps(self, other: Self) -> bool:
        same = (self.kind, self.name, self.id) == (other.kind, other.name, other.id)
        return same or "move" in (self.kind, other.kind)


class Action(BaseModel):
    """One thing that the user did, as the page names it. It may take several requests."""

    id: str = Field(default_factory=lambda: secrets.token_hex(8), max_length=64)
    name: str = Field(default="", max_length=500)
    place: str = Field(default="", pattern="^(#.*)?$")  # the page's address


class Step(Action):
    changes: list[Change] = Field(default_factory=list)

    def add(self, new: Change) -> None:
        old = next((old for old in reversed(self.changes) if old.overlaps(new)), None)
        if old and "move" not in (old.kind, new.kind) and old.after == new.before:
            self.changes.remove(old)
            new = new.model_copy(update={"before": old.before})
        if new.before != new.after:
            self.changes.append(new)


class _Journal(BaseModel):
    undo: list[Step] = Field(default_factory=list)
    redo: list[Step] = Field(default_factory=list)


class OutdatedError(Exception):
    """A file is no longer as the step left it."""


ACTION: ContextVar[Action | None] = ContextVar("action", default=None)


class History:
    """Whoever calls a method that changes something holds the workspace's lock."""

    def __init__(self, folder: Folder, kept: Kept) -> None:
        self._folder, self._kept = folder, kept

    def next_steps(self) -> dict[str, Step | None]:
        return {way: steps[-1] if steps else None for way, steps in self._read()}

    def file_change(self, name: str, before: bytes | None, after: bytes | None) -> Change:
        """Stores both versions of a file."""
        for data in (before, after):
            if data is not None and not (path := self._stored(_version(data))).exists():
                write_atomically(path, data)
        return Change(kind="file", name=name, before=_version(before), after=_version(after))

    def record(self, changes: list[Change]) -> None:
        """Adds changes that have been made to the step of the current action."""
        if not changes:
            return
        action, journal = ACTION.get() or Action(), self._read()
        step = _open_step(journal.undo, action, changes)
        step.name = action.name or step.name
        for change in changes:
            step.add(change)
        self._write(_Journal(undo=[step for step in journal.undo if step.changes][-_MOST_STEPS:]))

    def retrace(self, way: Way, id: str) -> Step | None:
        """Undoes or redoes the step, wholly or not at all. Returns None if it is not the next one.

        Raises OutdatedError, and forgets the step, if that would overwrite someone else's work.
        """
        journal = self._read()
        steps, others = (journal.undo, journal.redo)[:: 1 if way == "undo" else -1]
        if not steps or steps[-1].id != id:
            return None
        step = steps.pop()
        changes = step.changes if way == "redo" else [c.reversed() for c in step.changes[::-1]]
        try:
            with ExitStack() as back:
                for change in changes:
                    self.apply(change)
                    back.callback(self.apply, change.reversed())
                others.append(step)
                self._write(journal)
                back.pop_all()
        except OutdatedError:
            self._write(journal)
            raise
        return step

    def apply(self, change: Change) -> None:
        try:
            if change.kind == "move":
                self._move(self._path(change.before), self._path_as_spelled(change.after))
            elif change.kind == "file":
                self._replace(self._path(change.name), change.before, change.after)
            elif change.kind == "copy":
                self._copy(change.name, is_wanted=bool(change.after))
            elif self._kept.get(change.name, change.id) == change.before:  # newer typing stays
                self._kept.set(change.name, change.id, change.after)
        except OSError as error:
            message = f"this cannot be changed: {error.strerror or error}"
            hint = "close any program that has one of its files open"
            raise fault(Span(str(error.filename)), "cannot-write", message, hint) from error

    def _move(self, old: Path, new: Path) -> None:
        if not old.exists() or (new.exists() and not new.samefile(old)):
            raise OutdatedError
        new.parent.mkdir(parents=True, exist_ok=True)
        when_free(old.rename, new)

    def _copy(self, name: str, *, is_wanted: bool) -> None:
        """Makes a bundled kit's copy, or removes it if it holds nothing but the original."""
        if not (original := bundled.kits().get(name)):
            raise OutdatedError
        folder = self._path(name)
        if is_wanted and not (folder / KIT_FILE).exists():
            copy_kit(original, folder)
        elif not is_wanted and _is_plain_copy(folder, original):
            # In one move, so that no page reads half a kit.
            aside = self._path(f"{STUDIO_FOLDER}/{secrets.token_hex(4)}")
            shutil.rmtree(when_free(folder.rename, aside), ignore_errors=True)

    def _replace(self, path: Path, old: str | None, new: str | None) -> None:
        with lock(path):
            is_as_left = _version(path.read_bytes() if path.is_file() else None) == old
            if not is_as_left or (new and not self._stored(new).is_file()):
                raise OutdatedError
            if new:
                write_atomically(path, self._stored(new).read_bytes())
            else:
                when_free(path.unlink)

    def _path(self, name: object) -> Path:
        return self._folder.path(str(name), STUDIO)

    def _path_as_spelled(self, name: object) -> Path:
        """Windows answers `Floods` with `floods` if that exists, which would undo a renaming."""
        path, spelled = self._path(name), PurePosixPath(str(name)).name
        return path.with_name(spelled) if path.name.lower() == spelled.lower() else path

    def _stored(self, version: str | None) -> Path:
        return self._path(f"{_VERSIONS}/{version}")

    def _read(self) -> _Journal:
        if self._folder.has(JOURNAL, STUDIO):
            with suppress(ValidationError):  # the user's files are whole without it
                return _Journal.model_validate_json(self._folder.read(JOURNAL, STUDIO).data)
        return _Journal()

    def _write(self, journal: _Journal) -> None:
        write_atomically(self._path(JOURNAL), journal.model_dump_json().encode())
        files = [
            c for step in journal.undo + journal.redo for c in step.changes if c.kind == "file"
        ]
        used = {str(version) for change in files for version in (change.before, change.after)}
        for path in self._path(_VERSIONS).glob("[0-9a-f]" * 64):
            if path.name not in used:
                with suppress(OSError):
                    path.unlink()


def _open_step(steps: list[Step], action: Action, changes: list[Change]) -> Step:
    """Returns the action's step. It gets a new one if a later step has changed the same things."""
    for step in reversed(steps):
        if step.id == action.id:
            return step
        if any(old.overlaps(new) for old in step.changes for new in changes):
            break
    for step in steps:
        if step.id == action.id:
            step.id = Action().id
    steps.append(Step(**action.model_dump()))
    return steps[-1]


def _is_plain_copy(folder: Path, original: Path) -> bool:
    files = {file.relative_to(folder).as_posix() for file in folder.rglob("*") if not file.is_dir()}
    shipped = {name for name in Folder(original).content_names() if (original / name).is_file()}
    return files == shipped and all(
        (folder / name).read_bytes() == (original / name).read_bytes() for name in files
    )


def _version(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()
