"""Writes files whole or not at all.

Each is written in full under a hidden name, and only then renamed. So a full disk is noticed
before anything has changed, and a killed run leaves no half-written file under a real name.
"""

import os
import secrets
import shutil
import time
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from kitpress.diagnostics import Span, fault
from kitpress.source.busy_files import when_free

_ABANDONED = 3600  # seconds after which a draft is assumed to be from a killed run


def write_atomically(path: Path, data: bytes) -> None:
    write_together({path: data})


def write_together(files: Mapping[Path, bytes], stale: Iterable[Path] = ()) -> None:
    """Removes the stale files, then puts the new ones in place in order. An error undoes it all."""
    path = Path()
    try:
        with ExitStack() as tidying, ExitStack() as undoing:
            real, drafts = {}, {}
            for path, data in files.items():
                real[path] = Path(os.path.realpath(path))
                drafts[path] = _draft(real[path], data, tidying)
            for path in filter(os.path.lexists, stale):
                aside = when_free(path.replace, _hidden(path, "old", tidying))
                undoing.callback(when_free, aside.replace, path)
            for number, path in enumerate(files, 1):
                is_new, kept = not real[path].exists(), None
                if not is_new and number < len(files):  # after the last, nothing can fail
                    kept = _draft(real[path], real[path].read_bytes(), tidying)
                when_free(drafts[path].replace, real[path])
                if kept:
                    undoing.callback(when_free, kept.replace, real[path])
                elif is_new:
                    undoing.callback(when_free, real[path].unlink)
            undoing.pop_all()
    except OSError as error:
        message = f"this file cannot be written: {error.strerror or error}"
        hint = "close it if it is open, free some disk space, or choose another place"
        raise fault(Span(str(path)), "cannot-write", message, hint) from error
    for folder in {path.parent for path in real.values()}:
        _remove_abandoned(folder)


def _draft(path: Path, data: bytes, tidying: ExitStack) -> Path:
    if os.path.lexists(path) and not path.is_file():
        raise OSError("something that is not a file has its name")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _hidden(path, "draft", tidying)
    with draft.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if path.exists():
        shutil.copymode(path, draft)
    return draft


def _hidden(path: Path, kind: str, tidying: ExitStack) -> Path:
    """Returns a random name, so that no other run uses it and no link can be there already."""
    hidden = path.with_name(f".{path.name[:40]}.{secrets.token_hex(6)}.kitpress-{kind}")
    tidying.callback(_remove, hidden)
    return hidden


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _remove_abandoned(folder: Path) -> None:
    with suppress(OSError):
        for draft in folder.glob(".*.kitpress-draft"):
            if time.time() - draft.lstat().st_mtime > _ABANDONED:
                draft.unlink()
