"""A sheet of cells, each with its place."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from kitpress.diagnostics import Diagnostic, InputError, Report, Severity, Span, fault
from kitpress.source.rich_text import located
from kitpress.source.tree import Scalar

MAX_ROWS = 100_000
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000
MAX_CHARACTERS = 50_000_000

# Programs that copy a workbook without understanding it leave Excel's code for a line break.
LINE_BREAK = re.compile("(?:\r|_x000[Dd]_)+\n?")


@cache
def column_name(index: int) -> str:
    """Returns A for 0, AA for 26."""
    before, last = divmod(index, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


def too_large(file: str) -> InputError:
    message = (
        f"this file is too large: it may have {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns, "
        f"{MAX_CELLS:,} cells and {MAX_CHARACTERS:,} characters"
    )
    return fault(Span(file), "too-large", message, "copy the cells that you need to a new file")


@dataclass(slots=True)
class Row:
    file: str
    sheet: str
    number: int  # as a spreadsheet shows it
    line: int  # later than the number, in a text file with line breaks in its cells
    texts: list[str]  # without outer spaces; rows differ in length; a formatted cell is RichText

    def text(self, column: int) -> str:
        return self.texts[column] if column < len(self.texts) else ""

    def span(self, column: int) -> Span:
        cell = f"{column_name(column)}{self.number}"
        return Span(
            self.file, self.line, column + 1, f"{self.sheet}!{cell}" if self.sheet else cell
        )

    def cell(self, column: int) -> Scalar:
        """Columns count from 0. Past the row's end, cells are blank."""
        return located(self.text(column), self.span(column))


@dataclass
class Sheet:
    file: str
    name: str = ""  # none, for a text file
    hidden: bool = False
    rows: list[Row] = field(default_factory=list)  # blank ones are left out
    preamble: dict[str, str] = field(default_factory=dict)  # a text file's `#name:value` lines
    is_plain: bool = False  # its cells are known to hold no HTML
    pictured: set[int] = field(default_factory=set)  # the numbers of rows that a picture lies on
    banners: set[int] = field(default_factory=set)  # and of those with cells merged across
    # These three are by row and column.
    comments: dict[tuple[int, int], str] = field(default_factory=dict)
    struck: dict[tuple[int, int], str] = field(default_factory=dict)  # left out of the cell's text
    flaws: dict[tuple[int, int], list[Diagnostic]] = field(default_factory=dict)

    def check(self, row: Row, columns: Iterable[int], report: Report) -> None:
        """Reports what may be wrong or lost in these cells. Call it for the cells that you use."""
        for column in columns if self.flaws else ():
            report.extend(self.flaws.get((row.number, column), ()))

    def flag_date(self, row: Row, column: int) -> None:
        message = f"this cell holds a date or time, and reads '{row.text(column)}'"
        hint = (
            "spreadsheets turn text such as 5-10 or 1/2 into dates; "
            "if that happened, format the cell as Text and type it again"
        )
        self.flag(row, column, "warning", "date-cell", message, hint)

    def flag_error(self, row: Row, column: int) -> None:
        message = f"this cell shows the error {row.text(column)}"
        hint = "fix its formula, or format the cell as Text and type it again"
        self.flag(row, column, "error", "error-cell", message, hint)

    def flag_formula(self, row: Row, column: int) -> None:
        message = "this cell is a formula whose result was not saved"
        hint = (
            "open the file in a spreadsheet and save it again; "
            "for text that starts with =, format the cell as Text"
        )
        self.flag(row, column, "error", "uncalculated-cell", message, hint)

    def flag(
        self, row: Row, column: int, severity: Severity, code: str, message: str, hint: str
    ) -> None:
        flaw = Diagnostic(severity, code, row.span(column), message)
        self.flaws.setdefault((row.number, column), []).append(flaw.with_remedies(hint))
