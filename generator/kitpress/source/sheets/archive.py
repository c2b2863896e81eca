"""Reads the zipped XML that XLSX, ODS and DOCX files are made of, within the size limits."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from kitpress.diagnostics import Span, fault
from kitpress.source.bounds import refuse_many_tags
from kitpress.source.folder import File

MAX_UNPACKED_BYTES = 100_000_000
MAX_WORKBOOK_TAGS = 4_000_000
_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(ParseError, LookupError, ValueError, ArithmeticError),
)


class Archive:
    def __init__(self, file: str, zipped: ZipFile) -> None:
        self.file = file
        self._zipped = zipped
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in zipped.infolist()}
        self._unpacked = self._tags = 0

    def parts(self) -> list[ZipInfo]:
        return self._zipped.infolist()

    def has(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        self._unpacked += part.file_size
        if self._unpacked > MAX_UNPACKED_BYTES:
            message = f"this file unpacks to more than {MAX_UNPACKED_BYTES // 1_000_000} MB"
            hint = "copy what you need to a new file"
            raise fault(Span(self.file), "too-large", message, hint)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("the other methods unpack without limit, and no spreadsheet uses them")
        with self._zipped.open(part) as stream:
            return stream.read(part.file_size)

    def elements(self, name: str) -> Iterator[Element]:
        """Yields each element when it ends, with its tag without the namespace."""
        data = self.read(name)
        self._tags += data.count(b"<")
        refuse_many_tags(self._tags, self.file, MAX_WORKBOOK_TAGS)
        # Entities can grow without limit. Zeros are removed so that UTF-16 cannot hide one.
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            raise ValueError("spreadsheets declare no document type")
        for _, element in iterparse(BytesIO(data)):
            element.tag = element.tag.rpartition("}")[2]
            yield element


def attributes(element: Element) -> dict[str, str]:
    """Returns the attributes by their names, without the namespace."""
    return {name.rpartition("}")[2]: value for name, value in element.attrib.items()}


@contextmanager
def opened(file: File, kind: str = "workbook", program: str = "a spreadsheet") -> Iterator[Archive]:
    try:
        with ZipFile(BytesIO(file.data)) as zipped:
            yield Archive(file.name, zipped)
    except _DAMAGE as error:
        message = f"this {kind} is damaged, or locked with a password"
        hint = f"open it in {program}, and save it again with no password"
        raise fault(Span(file.name), f"bad-{kind}", message, hint) from error
