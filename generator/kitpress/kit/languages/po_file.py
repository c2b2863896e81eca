"""Reads the translations in a PO file."""

import re
from typing import TYPE_CHECKING

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.kit.languages.catalog import Review, State, Translation
from kitpress.source import File
from kitpress.source.bounds import MAX_TEXT, too_long

if TYPE_CHECKING:
    import polib

# A translator's comment, since every PO editor keeps those. Removing it marks the text as reviewed.
DRAFT_COMMENT = "kitpress: draft"
RECEIPTS_COMMENT = "kitpress: imported"
_RECEIPTS = re.compile(rf"(?m)^{RECEIPTS_COMMENT} (.*)\n?")
_REVIEW = re.compile(r"(?m)^kitpress: reviewed(?: by (.+))? on (\d{4}-\d\d-\d\d)$\n?")
# A run of bytes in octal or hexadecimal, which polib does not read, or any other escape.
_ESCAPE = re.compile(r"((?:\\[0-3]?[0-7]{1,2}|\\x[0-9a-fA-F]{1,2})+)|\\.")
_HEADER = re.compile(r'(?m)^\s*msgid\s+""\s*msgstr')
_WHOLE_LINE = re.compile(r'|#.*|(?:msg\S+\s+)?"(?:[^"\\]|\\.)*"')
_ODD_LINE_ENDS = re.compile("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]")


def read_po(file: File, report: Report) -> tuple[dict[str, str], list[Translation]]:
    """Returns the header, and the entries that are not obsolete."""
    import polib

    text = _with_bytes_read(file)
    # Without a header, polib would take the first entry's comments, such as "draft", for one.
    prefix = "#\n" if _HEADER.search(text) else 'msgid ""\nmsgstr ""\n'
    added = prefix.count("\n")
    try:
        # polib takes a one-line text for a file's name, and splits lines at more than \n.
        parsed = polib.pofile(prefix + _ODD_LINE_ENDS.sub(_escaped, text))
    except (OSError, ValueError) as error:
        line = re.search(r"line (\d+)", str(error))
        raise _not_po(Span(file.name, int(line[1]) - added if line else 0)) from None
    lines = text.split("\n")
    # polib drops a line's first and last character, whether or not they are quotes.
    for number, written in enumerate(lines, 1):
        if not _WHOLE_LINE.fullmatch(written.strip()):
            raise _not_po(Span(file.name, number))
    entries: dict[tuple[str, str], Translation] = {}
    for read in parsed:
        if not read.obsolete:
            start = max((read.linenum or 0) - added - 1, 0)
            at = next((n for n in range(start, len(lines)) if lines[n].startswith("msgstr")), start)
            entry = _translation(read, Span(file.name, at + 1))
            if (first := entries.setdefault(entry.key, entry)) is not entry:
                problem = f"is already on line {first.span.line}"
                entry.report_error(report, "repeated-id", problem, "keep one of them")
    return dict(parsed.metadata), list(entries.values())


def _translation(read: "polib.POEntry", span: Span) -> Translation:
    text = _restored(read.msgstr or next(iter(read.msgstr_plural.values()), ""))
    if max(len(text), len(read.msgid)) > MAX_TEXT:
        raise too_long(span)
    review, receipts = _REVIEW.search(read.tcomment), " ".join(_RECEIPTS.findall(read.tcomment))
    comments = _RECEIPTS.sub("", _REVIEW.sub("", read.tcomment)).split("\n")
    remarks = [line for line in comments if not line.strip().startswith(DRAFT_COMMENT)]
    finished: State = "reviewed" if remarks == comments else "draft"
    return Translation(
        read.msgctxt or "",
        _restored(read.msgid),
        text,
        "missing" if not text.strip() else "stale" if read.fuzzy else finished,
        span,
        _restored(read.previous_msgid or ""),
        "\n".join(remarks).strip(),
        review=Review(*review.groups("")) if review else Review(),
        receipts=tuple(receipts.split()),
    )


def _with_bytes_read(file: File) -> str:
    """Returns the file's text, with letters in place of escapes that give their bytes."""
    text = file.text()
    named = re.search(r"charset=((?!CHARSET)[\w-]+)", text)

    def letters(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        codes = found[1].split("\\")[1:]
        data = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes)
        read = data.decode(named[1] if named else "utf-8")
        return re.sub(r'["\\\n\r]', _escaped, read)

    lines = text.split("\n")
    for at, line in enumerate(lines):
        if "\\" in line and (not line.startswith("#") or line.startswith("#|")):
            try:
                lines[at] = _ESCAPE.sub(letters, line)
            except (UnicodeError, LookupError):
                message = "this line has codes, such as \\305, that are not letters of its charset"
                span = Span(file.name, at + 1)
                raise fault(span, "po-syntax", message, "type the letters themselves") from None
    return "\n".join(lines)


def _not_po(span: Span) -> InputError:
    return fault(span, "po-syntax", "this is not valid PO", "check this line's quotes")


def _escaped(found: re.Match[str]) -> str:
    return f"\ufdd0{ord(found[0]):04x}"


def _restored(text: str) -> str:
    return re.sub("\ufdd0([0-9a-f]{4})", lambda found: chr(int(found[1], 16)), text)
