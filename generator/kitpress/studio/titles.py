"""Carries a game's new name into its translations, which would otherwise be out of date."""

from pathlib import Path

from kitpress.diagnostics import Report, Span
from kitpress.kit.files import KitFiles
from kitpress.kit.languages import Translation
from kitpress.kit.languages.locale import locale_files
from kitpress.kit.languages.po_file import read_po
from kitpress.translation.formats.po_editing import with_entries

_ID = "kit.title"


def renamed_translations(folder: Path, title: str, *, is_new: bool = False) -> dict[Path, bytes]:
    """Returns the changed PO files. Except in a new game, a name that was translated stays."""
    files, changed = KitFiles(folder), {}
    for name in locale_files(files, "po").values():
        file = files.own.read(name, Span(name))
        old = next((entry for entry in read_po(file, Report())[1] if entry.id == _ID), None)
        if old and title and old.source != title and (is_new or old.text == old.source):
            new = Translation(_ID, title, title, "draft", old.span)
            changed[folder / name] = with_entries(file, [new], ())
    return changed
