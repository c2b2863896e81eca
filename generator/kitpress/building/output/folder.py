"""Writes a built folder all at once, and never loses a file of the user's.

The new folder is made beside the old one, given the files that a user keeps there, and only then
renamed into place. Until that moment the old one is untouched.
"""

import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from kitpress.diagnostics import Choose, InputError, Span, fault
from kitpress.quiz.results.pack import protect_answers
from kitpress.source import Folder, lock
from kitpress.source.busy_files import when_free
from kitpress.source.file_names import of_any_length, on_disk

MANIFEST = "manifest.json"
ELSEWHERE = Choose("out", purpose="to write somewhere else")

_Files: TypeAlias = Iterable[tuple[str, bytes]]


def write_folder(
    folder: Path,
    files: _Files,
    manifest: Mapping[str, Any],
    inner: Mapping[str, tuple[_Files, Mapping[str, Any]]] = {},
) -> dict[str, Any]:
    """Returns the manifest as written, with its list of files.

    `inner` are folders inside this one, by name, that each have their own files and manifest.
    """
    real = Path(os.path.realpath(folder))
    new, old = (real.with_name(f".{real.name}.kitpress-{age}") for age in ("new", "old"))
    try:
        with lock(real):
            _tidy(real, new, old)
            try:
                written = _write(new, files, manifest)
                for name, contents in inner.items():
                    _write(new / on_disk(name), *contents)
                if real.exists():
                    _carry_over(real, new, folder, map(on_disk, inner))
                    when_free(real.rename, old)
                when_free(new.rename, real)
            finally:
                with suppress(OSError):  # a viewer may hold an old file; the next build tries again
                    _tidy(real, new, old)
    except OSError as error:
        raise fault(
            Span(str(folder)),
            "cannot-write",
            f"the kit cannot be written here: {error.strerror or error}",
            "close any of its files that are open",
            "free some disk space",
            ELSEWHERE,
        ) from error
    return written


def _tidy(folder: Path, new: Path, old: Path) -> None:
    """Removes temporary folders, left by this build or by one that was killed."""
    for leftover in (new, old):
        if leftover.is_symlink():  # no build leaves one
            leftover.unlink()
    if old.exists() and not folder.exists():
        when_free(old.rename, folder)
    for leftover in (new, old):
        if leftover.exists():
            shutil.rmtree(of_any_length(leftover))


def _write(folder: Path, files: _Files, manifest: Mapping[str, Any]) -> dict[str, Any]:
    (folder := of_any_length(folder)).mkdir(parents=True)
    names = []
    for name, data in files:
        (file := folder / on_disk(name)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
        names.append(name)
    written = {**manifest, "files": sorted(names)}
    (folder / MANIFEST).write_bytes(f"{json.dumps(written, indent=2)}\n".encode())
    return written


def listed_files(manifest: Path, key: str) -> list[str] | None:
    """Returns the files that an earlier build listed, if this is a manifest with that key."""
    try:
        written = json.loads(Folder(manifest.parent).read(manifest.name, Span("")).text())
        names = [on_disk(name) for name in written["files"] if isinstance(name, str)]
    except (InputError, ValueError, LookupError, TypeError, RecursionError):
        return None
    return names if key in written else None


def _carry_over(old: Path, new: Path, shown: Path, inner: Iterable[str]) -> None:
    if not old.is_dir():
        raise NotADirectoryError("a file has the folder's name")
    ours = set[str]()
    for start in ("", *(f"{name}/" for name in inner)):
        if (listed := listed_files(old / start / MANIFEST, "kit")) is not None:
            ours.update(start + name for name in (MANIFEST, *listed))
    our_folders = {parent for name in ours for parent in Path(name).parents}
    for path in sorted(old.rglob("*")):
        name = path.relative_to(old)
        target = new / name
        if path.is_dir() and not path.is_symlink():
            if name not in our_folders:
                target.mkdir(parents=True, exist_ok=True)
        elif name.as_posix() in ours:
            protect_answers(path, shown / name)
        else:
            if target.exists():
                raise fault(
                    Span(str(shown / name)),
                    "would-overwrite",
                    "kitpress did not write this file, so it will not replace it",
                    "move it",
                    ELSEWHERE,
                )
            target.parent.mkdir(parents=True, exist_ok=True)
            _duplicate(path, target)


def _duplicate(path: Path, target: Path) -> None:
    try:
        os.link(path, target, follow_symlinks=False)
    except (OSError, NotImplementedError):  # a USB stick has no hard links
        shutil.copy2(path, target, follow_symlinks=False)
