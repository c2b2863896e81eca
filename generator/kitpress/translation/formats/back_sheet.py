"""The spreadsheet for a back-translation. It shows nothing of the source, not even an id."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.kit.languages import Translation
from kitpress.kit.languages.spacing import NO_SPACE
from kitpress.kit.message import Emphasis, Message, Part, Placeholder, Plural, parse
from kitpress.source import File
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.sheets import Row, Sheet, read_sheets
from kitpress.source.sheets.writing import as_typed, csv_of
from kitpress.translation.formats.handout import checksum, folded

BACK = "back-translation"
WIDTHS = {"text": 56, BACK: 56, "comment": 30, "code": 24}
_CODE = re.compile(r"(\S+) ([0-9a-f]{8})-([0-9a-f]{8})")
_HOW_TO = (
    "Type what each text says in the column 'back-translation'. Stay close to its words, also "
    "where it seems wrong or strange. Use the column 'comment' to say so.",
    "Do not look at the original first. Your words will be compared with it.",
    "{A}, {B} and so on stand for a number, a name or a small picture. Copy them. A slash "
    "separates the forms that a text has for different numbers.",
    "You may sort and delete whole rows. Leave the columns 'text' and 'code' as they are.",
)


class BackTranslation(NamedTuple):
    """One row of the sheet."""

    language: str
    id_sum: str
    text_sum: str  # of the translation that was sent out
    shown: str  # that translation, as the row has it
    text: str
    comment: str
    span: Span


def without_names(text: str) -> str:
    """Returns the text with a letter for each placeholder, whose name is a source word."""
    names: dict[str, int] = {}

    def shown(parts: Iterable[Part]) -> Iterator[str]:
        for part in parts:
            match part:
                case str():
                    yield part
                case Placeholder(name) if name.isdecimal():
                    yield name
                case Placeholder(name):
                    number = names.setdefault(name, len(names))
                    yield f"{{{chr(ord('A') + number % 26) * (1 + number // 26)}}}"
                case Emphasis(_, inner):
                    yield from shown(inner)
                case Plural(_, forms):
                    written = ("".join(shown(form)) for form in forms.values())
                    yield " / ".join(dict.fromkeys(written))

    try:
        return "".join(shown(parse(Message(text.replace(NO_SPACE, ""))))).strip()
    except InputError:  # its braces do not match
        return re.sub(r"\{/?[\w.-]*(?:, *plural *,)?", "{", text).strip()


def write(entries: Sequence[Translation], languages: tuple[str, str], suffix: str) -> bytes:
    """Returns the file. `languages` are that of the texts, and the one to put them into."""
    rows = [tuple(WIDTHS)] + [
        (without_names(entry.text), "", "", _code(entry, languages[0])) for entry in entries
    ]
    if suffix == ".csv":
        return csv_of(rows)
    from kitpress.source.sheets.writing import saved, text_workbook
    from kitpress.translation.formats.sheet_style import add_guide, style_back_sheet

    book = text_workbook("Back-translation", WIDTHS.values(), rows, stressed=BACK)
    style_back_sheet(book.worksheets[0], languages)
    add_guide(book, "Translating back from '{}' into '{}'".format(*languages), _HOW_TO)
    return saved(book)


def _code(entry: Translation, language: str) -> str:
    return f"{language} {checksum(entry.id)}-{checksum(entry.text)}"


def read(file: File, report: Report) -> list[BackTranslation]:
    """Returns the rows in which something was typed."""
    tables = [
        (sheet, header)
        for sheet in read_sheets(file, report)
        if (header := next(filter(_is_header, sheet.rows), None))
    ]
    if not tables:
        message = f"no row of this file names the columns 'text', '{BACK}' and 'code'"
        hint = "use the file that was exported for the back-translation, with its first row"
        raise fault(Span(file.name), "no-header", message, hint)
    return [row for sheet, header in tables for row in _filled_rows(sheet, header, report)]


def _names(row: Row) -> list[str]:
    return [re.sub(r"[\s_]", "-", folded(text).casefold()) for text in row.texts]


def _is_header(row: Row) -> bool:
    return {"text", BACK, "code"} <= set(_names(row))


def _filled_rows(sheet: Sheet, header: Row, report: Report) -> Iterator[BackTranslation]:
    names = _names(header)
    if repeated := next((name for name in WIDTHS if names.count(name) > 1), None):
        message, hint = f"two columns are called '{repeated}'", "rename the one not to be read"
        raise fault(header.span(names.index(repeated)), "repeated-column", message, hint)
    columns = {name: names.index(name) for name in WIDTHS if name in names}
    for row in sheet.rows:
        cells = {name: as_typed(str(row.text(column))) for name, column in columns.items()}
        sheet.check(row, columns.values(), report)
        text, comment, span = cells[BACK], cells.get("comment", ""), row.span(columns[BACK])
        if _is_header(row) or not (text or comment):
            continue
        if max(map(len, cells.values())) > MAX_TEXT:
            raise too_long(span)
        if code := _CODE.fullmatch(folded(cells["code"])):
            yield BackTranslation(code[1], code[2], code[3], cells["text"], text, comment, span)
        else:
            hint = 'put back the code from the exported file; in CSV, put "quotes" around commas'
            message = "this row has no code, so kitpress cannot tell which text it is for"
            report.error(row.span(columns["code"]), "unknown-text", message, hint)
