"""A deck or a game as one file, for a colleague's studio. What is opened is a stranger's input."""

import json
import re
import stat
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kitpress.diagnostics import Span, fault
from kitpress.kit import KIT_FILE
from kitpress.source import File, Folder
from kitpress.source.folder import MAX_FILE_BYTES
from kitpress.source.sheets.archive import MAX_UNPACKED_BYTES, Archive, opened
from kitpress.studio.deck.bank import QUESTIONS

Kind = Literal["decks", "kits"]

SUFFIX = ".kitpress"
MAX_FILES = 5_000
MAX_NAME_BYTES = 200

_FORMAT = 1
_LABEL, _CONTENT = "kitpress.json", "files/"
_MAX_LABEL_BYTES = 10_000
_MAIN_FILES = {"decks": QUESTIONS, "kits": KIT_FILE}
# A workbook that questions came from may have other sheets, which were not meant to be passed on.
_PRIVATE = "originals/"
# A name that is hidden, leads elsewhere, or means something else on Windows.
_BAD_NAME = re.compile(
    r'^$|^\.|[. ]$|[\x00-\x1f\ud800-\udfff<>:"\\|?*]|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)', re.I
)


@dataclass(frozen=True)
class Shared:
    kind: Kind
    name: str
    files: Mapping[str, bytes]


def pack(kind: Kind, folder: Path) -> bytes:
    """Returns the file. It is held to the same limits as `unpack`, so that it will open."""
    source, span, stream = Folder(folder), Span(folder.name), BytesIO()
    names = [
        n for n in source.content_names() if not n.startswith(_PRIVATE) and source.has(n, span)
    ]
    _check_names(names, span)
    label = json.dumps({"format": _FORMAT, "kind": kind, "name": folder.name})
    _check_size(len(label) + sum(source.path(name, span).stat().st_size for name in names), span)
    with ZipFile(stream, "w") as zipped:
        zipped.writestr(ZipInfo(_LABEL), label)
        for name in names:
            zipped.writestr(ZipInfo(_CONTENT + name), source.read(name, span).data, ZIP_DEFLATED)
    _check_size(stream.tell(), span, MAX_FILE_BYTES)
    return stream.getvalue()


def unpack(file: File) -> Shared:
    span = Span(file.name)
    with opened(file, "shared-file", "the studio") as archive:
        kind, name = _label(archive, span)
        parts = [part for part in archive.parts() if part.filename != _LABEL]
        for part in parts:
            is_plain = stat.S_IFMT(part.external_attr >> 16) in (0, stat.S_IFREG, stat.S_IFDIR)
            if not is_plain or not part.filename.startswith(_CONTENT):
                message = f"{part.filename!r} is a link, or is outside the deck or game"
                raise fault(span, "bad-shared-name", message)
            _check_size(part.file_size, span, MAX_FILE_BYTES)
        names = [part.filename.removeprefix(_CONTENT) for part in parts if not part.is_dir()]
        _check_names(names, span)
        _check_size(sum(part.file_size for part in archive.parts()), span)
        if _MAIN_FILES[kind] not in names:
            raise ValueError("the main file is missing")
        return Shared(kind, name, {name: archive.read(_CONTENT + name) for name in names})


def _label(archive: Archive, span: Span) -> tuple[Kind, str]:
    if len(data := archive.read(_LABEL)) > _MAX_LABEL_BYTES:
        raise ValueError("the label is too long")
    match json.loads(data):
        case {"format": int(number)} if number > _FORMAT:
            raise fault(span, "newer-shared-file", "this file is from a newer kitpress")
        case {"format": 1, "kind": "decks" | "kits" as kind, "name": str(name)}:
            return kind, name
    raise ValueError("the label is not ours")


def _check_size(size: int, span: Span, most: int = MAX_UNPACKED_BYTES) -> None:
    if size > most:
        raise fault(span, "large-shared-file", f"this is larger than {most // 1_000_000} MB")


def _check_names(names: Collection[str], span: Span) -> None:
    if len(names) > MAX_FILES:
        raise fault(span, "large-shared-file", f"this holds more than {MAX_FILES:,} files")
    for name in names:
        if any(map(_BAD_NAME.search, name.split("/"))) or len(name.encode()) > MAX_NAME_BYTES:
            raise fault(span, "bad-shared-name", f"{name!r} cannot be a file's name")
    # Windows and macOS take these for the same name, so one file would replace the other.
    paths = {PurePosixPath(unicodedata.normalize("NFC", name).casefold()) for name in names}
    if len(paths) < len(names) or any(not paths.isdisjoint(path.parents) for path in paths):
        raise fault(span, "bad-shared-name", "two files have the same name")
