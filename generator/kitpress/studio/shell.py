"""What every job's page uses: the frame, its words, kits, jobs and finished files."""

import threading
from importlib.resources import files
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, current_app, send_file

from kitpress.diagnostics import Report, Span
from kitpress.export import png_bytes
from kitpress.kit.translation import languages_of
from kitpress.kit.translation.entries import read_po
from kitpress.pipeline.kits import KitChoice, open_kit
from kitpress.pipeline.previews import cover_pdf
from kitpress.source import Folder
from kitpress.studio.answers import told
from kitpress.studio.context import studio
from kitpress.studio.guards import MAX_UPLOAD

routes = Blueprint("shell", __name__)

OUTPUT = "output"
_LOCALES = Path(__file__).with_name("locales")
_FONTS = {
    "titles": ("fontpkg_baloo_2", "Baloo2[wght].ttf"),
    "text": ("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"),
    "arabic": ("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf"),
    "thai": ("fontpkg_noto_sans_thai", "NotoSansThai[wdth,wght].ttf"),
}
_PAGE_DPI, _COVER_DPI = 80, 50
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in threads


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/api/session")
def session() -> dict[str, Any]:
    languages = ["en", *sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir())]
    own = studio()
    return {
        "token": own.token,
        "folder": str(own.workspace.root),
        "languages": languages,
        "upload_limit": MAX_UPLOAD,
    }


@routes.get("/api/words/<language>")
def words(language: str) -> dict[str, str]:
    folder = Folder(_LOCALES)
    names = [name for name in folder.names("*/*.po") if name.startswith(f"{language}/")]
    entries = (
        entry for name in names for entry in read_po(folder.read(name, Span(name)), Report())[1]
    )
    return {entry.source: entry.text for entry in entries if entry.state in ("draft", "reviewed")}


@routes.get("/fonts/<name>")
def font(name: str) -> Response:
    package, file = _FONTS.get(name) or abort(404)
    return send_file(str(files(package) / "files" / file), "font/ttf")


@routes.get("/api/stamp")
def stamp() -> dict[str, dict[str, str]]:
    """The page asks for this all the time, to see edits made elsewhere and that we still run."""
    workspace = studio().workspace
    return {"kits": {name: workspace.stamp(folder) for name, folder in workspace.kits().items()}}


@routes.get("/api/kits")
def kits() -> dict[str, Any]:
    workspace, found = studio().workspace, []
    for name, folder in workspace.kits().items():
        about: dict[str, Any] = {"name": name, "title": name, "stamp": workspace.stamp(folder)}
        report = Report()
        with report.gathering():
            kit = open_kit(KitChoice(folder), report)
            about |= {
                "title": kit.title,
                "tagline": kit.tagline,
                "languages": list(dict.fromkeys((kit.source_language, *languages_of(kit.files)))),
                "variants": kit.variants,
                "has_rules": bool(kit.rules),
                "has_quiz": bool(kit.deck),
            }
        found.append({**about, "diagnostics": told(report.errors)})
    return {"kits": found}


@routes.get("/api/kits/<name>/cover.png")
def cover(name: str) -> Response:
    own = studio()
    folder = own.workspace.kit(name)
    stamp, kept = own.workspace.stamp(folder), own.kept.get(("cover", name))
    if not isinstance(kept, tuple) or kept[0] != stamp:
        kept = own.kept["cover", name] = (
            stamp,
            _picture(cover_pdf(KitChoice(folder)), 0, _COVER_DPI),
        )
    return Response(kept[1], mimetype="image/png")


@routes.get("/api/jobs/<id>")
def job(id: str) -> dict[str, Any]:
    found = studio().jobs.get(id) or abort(404, "This job has been forgotten. Start it again.")
    counts = {"state": found.state, "done": found.done, "total": found.total}
    return {**counts, "result": found.result, "diagnostics": told(found.diagnostics)}


@routes.post("/api/jobs/<id>/cancel")
def cancel(id: str) -> dict[str, Any]:
    (studio().jobs.get(id) or abort(404)).cancelled = True
    return {}


@routes.get("/files/<path:name>")
def download(name: str) -> Response:
    return send_file(_made(name), as_attachment=True)


@routes.get("/pages/<int:number>/<path:name>")
def page_picture(number: int, name: str) -> Response:
    path = _made(name)
    try:
        picture = (
            _picture(path.read_bytes(), number - 1, _PAGE_DPI)
            if path.suffix == ".pdf"
            else abort(404)
        )
    except IndexError:
        abort(404)
    return Response(picture, mimetype="image/png")


def _made(name: str) -> Path:
    """Only what the studio has made can be fetched."""
    workspace = studio().workspace
    path = workspace.path(f"{OUTPUT}/{name}")
    if not (path.is_relative_to(workspace.path(OUTPUT)) and path.is_file()):
        abort(404, "There is no such file. Make it again.")
    return path


def _picture(pdf: bytes, page: int, dpi: int) -> bytes:
    with _ONE_AT_A_TIME:
        return png_bytes(pdf, page, dpi)
