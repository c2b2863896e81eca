"""Finds the text that each back-translation is for, and whether it has changed since."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kitpress.diagnostics import Report, Span, fault
from kitpress.kit.languages import Translation
from kitpress.translation.formats import back_sheet, open_file
from kitpress.translation.formats.back_sheet import BackTranslation, without_names
from kitpress.translation.formats.handout import checksum, folded


class Compared(NamedTuple):
    entry: Translation | None  # None if the kit no longer has the text
    back: BackTranslation

    @property
    def has_changed(self) -> bool:
        return not self.entry or checksum(self.entry.text) != self.back.text_sum


def read_back_translation(
    path: Path, entries: Iterable[Translation], language: str, report: Report
) -> list[Compared]:
    """Returns the filled rows, in the order of `entries`. Raises InputError."""
    rows = back_sheet.read(open_file(path), report)
    report.stop_on_errors()
    if not rows:
        message, hint = "nothing is typed in this file", "fill in the column 'back-translation'"
        raise fault(Span(str(path)), "no-translations", message, hint)
    if other := next((row for row in rows if row.language != language), None):
        message = f"this was translated back from '{other.language}', not from '{language}'"
        raise fault(other.span, "wrong-language", message, "choose the file for this language")
    by_id = {checksum(entry.id): entry for entry in entries}
    by_text = defaultdict(list)
    for entry in by_id.values():
        by_text[checksum(entry.text)].append(entry)
    sent = {(row.id_sum, row.text_sum) for row in rows}

    def entry_for(row: BackTranslation) -> Translation | None:
        same, entry = by_text[row.text_sum], by_id.get(row.id_sum)
        # A paragraph gets a new id when another is put in before it.
        moved = [one for one in same if (checksum(one.id), row.text_sum) not in sent]
        return moved[0] if entry not in same and len(same) == len(moved) == 1 else entry

    found = [Compared(entry_for(row), row) for row in rows]
    if not any(one.entry for one in found):
        message = "no row of this file is for a text of this kit"
        raise fault(Span(str(path)), "wrong-kit", message, "choose the file for this kit")
    for one in found:
        _check_row(one, report)
    report.stop_on_errors()
    order = {entry: at for at, entry in enumerate(by_id.values())}
    return sorted(found, key=lambda one: order[one.entry] if one.entry else len(order))


def _check_row(one: Compared, report: Report) -> None:
    """Finds a row that was split by sorting only some columns, or whose text was edited."""
    is_current = one.entry and not one.has_changed
    if is_current and one.entry and folded(without_names(one.entry.text)) != folded(one.back.shown):
        message = "the text in this row is not the one that was sent out with its code"
        hint = "put the text back as it was; sort whole rows, and type remarks under 'comment'"
        report.error(one.back.span, "shifted-cells", message, hint)
