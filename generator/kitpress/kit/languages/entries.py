"""Translations as a PO file holds them."""

import re
from typing import Literal, NamedTuple, TypeAlias

from kitpress.diagnostics import Report, Span, fault
from kitpress.source import File
from kitpress.source.bounds import MAX_TEXT, too_long

State: TypeAlias = Literal["missing", "stale", "draft", "reviewed"]

# A translator's comment, since every PO editor keeps those. Removing it marks the text as reviewed.
DRAFT_COMMENT = "kitpress: draft"


class Entry(NamedTuple):
    id: str
    source: str  # the wording that was translated
    text: str
    state: State
    span: Span
    previous: str = ""  # for a stale one: the wording that its text was really made for
    comment: str = ""  # the translator's own


def read_po(file: File, report: Report) -> tuple[dict[str, str], list[Entry]]:
    """The header, and the entries that are not obsolete."""
    import polib

    text = file.text()
    try:
        # polib takes a one-line text for a file's name, and splits lines at more than \n.
        parsed = polib.pofile("#\n" + _ODD_LINE_ENDS.sub(_escaped, text))
    except (OSError, ValueError) as error:
        line = re.search(r"line (\d+)", str(error))
        span = Span(file.name, int(line[1]) - 1 if line else 0)
        raise fault(span, "po-syntax", "this is not valid PO", "check this line's quotes") from None
    lines = text.split("\n")
    # polib drops a line's first and last sign, whether or not they are quotes.
    for number, written in enumerate(lines, 1):
        if not _WHOLE_LINE.fullmatch(written.strip()):
            message, hint = "this is not valid PO", "check this line's quotes"
            raise fault(Span(file.name, number), "po-syntax", message, hint)
    entries: dict[tuple[str, str], Entry] = {}
    for read in parsed:
        if not read.obsolete:
            start = max(read.linenum or 0, 2) - 2
            at = next((n for n in range(start, len(lines)) if lines[n].startswith("msgstr")), start)
            comments = read.tcomment.split("\n")
            words = _restored(read.msgstr or next(iter(read.msgstr_plural.values()), ""))
            if max(len(words), len(read.msgid)) > MAX_TEXT:
                raise too_long(Span(file.name, at + 1))
            state: State = (
                "draft"
                if any(c.strip().startswith(DRAFT_COMMENT) for c in comments)
                else "reviewed"
            )
            entry = Entry(
                read.msgctxt or "",
                _restored(read.msgid),
                words,
                "missing" if not words.strip() else "stale" if read.fuzzy else state,
                Span(file.name, at + 1),
                _restored(read.previous_msgid or ""),
                "\n".join(c for c in comments if not c.strip().startswith(DRAFT_COMMENT)).strip(),
            )
            if (first := entries.setdefault(entry[:2], entry)) is not entry:
                message = (
                    f"{entry.id or entry.source} is already translated on line {first.span.line}"
                )
                report.error(entry.span, "repeated-id", message, "keep one of them")
    return dict(parsed.metadata), list(entries.values())


_WHOLE_LINE = re.compile(r'|#.*|(?:msg\S+\s+)?"(?:[^"\\]|\\.)*"')
_ODD_LINE_ENDS = re.compile("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]")


def _escaped(found: re.Match[str]) -> str:
    return f"\ufdd0{ord(found[0]):04x}"


def _restored(text: str) -> str:
    return re.sub("\ufdd0([0-9a-f]{4})", lambda found: chr(int(found[1], 16)), text)
