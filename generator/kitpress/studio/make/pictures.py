"""The pictures that a game can use: the library's, and the user's own."""

import re
from itertools import count
from pathlib import Path, PurePosixPath

from flask import Response, abort

from kitpress.diagnostics import Span
from kitpress.kit.message_sheets import find_picture
from kitpress.layout import check_picture
from kitpress.source import File, Folder, Scalar, write_atomically
from kitpress.source.file_names import on_disk
from kitpress.source.library import is_library_name, read_library_picture
from kitpress.studio.context import studio

_FOLDER = "pictures"
_TYPES = {".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}


def safe_name(typed: str) -> str:
    """Returns a name that a file can have on every system."""
    name = re.sub(r'[\s\\/:*?"<>|{}\[\]\x00-\x1f]+', " ", typed).strip(" .")[:60].strip(" .")
    return f"{name}-1" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", name) else name


def stored_name(uploaded: str) -> str:
    path = PurePosixPath(uploaded)
    if path.suffix.lower() not in _TYPES:
        abort(400, "A picture must be a PNG, JPEG or SVG file.")
    return f"{_FOLDER}/{safe_name(path.stem) or 'picture'}{path.suffix.lower()}"


def store(folder: Path, uploaded: str, data: bytes) -> str:
    """Returns the picture's name in the kit. It never replaces another picture."""
    first, workspace = PurePosixPath(stored_name(uploaded)), studio().workspace
    check_picture(File(first.name, data))
    names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    with workspace.locked():
        name = next(
            str(n) for n in names if workspace.read(folder / on_disk(str(n))) in (None, data)
        )
        with workspace.changing(path := folder / on_disk(name)):
            write_atomically(path, data)
    return name


def own_pictures(folder: Path) -> list[str]:
    names = Folder(folder).names(f"{_FOLDER}/*.*")
    return [name for name in names if PurePosixPath(name).suffix.lower() in _TYPES]


def picture_response(folder: Path, typed: str) -> Response:
    """Sends the picture that a sheet would mean by this name."""
    source, span = Folder(folder), Span(typed)
    name = find_picture(Scalar(typed, span), source, PurePosixPath())
    is_shared = is_library_name(name)
    file = read_library_picture(source, name, span) if is_shared else source.read(name, span)
    return Response(file.data, mimetype=_TYPES.get(Path(file.name).suffix.lower()) or abort(404))
