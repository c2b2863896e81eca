"""What every page of a running studio shares."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from flask import current_app

from kitpress.layout import LayoutCache
from kitpress.studio.jobs import Jobs
from kitpress.studio.workspace import Workspace

_T = TypeVar("_T")


class Studio:
    def __init__(self, folder: Path) -> None:
        self.workspace = Workspace(folder)
        self.jobs = Jobs()
        self.layout_cache = LayoutCache()
        self.token = secrets.token_urlsafe(24)
        self._kept: dict[object, tuple[object, Any]] = {}

    def kept(self, name: object, make: Callable[[], _T], stamp: object = None) -> _T:
        """Returns a cached value. It is made again when the stamp changes."""
        old = self._kept.get(name)
        if not old or old[0] != stamp:
            old = self._kept[name] = stamp, make()
        value: _T = old[1]
        return value


def studio() -> Studio:
    found: Studio = current_app.extensions["studio"]
    return found
