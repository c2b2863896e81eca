"""A document is one Markdown file, or a list of parts that are printed one after another."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import TypeAlias

from kitpress.source import Scalar

DocumentFiles: TypeAlias = Scalar | tuple[Scalar, ...]


def parts_of(name: str, files: DocumentFiles) -> list[tuple[str, Scalar]]:
    """Returns each file, with the name that the ids of its texts begin with.

    A part adds its folder to the name, so that two editions' plans can have the same headings.
    """
    if isinstance(files, Scalar):
        return [(name, files)]
    folders = (PurePosixPath(file).parent.parts for file in files)
    return [
        (name if folder == (name,) else ".".join((name, *folder)), file)
        for folder, file in zip(folders, files, strict=True)
    ]


def all_parts(documents: Mapping[str, DocumentFiles]) -> Iterator[tuple[str, Scalar]]:
    for name, files in documents.items():
        yield from parts_of(name, files)
