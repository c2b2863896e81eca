"""What the pages keep that belongs in no kit or deck: choices, and text that is not saved yet."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from kitpress.diagnostics import InputError, Span
from kitpress.source import Folder, write_atomically
from kitpress.source.busy_files import when_free
from kitpress.source.watching import stamp

STUDIO_FOLDER = ".studio"
STUDIO = Span("the studio")
_KEPT = f"{STUDIO_FOLDER}/kept"


class Kept:
    """Values by name. With an id, only that entry of a value is read or changed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def all(self) -> dict[str, Any]:
        return dict(self._read(f"{_KEPT}/*.json"))

    def stamp(self) -> str:
        return stamp([self._folder.path(_KEPT, STUDIO)])

    def get(self, name: str, id: str | None = None) -> Any:
        value = dict(self._read(_file(name))).get(name)
        return value if id is None else _entries(value).get(id)

    def set(self, name: str, id: str | None, value: object) -> None:
        """None removes the value or the entry. The caller holds the workspace's lock."""
        if id is not None:
            entries = _entries(self.get(name)) | {id: value}
            value = {key: entry for key, entry in entries.items() if entry is not None} or None
        path: Path = self._folder.path(_file(name), STUDIO)
        if value is None:
            with suppress(FileNotFoundError):
                when_free(path.unlink)
        else:
            write_atomically(path, json.dumps({"name": name, "value": value}).encode())

    def _read(self, pattern: str) -> Iterator[tuple[str, Any]]:
        for name in self._folder.names(pattern):
            # One damaged file must not keep the studio from opening.
            with suppress(InputError, ValueError, KeyError, TypeError):
                found = json.loads(self._folder.read(name, STUDIO).data)
                yield str(found["name"]), found["value"]


def _file(name: str) -> str:
    return f"{_KEPT}/{hashlib.sha256(ascii(name).encode()).hexdigest()[:24]}.json"


def _entries(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
