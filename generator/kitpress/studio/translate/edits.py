"""Saves translations, but never over a change that the translator has not seen."""

from pathlib import Path
from typing import Any

from flask import Blueprint, abort

from kitpress import bundled
from kitpress.diagnostics import Diagnostic, Report
from kitpress.kit.files import KitFiles
from kitpress.kit.languages import Review, State, Translation
from kitpress.kit.languages.locale import languages_of, locale_files
from kitpress.source import File, Schema, write_atomically
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.translate.page_data import entry_json, faults_json
from kitpress.studio.translate.previews import fresh_preview, po_path, tag_of
from kitpress.studio.workspace import ConflictError
from kitpress.translation.formats.po_editing import empty_po, with_entries
from kitpress.translation.preview import TranslationPreview
from kitpress.translation.texts import open_source

routes = Blueprint("edits", __name__)


class _Edit(Schema):
    id: str
    source: str  # the wording that the translator translated
    based_on: str  # the translation that the translator started from
    text: str
    state: State
    previous: str = ""
    comment: str | None = None


class _Edits(Schema):
    edits: list[_Edit]
    reviewer: str = ""


@routes.post("/save")
def save(name: str, language: str) -> dict[str, Any]:
    """Saves all of the edits, or none."""
    asked, workspace = body(_Edits), studio().workspace
    tag = fresh_preview(name, language).preview.locale.tag
    path = po_path(workspace.editable_kit(name), tag)
    with workspace.changing(path):
        preview = fresh_preview(name, language).preview
        new = [_entry(edit, preview, path.name, asked.reviewer) for edit in asked.edits]
        faults = [found for e in new for found in _faults(e, preview)]
        # The work is kept, but a text that cannot be printed stays a draft.
        faulty = {found.span.file for found in faults if found.severity == "error"}
        new = [e._replace(state="draft") if e.id in faulty else e for e in new]
        file = File(str(path), workspace.read(path) or empty_po(preview.source.id, tag))
        write_atomically(path, with_entries(file, new, preview.messages.values()))
        entries = fresh_preview(name, language).preview.entries
    units = [entry_json(entries[entry.id]) for entry in new if entry.id in entries]
    return {"units": units, "faults": faults_json(faults)}


@routes.post("/remove")
def remove(name: str, language: str) -> dict[str, Any]:
    """Removes a language that was added to the kit, as one step that can be undone."""
    workspace, tag = studio().workspace, tag_of(language)
    kit = workspace.kit(name)
    if tag not in added_languages(name, kit):
        abort(400, "This language cannot be removed.")
    for suffix in ("po", "yaml"):
        if file := locale_files(KitFiles(kit), suffix).get(tag):
            workspace.remove(kit / file)
    return {}


def added_languages(name: str, kit: Path) -> list[str]:
    """Returns the kit's translations, without those that come with kitpress."""
    shipped = bundled.kits().get(name)
    kept = {open_source(kit, Report()).source_language}
    kept.update(languages_of(KitFiles(shipped)) if shipped else ())
    return [tag for tag in languages_of(KitFiles(kit)) if tag not in kept]


def _entry(edit: _Edit, preview: TranslationPreview, file: str, reviewer: str) -> Translation:
    now = preview.entries.get(edit.id)
    if not now or now.source != edit.source or now.text not in (edit.based_on, edit.text):
        raise ConflictError(file, now and entry_json(now))
    is_blank = not edit.text.strip()
    review = (
        now.review if (edit.text, edit.state) == (now.text, now.state) else Review.today(reviewer)
    )
    return now._replace(
        review=review,
        text="" if is_blank else edit.text,
        state="missing" if is_blank else "draft" if edit.state == "missing" else edit.state,
        previous=edit.previous,
        comment=now.comment if edit.comment is None else edit.comment,
    )


def _faults(entry: Translation, preview: TranslationPreview) -> list[Diagnostic]:
    drawn = preview.draw(entry.id, {entry.id: entry.text}, everywhere=True)
    return [found for found in drawn.diagnostics if found.span.file == entry.id]
