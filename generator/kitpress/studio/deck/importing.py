"""Shows what is understood of a dropped file or pasted rows, and adds it to a bank."""

from pathlib import PureWindowsPath
from typing import Any

from flask import Blueprint, abort, request

from kitpress.diagnostics import Report
from kitpress.quiz.readers.reading import ReadOptions
from kitpress.source import File
from kitpress.source.sheets import Row
from kitpress.studio.answers import diagnostics_json
from kitpress.studio.deck.bank import (
    EMPTY,
    PICTURES,
    Bank,
    kept_name,
    new_deck,
    open_bank,
    picture_name,
)
from kitpress.studio.deck.forms import Option, QuestionForm, form_of
from kitpress.studio.deck.keys import key_choices
from kitpress.studio.deck.reading import DOUBTS, LeftOut, Sorted, sort_rows
from kitpress.studio.deck.table import Table, place_of, read_tables
from kitpress.studio.workspace import ConflictError, revision

routes = Blueprint("import", __name__)

_TABLES = ("", "spreadsheet", "text table", "flash cards", "Kahoot sheet", "Quizizz sheet")


class _Upload:
    """The page sends the files again with each choice, so nothing is kept until they are added."""

    def __init__(self) -> None:
        files = [File(one.filename or "", one.read()) for one in request.files.getlist("file")]
        self.pictures = [one for one in files if one.name.lower().endswith(PICTURES)]
        if len(others := [one for one in files if one not in self.pictures]) != 1:
            abort(400, "Choose one file of questions at a time, with any pictures that it names.")
        self.file = others[0]
        chosen = (
            request.form.get(name) or None for name in ("columns", "key", "sheet", "encoding")
        )
        self.options = ReadOptions(*chosen)
        kind, _, name = request.form.get("bank", "").partition("/")
        self.bank: Bank | None = open_bank(kind, name) if name else None
        self.bank_text = self.bank.text() if self.bank else EMPTY

    def sorted(self) -> Sorted:
        names = {one.name.casefold(): picture_name(one) for one in self.pictures}
        return sort_rows(self.file, self.options, names, self.bank_text)


@routes.post("/api/decks/read")
def read() -> dict[str, Any]:
    upload = _Upload()
    rows = upload.sorted()
    tables = read_tables(upload.file, upload.options) if rows.kind in _TABLES else []
    doubt = next((one for one in rows.notes if one.code in DOUBTS), None)
    about = DOUBTS[doubt.code] if doubt else None
    keys = key_choices(upload.file, upload.options, doubt) if doubt and about == "key" else []
    spans = [doubt.span] if doubt else [one.span for one in rows.questions[:1]]
    wanted = [upload.options.sheet, *(place_of(span).sheet for span in spans)]
    shown = [table for name in wanted for table in tables if table.sheet.name == name] or tables
    cells = {(table.sheet.name, row.line): (table, row) for table in tables for row in table.rows}
    old = upload.bank.questions(Report()) if upload.bank else []
    return {
        "revision": revision(upload.bank_text.encode()),
        "questions": [form_of(one).model_dump() for one in rows.questions],
        "replaced": [one.text for one in old if one.id in rows.merged.changed],
        "left_out": [
            {"sheet": at.sheet, "line": at.line, **_left_out(one, cells.get((at.sheet, at.line)))}
            for at, one in sorted(rows.left_out.items())
        ],
        "doubt": about,
        "keys": keys,
        "sheets": [table.sheet.name for table in tables],
        "table": shown[0].as_json() if shown else None,
        "diagnostics": diagnostics_json(rows.notes),
    }


@routes.post("/api/decks/add")
def add() -> dict[str, str]:
    upload = _Upload()
    rows = upload.sorted()
    (report := Report()).extend(rows.notes)
    report.stop_on_errors()
    bank = upload.bank or new_deck(PureWindowsPath(upload.file.name).stem)

    def edit(text: str) -> str:
        if text != upload.bank_text or revision(text.encode()) != request.form.get("revision"):
            raise ConflictError(bank.path.name)
        bank.keep({picture_name(one): one.data for one in upload.pictures})
        bank.keep({kept_name("originals", upload.file): upload.file.data})
        return rows.merged.text or text

    bank.change(bank.path.name, edit)
    return {"address": bank.address}


def _left_out(left: LeftOut, found: tuple[Table, Row] | None) -> dict[str, Any]:
    """With as much of the question as is sure, to be finished by hand. A key never is."""
    draft = None
    if left.question:
        draft = form_of(left.question)
        unticked = tuple(Option(text=one.text, right=False) for one in draft.options)
        draft = draft.model_copy(update={"options": unticked, "picture": ""})
    elif found and not left.is_repeat:
        table, row = found
        options = filter(None, table.cells(row, "option", "right", "wrong"))
        roles = {"text": "question", "explanation": "explanation", "topic": "topic"}
        texts = {key: "".join(table.cells(row, role)) for key, role in roles.items()}
        unticked = tuple(Option(text=text, right=False) for text in options)
        draft = QuestionForm.model_validate({"id": "new", "options": unticked, **texts})
    text = left.text or (draft.text if draft else "")
    return {"text": text, "reason": left.reason, "draft": draft and draft.model_dump()}
