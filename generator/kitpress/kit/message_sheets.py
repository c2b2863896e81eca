"""Reads a sheet of messages as people type it: ordinary headings, no ids, and pictures by name."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from kitpress.diagnostics import DidYouMean, Report, Span, fault, suggest
from kitpress.kit.files import KitFiles
from kitpress.kit.row_sheets import (
    MOST_TITLE_ROWS,
    check_headed,
    check_letters,
    sheet_for,
    without_titles,
)
from kitpress.source import Fields, Folder, Items, Scalar
from kitpress.source.folder import missing_file_hint, plain_name
from kitpress.source.library import PREFIX, in_library, own_version, unknown_picture_hints
from kitpress.source.schema import is_id
from kitpress.source.sheets import Row, Sheet, read_sheets
from kitpress.source.sheets.writing import as_typed
from kitpress.source.style_tags import with_shift_tags

# The headings of each field. `message` is the title, or the text in a sheet that has a title.
HEADINGS = {
    "title": ("title", "name", "word", "label", "habit", "item", "card", "action", "short message"),
    "message": ("message", "key message", "text", "statement", "sentence", "call"),
    "text": ("why", "explanation", "reason", "details", "description", "why it matters"),
    "picture": ("picture", "image", "photo", "icon", "drawing", "picture file", "image file"),
    "kind": ("good or bad", "kind", "type", "safe or unsafe", "do or don t", "ladder or snake"),
    "pile": ("pile", "category", "group", "answer"),
    "topic": ("topic", "hazard", "theme"),
    "id": ("id",),
    "note": ("note", "comment", "remarks"),
}
_FIELD_OF = {heading: field for field, headings in HEADINGS.items() for heading in headings}
_GOOD = {"good", "good habit", "safe", "do", "yes", "true", "right", "healthy", "ladder"}
_BAD = {"bad", "bad habit", "unsafe", "don t", "dont", "do not", "no", "false", "wrong", "snake"}
_BAD |= {"unhealthy", "not safe", "dangerous"}
_PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg")


def read_message_sheet(files: KitFiles, name: Scalar, report: Report) -> Items:
    """Returns a row for each message, with an `id`, a `title` and any other fields of HEADINGS.

    Each key has the place of its heading.
    """
    file = files.read(name, name.span)
    files.message_sheets.add(file.name)
    sheet = sheet_for("messages", read_sheets(file, report), file)
    heading, rows, keys = read_columns(sheet, report)
    messages, faults = Items(heading.span(0)), Report()
    for row in rows:
        sheet.check(row, keys, faults)
        with faults.gathering():
            if fields := _message(row, keys, files.own, PurePosixPath(plain_name(name)).parent):
                messages.append(fields)
    _give_ids(messages)
    report.extend(faults)
    faults.stop_on_errors()
    if not messages:
        hint = "type one message in each row below the headings"
        raise fault(heading.span(0), "no-rows", "this sheet has no messages", hint)
    return messages


def read_columns(sheet: Sheet, report: Report) -> tuple[Row, list[Row], dict[int, Scalar]]:
    """Returns the row of headings, the rows below it, and the field of each column that is read."""
    heading, *rows = _from_heading(sheet, report)
    keys = _keys(heading, rows, report)
    if not sheet.name:
        check_letters(rows, report)
    if pictured := sorted(sheet.pictured - set(range(heading.number + 1))):
        message = "pictures that are pasted into the sheet are not read"
        hint = "save each beside the sheet, and type its file name in the column Picture"
        report.warning(Span(sheet.file, pictured[0]), "unread-drawing", message, hint)
    return heading, rows, keys


def cell_text(row: Row, column: int) -> str:
    """Returns a cell as it is printed. In a CSV file, an apostrophe may only prevent a formula."""
    text = with_shift_tags(row.cell(column))
    return text if row.sheet else as_typed(text)


def good_or_bad(typed: str) -> str | None:
    """Returns `good` or `bad` for words such as Safe and Don't, and None for any other."""
    words = _plain(typed)
    return "good" if words in _GOOD else "bad" if words in _BAD else None


def only_columns(message: Fields, used: Collection[str], report: Report) -> Fields:
    """Returns the message without the columns that a game has no use for, and warns of them."""
    unused = [key for key in message if key in HEADINGS and key not in (*used, "id", "note")]
    unused = [key for key in unused if message.key_span(key).cell]
    for key in unused:
        text = f"this game does not use a column for '{HEADINGS[key][0].capitalize()}'"
        report.warning(message.key_span(key), "unknown-key", text, "delete it, or call it Note")
    return Fields(message.span, (pair for pair in message.items() if pair[0] not in unused))


def as_id(words: str, taken: Collection[str], otherwise: str) -> str:
    """Returns an id that is made from the words, so that it stays when rows are moved."""
    start = "-".join(_plain(words).split()[:6])[:48]
    id = start = start if is_id(start) else otherwise
    count = 1
    while id in taken:
        id = f"{start}-{(count := count + 1)}"
    return id


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower()))


def field_of(heading: str) -> str | None:
    words = _plain(re.sub(r"\(.*\)", "", heading).replace("/", " or "))
    return _FIELD_OF.get(words) or _FIELD_OF.get(words.removesuffix("s"))


def _from_heading(sheet: Sheet, report: Report) -> list[Row]:
    """Returns the rows from the one with the headings. A title may stand above it."""
    top = sheet.rows[: MOST_TITLE_ROWS + 1]
    found = [set(map(field_of, row.texts)) - {None} for row in top]
    scores = [len(fields) if fields & {"title", "message", "text"} else 0 for fields in found]
    if not any(scores):
        first = max(top, key=lambda row: min(2, sum(map(bool, row.texts))))
        message = f"no column has the heading Message. This row reads: {' | '.join(first.texts)}"
        hint = "write Message above the messages, and Picture above their pictures, in English"
        raise fault(first.span(0), "no-heading", message[:200], hint)
    return without_titles(sheet.rows, scores.index(max(scores)), report)


def _keys(heading: Row, rows: list[Row], report: Report) -> dict[int, Scalar]:
    """Returns the field of each column that is read."""
    fields = {column: field_of(text) for column, text in enumerate(heading.texts) if text}
    present = set(fields.values())
    renamed = {"message": "text" if "title" in present else "title"}
    if not present & {"title", "message"}:
        renamed["text"] = "title"
    keys: dict[int, Scalar] = {}
    for column, field in fields.items():
        text, span = heading.text(column), heading.span(column)
        if not field:
            close = suggest(_plain(text), _FIELD_OF)
            usual = "the headings are Message, Picture, Why, Good or bad, Pile, Topic and Note"
            hint = close if isinstance(close, DidYouMean) else usual
            report.warning(span, "unknown-key", f"the column '{text}' is not used", hint)
            continue
        key = Scalar(renamed.get(field, field), span)
        first = next((at for at, other in keys.items() if other == key), None)
        if first is None:
            keys[column] = key
        elif key != "note":
            message = f"the columns '{heading.text(first)}' and '{text}' both give the {key}"
            raise fault(span, "repeated-key", message, "delete one of them, or call it Note")
    check_headed(heading, rows)
    return keys


def _message(
    row: Row, keys: Mapping[int, Scalar], folder: Folder, beside: PurePosixPath
) -> Fields | None:
    """Returns None for a row that has only a note, or cells in columns that are not used."""
    at = next(column for column, key in keys.items() if key == "title")
    fields = Fields(row.span(at))
    for column, key in keys.items():
        if cell := Scalar(cell_text(row, column), row.span(column)):
            fields[key] = find_picture(cell, folder, beside) if key == "picture" else cell
    if "title" in fields:
        return fields
    if fields.keys() - {"id", "note"}:
        hint = "type it in this cell, or delete the row"
        raise fault(fields.span, "missing-key", "this row has no message", hint)
    return None


def find_picture(typed: Scalar, folder: Folder, beside: PurePosixPath) -> Scalar:
    """Returns the kit's name for a file beside the sheet, or else for a picture of the library."""
    name = plain_name(typed)
    if re.match(r"/|\.\./|\w+:", name):
        message = f"the picture '{typed}' is not in the sheet's folder"
        hint = "copy it there, and type only its file name"
        raise fault(typed.span, "outside-kit", message, hint)
    path = beside / name
    for start in dict.fromkeys((path, beside / "pictures" / name, beside / "art" / name)):
        if folder.has(str(start), typed.span):
            return Scalar(str(start), typed.span)
        # People leave out endings, which Windows hides, and do not notice capitals.
        wanted = {f"{start}{ending}".casefold() for ending in ("", *_PICTURE_ENDINGS)}
        near = folder.names(str(start.parent / "*.*"))
        if len(found := [one for one in near if one.casefold() in wanted]) > 1:
            message = f"'{typed}' could be {' or '.join(found)}"
            raise fault(typed.span, "bad-value", message, "type the whole file name")
        if found:
            return Scalar(found[0], typed.span)
    shared = PREFIX + "-".join(name.lower().removeprefix(PREFIX).split())
    if in_library(shared) or own_version(folder, shared, typed.span):
        return Scalar(shared, typed.span)
    message = f"there is no picture '{typed}' beside the sheet or in the library"
    if path.suffix:
        meant = missing_file_hint(str(path), folder.names(str(path.parent / "*.*")))
        raise fault(typed.span, "missing-file", message, meant)
    raise fault(typed.span, "missing-file", message, *unknown_picture_hints(folder, shared))


def _give_ids(messages: Items) -> None:
    rows = [row for row in messages if isinstance(row, Fields)]
    taken = {str(row["id"]).lower() for row in rows if "id" in row}
    for row in rows:
        if "id" not in row:
            taken.add(id := as_id(str(row["title"]), taken, f"row-{row.span.line}"))
            row["id"] = Scalar(id, row.span)
