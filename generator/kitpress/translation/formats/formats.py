"""Picks the reader by a file's content, and the writer by its name."""

import re
from collections.abc import Callable

from kitpress.diagnostics import Report, Span, fault
from kitpress.source import File
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.decoding import declared_encoding, decode
from kitpress.source.sheets import is_workbook
from kitpress.translation.formats import (
    po,
    sheet_reader,
    sheet_writer,
    xliff_reader,
    xliff_writer,
)
from kitpress.translation.formats.handout import Handout, Returned

_PO = re.compile(r'(?:[ \t]*(?:#.*)?\n)*msg(?:ctxt|id)\s+"')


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
            return xliff_reader.read(text, file.name)
        if _PO.match(text) or file.name.lower().endswith(".po"):
            return po.read(File(file.name, text.encode()), report)
    return sheet_reader.read(file, report, encoding)


def _charset(data: bytes) -> str | None:
    """The code page that a PO file names, unless an editor has since saved it as UTF-8."""
    found = re.search(rb'(?mi)^"Content-Type:.*charset=((?!utf|charset)[\w-]+)', data)
    return found[1].decode() if found and data.decode(errors="ignore").encode() != data else None


def writer_for(suffix: str, xliff: str = "1.2") -> Callable[[Handout], bytes]:
    as_xliff = xliff_writer.write_2 if xliff == "2.0" else xliff_writer.write_1
    return {
        ".po": po.write,
        ".xlf": as_xliff,
        ".xliff": as_xliff,
        ".xlsx": sheet_writer.write_xlsx,
        ".csv": sheet_writer.write_csv,
    }[suffix.lower()]
