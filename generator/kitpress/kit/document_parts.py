"""A document is one Markdown file, or a list of parts that are printed one after another."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import TypeAlias

from kitpress.kit.message import EditionText
from kitpress.source import Scalar

DocumentFiles: TypeAlias = Scalar | tuple[Scalar, ...]


def parts_of(name: str, files: DocumentFiles) -> list[tuple[str, Scalar]]:
    """Returns each file, with the name that the ids of its texts begin with.

    An edition's own file adds the edition's name, and any other part adds its folder. So two
    editions' plans can have the same headings.
    """
    if isinstance(files, Scalar):
        return [(_own_name(name, files) or name, files)]
    return [(_own_name(name, file) or _with_folder(name, file), file) for file in files]


def _own_name(name: str, file: Scalar) -> str:
    return f"{name}.{file.edition}" if isinstance(file, EditionText) else ""


def _with_folder(name: str, file: Scalar) -> str:
    folder = PurePosixPath(file).parent.parts
    return name if folder == (name,) else ".".join((name, *folder))


def all_parts(documents: Mapping[str, DocumentFiles]) -> Iterator[tuple[str, Scalar]]:
    for name, files in documents.items():
        yield from parts_of(name, files)
