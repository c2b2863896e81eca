"""An import that is not applied yet: its files, and the choices made so far. A bank has one."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from flask import Blueprint, request

from kitpress.source import File, Schema, write_atomically
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.kept import STUDIO_FOLDER

routes = Blueprint("unfinished", __name__, url_prefix="/api/decks/unfinished")

_FILES = f"{STUDIO_FOLDER}/imports"
_KEPT = "import:"  # and the bank's address, which is empty for a new deck


class _Bank(Schema):
    bank: str


def keep(bank: str, files: Sequence[File], choices: Mapping[str, str]) -> None:
    stored = [[file.name, hashlib.sha256(file.data).hexdigest()] for file in files]
    with studio().workspace.locked():
        for file, (_, id) in zip(files, stored, strict=True):
            if not _path(id).exists():
                write_atomically(_path(id), file.data)
        _set(bank, {"files": stored, "choices": dict(choices)})


def forget(bank: str) -> None:
    with studio().workspace.locked():
        _set(bank, None)


@routes.get("")
def read() -> dict[str, Any]:
    workspace = studio().workspace
    with workspace.locked():
        found = workspace.kept.get(_KEPT + request.args.get("bank", ""))
        files = [(name, workspace.read(_path(id))) for name, id in found["files"]] if found else []
    sent = [(name, b64encode(data).decode()) for name, data in files if data is not None]
    return {**found, "files": sent} if sent and len(sent) == len(files) else {}


@routes.post("/forget")
def give_up() -> dict[str, Any]:
    forget(body(_Bank).bank)
    return {}


def _set(bank: str, value: object) -> None:
    """Also removes the files that no import needs any more."""
    workspace = studio().workspace
    workspace.keep(_KEPT + bank, None, value, is_step=False)
    imports = (found for name, found in workspace.kept.all().items() if name.startswith(_KEPT))
    used = {id for found in imports for _, id in found["files"]}
    for path in workspace.path(_FILES).glob("[0-9a-f]" * 64):
        if path.name not in used:
            path.unlink()


def _path(id: str) -> Path:
    return studio().workspace.path(f"{_FILES}/{id}")
