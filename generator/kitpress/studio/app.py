"""The web application, and the server that runs it on this computer alone."""

import logging
from pathlib import Path
from typing import Any

from flask import Flask
from waitress.server import create_server

from kitpress.studio import answers, deck, guards, playtest, printing, shell, translating
from kitpress.studio.context import Studio

_PAGES = (shell, printing, deck, playtest, translating)


def create_app(folder: Path) -> Flask:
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
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # pictures queue up, and may
    return create_server(
        create_app(folder),
        host="127.0.0.1",
        port=port,
        threads=8,
        max_request_body_size=4 * guards.MAX_UPLOAD,
    )
