"""Writes a deck's files into a folder that is the user's own."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kitpress.building.output.folder import ELSEWHERE, listed_files
from kitpress.diagnostics import InputError, Span, fault
from kitpress.quiz.deck.record import manifest_beside
from kitpress.source import Folder, lock, write_together

# What follows the deck's name in the name of each file that goes with it.
_COMPANION = r"\.zip|(-(key|tests|large|booklet|fronts|backs))+\.pdf|-(cut|shop)/.+\.(pdf|svg|png)"


def write_beside(out: Path, files: Mapping[str, bytes], manifest: Mapping[str, Any]) -> Path:
    """Returns the manifest's path.

    It overwrites no file of the user's except `out`, and leaves no key of an earlier deck behind.
    """
    record, folder = manifest_beside(out), Folder(out.parent)
    by_path = {
        out if name == f"{out.stem}.pdf" else out.parent / name: data
        for name, data in files.items()
    }
    by_path[record] = f"{json.dumps(manifest, indent=1)}\n".encode()
    with lock(out):
        ours = _written_before(out, folder)
        for path in sorted(by_path.keys() - {out}):
            folder.path(path.relative_to(out.parent).as_posix(), Span(str(path)))
            if path not in ours and os.path.lexists(path):
                message = "kitpress did not write this file, so it will not replace it"
                raise fault(Span(str(path)), "would-overwrite", message, "move it", ELSEWHERE)
        # The old key goes first: an interrupted run must not leave it beside the new cards.
        order = sorted(by_path, key=lambda path: (path != out, path != record))
        write_together({path: by_path[path] for path in order}, stale=ours)
    return record


def _written_before(out: Path, folder: Folder) -> list[Path]:
    """Returns the earlier deck's files. Its manifest is not trusted to name any other file."""
    record = manifest_beside(out)
    if (names := listed_files(record, "deck")) is None:
        return []
    companion = re.compile(f"{re.escape(out.stem)}(?:{_COMPANION})")
    trusted = (name for name in names if companion.fullmatch(name) and _is_plainly_in(folder, name))
    return [*(out.parent / name for name in trusted), record]


def _is_plainly_in(folder: Folder, name: str) -> bool:
    try:
        return folder.has(name, Span(name)) and folder.path(name, Span(name)) == folder.root / name
    except InputError:
        return False
