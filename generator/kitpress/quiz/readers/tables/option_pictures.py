"""Finds the pictures of a row's options: in columns of their own, or in the options' cells."""

import re

from kitpress.diagnostics import InputError, Report
from kitpress.quiz.question import if_any
from kitpress.quiz.readers.tables.answers import Answered
from kitpress.quiz.readers.tables.layout import Layout
from kitpress.source import Scalar
from kitpress.source.pictures import has_picture

NO_PICTURE = frozenset(("", "-", "–", "none", "null", "n/a"))
_FILE_NAME = re.compile(r".+\.(png|jpe?g|svg)|library/[\w-]+", re.IGNORECASE)


def option_pictures(
    answered: Answered, layout: Layout, report: Report
) -> tuple[Scalar | None, ...]:
    entry, options = answered.entry, answered.options
    cells = {place: entry.row.cell(at) for place, at in layout.option_pictures.items()}
    named = {place: cell for place, cell in cells.items() if cell.lower() not in NO_PICTURE}
    if pictures := if_any([named.get(place) for place in answered.places]):
        return pictures
    names = [text if _FILE_NAME.fullmatch(text) else None for text in options]
    # A quiz about computers may offer "photo.jpg" as words, so a file must be there.
    if any(name and _exists(name) for name in names):
        return tuple(names)
    if names and all(names):
        message = f"the options of {entry.subject} name pictures that are not beside this file"
        hint = "to print the pictures and not their names, keep them together with this file"
        report.warning(options[0].span, "missing-picture", message, hint, subject=entry.subject)
    return ()


def _exists(name: Scalar) -> bool:
    try:
        return has_picture(name)
    except InputError:  # such as a name outside the folder, which here may be only words
        return False
