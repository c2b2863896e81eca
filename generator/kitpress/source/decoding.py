"""Reads text in whatever encoding a spreadsheet or an old editor saved it in."""

import codecs
import re
import unicodedata

from kitpress.diagnostics import Choose, InputError, Report, Span, fault
from kitpress.source.bounds import with_plain_line_ends
from kitpress.source.folder import File

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Windows saves as "ANSI". Rarer encodings would only cause wrong guesses.
_LATIN = ("cp1252", "cp1250", "cp1254", "cp1258")
_OTHER_ALPHABETS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp874")
_EAST_ASIAN = ("cp932", "cp949", "gb18030", "big5")
# People use these names for files that are really in Windows' extended versions.
_WIDER = {
    "windows-874": "cp874",
    "shift_jis": "cp932",
    "gbk": "gb18030",
    "euc-kr": "cp949",
    "big5": "cp950",
}
_ACCENTED = "àáâãäçèéêëìíîïñòóôõöùúûüœ"
_WESTERN = _ACCENTED + _ACCENTED.upper() + "ß¡¿ªº€£…‘’“”„•–—«»°±²³¼½¾×÷µ·©®\xa0"
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")


def decode(file: File, report: Report, encoding: str | None = None) -> str:
    """Returns the text with plain line ends. A byte order mark overrides `encoding`."""
    known = _marked(file.data) or encoding or _unmarked_utf16(file.data)
    text = _decoded(file, known or guess_encoding(file, report) or "utf-8")
    text = text.rstrip("\x00\x1a").lstrip("\ufeff")
    if _CONTROLS.search(text):
        raise _not_text(file)
    return with_plain_line_ends(text, file.name)


def guess_encoding(file: File, report: Report) -> str | None:
    """Guesses the encoding of a file that is not Unicode, and reports the guess."""
    lenient = file.data.decode(errors="replace")
    if _marked(file.data) or _unmarked_utf16(file.data) or lenient.encode() == file.data:
        return None
    if _CONTROLS.search(file.data.rstrip(b"\0").decode("latin-1")):
        raise _not_text(file)
    broken = lenient.count("\ufffd")
    if sum(not letter.isascii() for letter in lenient) - broken > 2 * broken:
        return None  # it is UTF-8 with a damaged spot, whose line `decode` reports
    encoding = "windows-1252" if _plainly_western(file.data) else _detected(file.data)
    text = _decoded(file, encoding)
    sample = re.search(r"[^\s,;]{0,15}[^\x00-\x7f][^\s,;]{0,15}", text)
    report.notice(
        Span(file.name, text.count("\n", 0, sample.start()) + 1 if sample else 0),
        "guessed-encoding",
        f"this file is not UTF-8; read as {encoding}, it has '{sample[0] if sample else ''}'",
        "if that looks wrong, save it as UTF-8",
        Choose("encoding"),
    )
    return encoding


def _marked(data: bytes) -> str | None:
    return next((name for mark, name in _MARKS if data.startswith(mark)), None)


def _not_text(file: File) -> InputError:
    message = "this is not a text file, or it is damaged"
    return fault(Span(file.name), "not-text", message, "save it again as text, CSV or XLSX")


def _decoded(file: File, encoding: str) -> str:
    codec = _WIDER.get(encoding.lower(), encoding)
    try:
        text = file.data.decode(codec)
    except UnicodeDecodeError as error:
        line = file.data[: error.start].decode(codec, "replace").count("\n") + 1
        message = f"some letters on this line are not in the encoding {encoding}"
        remedies = "save it as UTF-8", Choose("encoding", "windows-1252", "to name its encoding")
        raise fault(Span(file.name, line), "bad-encoding", message, *remedies) from None
    except (LookupError, ValueError):
        hint = "usual ones are utf-8, utf-16, windows-1252, windows-1256, windows-874, gbk and big5"
        message = f"there is no encoding called '{encoding}'"
        raise fault(Span(file.name), "unknown-encoding", message, hint) from None
    # The Vietnamese code page stores tone marks apart from their letters.
    return unicodedata.normalize("NFC", text) if codec.endswith("1258") else text


def _unmarked_utf16(data: bytes) -> str | None:
    """Recognises UTF-16 by its zeros: those of spaces and digits all fall on odd or even bytes."""
    start = data[:8192].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if len(data) % 2 or max(even, odd) <= max(2 * min(even, odd), len(start) // 100):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _detected(data: bytes) -> str:
    from chardet import detect

    not_ascii = b"\n".join(line for line in data.splitlines() if not line.isascii())
    # Accents come one or two at a time among plain letters; other scripts fill whole words.
    pages: tuple[str, ...] = _LATIN
    if re.search(rb"[\x80-\xff]{3}|(?:[\x80-\xff][\x40-\xff]){3}", not_ascii):
        pages += _OTHER_ALPHABETS + _EAST_ASIAN
    found = detect(not_ascii, include_encodings=pages, no_match_encoding="cp1252")
    return (found["encoding"] or "windows-1252").lower()


def _plainly_western(data: bytes) -> bool:
    """Checks for western accents only. The detector mistakes short Spanish or French for Polish."""
    if re.search(rb"[\x80-\x9f\xa1-\xff]{3}|[a-z][\xa1\xa3\xb1\xb3\xbf][a-z]", data):
        return False
    return all(
        letter.isascii() or letter in _WESTERN for letter in set(data.decode("cp1252", "replace"))
    )


def declared_encoding(data: bytes) -> str | None:
    """Returns the encoding that an XML file names, unless an editor has since saved it as UTF-8."""
    found = re.match(rb"""\s*<\?xml[^>]*encoding=["']((?!utf)[\w-]+)""", data, re.IGNORECASE)
    is_utf8 = not found or data.decode(errors="ignore").encode() == data
    return found[1].decode() if found and not is_utf8 else None
