"""Adds a dropped font to a kit or a deck, and lends fonts to a browser that lacks them."""

import struct
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, Response, abort, request

from kitpress.diagnostics import Diagnostic, InputError, Span, Subject, fault
from kitpress.frame.glyphs import Font
from kitpress.kit.files import FONTS
from kitpress.source import File, Folder, write_atomically
from kitpress.source.folder import MAX_FILE_BYTES
from kitpress.source.sheets.archive import opened
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import kept_name, open_bank
from kitpress.text import FontLibrary, faces
from kitpress.text.content import DEFAULT_FAMILY
from kitpress.text.fallback import FontChooser
from kitpress.text.scripts import script_of

routes = Blueprint("fonts", __name__)

_FORM_BYTES = 10_000
_LICENCES = ("ofl.txt", "license.txt", "ufl.txt")
_CODES = {
    faces.IS_COLOUR: "picture-font",
    faces.IS_BITMAP: "picture-font",
    faces.IS_RESTRICTED: "restricted-font",
}


@routes.post("/api/fonts/<kind>/<name>")
def add(kind: str, name: str) -> dict[str, Any]:
    """Keeps the fonts in a file or a zip that have the letters which could not be printed."""
    request.max_content_length = MAX_FILE_BYTES + _FORM_BYTES
    sent, workspace = request.files.get("file") or abort(400, "Choose a file."), studio().workspace
    owner = _owner(kind, name)
    fonts, licences = _unpacked(File(sent.filename or "", sent.read()))
    kept = [*_usable(fonts, request.form.get("letters", "")), *licences]
    folder = Folder(workspace.editable_kit(name) if kind == "kits" else owner)
    files = {folder.path(kept_name(FONTS, file), Span(file.name)): file.data for file in kept}
    with workspace.changing(*files):
        for path, data in files.items():
            write_atomically(path, data)
    return {}


@routes.get("/api/fonts/letter/<int(max=1114111):code>")
@routes.get("/api/fonts/<kind>/<name>/letter/<int(max=1114111):code>")
def lend(code: int, kind: str = "", name: str = "") -> Response:
    """Returns the font that a letter is printed in, or nothing if the studio has none."""
    folders = [Folder(_owner(kind, name)).path(FONTS, Span(FONTS))] if kind else []
    library, letter = FontLibrary(folders, system=False), chr(code)
    chooser = FontChooser(library, request.args.get("language", ""), DEFAULT_FAMILY, 400, False)
    if font := chooser.choose(letter, script_of(letter)):
        return Response(_one_face(font), mimetype="font/sfnt")
    return Response(status=204)


def _owner(kind: str, name: str) -> Path:
    return studio().workspace.kit(name) if kind == "kits" else open_bank(kind, name).path.parent


def _unpacked(file: File) -> tuple[list[File], list[File]]:
    """Returns the fonts in a file, and the licences that come with them."""
    if not file.name.lower().endswith(".zip"):
        licences = []
        fonts = [file] if file.name.lower().endswith(faces.SUFFIXES) else []
    else:
        with opened(file, "font-zip", "a zip program") as archive:
            paths = [PurePosixPath(part.filename.replace("\\", "/")) for part in archive.parts()]
            paths = [path for path in paths if not path.name.startswith(".")]
            found = [path for path in paths if path.suffix.lower() in faces.SUFFIXES]
            # Google Fonts gives one file with every weight, and then each weight again in `static`.
            found = [path for path in found if "static" not in path.parts] or found
            fonts = [File(path.name, archive.read(str(path))) for path in found]
            found = [path for path in paths if path.name.lower() in _LICENCES]
            licences = [File(path.name, archive.read(str(path))) for path in found]
    if not fonts:
        raise fault(Span(file.name), "not-a-font", "this is not a font, or a zip that holds one")
    return fonts, licences


def _usable(fonts: list[File], letters: str) -> list[File]:
    """Returns those that can print the letters. If none can, raises InputError with the reasons."""
    usable: list[File] = []
    refusals: list[Diagnostic] = []
    for font in fonts:
        try:
            _check(font, letters)
            usable.append(font)
        except InputError as error:
            refusals += error.diagnostics
    if not usable:
        raise InputError(refusals)
    return usable


def _check(font: File, letters: str) -> None:
    span = Span(font.name)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (path := Path(folder, "font.ttf")).write_bytes(font.data)
        try:
            found = faces.read_faces(path)
        except faces.UnusableFontError as error:
            code = _CODES.get(str(error), "damaged-font")
            raise fault(span, code, f"this font cannot be used: {error}") from None
        lacking = min(("".join(_lacking(face, letters)) for face in found), key=len)
    if lacking:
        message = f"this font does not have the letters {lacking}"
        raise fault(span, "font-lacks-letters", message, subject=Subject("", " ".join(lacking)))


def _lacking(face: faces.Face, letters: str) -> Iterator[str]:
    font = face.at_weight(400).open()
    return (letter for letter in letters if not font.get_nominal_glyph(ord(letter)))


def _one_face(font: Font) -> bytes:
    """Returns the font's file. Of a collection, a browser would use only the first face."""
    data = Path(font.file).read_bytes()
    if not data.startswith(b"ttcf"):
        return data
    # The face's list of tables goes in front of the whole collection, which holds the tables.
    (start,) = struct.unpack_from(">I", data, 12 + 4 * font.face)
    (count,) = struct.unpack_from(">H", data, start + 4)
    size = 12 + 16 * count
    tables = struct.iter_unpack(">4s3I", data[start + 12 : start + size])
    moved = (
        struct.pack(">4s3I", tag, total, at + size, length) for tag, total, at, length in tables
    )
    return b"".join((data[start : start + 12], *moved, data))
