"""Reads a component's rows from a spreadsheet. A row of headings names the fields."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from kitpress.diagnostics import Report, Span, fault
from kitpress.kit.languages.garbling import has_lost_letters
from kitpress.source import Fields, File, Items, Scalar
from kitpress.source.sheets import Row, Sheet, read_sheets
from kitpress.source.style_tags import with_shift_tags

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
MOST_TITLE_ROWS = 5

_USUAL_HEADINGS = {"id", "copies", "title", "text", "picture", "name"}
_PLACE = re.compile(r"[A-Z]\d+")
_Name = tuple[Scalar, ...]  # the steps of a heading such as `price.wood`


def read_row_sheet(file: File, component: str, report: Report) -> Items:
    sheet = sheet_for(component, read_sheets(file, report), file)
    heading, *rows = without_titles(sheet.rows, _heading_at(sheet.rows), report)
    names = _names(heading, rows)
    for row in rows:
        sheet.check(row, names, report)
        if row.number in sheet.pictured:
            message, hint = "a picture lies on this row, and is not read", "name its file in a cell"
            report.warning(row.span(0), "unread-drawing", message, hint)
    for column in (column for column, name in names.items() if name == ("id",)):
        if nameless := next((row for row in rows if not row.text(column)), None):
            hint = "type a short name of its own, such as safe-water, or delete the row"
            raise fault(nameless.span(column), "missing-key", "this row has no id", hint)
    if not sheet.name:
        check_letters(rows, report)
    lists = _lists(names.values())
    return Items(heading.span(0), (_fields(row, names, lists) for row in rows))


def _heading_at(rows: list[Row]) -> int:
    """Returns how many rows stand above the headings, such as a title and a date."""
    top = rows[: min(MOST_TITLE_ROWS + 1, len(rows) - 1)]
    filled = [{column for column, text in enumerate(row.texts) if text} for row in rows]
    usual = [at for at, row in enumerate(top) if _USUAL_HEADINGS & set(map(_key, row.texts))]
    if all(columns <= filled[0] for columns in filled):  # the first row can name every column
        is_lone_title = len(filled[0]) == 1 and " " in "".join(rows[0].texts).strip()
        return 1 if is_lone_title and usual[:1] == [1] else 0
    if usual and (usual[0] == 0 or len(filled[usual[0]]) > len(filled[0])):
        return usual[0]
    at = next((at for at in range(len(top)) if len(filled[at]) > 1), 0)
    # In a sheet of one column, a single wide row is a stray comma, and not the headings.
    below = filled[at + 1 :]
    return at if 2 * sum(len(columns) > 1 for columns in below) > len(below) else 0


def without_titles(rows: list[Row], heading_at: int, report: Report) -> list[Row]:
    """Returns the rows from the headings down, and says which are left out."""
    for row in rows[:heading_at]:
        message = f"'{' '.join(row.texts).strip()[:40]}' is above the headings, and is not read"
        report.notice(row.span(0), "title-row", message)
    return rows[heading_at:]


def sheet_for(component: str, sheets: list[Sheet], file: File) -> Sheet:
    filled = [sheet for sheet in sheets if sheet.rows and not sheet.hidden]
    found = [sheet for sheet in filled if _key(sheet.name) == _key(component)] or filled
    if len(found) > 1:
        names = ", ".join(sheet.name for sheet in found)
        message = f"this file has several sheets ({names}), and none is called '{component}'"
        raise fault(Span(file.name), "unclear-sheet", message, f"name one of them '{component}'")
    if not found or len(found[0].rows) < 2:
        hint = "name the columns in the first row, and give each piece a row below it"
        raise fault(Span(file.name), "no-rows", f"this file has no rows for {component}", hint)
    return found[0]


def check_letters(rows: list[Row], report: Report) -> None:
    """Reports the first damaged cell only, because a wrong encoding damages every row."""
    for row in rows:
        for column, text in enumerate(row.texts):
            if ("?" in text or not text.isascii()) and has_lost_letters("", text):
                message = f"this cell seems to have lost letters: it reads '{text[:40]}'"
                hint = "go back to a file that still has them, and save it as XLSX or as CSV UTF-8"
                report.warning(row.span(column), "lost-letters", message, hint)
                return


def _key(text: str) -> str:
    """Returns a heading's field: `back_text` for `Back text`. A square such as `F1` stays."""
    text = text.strip()
    return text if _PLACE.fullmatch(text) else re.sub(r"\s+", "_", text.lower())


def _names(heading: Row, rows: list[Row]) -> dict[int, _Name]:
    """By column."""
    names: dict[int, _Name] = {}
    taken: dict[tuple[str, ...], tuple[Span, bool]] = {}  # and whether it is a whole heading
    for column, text in enumerate(heading.texts):
        if not text:
            continue
        span = heading.span(column)
        name = names[column] = tuple(Scalar(_key(step), span) for step in text.split("."))
        for depth in range(1, len(name) + 1):
            is_whole = depth == len(name)
            first, was_whole = taken.setdefault(name[:depth], (span, is_whole))
            if first != span and (is_whole or was_whole):
                message = f"the heading '{text}' names the same field as {first.cell}"
                raise fault(span, "repeated-key", message, "give each column its own heading")
    check_headed(heading, rows)
    return names


def check_headed(heading: Row, rows: list[Row]) -> None:
    """Raises InputError for the first cell that is in a column with no heading."""
    for row in rows:
        for column, text in enumerate(row.texts):
            if text and not heading.text(column):
                message = f"'{text[:40]}' is in a column with no heading"
                hint = (
                    "give the column a heading; in a CSV file, look for an extra comma or semicolon"
                )
                if {"id", "copies"} & set(map(_key, row.texts)):
                    hint = "if this row holds the headings, delete the rows above it"
                raise fault(row.span(column), "no-heading", message, hint)


def _fields(row: Row, names: dict[int, _Name], lists: set[str]) -> Fields:
    fields = Fields(row.span(0))
    if ("id",) not in names.values():
        fields["id"] = Scalar(f"row-{row.number}", fields.span)
    for column, (*groups, last) in names.items():
        if cell := row.cell(column):
            holder = fields
            for group in groups:
                holder = holder.setdefault(group, Fields(cell.span))  # type: ignore[assignment]
            holder[last] = Scalar(with_shift_tags(cell), cell.span)
    for name in lists & fields.keys():
        items: Any = fields[name]
        fields[name] = Items(items.span, (items[key] for key in sorted(items, key=int)))
    return fields


def _lists(names: Collection[_Name]) -> set[str]:
    """Makes a list from `labels.1` and `labels.2`, but not from `squares.4` and `squares.9`."""
    members: defaultdict[str, set[str]] = defaultdict(set)
    for group, *inner in names:
        members[group].update(inner[:1])
    counted = {group: {str(n + 1) for n in range(len(keys))} for group, keys in members.items()}
    return {group for group, keys in members.items() if keys and keys == counted[group]}
