"""The routes that list a language's texts and draw their previews."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint, abort

from kitpress.diagnostics import Report
from kitpress.export import svg_text
from kitpress.frame import Frame, place
from kitpress.kit.languages.plurals import plural_forms
from kitpress.source import Schema
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.naming import namer
from kitpress.studio.translate import edits, files
from kitpress.studio.translate.page_data import faults_json, units_json
from kitpress.studio.translate.previews import fresh_preview, kept_preview
from kitpress.text import is_rtl
from kitpress.translation.notes import units_of
from kitpress.translation.status import translation_progress
from kitpress.translation.texts import SourceLayout, open_source

routes = Blueprint("translating", __name__, url_prefix="/api/kits/<name>/translations")
routes.register_blueprint(edits.routes, url_prefix="/<language>")
routes.register_blueprint(files.routes, url_prefix="/<language>")

_MARGIN = 1.0


class _Typing(Schema):
    id: str
    typed: dict[str, str]
    everywhere: bool = False


@routes.get("")
def languages(name: str) -> dict[str, Any]:
    kit = open_source(studio().workspace.kit(name), Report())
    return {tag: asdict(done) for tag, done in translation_progress(kit, Report()).items()}


@routes.get("/added")
def added(name: str) -> list[str]:
    return edits.added_languages(name, studio().workspace.kit(name))


@routes.get("/<language>")
def texts(name: str, language: str) -> dict[str, Any]:
    opened = fresh_preview(name, language)
    preview, kit, tag = opened.preview, opened.preview.source, opened.preview.locale.tag
    return {
        "title": namer(kit)(kit.title),
        "revision": opened.kit_revision,
        "source": {"tag": kit.source_language, "rtl": is_rtl(kit.source_language)},
        "target": {"tag": tag, "rtl": is_rtl(tag), "forms": plural_forms(tag)},
        "units": units_json(preview, opened.needs),
    }


@routes.get("/<language>/notes")
def notes(name: str, language: str) -> dict[str, Any]:
    """Returns the notes on each text. They are slow to make, so the page asks for them last."""
    opened = fresh_preview(name, language)
    preview = opened.preview
    opened.notes = opened.notes or {
        unit.entry.id: {"room": unit.room, **(asdict(unit.facts) if unit.facts else {})}
        for unit in units_of(
            SourceLayout(preview.source), list(preview.messages.values()), preview.locale
        )
    }
    return opened.notes


@routes.get("/<language>/faults")
def faults(name: str, language: str) -> dict[str, Any]:
    return {"faults": faults_json(fresh_preview(name, language).preview.faults())}


@routes.post("/<language>/preview")
def draw(name: str, language: str) -> dict[str, Any]:
    typing, preview = body(_Typing), kept_preview(name, language)
    if typing.id not in preview.messages:
        abort(404, "The kit no longer has this text.")
    shown = preview.draw(typing.id, typing.typed, typing.everywhere)
    return {
        "kind": shown.kind,
        "svg": shown.frame and svg_text(_with_margin(shown.frame), title=typing.id),
        "faults": faults_json(shown.diagnostics),
        "unchecked": shown.unchecked,
    }


def _with_margin(frame: Frame) -> Frame:
    """Adds room for a piece's edge, and for accents that stand above their line."""
    size = (side + 2 * _MARGIN for side in frame.size)
    return Frame(next(size), next(size), (place(frame, _MARGIN, _MARGIN),))
