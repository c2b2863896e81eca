"""A PDF's numbered objects. This is the only module that knows reportlab's document model."""

import zlib
from typing import Any, TypeAlias

from reportlab.pdfbase import pdfdoc

# A dict, list, number or reference, or a str that is already in PDF's syntax, such as "/Page".
Value: TypeAlias = Any

_VERSION = (1, 7)
_COMPRESSION = 4  # within a few per cent of zlib's default, in half the time


def text_string(text: str) -> str:
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


class PdfFile:
    def __init__(self) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=_VERSION)

    def add(self, **entries: Value) -> Value:
        """A reference to a new dictionary."""
        return self._document.Reference(_convert(entries))

    def update(self, reference: Value, **entries: Value) -> None:
        """Adds to a dictionary, for objects that refer to each other."""
        self._document.idToObject[reference.name].dict.update(_convert(entries).dict)

    def add_stream(self, data: bytes, **entries: Value) -> Value:
        return self.add_encoded(zlib.compress(data, _COMPRESSION), **entries, Filter="/FlateDecode")

    def add_encoded(self, data: bytes, **entries: Value) -> Value:
        """A stream that is already in the form that its `Filter` names."""
        self._document.updateSignature(data)
        return self._document.Reference(pdfdoc.PDFStream(_convert(entries), data))

    def finish(self, catalogue: dict[str, Value], info: dict[str, Value]) -> bytes:
        document = self._document
        document.updateSignature(repr(info))
        document.Catalog, document.info = _convert(catalogue), _convert(info)
        return bytes(document.format())


def _convert(value: Value) -> Value:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _convert(entry) for key, entry in value.items()})
    if isinstance(value, list):
        return pdfdoc.PDFArrayCompact(map(_convert, value))
    return value.encode("ascii") if isinstance(value, str) else value
