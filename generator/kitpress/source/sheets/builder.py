"""Collects a workbook's cells into sheets, and reports what a plain cell cannot hold."""

from dataclasses import dataclass

from kitpress.diagnostics import Report
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.rich_text import RichText, restyled, without_struck
from kitpress.source.sheets.fonts import Font, written
from kitpress.source.sheets.formats import UnknownFormatError, around_text, general, is_date, shown
from kitpress.source.sheets.grid import (
    LINE_BREAK,
    MAX_CELLS,
    MAX_CHARACTERS,
    MAX_COLUMNS,
    MAX_ROWS,
    Row,
    Sheet,
    too_large,
)
from kitpress.source.symbol_fonts import UNKNOWN


@dataclass(slots=True)
class WorkbookSize:
    """How much all the sheets of a workbook hold so far."""

    rows: int = 0
    cells: int = 0
    characters: int = 0


class SheetBuilder:
    """Collects a sheet's cells in any order, within the size limits."""

    def __init__(
        self, file: str, name: str, hidden: bool, size: WorkbookSize, report: Report
    ) -> None:
        self.sheet = Sheet(file, name, hidden)
        self.hidden_rows: set[int] = set()
        self._rows: dict[int, Row] = {}
        self._struck: dict[int, dict[int, str]] = {}  # by row and column
        self._size = size
        self._report = report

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
        if "\r" in text or "_x000" in text:
            text = restyled(LINE_BREAK.sub("\n", text), text)
        if isinstance(text, RichText):
            self._check_formatting(text, row, column)
            text, struck = without_struck(text)
            if struck:
                self._struck.setdefault(number, {})[column] = struck
        if UNKNOWN in text:
            message = f"this cell has a character that cannot be read, shown here as {UNKNOWN}"
            hint = "type it again in an ordinary font, not in one such as Wingdings"
            self.sheet.flag(row, column, "warning", "unknown-symbol", message, hint)
        row.texts[column] = text.strip()
        return row

    def put_text(self, number: int, column: int, runs: list[tuple[str, Font]], code: str) -> Row:
        """Puts a text, with any words that its format adds."""
        before, after = around_text(code)
        if (before or after) and any(text.strip() for text, _ in runs):
            runs = [(before, runs[0][1]), *runs, (after, runs[-1][1])]
        return self.put(number, column, written(runs))

    def put_number(
        self, number: int, column: int, value: float, code: str, font: Font, from_1904: bool
    ) -> None:
        """Puts a number as its format shows it."""
        try:
            text = shown(value, code, from_1904)
        except UnknownFormatError:
            row = self.put(number, column, written([(general(value), font)]))
            message = (
                f"the number format of this cell, {code[:60]}, is not understood, "
                f"so the cell is read as '{general(value)}'"
            )
            hint = "if it should read otherwise, format the cell as Text and type it again"
            self.sheet.flag(row, column, "warning", "unknown-number-format", message, hint)
        else:
            row = self.put(number, column, written([(text, font)]))
            if is_date(value, code):
                self.sheet.flag_date(row, column)

    def put_comment(self, number: int, column: int, text: str) -> None:
        self.sheet.comments[number, column] = text.strip()[:MAX_TEXT]
        message, hint = "this cell has a comment, which is not read", "move it into a cell"
        self.sheet.flag(self._row(number), column, "warning", "cell-comment", message, hint)

    def put_drawing(self, number: int, column: int) -> None:
        """Reports an equation, a chart or a text box. It may lie on a row that has no cells."""
        message = "an equation, chart, shape or text box lies here, and is not read"
        hint = "type its words into a cell, or save it as a picture and name that file in a cell"
        self._report.warning(self._row(number).span(column), "unread-drawing", message, hint)

    def _row(self, number: int) -> Row:
        return self._rows.get(number) or Row(self.sheet.file, self.sheet.name, number, number, [])

    def _check_formatting(self, text: RichText, row: Row, column: int) -> None:
        styles = [style for words, style in text.pieces if words.strip() and not style.struck]
        if len({(style.colour, style.highlight) for style in styles}) > 1:
            message = "a part of this cell has another colour, which is not printed"
            hint = "if the colour has a meaning, use bold or underline instead"
            self.sheet.flag(row, column, "warning", "partly-coloured", message, hint)

    def merge(self, numbers: range, columns: range) -> None:
        """A cell merged downwards belongs to each of its rows; one merged across, to its first."""
        if not (top := self._rows.get(numbers.start)):
            return
        if len(columns) > 1:
            self.sheet.banners.add(numbers.start)
        for number in numbers[:MAX_ROWS]:
            if row := self._rows.get(number):
                # Some programs keep old text under a merged cell, where nobody sees it.
                text = top.text(columns.start)
                for column in range(columns.start, min(columns.stop, len(row.texts))):
                    row.texts[column] = ""
                if row is top or any(row.texts):
                    self.put(number, columns.start, text)

    def finished(self) -> Sheet:
        for number, struck in self._struck.items():
            self.sheet.struck.update(((number, column), words) for column, words in struck.items())
            self._leave_out(self._rows[number], struck)
        self.sheet.rows = [row for _, row in sorted(self._rows.items()) if any(row.texts)]
        self._report_hidden_rows()
        return self.sheet

    def _leave_out(self, row: Row, struck: dict[int, str]) -> None:
        """A row is struck out if no more than its number and its key are left."""
        hint, longest = "remove the line through it, if you want it", max(struck.values(), key=len)
        left = [text for text in row.texts if text]
        if not left or (
            len(left) <= min(2, len(struck))
            and not any(map(row.text, struck))
            and all(len(text) < len(longest) for text in left)
            and all(len(text) == 1 or text.isdecimal() for text in left)
        ):
            row.texts = []
            message = f"the row with '{longest[:40]}' is struck out, so it is left out"
            self._report.notice(row.span(min(struck)), "struck-out", message, hint)
            return
        for column, words in struck.items():
            message = f"'{words[:40]}' is struck out, so it is left out"
            self._report.notice(row.span(column), "struck-out", message, hint)

    def _report_hidden_rows(self) -> None:
        if rows := [row for row in self.sheet.rows if row.number in self.hidden_rows]:
            others = f", like {len(rows) - 1} more below it" if rows[1:] else ""
            message = f"this row is hidden{others}, but it is read"
            hint = "delete the hidden rows that you do not want"
            self._report.warning(rows[0].span(0), "hidden-rows", message, hint)
