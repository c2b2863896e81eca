"""What every job's page uses: the frame, its words and fonts, and jobs."""

from importlib.resources import files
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
from kitpress.studio.actions import wait_for_saves
from kitpress.studio.answers import diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.guards import MAX_UPLOAD
from kitpress.studio.words import studio_languages, studio_words

routes = Blueprint("shell", __name__)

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
    wait_for_saves()  # every page that opens asks for this first
    shared = studio()
    return {
        "token": shared.token,
        "folder": str(shared.workspace.root),
        "languages": studio_languages(),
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
    return studio_words(language, "*.po")


@routes.get("/api/words/<language>/kits")
def kit_words(language: str) -> dict[str, str]:
    """Returns the names of numbers and measures. Kits do not print or translate these."""
    return studio_words(language, "kits/*.po")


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
