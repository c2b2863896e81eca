"""Reads CSV and similar files, with whichever separator the file uses."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from kitpress.diagnostics import Span, fault
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.sheets.grid import (
    LINE_BREAK,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    Row,
    Sheet,
    too_large,
)

_SEPARATORS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}
_NAMED = {**_SEPARATORS, "colon": ":", "space": " "}
_EXCEL_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.IGNORECASE)
_ANKI_LINE = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_RULE = re.compile(r"(?=.*---)[-:|\s]+")  # below the header of a Markdown table
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mei|Agu|Okt|Des)"
_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d")
_ERRORS = frozenset(("#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!"))


def read_delimited(file: str, text: str, usual: str | None = None) -> Sheet:
    """`usual` is the separator, unless the file names another. Without it, the best fit is used."""
    sheet = Sheet(file)
    lines = [f"{line}\n" for line in text.split("\n")]
    start, separator = _read_preamble(lines, sheet)
    separator = (
        separator or usual or max(_SEPARATORS.values(), key=lambda mark: _fit(lines, start, mark))
    )
    cells = 0
    for number, (line, texts) in enumerate(_records(lines, start, separator), start + 1):
        if texts is None:
            message = 'a cell on this line opens with a quote (") that is not closed properly'
            hint = 'close it, and write any quote inside the cell twice ("")'
            raise fault(Span(file, line), "unclosed-quote", message, hint)
        if not any(texts) or (separator == "|" and _RULE.fullmatch(lines[line - 1])):
            continue
        sheet.rows.append(row := Row(file, "", number, line, texts))
        cells += len(texts)
        if len(sheet.rows) > MAX_ROWS or cells > MAX_CELLS or any(texts[MAX_COLUMNS:]):
            raise too_large(file)
        for column, cell in enumerate(texts):
            if len(cell) > MAX_TEXT:
                raise too_long(row.span(column))
            if "_x000" in cell and LINE_BREAK.sub("", cell).strip():
                texts[column] = LINE_BREAK.sub("\n", cell).strip()
            if cell in _ERRORS:
                sheet.flag_error(row, column)
            elif "-" in cell and _DATE.fullmatch(cell):
                sheet.flag_date(row, column)
    if "columns" in sheet.preamble:
        line = next(at for at, text in enumerate(lines, 1) if text.startswith("#columns:"))
        sheet.rows.insert(0, Row(file, "", line, line, sheet.preamble["columns"].split(separator)))
    return sheet


def _read_preamble(lines: list[str], sheet: Sheet) -> tuple[int, str | None]:
    """Returns where the cells start, and the separator if Excel or Anki has named it."""
    separator = None
    for start, line in enumerate(lines):
        if excel := _EXCEL_LINE.match(line):
            separator = excel[1]
        elif anki := _ANKI_LINE.match(line):
            sheet.preamble[anki[1]] = anki[2].strip(" ")
            if anki[1] == "separator":
                character = anki[2] if len(anki[2]) == 1 else None
                separator = _NAMED.get(anki[2].strip().lower(), character)
        else:
            return start, None if separator == '"' else separator
    return len(lines), None


def _fit(lines: list[str], start: int, separator: str) -> tuple[float, bool, int]:
    """Scores how evenly the separator splits the first rows. Tabs, then more columns, win ties."""
    records = [texts for _, texts in islice(_records(lines, start, separator), 100) if texts]
    widths = Counter(len(texts) for texts in records if len(texts) > 1)
    if not widths:
        return 0, False, 0
    width, even = widths.most_common(1)[0]
    stray_quotes = sum(any(text.count('"') % 2 for text in texts) for texts in records)
    score = (even + widths.total() - stray_quotes / 2) / len(records)
    # Commas are common in sentences, so they must fit clearly better than another separator.
    # A header that only a comma splits shows that the other signs are within cells.
    headed = even == len(records) and not re.search(r"[\t;|]", "".join(records[0]))
    handicap = 0.25 if separator == "," and width == 2 and not headed else 0
    return score * (1 - handicap), separator == "\t", width


def _records(
    lines: list[str], start: int, separator: str
) -> Iterator[tuple[int, list[str] | None]]:
    """Yields each record with its first line. One that cannot be read is None."""
    while start < len(lines):
        rest = (lines[at] for at in range(start, len(lines)))
        reader = csv.reader(
            rest, delimiter=separator, strict=True, skipinitialspace=separator != " "
        )
        done = 0
        try:
            for record in reader:
                yield start + done + 1, [text.strip() for text in record]
                done = reader.line_num
        except csv.Error:
            yield start + done + 1, _typed_by_hand(lines[start + done], separator)
        start += done + 1


def _typed_by_hand(line: str, separator: str) -> list[str] | None:
    """Splits a line with spaces after its quotes, or with cells such as: "Drop" means what?"""
    pattern = re.escape(separator)
    cells = re.finditer(
        rf' *"((?:[^"]|"")*)" *{pattern}|([^{pattern}]*){pattern}', line[:-1] + separator
    )
    texts = []
    for cell in cells:
        if cell[2] and cell[2].lstrip().startswith('"') and cell[2].count('"') % 2:
            return None
        texts.append((cell[2] if cell[1] is None else cell[1].replace('""', '"')).strip())
    return texts
