"""Everything that is wrong with a translation, by the text that it is wrong with."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from kitpress.building.checks.translations import why_stale
from kitpress.diagnostics import Diagnostic, MoreRoom, Report, Voice
from kitpress.kit import Kit
from kitpress.kit.languages import Translation
from kitpress.kit.languages.checks import check_translations
from kitpress.translation.proof_sheets import Note

# A text with one of these cannot be laid out at all.
UNPRINTABLE = ("bad-placeholder", "invented-placeholder")


def checked(kit: Kit, entries: Iterable[Translation]) -> list[Diagnostic]:
    """Of every text, and not only of those that a build with no options prints."""
    report = Report()
    check_translations(entries, kit.locale, kit.source_language, report)
    return list(report)


def notes_by_id(
    entries: Mapping[str, Translation], found: Iterable[Diagnostic]
) -> dict[str, list[Note]]:
    """Errors that belong to no one translation are under the empty id."""
    notes: defaultdict[str, list[Note]] = defaultdict(list)
    for id, entry in entries.items():
        if entry.state == "missing":
            notes[id].append(Note(f"{id} is not translated"))
        elif entry.state == "stale":
            advice = f"mend it, or mark it as a draft; it reads: {entry.text}"
            notes[id].append(Note(f"{id} is stale: it {why_stale(entry)}", advice))
    at_line = {entry.span: id for id, entry in entries.items() if entry.text}
    for one in sorted(found, key=lambda one: one.severity != "error"):
        id = at_line.get(one.span, "")
        advice = Voice().hint(fix for fix in one.remedies if not isinstance(fix, MoreRoom))
        note = Note(
            one.message if id else f"{one.span}: {one.message}", advice, one.severity == "error"
        )
        if (id or note.stops_printing) and note not in notes[id]:
            notes[id].append(note)
    return dict(notes)
