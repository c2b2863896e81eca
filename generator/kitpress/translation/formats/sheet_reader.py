"""Reads a translator's spreadsheet by the names of its columns, in any order."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from kitpress.diagnostics import Report, Span, fault
from kitpress.source import File
from kitpress.source.sheets import Row, Sheet, read_sheets
from kitpress.source.sheets.writing import as_typed
from kitpress.source.style_tags import with_shift_tags
from kitpress.translation.formats.handout import (
    GLOSSARY_COLUMNS,
    GivenState,
    Reply,
    Returned,
    Stamp,
    Term,
    checksum,
)

# Our own name for each column, then those that Weblate and po2csv give it.
_NAMES = {
    "id": ("id", "context", "location"),
    "source": ("source",),
    "translation": ("translation", "target"),
    "state": ("state",),
    "fuzzy": ("fuzzy",),
    "comment": ("comment", "translator comments"),
    "reviewer": ("reviewer", "reviewed by"),
    "stamp": ("stamp", "developer comments"),
}
_ID = re.compile(r"[^\s.]+(\.[^\s.]+)+")
_GIVEN_STATES: dict[str, GivenState] = {
    "": "unmarked",
    "missing": "unmarked",
    "stale": "stale",
    "fuzzy": "stale",
    "draft": "draft",
    "reviewed": "reviewed",
}


def read(file: File, report: Report, encoding: str | None = None) -> Returned:
    sheets = list(read_sheets(file, report, encoding))
    tables = [
        (sheet, header)
        for sheet in sheets
        if (header := next(filter(_is_header, sheet.rows), None))
    ]
    if not tables:
        if pairs := [reply for sheet in sheets for reply in _pairs(sheet, report)]:
            return Returned("", "", pairs, trimmed=True, has_sources=False)
        message = "no row of this file names the columns 'id', 'source' and 'translation'"
        hint = "put back the first row of the exported file"
        raise fault(Span(file.name), "no-header", message, hint)
    replies = [reply for sheet, header in tables for reply in _replies(sheet, header, report)]
    glossary = [term for sheet in sheets for term in _terms(sheet, report)]
    return replace(Returned.of(Span(file.name), replies, trimmed=True), glossary=glossary)


def _pairs(sheet: Sheet, report: Report) -> Iterator[Reply]:
    """Reads a sheet that has only ids and, beside them, translations. Its header is optional."""
    rows = [row for row in sheet.rows if any(row.texts)]
    used = sorted({at for row in rows for at, text in enumerate(row.texts) if text})
    for ids, texts in permutations(used[:2], 2):
        keyed = [row for row in rows if _ID.fullmatch(row.text(ids).strip())]
        if keyed and 2 * len(keyed) >= len(rows) and not any(rows[0].texts[used[1] + 1 :]):
            above = {_word(text) for row in rows[: rows.index(keyed[0])] for text in row.texts}
            for row in rows[rows.index(keyed[0]) :] if "source" not in above else ():
                sheet.check(row, (ids, texts), report)
                if any(row.texts[used[1] + 1 :]):
                    _report_cut(row, report)
                yield Reply(
                    row.text(ids).strip(), "", _text(row, texts), "unmarked", row.span(texts)
                )
            return


def _terms(sheet: Sheet, report: Report) -> Iterator[Term]:
    for header in sheet.rows:
        words = [_word(text) for text in header.texts if len(text) < 30]
        if set(GLOSSARY_COLUMNS) <= set(words):
            names = list(map(_word, header.texts))
            columns = [names.index(name) for name in GLOSSARY_COLUMNS]
            for row in (row for row in sheet.rows if row is not header):
                sheet.check(row, columns, report)
                term, word = (_text(row, column).strip() for column in columns)
                if term and word:
                    yield Term(term, word, row.span(columns[1]))
                elif word:
                    message = f"'{word}' has no term beside it, so it is left out"
                    report.warning(row.span(columns[1]), "unknown-text", message, "add its term")
            return


def _replies(sheet: Sheet, header: Row, report: Report) -> Iterator[Reply]:
    columns = _columns(header)
    # Sorting can carry the header into the middle, so the rows above it count too.
    for row in sheet.rows:
        cells = {name: _text(row, column) for name, column in columns.items()}
        id, source, text = cells.get("id", ""), cells["source"], cells["translation"]
        stamp = Stamp.within(cells.get("stamp", ""))
        is_title = row.number < header.number and not (source and (id or stamp)) and not text
        if is_title or not (source or text) or _is_header(row):
            continue
        if not sheet.name and not stamp and "stamp" in columns:
            _check_width(row, columns["stamp"], report)
        sheet.check(row, columns.values(), report)
        given = _given_state(cells, stamp, row.span(columns.get("state", 0)), report)
        span = row.span(columns["translation"])
        comment, reviewer = cells.get("comment", ""), cells.get("reviewer", "")
        yield Reply(id, source, text, given, span, comment, stamp, reviewer)
        if not sheet.name and "stamp" not in columns and any(row.texts[len(header.texts) :]):
            _report_cut(row, report)


def _text(row: Row, column: int) -> str:
    return as_typed(str(with_shift_tags(row.text(column))))


def _word(cell: str) -> str:
    """Returns the cell's words without case, accents, wide letters or punctuation."""
    letters = unicodedata.normalize("NFKD", cell.casefold())
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return re.sub(r"[\s_.:]+", " ", bare).strip()


def _is_header(row: Row) -> bool:
    words = {_word(text) for text in row.texts if len(text) < 30}
    needed = (_NAMES["source"], _NAMES["translation"], (*_NAMES["id"], "stamp"))
    return all(words.intersection(names) for names in needed)


def _columns(header: Row) -> dict[str, int]:
    words = list(map(_word, header.texts))
    columns = {}
    for column, names in _NAMES.items():
        if name := next((name for name in names if name in words), None):
            columns[column], *others = (at for at, word in enumerate(words) if word == name)
            if others:
                message = f"two columns are called '{name}'"
                hint = "rename the column that should not be read"
                raise fault(header.span(others[0]), "repeated-column", message, hint)
    return columns


def _check_width(row: Row, stamp_column: int, report: Report) -> None:
    """Finds a comma typed without quotes, which cuts a text and moves the stamp to the right."""
    if any(map(Stamp.within, row.texts[stamp_column + 1 :])):
        _report_cut(row, report)


def _report_cut(row: Row, report: Report) -> None:
    message = "this row has more cells than the header, so a text in it has been cut in two"
    hint = 'put "quotes" around a text that has a comma, and a name above each column'
    report.error(row.span(0), "shifted-cells", message, hint)


def _given_state(
    cells: dict[str, str], stamp: Stamp | None, at: Span, report: Report
) -> GivenState:
    if _word(cells.get("fuzzy", "")) in ("true", "yes", "1"):
        return "stale"
    state = cells.get("state", "")
    if not (given := _GIVEN_STATES.get(_word(state))):
        hint = "choose stale, draft or reviewed, or leave it empty"
        report.error(at, "unknown-state", f"'{state}' is not a state", hint)
        return "stale"
    # People often fix a stale text and leave its state. The stamp shows that it changed.
    is_fixed = (
        stamp
        and stamp.state == "stale"
        and (not cells.get("id") or stamp.id_sum == checksum(cells["id"]))
        and not stamp.is_for(cells["translation"])
    )
    return "unmarked" if given == "stale" and is_fixed else given
