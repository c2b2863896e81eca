"""Packs files into a zip as they go by."""

import io
import zipfile
from collections.abc import Iterable, Iterator

from kitpress.source.file_names import as_text


def with_zip(name: str, files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    """The files, and then `name.zip` with all of them in a folder of that name."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files:
            entry = zipfile.ZipInfo(as_text(f"{name}/{path}"))  # no date, so that the bytes repeat
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)
            yield path, data
    yield f"{name}.zip", packed.getvalue()
