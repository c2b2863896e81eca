"""What the studio has made: files to download, and pictures of their pages."""

import threading
from pathlib import Path

import pypdfium2
from flask import Blueprint, Response, abort, send_file

from kitpress.export import png_bytes
from kitpress.studio.context import studio
from kitpress.studio.made import OUTPUT, download_name, note_download
from kitpress.studio.results.records import keep_downloaded

routes = Blueprint("output", __name__)

_PAGE_DPI = 80
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in threads


@routes.get("/files/<path:name>")
def download(name: str) -> Response:
    """Sends a file under a name like `floods-th-kit.pdf`, which is clear among downloads."""
    note_download(file := _made(name))
    keep_downloaded()
    return send_file(file, as_attachment=True, download_name=download_name(name) or file.name)


@routes.get("/pages/<int:number>/<path:name>")
def page(number: int, name: str) -> Response:
    path = _made(name)
    if path.suffix != ".pdf" or not 1 <= number <= page_count(path):
        abort(404)
    return Response(page_picture(path.read_bytes(), number - 1, _PAGE_DPI), mimetype="image/png")


def page_picture(pdf: bytes, page: int, dpi: int) -> bytes:
    with _ONE_AT_A_TIME:
        return png_bytes(pdf, page, dpi)


def page_count(pdf: Path) -> int:
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def _made(name: str) -> Path:
    """Returns the path of a file in the output folder. No other file can be fetched."""
    workspace = studio().workspace
    path = workspace.path(f"{OUTPUT}/{name}")
    if not (path.is_relative_to(workspace.path(OUTPUT)) and path.is_file()):
        abort(404, "There is no such file. Make it again.")
    return path
