"""Tells a Word file from a workbook, and from the documents that cannot be read."""

from kitpress.diagnostics import Span, fault
from kitpress.source.folder import File

_OLD_WORD = "WordDocument".encode("utf-16-le")


def is_word(file: File) -> bool:
    """Looks at the content, because names often lie. Raises for other kinds of document."""
    data, is_zipped = file.data, file.data.startswith(b"PK\x03\x04")
    is_old_office = data.startswith(b"\xd0\xcf\x11\xe0")
    others = {
        "a PDF": data.startswith(b"%PDF-"),
        "a Rich Text (.rtf) file": data.startswith(b"{\\rtf"),
        "an OpenDocument (.odt) file": is_zipped and b"opendocument.text" in data[:200],
        "an old Word (.doc) file": is_old_office and _OLD_WORD in data and not _is_xls(file),
        "locked with a password": is_old_office
        and file.name.lower().endswith(".docx")
        and _OLD_WORD not in data,
    }
    for kind in (kind for kind, fits in others.items() if fits):
        hint = "open it in Word or LibreOffice, and save it as .docx, with no password"
        raise fault(Span(file.name), "unknown-format", f"this is {kind}, and cannot be read", hint)
    # The names of a zip's parts are not compressed.
    is_workbook = b"xl/workbook." in data
    return is_zipped and (
        b"word/document" in data or (file.name.lower().endswith(".docx") and not is_workbook)
    )


def _is_xls(file: File) -> bool:
    """An old workbook can hold a Word document as an inserted object."""
    return file.name.lower().endswith(".xls")
