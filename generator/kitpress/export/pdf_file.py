"""A PDF's numbered objects. This is the only module that uses reportlab's document model."""

import hashlib
import zlib
from typing import Any, TypeAlias

from reportlab.pdfbase import pdfdoc

from kitpress.export.cache import BytesCache

# A dict, a list, a whole number, or a str that is already in PDF's syntax, such as "/Page".
Value: TypeAlias = Any

_VERSION = (1, 7)
_COMPRESSION = 4  # within a few per cent of zlib's default, in half the time
_COMPRESSED = BytesCache(4_000_000)  # a kit's PDFs share their art, and so do two builds


def text_string(text: str) -> str:
    return f"<FEFF{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


class PdfFile:
    def __init__(self) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=_VERSION)
        self._entries: dict[str, dict[str, Value]] = {}

    def add(self, **entries: Value) -> str:
        """Adds a dictionary, and returns a reference to it."""
        return self._add(_Object(entries))

    def update(self, reference: str, **entries: Value) -> None:
        """Adds entries to a dictionary, for objects that refer to each other."""
        self._entries[reference].update(entries)

    def add_stream(self, data: bytes, **entries: Value) -> str:
        digest = hashlib.sha256(data).digest()
        compressed = _COMPRESSED.get(digest, lambda: zlib.compress(data, _COMPRESSION))
        return self.add_encoded(compressed, **entries, Filter="/FlateDecode")

    def add_encoded(self, data: bytes, **entries: Value) -> str:
        """Adds a stream that is already in the form that its `Filter` names."""
        self._document.updateSignature(data)
        return self._add(_Object({**entries, "Length": len(data)}, data))

    def finish(self, catalogue: dict[str, Value], info: dict[str, Value]) -> bytes:
        document = self._document
        document.updateSignature(repr(info))
        document.Catalog, document.info = _Object(catalogue), _Object(info)
        return bytes(document.format())

    def _add(self, added: "_Object") -> str:
        self._document.Reference(added)
        reference = f"{self._document.objectcounter} 0 R"
        self._entries[reference] = added.entries
        return reference


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    """A dictionary or a stream. reportlab's own classes write the same bytes, but slowly."""

    def __init__(self, entries: dict[str, Value], data: bytes | None = None) -> None:
        self.entries = entries
        self._data = data

    def format(self, document: object) -> bytes:
        head = _syntax(self.entries).encode("ascii")
        return head if self._data is None else b"%b\nstream\n%bendstream\n" % (head, self._data)


def _syntax(value: Value) -> str:
    if isinstance(value, dict):
        entries = [f"/{key} {_syntax(value[key])}" for key in sorted(value)]
        return f"<<\n{_in_lines(entries, 6)}\n>>"
    if isinstance(value, list):
        return f"[ {_in_lines(list(map(_syntax, value)), 10)} ]"
    return str(value)


def _in_lines(parts: list[str], per_line: int) -> str:
    if len(parts) <= per_line:
        return " ".join(parts)
    return " \n  ".join(
        " ".join(parts[at : at + per_line]) for at in range(0, len(parts), per_line)
    )
