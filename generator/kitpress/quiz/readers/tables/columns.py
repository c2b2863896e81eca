"""A table's columns while their roles are worked out."""

from collections.abc import Iterable

from kitpress.diagnostics import Span
from kitpress.quiz.readers.tables.cells import Column
from kitpress.quiz.readers.tables.headings import mentions, series
from kitpress.source.sheets import Row, Sheet

_SAMPLE = 200  # rows; reading the table then checks every row
_MOST_COLUMNS = 40


class Columns:
    """An empty role is not known yet."""

    def __init__(
        self, sheet: Sheet, header: Row | None, rows: list[Row], roles: list[str], key: str | None
    ) -> None:
        self.sheet, self.header, self.key, self.all_rows = sheet, header, key, rows
        full = [row for row in rows if sum(map(bool, row.texts)) > 1] or rows
        self.rows = full[:: -(-len(full) // _SAMPLE)]
        width = len(roles) if header else max(len(row.texts) for row in rows)
        self.roles = roles + [""] * (width - len(roles))
        self.cells = [Column(self.rows, at) for at in range(width)]
        self.used = [any(row.text(at) for row in rows) for at in range(width)]
        self.span: Span = (header or rows[0]).span(0)

    def having(self, *roles: str) -> list[int]:
        return [at for at, role in enumerate(self.roles) if role in roles]

    def free(self) -> list[int]:
        return [at for at in self.having("") if self.used[at]][:_MOST_COLUMNS]

    def assign(self, role: str, columns: Iterable[int]) -> None:
        for at in columns:
            self.roles[at] = role

    def mentioned(self, at: int) -> set[str]:
        return mentions(self.header.text(at)) if self.header else set()

    def after_question(self) -> list[int]:
        return [at for at in self.free() if at > self.having("question")[0]]

    def series(self) -> list[list[int]]:
        return series(self.header.texts, self.having("")) if self.header else []
