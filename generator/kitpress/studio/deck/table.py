"""A spreadsheet as the page shows it, for a doubt about it to be settled by clicking."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from kitpress.diagnostics import InputError, Report, Span
from kitpress.quiz.readers.reading import ReadOptions
from kitpress.quiz.readers.tables import COLUMN_ROLES
from kitpress.quiz.readers.tables.headings import find_header, heading
from kitpress.quiz.readers.tables.headless import guessed_layout, without_titles
from kitpress.quiz.readers.tables.layout import headed_layout
from kitpress.source import File
from kitpress.source.sheets import Row, Sheet, read_sheets

_SAMPLE_ROWS = 4


class Place(NamedTuple):
    sheet: str
    line: int
    column: int = 0  # JSON and XML can have many questions on one line


def place_of(span: Span) -> Place:
    return Place(span.cell.rpartition("!")[0], span.line, 0 if span.cell else span.column)


@dataclass
class Table:
    sheet: Sheet
    header: Row | None
    rows: list[Row]
    roles: list[str]

    def cells(self, row: Row, *roles: str) -> list[str]:
        return [row.text(at) for at, role in enumerate(self.roles) if role in roles]

    def as_json(self) -> dict[str, Any]:
        def padded(row: Row) -> list[str]:
            return [row.text(at) for at in range(len(self.roles))]

        header = self.header and padded(self.header)
        rows = list(map(padded, self.rows[:_SAMPLE_ROWS]))
        return {"sheet": self.sheet.name, "header": header, "rows": rows, "roles": self.roles}


def read_tables(file: File, options: ReadOptions) -> list[Table]:
    try:
        sheets = read_sheets(file, Report(), options.encoding)
    except InputError:
        return []
    parts = ((one, find_header(one) or (None, without_titles(one.rows))) for one in sheets)
    return [
        Table(sheet, header, rows, _roles(sheet, header, rows, options))
        for sheet, (header, rows) in parts
        if rows
    ]


def _roles(sheet: Sheet, header: Row | None, rows: list[Row], options: ReadOptions) -> list[str]:
    """What the reader takes each column for; where it cannot tell, only what headings say."""
    try:
        if options.columns:
            roles = options.columns.split(",")
        elif header:
            roles = headed_layout(header, rows, Report()).roles
        else:
            roles = guessed_layout(sheet, rows, options.key, Report()).roles
    except InputError:
        roles = [heading(text).role for text in header.texts] if header else []
    width = max(len(row.texts) for row in rows)
    return [
        role if role in COLUMN_ROLES else "skip" for role in roles + [""] * (width - len(roles))
    ]
