"""Imports a translator's file into a kit: all of it, or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kitpress.diagnostics import Report, Span
from kitpress.kit import Kit, Message, find_folder
from kitpress.kit.languages import Catalog, Translation, needs_translation
from kitpress.kit.languages.locale import locale_files
from kitpress.kit.load import refuse_installed
from kitpress.kit.message import Role
from kitpress.source import File, lock, scalars, write_atomically
from kitpress.translation.formats import open_file, po, read_translation
from kitpress.translation.import_checks import check_entries, check_kit, check_printing, language_of
from kitpress.translation.merge import (
    Change,
    Merged,
    current_entries,
    left_over,
    merge,
    shared_entries,
)
from kitpress.translation.status import StateCounts
from kitpress.translation.texts import assignment, messages_in, open_source, printable_messages


@dataclass(frozen=True)
class Imported:
    file: str  # the kit's PO file
    language: str
    changes: list[Change]
    retired: int  # translations that have become obsolete entries
    progress: StateCounts


def import_translation(
    name: str | Path,
    path: Path,
    report: Report,
    *,
    language: str | None = None,
    encoding: str | None = None,
    dry_run: bool = False,
) -> Imported:
    """Reads, merges, checks and saves the file. On InputError, nothing is written."""
    if not dry_run:
        refuse_installed(find_folder(name), name, "to import into")
    returned, span = read_translation(open_file(path), report, encoding), Span(str(path))
    kit = open_source(name, report)
    messages = printable_messages(kit, report)
    check_kit(kit, messages, returned, span, report)
    task = assignment(kit, language_of(kit, returned, language, span), messages, report)
    tag, folder = task.locale.tag, kit.files.own
    file = locale_files(kit.files, "po").get(tag) or f"locales/{tag}.po"
    with lock(folder.path(file, kit.span)):
        exists = folder.has(file, kit.span)
        old = po.read_stored(folder.read(file, kit.span), report) if exists else po.Stored()

        current = current_entries(task.messages, task.locale, _with_revived(old, task.messages))
        merged = merge(task.messages, current, returned, report)
        new = _stored(kit, old, merged, shared_entries(task.locale))
        check_entries(merged.entries, task, span, report)
        check_printing(name, tag, new.entries, report)
        report.stop_on_errors()

        data = po.write_stored(kit.id, tag, new)
        po.verify_stored(
            File(folder.shown(file), data), [*new.entries, *new.obsolete], "cannot-import"
        )
        retired = len({entry.key for entry in new.obsolete} - {entry.key for entry in old.obsolete})
        is_revived = len(new.obsolete) < len(old.obsolete)
        if not dry_run and (merged.changes or retired or is_revived):
            write_atomically(folder.path(file, kit.span), data)
    return Imported(
        folder.shown(file), tag, merged.changes, retired, StateCounts.of(merged.entries)
    )


def _with_revived(stored: po.Stored, messages: Sequence[Message]) -> list[Translation]:
    """Returns the entries, and the obsolete ones whose text is back in the kit."""
    live = Catalog(stored.entries)
    untranslated = {entry.key for entry in map(live.entry, messages) if not entry.text}
    return [*stored.entries, *(entry for entry in stored.obsolete if entry.key in untranslated)]


def _stored(kit: Kit, old: po.Stored, merged: Merged, shared: list[Translation]) -> po.Stored:
    """Returns the new content of the kit's PO file."""
    # A shared translation is stored in the kit only once someone has changed it.
    shipped = {(e.content, e.comment) for e in shared}
    shipped -= {(e.content, e.comment) for e in old.entries}
    entries = [
        entry
        for entry in merged.entries
        if (entry.text or entry.comment) and (entry.content, entry.comment) not in shipped
    ]
    variants = kit.tree.get("variants")
    of_variants = set(scalars(variants)) if variants else set()
    letters = {word.id for word in messages_in(kit.words) if word.role is Role.LETTER}
    # These were not sent to the translator, but are printed if someone has translated them.
    entries += [
        entry
        for entry in left_over(old.entries, entries)
        if entry.source in of_variants
        or entry.id in letters
        or (entry.id and not needs_translation(Message(entry.source, id=entry.id)))
    ]
    obsolete = left_over([*old.obsolete, *old.entries, *merged.strays], entries)
    return replace(old, entries=entries, obsolete=obsolete)
