"""Changes values in users' files, and nothing but the values asked for."""

import codecs
import io
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from kitpress.diagnostics import fault
from kitpress.source.atomic import write_together
from kitpress.source.tree import Scalar


def replace_values(changes: Iterable[tuple[Scalar, str]]) -> None:
    """Puts new text where each value stands. Comments, order and line ends stay as they are."""
    by_file: defaultdict[str, list[tuple[Scalar, str]]] = defaultdict(list)
    for old, new in changes:
        if old.span.cell:
            message = "this value is in a spreadsheet, so nothing was changed"
            raise fault(old.span, "cannot-write", message, f"type {new} in this cell yourself")
        by_file[old.span.file].append((old, new))
    write_together(
        {Path(file): _replaced(Path(file).read_bytes(), own) for file, own in by_file.items()}
    )


def _replaced(data: bytes, changes: list[tuple[Scalar, str]]) -> bytes:
    marks = {
        codecs.BOM_UTF8: "utf-8",
        codecs.BOM_UTF16_LE: "utf-16-le",
        codecs.BOM_UTF16_BE: "utf-16-be",
    }
    mark = next((mark for mark in marks if data.startswith(mark)), b"")
    encoding = marks.get(mark, "utf-8")
    lines = io.StringIO(data[len(mark) :].decode(encoding), newline="").readlines()
    # From the end of each line, so that one change does not move the next.
    for old, new in sorted(changes, key=lambda change: change[0].span, reverse=True):
        line = lines[old.span.line - 1] if 0 < old.span.line <= len(lines) else ""
        start = old.span.column - 1
        start += line[start : start + 1] in ("'", '"')
        if not line.startswith(old, start):
            message = f"'{old}' is no longer here, so nothing was changed"
            raise fault(old.span, "changed-meanwhile", message, "run the command again")
        lines[old.span.line - 1] = line[:start] + new + line[start + len(old) :]
    return mark + "".join(lines).encode(encoding)
