"""A game's sheet of messages, as rows that the page can edit."""

from dataclasses import dataclass, field

from kitpress.diagnostics import Report
from kitpress.kit.message_sheets import cell_text, read_columns
from kitpress.kit.row_sheets import SUFFIXES, sheet_for
from kitpress.source import Fields, File, Items, Scalar
from kitpress.source.sheets import Sheet, read_sheets
from kitpress.source.sheets.writing import csv_of

Message = dict[str, str]  # by field, or for a column that no game reads by `number:heading`

_HEADINGS = {
    "id": "ID",
    "title": "Message",
    "picture": "Picture",
    "kind": "Good or bad",
    "pile": "Pile",
    "text": "Why",
    "topic": "Topic",
    "note": "Note",
}


@dataclass
class Table:
    messages: list[Message] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # of each message, in its file
    headings: list[str] = field(default_factory=list)


def read_table(sheet: Sheet, report: Report) -> Table:
    """Keeps every column, and every row that has a mistake."""
    heading, rows, keys = read_columns(sheet, report)
    names = {at: str(keys.get(at, f"{at}:{text}")) for at, text in enumerate(heading.texts) if text}
    for row in rows:
        sheet.check(row, keys, report)
    messages = [
        {name: cell_text(row, at) for at, name in names.items() if row.text(at)} for row in rows
    ]
    return Table(messages, [row.line for row in rows], heading.texts)


def table_of(file: File, report: Report) -> Table:
    sheets = read_sheets(file, report)
    # A game whose messages were all removed still has its headings.
    is_empty = len(sheets) == 1 and len(sheets[0].rows) == 1
    return read_table(sheets[0] if is_empty else sheet_for("messages", sheets, file), report)


def as_csv(messages: list[Message]) -> bytes:
    filled = (key for message in messages for key, text in message.items() if text.strip())
    used = dict.fromkeys(("title", "picture", *filled))
    keys = [key for key in _HEADINGS if key in used] + [key for key in used if key not in _HEADINGS]
    headings = [_HEADINGS.get(key) or key.partition(":")[2] for key in keys]
    return csv_of([headings, *([message.get(key, "") for key in keys] for message in messages)])


def sheet_name(tree: Fields) -> Scalar | None:
    """Returns the name of the sheet of messages that a kit.yaml has, if it has rules too."""
    components = tree.get("components")
    for component in components.values() if isinstance(components, Fields) else ():
        rows = component.get("rows") if isinstance(component, Fields) else None
        for fields in (component, *(rows if isinstance(rows, Items) else ())):
            name = isinstance(fields, Fields) and (fields.get("messages") or fields.get("habits"))
            if isinstance(name, Scalar) and name.lower().endswith(SUFFIXES) and "rules" in tree:
                return name
    return None
