"""The picture that a question names: a file beside the question's own file, or a part of it."""

from hashlib import sha256
from pathlib import Path

from kitpress.diagnostics import Span
from kitpress.source.folder import File, Folder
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


def has_picture(name: Scalar) -> bool:
    beside = Folder(Path(name.span.file).parent)
    return isinstance(name, EmbeddedPicture) or beside.has(name, name.span)


def read_picture(name: Scalar) -> File:
    if isinstance(name, EmbeddedPicture):
        return File(f"{name.span.file}/{name}", name.data)
    return Folder(Path(name.span.file).parent).read(name, name.span)


def or_beside(file: str, name: Scalar) -> Scalar:
    """Returns the name as if `file` gave it, if the picture is only found beside that file."""
    there = Scalar(name, Span(file))
    return there if not has_picture(name) and has_picture(there) else name
