"""Changes single entries of a kit's PO file. Every other line stays as it is."""

from collections.abc import Collection, Iterable, Sequence

from kitpress.diagnostics import Report, fault
from kitpress.kit import Message
from kitpress.kit.languages import Catalog, Entry, Locale
from kitpress.kit.languages.entries import read_po
from kitpress.source import File
from kitpress.translation.formats.merge import standing_entries
from kitpress.translation.formats.po import Stored, write_stored

_OTHER_TOOLS_NOTES = ("#.", "#:")


def standing(messages: Iterable[Message], locale: Locale) -> dict[str, Entry]:
    """What a translator starts from, by id."""
    own = locale.catalogs[0] if locale.catalogs else Catalog()
    return standing_entries(messages, locale.over_shared(own))


def empty_po(kit: str, language: str) -> bytes:
    return write_stored(kit, language, Stored())


def with_entries(file: File, new: Sequence[Entry], messages: Collection[Message]) -> bytes:
    """Raises InputError if the file is not sound, or would not read back as it should."""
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
    _verify(File(file.name, data), [*(one for one in old if one not in taken), *new])
    return data


def _taken_over(
    old: Sequence[Entry], new: Sequence[Entry], messages: Collection[Message]
) -> dict[Entry, Entry]:
    """The entry that each new one replaces: its own, or one made for its earlier wording."""
    # A paragraph that has moved is still translated by the entry with its old number.
    in_use = {(message.id.rpartition(".")[0], str(message)) for message in messages}
    exact = {entry[:2]: entry for entry in old}
    outdated = {one.id: one for one in old if (one.id.rpartition(".")[0], one.source) not in in_use}
    return {was: one for one in new if (was := exact.get(one[:2]) or outdated.get(one.id))}


def _extent(lines: Sequence[str], msgstr: int) -> tuple[int, int]:
    """An entry's first line and the one after its last. No blank line need part it from others."""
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


def _lines(entry: Entry, notes: Sequence[str] = ()) -> list[str]:
    """As an import writes it."""
    if not (entry.text or entry.comment):
        return []
    written = write_stored("kit", "und", Stored([entry])).decode().partition("\n\n")[2]
    lines = written.strip("\n").split("\n")
    at = next(at for at, line in enumerate(lines) if line.startswith(("#,", "#|", "msg")))
    return [*lines[:at], *notes, *lines[at:]]


def _verify(file: File, entries: Iterable[Entry]) -> None:
    found = {entry[:4] for entry in read_po(file, Report())[1]}
    for entry in entries:
        if entry.text and entry[:4] not in found:
            message = f"{entry.id} has a sign that a PO file cannot hold"
            raise fault(entry.span, "cannot-save", message, "type this text again")
