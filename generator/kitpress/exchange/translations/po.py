"""Gettext's PO: a translator's copy, and the file that a kit keeps."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import polib

from kitpress.diagnostics import Report
from kitpress.exchange.translations.handout import Handout, Mark, Reply, Returned
from kitpress.kit.translation.entries import DRAFT_COMMENT, Entry, read_po
from kitpress.source import File

# Some tools drop comments, so in a file that comes back a review needs a word of its own.
_REVIEWED = re.compile(r"^\s*kitpress:\s*reviewed\s*$\n?", re.IGNORECASE | re.MULTILINE)
_KIT_FIELD = "X-Kitpress-Kit"
_OPENING_COMMENT = re.compile(r'((?:#.*\n|\n)*)msgid ""\nmsgstr')
_HOW_TO = """\
Keep whatever is in {braces}: it is filled in when the kit is printed.
A text that "needs work" (fuzzy) is never printed.
Once a second person has checked a text, change "draft" in its comment to "reviewed"."""


@dataclass(frozen=True)
class Stored:
    """A kit's locales/<tag>.po."""

    entries: list[Entry] = field(default_factory=list)
    obsolete: list[Entry] = field(default_factory=list)
    header: Mapping[str, str] = field(default_factory=dict)
    opening: str = ""  # the comment at its top


def read(file: File, report: Report) -> Returned:
    header, entries = read_po(file, report)
    replies = [
        Reply(one.id, one.source, one.text, _mark(one), one.span, _REVIEWED.sub("", one.comment))
        for one in entries
    ]
    return Returned(header.get(_KIT_FIELD, ""), header.get("Language", ""), replies)


def _mark(entry: Entry) -> Mark:
    if entry.state == "stale":
        return "stale"
    return "reviewed" if _REVIEWED.search(entry.comment) else "draft"


def write(handout: Handout) -> bytes:
    po = _empty(handout.kit, handout.language, {"X-Source-Language": handout.source_language})
    po.header = _HOW_TO
    po.extend(_po_entry(unit.entry, unit.advice) for unit in handout.units)
    return str(po).encode()


def read_stored(file: File, report: Report) -> Stored:
    header, entries = read_po(file, report)
    text = file.text()
    revived = re.sub(r"(?m)^#~(\|?) *", lambda sign: "#| " if sign[1] else "", text)
    live = {entry[:2] for entry in entries}
    every = read_po(File(file.name, revived.encode()), Report())[1]
    top = _OPENING_COMMENT.match(text)
    opening = "\n".join(re.findall(r"(?m)^#(?!,) ?(.*)", top[1])) if top else ""
    return Stored(entries, [one for one in every if one[:2] not in live], header, opening)


def write_stored(kit: str, language: str, stored: Stored) -> bytes:
    """It has no dates or notes, so it changes only when a translation does."""
    po = _empty(kit, language, stored.header)
    po.header = stored.opening
    po.extend(_po_entry(entry) for entry in stored.entries)
    po.extend(_po_entry(entry, obsolete=True) for entry in stored.obsolete)
    return str(po).encode()


def _empty(kit: str, language: str, header: Mapping[str, str]) -> polib.POFile:
    po = polib.POFile(wrapwidth=0)
    po.metadata = {
        "Project-Id-Version": kit,
        **header,
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        _KIT_FIELD: kit,
    }
    return po


def _po_entry(entry: Entry, advice: Iterable[str] = (), obsolete: bool = False) -> polib.POEntry:
    is_stale = entry.state == "stale"
    comments = [*entry.comment.splitlines(), *[DRAFT_COMMENT] * (entry.state != "reviewed")]
    return polib.POEntry(
        msgctxt=entry.id or None,
        msgid=entry.source,
        msgstr=entry.text,
        comment="\n".join(" ".join(line.split()) for line in advice),
        tcomment="\n".join(comments),
        flags=["fuzzy"] * is_stale,
        previous_msgid=entry.previous if is_stale and entry.previous else None,
        obsolete=obsolete,
    )
