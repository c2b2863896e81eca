"""A sheet of cells, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from kitpress.diagnostics import Diagnostic, InputError, Report, Severity, Span, fault
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.rich_text import located, restyled
from kitpress.source.tree import Scalar

MAX_ROWS = 100_000
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000
MAX_CHARACTERS = 50_000_000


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
    pictured: set[int] = field(default_factory=set)  # the numbers of rows that a picture lies on
    banners: set[int] = field(default_factory=set)  # and of those with cells merged across
    flaws: dict[tuple[int, int], Diagnostic] = field(default_factory=dict)  # by row and column

    def check(self, row: Row, columns: Iterable[int], report: Report) -> None:
        """Reports dates, errors and uncalculated formulas. Call it for the cells that you use."""
        if self.flaws:
            report.extend(flaw for at in columns if (flaw := self.flaws.get((row.number, at))))

    def flag_date(self, row: Row, column: int) -> None:
        message = f"this cell holds a date or time, and reads '{row.text(column)}'"
        hint = (
            "spreadsheets turn text such as 5-10 or 1/2 into dates; "
            "if that happened, format the cell as Text and type it again"
        )
        self._flag(row, column, "warning", "date-cell", message, hint)

    def flag_error(self, row: Row, column: int) -> None:
        message = f"this cell shows the error {row.text(column)}"
        hint = "fix its formula, or format the cell as Text and type it again"
        self._flag(row, column, "error", "error-cell", message, hint)

    def flag_formula(self, row: Row, column: int) -> None:
        message = "this cell is a formula whose result was not saved"
        hint = (
            "open the file in a spreadsheet and save it again; "
            "for text that starts with =, format the cell as Text"
        )
        self._flag(row, column, "error", "uncalculated-cell", message, hint)

    def _flag(
        self, row: Row, column: int, severity: Severity, code: str, message: str, hint: str
    ) -> None:
        flaw = Diagnostic(severity, code, row.span(column), message)
        self.flaws[row.number, column] = flaw.with_remedies(hint)


@dataclass(slots=True)
class WorkbookSize:
    """How much all the sheets of a workbook hold so far."""

    rows: int = 0
    cells: int = 0
    characters: int = 0


class SheetBuilder:
    """Collects a sheet's cells in any order, within the size limits."""

    def __init__(self, file: str, name: str, hidden: bool, size: WorkbookSize) -> None:
        self.sheet = Sheet(file, name, hidden)
        self._rows: dict[int, Row] = {}
        self._size = size

    def put(self, number: int, column: int, text: str) -> Row:
        size = self._size
        if not (row := self._rows.get(number)):
            size.rows += 1
            row = self._rows[number] = Row(self.sheet.file, self.sheet.name, number, number, [])
        if len(text) > MAX_TEXT:
            raise too_long(row.span(column))
        size.characters += len(text)
        if size.characters > MAX_CHARACTERS:
            raise too_large(self.sheet.file)
        if (missing := column + 1 - len(row.texts)) > 0:
            size.cells += missing
            if column >= MAX_COLUMNS or size.rows > MAX_ROWS or size.cells > MAX_CELLS:
                raise too_large(self.sheet.file)
            row.texts += [""] * missing
        if "\r" in text:
            text = restyled(text.replace("\r\n", "\n").replace("\r", "\n"), text)
        row.texts[column] = text.strip()
        return row

    def merge(self, numbers: range, columns: range) -> None:
        """A cell merged downwards belongs to each of its rows; one merged across, to its first."""
        if not (top := self._rows.get(numbers.start)):
            return
        if len(columns) > 1:
            self.sheet.banners.add(numbers.start)
        for number in numbers[:MAX_ROWS]:
            if row := self._rows.get(number):
                # Some programs keep old text under a merged cell, where nobody sees it.
                shown = top.text(columns.start)
                for column in range(columns.start, min(columns.stop, len(row.texts))):
                    row.texts[column] = ""
                if row is top or any(row.texts):
                    self.put(number, columns.start, shown)

    def finished(self) -> Sheet:
        self.sheet.rows = [row for _, row in sorted(self._rows.items()) if any(row.texts)]
        return self.sheet
