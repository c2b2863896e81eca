"""The web application, and the server that runs it on this computer alone."""

import logging
import mimetypes
import socket
from pathlib import Path
from typing import Any

from flask import Flask
from waitress.server import create_server

from kitpress.studio import actions, answers, fonts, guards, kits, output, printing, shelf, shell
from kitpress.studio import help as help_page
from kitpress.studio.context import Studio
from kitpress.studio.deck import routes as deck
from kitpress.studio.make import routes as make
from kitpress.studio.playtest import routes as playtest
from kitpress.studio.print import routes as print_page
from kitpress.studio.results import routes as results
from kitpress.studio.review import routes as review
from kitpress.studio.translate import routes as translate

_PAGES = (
    shell,
    shelf,
    fonts,
    actions,
    kits,
    output,
    printing,
    print_page,
    deck,
    make,
    playtest,
    translate,
    review,
    results,
    help_page,
)
# Windows takes these from its registry, and a wrong one there would leave the page blank.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


def create_app(folder: Path) -> Flask:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["studio"] = Studio(folder)
    guards.install(app)
    answers.install(app)
    for page in _PAGES:
        app.register_blueprint(page.routes)
    return app


def make_server(folder: Path, port: int) -> Any:
    """Raises OSError if the port is taken. Port 0 takes a free one."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a queue of pictures is normal
    return create_server(
        create_app(folder),
        # A socket that waitress opens would, on Windows, share the port with an earlier studio.
        sockets=[socket.create_server(("127.0.0.1", port))],
        threads=8,
        max_request_body_size=4 * guards.MAX_UPLOAD,
    )
