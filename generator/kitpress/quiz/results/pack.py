"""The files for entering the answers, which go with every pair of tests."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.export.cache import BytesCache
from kitpress.quiz.results.marking import Marking, marking_of
from kitpress.quiz.results.papers import HELP_SHEET
from kitpress.source import Folder
from kitpress.source.sheets import read_sheets

WORKBOOK, FORM = "results.xlsx", "kobo-form.xlsx"
_WRITTEN = BytesCache(1_000_000)  # sites and rebuilds usually have the same tests


def entry_files(manifest: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, bytes]]:
    """They are made from the manifest, so they agree with what the papers are marked by."""
    marking = marking_of(manifest)
    for name in (WORKBOOK, FORM):
        yield prefix + name, _WRITTEN.get((name, repr(marking)), partial(entry_file, name, marking))


def entry_file(name: str, marking: Marking) -> bytes:
    from kitpress.quiz.results.workbook import write_workbook  # openpyxl is slow to import
    from kitpress.quiz.results.xlsform import write_xlsform

    return {WORKBOOK: write_workbook, FORM: write_xlsform}[name](marking)


def protect_answers(path: Path, shown: Path) -> None:
    """Raises InputError if this file of an earlier build is a workbook that has been filled in."""
    if not (path.name.endswith(WORKBOOK) and path.is_file()):
        return
    span = Span(str(shown))
    try:
        sheets = read_sheets(Folder(path.parent).read(path.name, span), Report())
        if sum(len(sheet.rows) for sheet in sheets if sheet.name != HELP_SHEET) <= 1:
            return
        message = "answers have been typed into this file, so it will not be replaced"
    except InputError:  # it may have a password
        message = "this file has changed and may hold answers, so it will not be replaced"
    hint = "move it to another folder, with a copy of the manifest that is beside it"
    raise fault(span, "would-overwrite", message, hint)
