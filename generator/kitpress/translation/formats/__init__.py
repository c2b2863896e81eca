"""The files that translators work in. A file is read by its content, and written by its name."""

import re
from collections.abc import Callable
from pathlib import Path

from kitpress.diagnostics import Report, Span, fault
from kitpress.source import File, Folder
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.decoding import declared_encoding, decode
from kitpress.source.sheets import is_workbook
from kitpress.translation.formats import po, sheet_reader, sheet_writer, xliff
from kitpress.translation.formats.handout import Handout, Returned

_PO = re.compile(r'(?:[ \t]*(?:#.*)?\n)*msg(?:ctxt|id)\s+"')


def open_file(path: Path) -> File:
    real = path.resolve()
    return File(str(path), Folder(real.parent).read(real.name, Span(str(path))).data)


def read_translation(file: File, report: Report, encoding: str | None = None) -> Returned:
    returned = _read(file, report, encoding)
    for reply in returned.replies:
        if max(len(reply.text), len(reply.source)) > MAX_TEXT:
            raise too_long(reply.span)
    return returned


def _read(file: File, report: Report, encoding: str | None) -> Returned:
    if not is_workbook(file.data):
        text = decode(file, report, encoding or declared_encoding(file.data) or _charset(file.data))
        if not text.strip():
            raise fault(Span(file.name), "no-translations", "this file is empty", "save it again")
        if text.lstrip().startswith("<"):
            return xliff.read(text, file.name)
        if _PO.match(text) or file.name.lower().endswith(".po"):
            return po.read(File(file.name, text.encode()), report)
    return sheet_reader.read(file, report, encoding)


def _charset(data: bytes) -> str | None:
    """Returns the code page that a PO file names, unless an editor has since saved it as UTF-8."""
    found = re.search(rb'(?mi)^"Content-Type:.*charset=((?!utf|charset)[\w-]+)', data)
    return found[1].decode() if found and data.decode(errors="ignore").encode() != data else None


def writer_for(suffix: str, xliff_version: str = "1.2") -> Callable[[Handout], bytes]:
    as_xliff = xliff.write_2 if xliff_version == "2.0" else xliff.write_1
    return {
        ".po": po.write,
        ".xlf": as_xliff,
        ".xliff": as_xliff,
        ".xlsx": sheet_writer.write_xlsx,
        ".csv": sheet_writer.write_csv,
    }[suffix.lower()]
