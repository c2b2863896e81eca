"""Shows what was understood of a dropped file or of pasted rows, and adds it to a bank."""

from pathlib import PureWindowsPath
from typing import Any

from flask import Blueprint, abort, request
from pydantic import TypeAdapter, ValidationError

from kitpress.diagnostics import Report
from kitpress.kit import load_kit
from kitpress.quiz.importing import Adding, Import
from kitpress.quiz.read_options import ReadOptions
from kitpress.source import File
from kitpress.studio.answers import diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.deck import unfinished
from kitpress.studio.deck.bank import (
    EMPTY,
    PICTURES,
    Bank,
    kept_name,
    new_deck,
    open_bank,
    picture_name,
)
from kitpress.studio.workspace import ConflictError, revision

routes = Blueprint("import", __name__)
# Rows that have errors are always left out here, so the page has no choice for that.
_CHOICES = ("columns", "key", "sheet", "encoding")
_CONFLICT_CHOICES = TypeAdapter(dict[str, str])


class _Upload:
    """The page sends the files again with each choice, so that two tabs do not mix theirs."""

    def __init__(self, files: list[File]) -> None:
        self.pictures = [file for file in files if file.name.lower().endswith(PICTURES)]
        if len(others := [file for file in files if file not in self.pictures]) != 1:
            abort(400, "Choose one file of questions at a time, with any pictures that it names.")
        self.file = others[0]
        chosen: dict[str, Any] = {name: request.form.get(name) or None for name in _CHOICES}
        kind, _, name = request.form.get("bank", "").partition("/")
        self.bank: Bank | None = open_bank(kind, name) if name else None
        bank_file = self.bank.file() if self.bank else File("", EMPTY)
        self.revision = revision(bank_file.data)
        self.result = Import(
            self.file, ReadOptions(**chosen), self.pictures, bank_file, picture_name, self._adding()
        )

    def _adding(self) -> Adding:
        try:
            choices = _CONFLICT_CHOICES.validate_json(request.form.get("choices") or "{}")
        except ValidationError:
            abort(400, "One of your choices cannot be used. Check them, and try again.")
        if not (self.bank and self.bank.kit):
            return Adding(choices=choices)
        kit = load_kit(studio().workspace.kit(self.bank.kit), Report())
        return Adding(kit.source_language, request.form.get("language"), choices)


def _files() -> list[File]:
    return [File(sent.filename or "", sent.read()) for sent in request.files.getlist("file")]


@routes.post("/api/decks/read")
def read() -> dict[str, Any]:
    files, address = _files(), request.form.get("bank", "")
    unfinished.keep(address, files, request.form)  # first, because reading can take long
    try:
        upload = _Upload(files)
    except Exception:
        unfinished.forget(address)  # or every visit would begin with this error
        raise
    diagnostics = diagnostics_json(upload.result.diagnostics)
    return {**upload.result.as_json(), "revision": upload.revision, "diagnostics": diagnostics}


@routes.post("/api/decks/add")
def add() -> dict[str, str]:
    upload, report = _Upload(_files()), Report()
    report.extend(upload.result.diagnostics)
    report.stop_on_errors()
    if not all(conflict.choice for conflict in upload.result.conflicts):
        abort(400, "Choose which version of each question stays.")
    bank = upload.bank or new_deck(PureWindowsPath(upload.file.name).stem)

    def edit(file: File) -> File:
        if not revision(file.data) == upload.revision == request.form.get("revision"):
            raise ConflictError(bank.path.name)
        bank.keep({picture_name(picture): picture.data for picture in upload.result.pictures})
        bank.keep({kept_name("originals", upload.file): upload.file.data})
        return upload.result.edited_bank

    bank.change(bank.path.name, edit)
    unfinished.forget(request.form.get("bank", ""))
    return {"address": bank.address}
