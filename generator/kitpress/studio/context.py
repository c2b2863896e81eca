"""What every page of a running studio shares."""

import secrets
from pathlib import Path

from flask import current_app

from kitpress.studio.jobs import Jobs
from kitpress.studio.workspace import Workspace


class Studio:
    def __init__(self, folder: Path) -> None:
        self.workspace = Workspace(folder)
        self.jobs = Jobs()
        self.token = secrets.token_urlsafe(24)
        self.kept: dict[object, object] = {}  # what pages would otherwise work out again


def studio() -> Studio:
    found: Studio = current_app.extensions["studio"]
    return found
