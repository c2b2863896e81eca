"""Gettext's PO: a translator's copy, and the file that a kit keeps."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import polib

from kitpress.diagnostics import Report, Span, fault
from kitpress.kit.languages import Review, Translation
from kitpress.kit.languages.po_file import DRAFT_COMMENT, RECEIPTS_COMMENT, read_po
from kitpress.source import File
from kitpress.translation.formats.handout import GivenState, Handout, Reply, Returned, Stamp

# Some tools drop comments, so in a returned file a review must be stated.
REVIEWED = re.compile(r"^\s*kitpress:\s*reviewed\s*$\n?", re.IGNORECASE | re.MULTILINE)
_KIT_FIELD = "X-Kitpress-Kit"
_OPENING_COMMENT = re.compile(r'((?:#.*\n|\n)*)msgid ""\nmsgstr')
_FOR_AN_EDITOR_TO_FILL = {
    "PO-Revision-Date": "1970-01-01 00:00+0000",
    "Last-Translator": "",
    "Language-Team": "",
}
_HOW_TO = """\
Keep whatever is in {braces}: it is filled in when the kit is printed.
A text that "needs work" (fuzzy) is never printed.
Once a second person has checked a text, change "draft" in its comment to "reviewed"."""


@dataclass(frozen=True)
class Stored:
    """A kit's locales/<tag>.po."""

    entries: list[Translation] = field(default_factory=list)
    obsolete: list[Translation] = field(default_factory=list)
    header: Mapping[str, str] = field(default_factory=dict)
    opening: str = ""  # the comment at its top


def read(file: File, report: Report) -> Returned:
    header, entries = read_po(file, report)
    lines, replies, start = file.text().split("\n"), [], 0
    editor = header.get("Last-Translator", "").partition("<")[0].replace("FULL NAME", "")
    reviewer = header.get("X-Reviewer") or editor.strip()
    for entry in entries:
        notes = " ".join(line[2:] for line in lines[start : entry.span.line] if line[:2] == "#.")
        start = entry.span.line
        comment, stamp = REVIEWED.sub("", entry.comment), Stamp.within(notes)
        state, by = _given_state(entry), entry.review.by or reviewer
        replies.append(
            Reply(entry.id, entry.source, entry.text, state, entry.span, comment, stamp, by)
        )
    kit, language = header.get(_KIT_FIELD, ""), header.get("Language", "")
    return Returned.of(Span(file.name), replies, [kit], [language])


def _given_state(entry: Translation) -> GivenState:
    if entry.state == "stale":
        return "stale"
    return "reviewed" if REVIEWED.search(entry.comment) else "draft"


def write(handout: Handout) -> bytes:
    header = {**_FOR_AN_EDITOR_TO_FILL, "X-Source-Language": handout.source_language}
    po = _empty(handout.kit, handout.language, header)
    po.header = _HOW_TO
    for unit in handout.units:
        po.append(
            entry := _po_entry(
                unit.entry._replace(review=Review(), receipts=()), handout.advice(unit)
            )
        )
        entry.occurrences = [(unit.entry.id, "")]  # converters keep this, and drop the context
        if unit.entry.state == "reviewed":
            entry.tcomment = f"{entry.tcomment}\nkitpress: reviewed".strip()
    return str(po).encode()


def read_stored(file: File, report: Report) -> Stored:
    header, entries = read_po(file, report)
    text = file.text()
    revived = re.sub(r"(?m)^#~(\|?) *", lambda found: "#| " if found[1] else "", text)
    live = {entry.key for entry in entries}
    every = read_po(File(file.name, revived.encode()), Report())[1]
    top = _OPENING_COMMENT.match(text)
    opening = "\n".join(re.findall(r"(?m)^#(?!,) ?(.*)", top[1])) if top else ""
    return Stored(entries, [entry for entry in every if entry.key not in live], header, opening)


def write_stored(kit: str, language: str, stored: Stored) -> bytes:
    """Returns the kit's file. It has no dates or notes, so only a translation changes it."""
    po = _empty(kit, language, stored.header)
    po.header = stored.opening
    po.extend(_po_entry(entry) for entry in stored.entries)
    po.extend(_po_entry(entry, obsolete=True) for entry in stored.obsolete)
    return str(po).encode()


def verify_stored(file: File, entries: Iterable[Translation], code: str) -> None:
    """Raises InputError with this code if a translation would not read back from the file."""
    stored = read_stored(file, Report())
    found = {entry.content for entry in (*stored.entries, *stored.obsolete)}
    for entry in entries:
        if entry.text and entry.content not in found:
            message = f"the translation of {entry.subject} has a character that PO cannot store"
            raise fault(entry.span, code, message, "type this text again", subject=entry.subject)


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


def _po_entry(
    entry: Translation, advice: Iterable[str] = (), obsolete: bool = False
) -> polib.POEntry:
    is_stale = entry.state == "stale"
    comments = [*entry.comment.splitlines(), *[DRAFT_COMMENT] * (entry.state != "reviewed")]
    if entry.state == "reviewed" and entry.review.on:
        by = f" by {entry.review.by}" if entry.review.by else ""
        comments.append(f"kitpress: reviewed{by} on {entry.review.on}")
    if entry.receipts:
        comments.append(" ".join((RECEIPTS_COMMENT, *entry.receipts)))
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
