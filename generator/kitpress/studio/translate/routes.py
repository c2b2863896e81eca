"""Translate: a language's texts, each in its place as it is typed."""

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
from kitpress.studio.translate import edits, files
from kitpress.studio.translate.desks import fresh_desk, kept_desk
from kitpress.studio.translate.shown import faults_json, units_json
from kitpress.text import is_rtl
from kitpress.translation.context import units_of
from kitpress.translation.status import translation_progress
from kitpress.translation.texts import open_source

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
    return {tag: asdict(own) for tag, own in translation_progress(kit, Report()).items()}


@routes.get("/<language>")
def texts(name: str, language: str) -> dict[str, Any]:
    own = fresh_desk(name, language)
    desk, kit, tag = own.desk, own.desk.source, own.desk.locale.tag
    return {
        "title": kit.title,
        "revision": own.kit_revision,
        "source": {"tag": kit.source_language, "rtl": is_rtl(kit.source_language)},
        "target": {"tag": tag, "rtl": is_rtl(tag), "forms": plural_forms(tag)},
        "units": units_json(desk),
    }


@routes.get("/<language>/notes")
def notes(name: str, language: str) -> dict[str, Any]:
    """These take a while, so the page does not wait for them."""
    own = fresh_desk(name, language)
    desk = own.desk
    own.notes = own.notes or {
        unit.entry.id: {"note": unit.note, "meanings": unit.placeholders, "room": unit.room}
        for unit in units_of(desk.source, list(desk.messages.values()), desk.locale)
    }
    return own.notes


@routes.get("/<language>/faults")
def faults(name: str, language: str) -> dict[str, Any]:
    return {"faults": faults_json(fresh_desk(name, language).desk.faults())}


@routes.post("/<language>/preview")
def preview(name: str, language: str) -> dict[str, Any]:
    typing, desk = body(_Typing), kept_desk(name, language)
    if typing.id not in desk.messages:
        abort(404, "The kit no longer has this text.")
    shown = desk.preview(typing.id, typing.typed, typing.everywhere)
    return {
        "kind": shown.kind,
        "svg": shown.frame and svg_text(_with_margin(shown.frame), title=typing.id),
        "faults": faults_json(shown.diagnostics),
        "unchecked": shown.unchecked,
    }


def _with_margin(frame: Frame) -> Frame:
    """For a piece's edge, and for marks that stand above their line."""
    size = (side + 2 * _MARGIN for side in frame.size)
    return Frame(next(size), next(size), (place(frame, _MARGIN, _MARGIN),))
