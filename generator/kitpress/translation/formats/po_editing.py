"""Changes single entries of a kit's PO file. Every other line stays as it is."""

from collections.abc import Collection, Sequence

from kitpress.diagnostics import Report
from kitpress.kit import Message
from kitpress.kit.languages import Translation, parent_id
from kitpress.kit.languages.po_file import read_po
from kitpress.source import File
from kitpress.translation.formats.po import Stored, verify_stored, write_stored

_OTHER_TOOLS_NOTES = ("#.", "#:")


def empty_po(kit: str, language: str) -> bytes:
    return write_stored(kit, language, Stored())


def with_entries(file: File, new: Sequence[Translation], messages: Collection[Message]) -> bytes:
    """Returns the changed file. Raises InputError if it has errors or would lose a text."""
    report = Report()
    old = read_po(file, report)[1]
    report.stop_on_errors()
    lines = file.text().rstrip("\n").split("\n")
    taken = _taken_over(old, new, messages)
    for was in sorted(taken, key=lambda entry: entry.span.line, reverse=True):
        start, end = _extent(lines, was.span.line - 1)
        notes = [line for line in lines[start:end] if line.startswith(_OTHER_TOOLS_NOTES)]
        written = _lines(taken[was], notes)
        lines[start - (not written and not lines[start - 1].strip()) : end] = written
    for entry in new:
        if entry not in taken.values() and (written := _lines(entry)):
            lines += ["", *written]
    line_end = "\r\n" if b"\r\n" in file.data else "\n"
    data = line_end.join([*lines, ""]).encode()
    kept = [entry for entry in old if entry not in taken]
    verify_stored(File(file.name, data), [*kept, *new], "cannot-save")
    return data


def _taken_over(
    old: Sequence[Translation], new: Sequence[Translation], messages: Collection[Message]
) -> dict[Translation, Translation]:
    """Maps old entries to the new ones that replace them, also if the source has changed."""
    # A paragraph that has moved is still translated by the entry with its old number.
    in_use = {(parent_id(message.id), str(message)) for message in messages}
    exact = {entry.key: entry for entry in old}
    outdated = {e.id: e for e in old if (parent_id(e.id), e.source) not in in_use}
    return {was: e for e in new if (was := exact.get(e.key) or outdated.get(e.id))}


def _extent(lines: Sequence[str], msgstr: int) -> tuple[int, int]:
    """Returns where an entry's lines start and stop. It may have no blank line around it."""
    end = msgstr + 1
    while end < len(lines) and lines[end].lstrip().startswith(('"', "msgstr[")):
        end += 1
    start = msgstr
    for at in range(msgstr - 1, -1, -1):
        line = lines[at].strip()
        if line.startswith(("msgstr", "#~")):
            break
        if line.startswith(("msg", "#")):
            start = at
    return start, end


def _lines(entry: Translation, notes: Sequence[str] = ()) -> list[str]:
    """Returns the entry's lines as an import writes them."""
    if not (entry.text or entry.comment):
        return []
    written = write_stored("kit", "und", Stored([entry])).decode().partition("\n\n")[2]
    lines = written.strip("\n").split("\n")
    at = next(at for at, line in enumerate(lines) if line.startswith(("#,", "#|", "msg")))
    return [*lines[:at], *notes, *lines[at:]]
