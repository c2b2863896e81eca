"""What every job's page uses: the frame, its words and fonts, and jobs."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, current_app, send_file

from kitpress.choices import (
    CARDS_TO_TRY,
    LARGE_PRINT_CARD,
    PAPER_NAMES,
    USUAL_CARD,
    AnswerPlace,
    Ink,
    card_size,
)
from kitpress.diagnostics import Report, Span
from kitpress.kit.languages.po_file import read_po
from kitpress.source import Folder
from kitpress.studio.answers import diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.guards import MAX_UPLOAD

routes = Blueprint("shell", __name__)

_LOCALES = Path(__file__).with_name("locales")
_FONTS = {
    "titles": ("fontpkg_baloo_2", "Baloo2[wght].ttf"),
    "text": ("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"),
    "arabic": ("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf"),
    "thai": ("fontpkg_noto_sans_thai", "NotoSansThai[wdth,wght].ttf"),
}


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/api/session")
def session() -> dict[str, Any]:
    languages = ["en", *sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir())]
    shared = studio()
    return {
        "token": shared.token,
        "folder": str(shared.workspace.root),
        "languages": languages,
        "upload_limit": MAX_UPLOAD,
        "papers": [(name, paper.name) for name, paper in PAPER_NAMES.items()],
        "inks": list(Ink),
        "answer_places": list(AnswerPlace),
        "cards": [
            (name, *map(round, card_size(name))) for name in (*CARDS_TO_TRY, LARGE_PRINT_CARD)
        ],
        "usual_card": USUAL_CARD,
    }


@routes.get("/api/words/<language>")
def words(language: str) -> dict[str, str]:
    return _translations(language, "*/*.po")


@routes.get("/api/words/<language>/kits")
def kit_words(language: str) -> dict[str, str]:
    """Returns the names of numbers and measures. Kits do not print or translate these."""
    return _translations(language, "*/kits/*.po")


def _translations(language: str, pattern: str) -> dict[str, str]:
    folder = Folder(_LOCALES)
    names = [name for name in folder.names(pattern) if name.startswith(f"{language}/")]
    entries = (
        entry for name in names for entry in read_po(folder.read(name, Span(name)), Report())[1]
    )
    return {entry.source: entry.text for entry in entries if entry.state in ("draft", "reviewed")}


@routes.get("/fonts/<name>")
def font(name: str) -> Response:
    package, file = _FONTS.get(name) or abort(404)
    return send_file(str(files(package) / "files" / file), "font/ttf")


@routes.get("/api/jobs/<id>")
def job(id: str) -> dict[str, Any]:
    found = studio().jobs.get(id) or abort(
        404, "The studio no longer has this job. Start it again."
    )
    counts = {"state": found.state, "done": found.done, "total": found.total}
    return {**counts, "result": found.result, "diagnostics": diagnostics_json(found.diagnostics)}


@routes.post("/api/jobs/<id>/cancel")
def cancel(id: str) -> dict[str, Any]:
    (studio().jobs.get(id) or abort(404)).cancelled = True
    return {}
