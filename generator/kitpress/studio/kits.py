"""The kits that a page offers, and their covers."""

from collections import Counter
from pathlib import Path
from typing import Any

from flask import Blueprint, Response

from kitpress.building.jobs import cover_pdf
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Report
from kitpress.kit import Kit, Message, load_kit
from kitpress.kit.languages import languages_of
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Fields
from kitpress.studio.answers import diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.naming import namer, page_language
from kitpress.studio.output import page_picture

routes = Blueprint("kits", __name__)

_COVER_DPI = 40


@routes.get("/api/stamp")
def stamp() -> dict[str, Any]:
    """Returns a stamp for each kit. The page polls it, to notice edits and a stopped server."""
    workspace = studio().workspace
    stamps = {name: workspace.stamp(folder) for name, folder in workspace.kits().items()}
    return {"kits": stamps, "kept": workspace.kept.stamp()}


@routes.get("/api/kits")
def kits() -> dict[str, Any]:
    return {"kits": listed_kits()}


def listed_kits() -> list[dict[str, Any]]:
    """Kits that have the same title, such as a colleague's copy, are told apart by a number."""
    listed = [_listed(name, folder) for name, folder in studio().workspace.kits().items()]
    seen = Counter[str]()
    for kit in listed:
        seen[title := str(kit["title"])] += 1
        kit["title"] = f"{title} ({seen[title]})" if seen[title] > 1 else title
    return listed


@routes.get("/api/kits/<name>/cover.png")
def cover(name: str) -> Response:
    shared = studio()
    folder = shared.workspace.kit(name)
    picture = shared.kept(
        ("cover", name),
        lambda: page_picture(cover_pdf(KitChoice(folder)), 0, _COVER_DPI),
        shared.workspace.stamp(folder),
    )
    return Response(picture, mimetype="image/png")


def variant_titles(kit: Kit) -> dict[str, str]:
    named = namer(kit)
    return {name: named(variant.title) for name, variant in kit.variant_by_name.items()}


def _listed(name: str, folder: Path) -> dict[str, Any]:
    stamp = studio().workspace.stamp(folder)
    about = studio().kept(("about", name, page_language()), lambda: _about(folder), stamp)
    return {"name": name, "title": name, "stamp": stamp, **about}


def _about(folder: Path) -> dict[str, Any]:
    about: dict[str, Any] = {}
    with (report := Report()).gathering():
        kit = open_kit(KitChoice(folder), report)
        about = {
            "title": namer(kit)(kit.title),
            "languages": list(dict.fromkeys((kit.source_language, *languages_of(kit.files)))),
            "variants": [
                entry for entry in variant_titles(kit).items() if _is_printed(kit, entry[0])
            ],
            "parts": _parts(kit),
            "edition_parts": _edition_parts(folder, kit),
            "has_rules": bool(kit.rules),
            "has_quiz": bool(deck_of(kit)),
            "labels": _labels(kit),
        }
    return {**about, "diagnostics": diagnostics_json(report.errors)}


def _parts(kit: Kit) -> list[tuple[str, str]]:
    named = namer(kit)
    return [(entry.id, named(entry.title)) for entry in kit.components.values()]


def _edition_parts(folder: Path, kit: Kit) -> dict[str, list[tuple[str, str]]]:
    """Makes no decks, which would take as long again for each edition."""
    parts = {}
    for edition in kit.editions:
        with Report().gathering():
            parts[edition.name] = _parts(load_kit(folder, Report(), edition.name))
    return parts


def _labels(kit: Kit) -> dict[str, dict[str, str]]:
    """Returns the words for each topic, level and aim that a question can name."""
    named = namer(kit)
    groups = {"topic": kit.words.get("topics"), "level": kit.words.get("levels"), "aim": kit.aims}
    return {
        kind: {id: named(words) for id, words in group.items() if isinstance(words, Message)}
        for kind, group in groups.items()
        if isinstance(group, Fields)
    }


def _is_printed(kit: Kit, variant: str) -> bool:
    """Whether the variant changes the print, and not only how the bots play."""
    chosen = kit.variant_by_name[variant]
    return bool(chosen.file) or any(key.split(".")[0] != "playtest" for key in chosen.changes)
