"""Reads a translator's spreadsheet by the names of its columns, wherever they have moved to."""

import re

from kitpress.diagnostics import Report, Span, fault
from kitpress.exchange.spreadsheets import as_typed
from kitpress.exchange.translations.handout import Mark, Reply, Returned
from kitpress.exchange.translations.sheet_writer import checksum
from kitpress.source import File
from kitpress.source.sheets import Row, read_sheets

_NEEDED = ("id", "source", "translation")
_READ = (*_NEEDED, "state", "comment", "stamp")
_STAMP = re.compile(
    r"(?P<kit>\S+) (?P<language>\S+) (?P<id>\w{8})-(?P<text>\w{8})(?P<was_stale>!?)"
)
_MARKS: dict[str, Mark] = {
    "": "unmarked",
    "missing": "unmarked",
    "stale": "stale",
    "draft": "draft",
    "reviewed": "reviewed",
}


def read(file: File, report: Report, encoding: str | None = None) -> Returned:
    replies, stamps, has_table = [], set(), False
    for sheet in read_sheets(file, report, encoding):
        header = next((row for row in sheet.rows if _is_header(row)), None)
        if not header:
            continue
        has_table, columns = True, _columns(header)
        # Sorting can carry the header into the middle, so the rows above it count too.
        for row in sheet.rows:
            cells = {name: as_typed(row.text(column)) for name, column in columns.items()}
            if _is_header(row) or not any(cells[name] for name in ("source", "translation")):
                continue
            if row.number < header.number and not (cells["id"] and cells["source"]):
                continue  # a title
            if not sheet.name:
                _check_width(row, header, report)
            sheet.check(row, columns.values(), report)
            if stamp := _STAMP.fullmatch(cells.get("stamp", "")):
                stamps.add((stamp["kit"], stamp["language"]))
            mark = _mark(cells, stamp, row.span(columns.get("state", 0)), report)
            span = row.span(columns["translation"])
            id, source, text = (cells[name] for name in _NEEDED)
            replies.append(Reply(id, source, text, mark, span, cells.get("comment", "")))
    if not has_table:
        message = "no row of this file names the columns 'id', 'source' and 'translation'"
        hint = "put back the first row of the file that `kitpress translate export` wrote"
        raise fault(Span(file.name), "no-header", message, hint)
    if len(stamps) > 1:
        message = f"this file mixes {' and '.join(sorted(map(' in '.join, stamps)))}"
        hint = "save one kit and one language to a file"
        raise fault(Span(file.name), "mixed-file", message, hint)
    kit, language = stamps.pop() if stamps else ("", "")
    return Returned(kit, language, replies, trimmed=True)


def _is_header(row: Row) -> bool:
    return {text.lower() for text in row.texts} >= set(_NEEDED)


def _columns(header: Row) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, text in enumerate(header.texts):
        if text.lower() in _READ and columns.setdefault(text.lower(), column) != column:
            message = f"two columns are called '{text}'"
            hint = "rename the one that is not to be read"
            raise fault(header.span(column), "repeated-column", message, hint)
    return columns


def _check_width(row: Row, header: Row, report: Report) -> None:
    """A comma typed without quotes cuts a translation short, and pushes the stamp along."""
    beyond = row.texts[len(header.texts) :]
    if any(map(_STAMP.fullmatch, beyond)):
        message = "this row has more cells than the header, so a text in it has been cut in two"
        hint = 'put "quotes" around a text that holds a comma'
        report.error(row.span(0), "shifted-cells", message, hint)


def _mark(cells: dict[str, str], stamp: re.Match[str] | None, at: Span, report: Report) -> Mark:
    state = cells.get("state", "")
    if not (mark := _MARKS.get(state.lower())):
        hint = "choose stale, draft or reviewed, or leave it empty"
        report.error(at, "unknown-state", f"'{state}' is not a state", hint)
        return "stale"
    # People mend a stale text and leave its state alone. The stamp shows that it was mended.
    is_mended = (
        stamp
        and stamp["id"] == checksum(cells["id"])
        and stamp["text"] != checksum(cells["translation"])
        and stamp["was_stale"]
    )
    return "unmarked" if mark == "stale" and is_mended else mark
