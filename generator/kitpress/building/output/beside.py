"""Writes a deck's files into a folder that is the user's own."""

import glob
import json
import os
import re
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

from kitpress.building.output.folder import ELSEWHERE, listed_files
from kitpress.building.reprint import REPRINT_OF
from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.quiz.deck.record import manifest_beside
from kitpress.quiz.results.pack import FORM, WORKBOOK, protect_answers
from kitpress.source import Folder, lock, write_together

# What follows the deck's name in the name of each file that goes with it.
_COMPANION = r"\.zip|(-(key|tests|large|booklet|fronts|backs))+\.pdf|-(cut|shop)/.+\.(pdf|svg|png)"
_COMPANION += f"|-{re.escape(WORKBOOK)}|-{re.escape(FORM)}"
_PACK = r"-(key|tests)(-(large|booklet|fronts|backs))*"


def write_beside(
    out: Path, files: Mapping[str, bytes], manifest: Mapping[str, Any], report: Report
) -> Path:
    """Returns the manifest's path.

    It overwrites no file of the user's except `out`. An earlier deck's key is removed, or reported.
    """
    record, folder = manifest_beside(out), Folder(out.parent)
    by_path = {
        out if name == f"{out.stem}.pdf" else out.parent / name: data
        for name, data in files.items()
    }
    by_path[record] = f"{json.dumps(manifest, indent=1)}\n".encode()
    with lock(out):
        ours = _written_before(out, folder)
        # The user did not name a reprint's PDF, so only an earlier reprint may be replaced.
        is_reprint = REPRINT_OF in manifest
        if is_reprint:
            ours = [] if listed_files(record, REPRINT_OF) is None else [*ours, out]
        for path in ours:
            protect_answers(path, path)
        for path in sorted(by_path.keys() - (set() if is_reprint else {out})):
            folder.path(path.relative_to(out.parent).as_posix(), Span(str(path)))
            if path not in ours and os.path.lexists(path):
                message = "kitpress did not write this file, so it will not replace it"
                raise fault(Span(str(path)), "would-overwrite", message, "move it", ELSEWHERE)
        # The old key goes first: an interrupted run must not leave it beside the new cards.
        order = sorted(by_path, key=lambda path: (path != out, path != record))
        write_together({path: by_path[path] for path in order}, stale=ours)
    _report_old_keys(out, by_path, report)
    return record


def _report_old_keys(out: Path, written: Container[Path], report: Report) -> None:
    """With no manifest to list them, they may be the user's own files, so they stay."""
    for path in sorted(out.parent.glob(f"{glob.escape(out.stem)}-*.pdf")):
        if re.fullmatch(_PACK, path.stem.removeprefix(out.stem)) and path not in written:
            message = (
                f"this file is not from the new {out.name}, so its answers may be wrong for it"
            )
            report.warning(Span(str(path)), "old-key", message, "delete it, or move it")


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
