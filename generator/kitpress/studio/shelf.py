"""The user's own decks and games: rename, delete, save as one file, and open such a file."""

import re
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from flask import Blueprint, Response, abort, request, send_file
from pydantic import StringConstraints

from kitpress import bundled
from kitpress.diagnostics import Span, fault
from kitpress.kit import KIT_FILE
from kitpress.source import File, Folder, Schema, write_together
from kitpress.source.busy_files import when_free
from kitpress.source.editor import with_fields
from kitpress.source.folder import MAX_FILE_BYTES
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import DECKS, deck_name, deck_names
from kitpress.studio.kits import listed_kits
from kitpress.studio.sharing import SUFFIX, Kind, pack, unpack
from kitpress.studio.titles import renamed_translations
from kitpress.studio.workspace import folder_name

routes = Blueprint("shelf", __name__, url_prefix="/api/shelf")

_ITEM = "/<any(decks, kits):kind>/<name>"
_OPENED_KITS = "content"  # here a stranger's name cannot take that of one of the studio's folders
_KEPT_BY_KIT = ("game-drafts", "import-notes", "print")  # each has an entry for every kit
_FORM_BYTES = 10_000


class _Title(Schema):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


@routes.get("")
def items() -> dict[str, Any]:
    own = _own_kits()
    decks = [{"kind": DECKS, "name": name, "title": name} for name in deck_names()]
    kits = [
        {"kind": "kits", "name": name, "title": kit["title"], "is_copy": name in bundled.kits()}
        for kit in listed_kits()
        if (name := kit["name"]) in own
    ]
    return {"items": decks + kits, "file_limit": MAX_FILE_BYTES}


@routes.post(f"{_ITEM}/rename")
def rename(kind: Kind, name: str) -> dict[str, Any]:
    """A deck is known by its folder's name, and a game by its title."""
    title, workspace = body(_Title).title, studio().workspace
    moved: dict[str, Any] = {}
    with workspace.locked():
        folder = _folder(kind, name)
        if kind == "kits":
            _retitle(folder, title)
        elif (new := deck_name(title)) != name:
            others = {path.name.casefold() for path in folder.parent.iterdir() if path != folder}
            if new.casefold() in others:
                abort(400, "Another deck has this name. Choose a different one.")
            workspace.move(folder, folder.with_name(new))
            for key, value in (moved := _kept_for(kind, name)).items():
                workspace.keep(key.replace(f"{kind}/{name}", f"{kind}/{new}", 1), None, value)
                workspace.keep(key, None, None)
    return {"moved": list(moved)}


@routes.post(f"{_ITEM}/delete")
def delete(kind: Kind, name: str) -> dict[str, Any]:
    workspace = studio().workspace
    with workspace.locked():
        workspace.remove(_folder(kind, name))
        moved = _kept_for(kind, name)
        for key in moved:  # or they would turn up in the next one that has this name
            workspace.keep(key, None, None)
        for key in _KEPT_BY_KIT if kind == "kits" else ():
            workspace.keep(key, name, None)
    return {"moved": list(moved)}


@routes.get(f"{_ITEM}/check")
def check(kind: Kind, name: str) -> dict[str, Any]:
    """A browser cannot say why a download failed, so the page asks first."""
    pack(kind, _folder(kind, name))
    return {}


@routes.get(f"{_ITEM}/file")
def save(kind: Kind, name: str) -> Response:
    with studio().workspace.locked():
        data = pack(kind, _folder(kind, name))
    title = next(i["title"] for i in items()["items"] if (i["kind"], i["name"]) == (kind, name))
    return send_file(BytesIO(data), "application/zip", True, folder_name(title) + SUFFIX)


@routes.post("/open")
def open_file() -> dict[str, Any]:
    """Adds what a file holds, always in a new folder."""
    request.max_content_length = MAX_FILE_BYTES + _FORM_BYTES
    sent, workspace = request.files.get("file") or abort(400, "Choose a file."), studio().workspace
    shared = unpack(File(sent.filename or "", sent.read()))
    name = (deck_name if shared.kind == DECKS else folder_name)(shared.name)
    with workspace.locked():
        if shared.kind == DECKS:
            folder = workspace.new_folder(DECKS, name)
        else:
            folder = workspace.new_folder(_OPENED_KITS, name, taken=workspace.kits())
        with workspace.changing(folder):
            _write(folder, shared.files)
    return {"kind": shared.kind, "name": folder.name, "has_new_name": folder.name != name}


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    try:
        folder.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(
            dir=studio().workspace.root, prefix=".upload-", ignore_cleanup_errors=True
        ) as hidden:
            draft = Folder(Path(hidden, "new"))
            for name, data in files.items():
                (path := draft.path(name, Span(name))).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            when_free(draft.root.rename, folder)
    except OSError as error:
        message = f"this cannot be written: {error.strerror or error}"
        raise fault(Span(folder.name), "cannot-write", message, "free some disk space") from error


def _retitle(folder: Path, title: str) -> None:
    if "{" in title or "}" in title:  # they would start a placeholder
        abort(400, "A game's name cannot have curly brackets in it.")
    kit, span = Folder(folder), Span(KIT_FILE)
    files = renamed_translations(folder, title)
    files[kit.path(KIT_FILE, span)] = with_fields(kit.read(KIT_FILE, span), {"title": title}).data
    with studio().workspace.changing(*files):
        write_together(files)


def _own_kits() -> dict[str, Path]:
    """A kit that is the studio's whole folder is left out, because it holds all the others."""
    workspace = studio().workspace
    return {
        name: folder
        for name, folder in workspace.kits().items()
        if workspace.root in folder.parents and not bundled.is_installed(folder)
    }


def _folder(kind: Kind, name: str) -> Path:
    if name not in (deck_names() if kind == DECKS else _own_kits()):
        abort(404, "This deck or game is no longer here. It may have been renamed or deleted.")
    return studio().workspace.path(f"{DECKS}/{name}") if kind == DECKS else _own_kits()[name]


def _kept_for(kind: Kind, name: str) -> dict[str, Any]:
    """Returns what the pages keep about it. They name that with its address, or a kit's name."""
    own = re.escape(name)
    pattern = rf"[\w-]+[:/]{kind}/{own}" if kind == DECKS else rf"[\w-]+[:/](kits/)?{own}"
    kept = studio().workspace.kept.all()
    return {key: value for key, value in kept.items() if re.fullmatch(pattern + "([:/].*)?", key)}
