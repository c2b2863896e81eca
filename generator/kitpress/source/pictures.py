"""The picture that a question names: a file beside the question's own file, or a part of it."""

from hashlib import sha256
from pathlib import Path

from kitpress.diagnostics import Span
from kitpress.source.folder import File, Folder
from kitpress.source.library import in_library, is_library_name, own_version, read_library_picture
from kitpress.source.tree import Scalar

_SUFFIXES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg"}


class EmbeddedPicture(Scalar):
    """The name of a picture that is inside a document. It is made from the picture's content."""

    __slots__ = ("data",)
    data: bytes


def embedded(data: bytes, span: Span) -> EmbeddedPicture | None:
    """Returns the picture, or None if it is not a PNG or a JPEG."""
    for start, suffix in _SUFFIXES.items():
        if data.startswith(start):
            picture = EmbeddedPicture(f"picture-{sha256(data).hexdigest()[:10]}.{suffix}", span)
            picture.data = data
            return picture
    return None


def folder_of(name: Scalar) -> Folder:
    """Returns the folder of the file in which the name is written."""
    return Folder(Path(name.span.file).parent)


def is_from_library(name: Scalar) -> bool:
    """Returns whether the library has the picture, and no file of the user's takes its place."""
    return in_library(name) and not own_version(folder_of(name), name, name.span)


def has_picture(name: Scalar) -> bool:
    beside = folder_of(name)
    if is_library_name(name):
        return in_library(name) or bool(own_version(beside, name, name.span))
    return isinstance(name, EmbeddedPicture) or beside.has(name, name.span)


def read_picture(name: Scalar) -> File:
    if isinstance(name, EmbeddedPicture):
        return File(f"{name.span.file}/{name}", name.data)
    if is_library_name(name):
        return read_library_picture(folder_of(name), name, name.span)
    return folder_of(name).read(name, name.span)


def or_beside(file: str, name: Scalar) -> Scalar:
    """Returns the name as if `file` gave it, if the picture is only found beside that file."""
    there = Scalar(name, Span(file))
    return there if not has_picture(name) and has_picture(there) else name
