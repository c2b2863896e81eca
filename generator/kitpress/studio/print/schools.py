"""Keeps a sheet of many schools, with its logos, for the pages Print and Review."""

from collections.abc import Mapping
from pathlib import Path

from flask import abort

from kitpress.building.sites.sheet import may_list_sites
from kitpress.diagnostics import Report
from kitpress.layout import check_picture
from kitpress.source import File, write_atomically
from kitpress.source.file_names import as_text, on_disk
from kitpress.studio.context import studio
from kitpress.studio.kept import STUDIO_FOLDER
from kitpress.studio.workspace import revision

_FOLDER = f"{STUDIO_FOLDER}/schools"
_SHEETS = (".xlsx", ".xls", ".ods", ".csv", ".tsv")


def sheet_path(name: str | None) -> Path | None:
    """`name` is one that `keep_sheet` returned."""
    return studio().workspace.path(f"{_FOLDER}/{on_disk(name)}") if name else None


def keep_sheet(sent: Mapping[str, bytes], earlier: str | None) -> str:
    """Saves the files in a folder of their own, and returns the sheet's name.

    A corrected sheet keeps the logos of the `earlier` one, and logos can be added to it.
    """
    files = {**_kept_with(earlier, sent), **sent}
    sheets = list(filter(_is_sheet, files))
    if len(sheets) != 1 or any(not name or name.startswith(".") for name in files):
        abort(400, "Choose one spreadsheet, together with any logos that it names.")
    if not may_list_sites(File(sheets[0], files[sheets[0]])):  # it would replace a good sheet
        abort(400, "This is not a sheet of schools. It needs a column with the heading “Site”.")
    report = Report()
    for name in sent.keys() - sheets:
        with report.gathering():
            check_picture(File(name, sent[name]))
    report.stop_on_errors()
    folder = revision(repr(sorted((name, revision(data)) for name, data in files.items())).encode())
    for name, data in files.items():
        write_atomically(studio().workspace.path(f"{_FOLDER}/{folder}/{on_disk(name)}"), data)
    return f"{folder}/{sheets[0]}"


def _kept_with(earlier: str | None, sent: Mapping[str, bytes]) -> dict[str, bytes]:
    """Another sheet starts afresh, because its `logo.png` may be another school's."""
    sheet = sheet_path(earlier)
    if not sheet or not sheet.is_file() or {*filter(_is_sheet, sent)} - {as_text(sheet.name)}:
        return {}
    files = (file for file in sheet.parent.iterdir() if file.is_file() and not file.is_symlink())
    return {as_text(file.name): file.read_bytes() for file in files}


def _is_sheet(name: str) -> bool:
    return name.lower().endswith(_SHEETS)
