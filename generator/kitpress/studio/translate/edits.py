"""Saves translations. Each is held against what its editor last saw, so none is overwritten."""

from typing import Any

from flask import Blueprint

from kitpress.diagnostics import Diagnostic
from kitpress.kit.languages import State, Translation
from kitpress.source import File, Schema, write_atomically
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.translate.desks import fresh_desk, po_path
from kitpress.studio.translate.shown import entry_json, faults_json
from kitpress.studio.workspace import ConflictError
from kitpress.translation.preview.desk import Desk
from kitpress.translation.preview.editing import empty_po, with_entries

routes = Blueprint("edits", __name__)


class _Edit(Schema):
    id: str
    source: str  # the wording that the editor translated
    based_on: str  # the translation that the editor started from
    text: str
    state: State
    previous: str = ""
    comment: str | None = None


class _Edits(Schema):
    edits: list[_Edit]
    undoing: bool = False


@routes.post("/save")
def save(name: str, language: str) -> dict[str, Any]:
    """All of the edits, or none."""
    asked, workspace = body(_Edits), studio().workspace
    tag = fresh_desk(name, language).desk.locale.tag
    path = po_path(workspace.editable_kit(name), tag)
    with workspace.changing(path):
        desk = fresh_desk(name, language).desk
        new = [_entry(edit, desk, path.name) for edit in asked.edits]
        faults = [] if asked.undoing else [one for entry in new for one in _faults(entry, desk)]
        # The work is kept, but what cannot be printed is not called reviewed.
        faulty = {one.span.file for one in faults if one.severity == "error"}
        new = [one._replace(state="draft") if one.id in faulty else one for one in new]
        file = File(str(path), workspace.read(path) or empty_po(desk.source.id, tag))
        write_atomically(path, with_entries(file, new, desk.messages.values()))
        entries = fresh_desk(name, language).desk.entries
    units = [entry_json(entries[entry.id]) for entry in new if entry.id in entries]
    return {"units": units, "faults": faults_json(faults)}


def _entry(edit: _Edit, desk: Desk, file: str) -> Translation:
    now = desk.entries.get(edit.id)
    if not now or now.source != edit.source or now.text not in (edit.based_on, edit.text):
        raise ConflictError(file, now and entry_json(now))
    is_blank = not edit.text.strip()
    return now._replace(
        text="" if is_blank else edit.text,
        state="missing" if is_blank else "draft" if edit.state == "missing" else edit.state,
        previous=edit.previous,
        comment=now.comment if edit.comment is None else edit.comment,
    )


def _faults(entry: Translation, desk: Desk) -> list[Diagnostic]:
    found = desk.preview(entry.id, {entry.id: entry.text}, everywhere=True).diagnostics
    return [one for one in found if one.span.file == entry.id]
