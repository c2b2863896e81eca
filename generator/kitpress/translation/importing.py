"""Imports a translator's file into a kit: all of it, or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kitpress.diagnostics import Report, Span
from kitpress.kit import Kit, Message, find_folder
from kitpress.kit.languages import Catalog, Translation, needs_translation
from kitpress.kit.languages.locale import locale_files
from kitpress.kit.languages.tags import with_parents
from kitpress.kit.load import refuse_installed
from kitpress.kit.message import Role
from kitpress.source import Fields, File, lock, scalars, write_together
from kitpress.source.editor import with_fields
from kitpress.source.yaml_tree import read_fields
from kitpress.translation.formats import open_file, po, read_translation
from kitpress.translation.formats.handout import Returned
from kitpress.translation.import_checks import check_entries, check_kit, check_printing, language_of
from kitpress.translation.merge import (
    Change,
    Merged,
    borrow,
    current_entries,
    left_over,
    merge,
    shared_entries,
)
from kitpress.translation.merge.conflicts import OnConflict, report_conflict
from kitpress.translation.merge.glossary import changed_terms
from kitpress.translation.status import StateCounts
from kitpress.translation.texts import (
    Assignment,
    assignment,
    messages_in,
    open_source,
    printable_messages,
)


@dataclass(frozen=True)
class Imported:
    file: str  # the kit's PO file
    language: str
    changes: list[Change]
    retired: int  # translations that have become obsolete entries
    progress: StateCounts
    conflicts: list[Change]  # what the file would do to texts that the kit has also changed
    terms: dict[str, str]  # the glossary's new and changed words


def import_translation(
    name: str | Path,
    path: Path,
    report: Report,
    *,
    language: str | None = None,
    encoding: str | None = None,
    on_conflict: OnConflict = OnConflict(),  # noqa: B008
    reviewer: str = "",
    dry_run: bool = False,
) -> Imported:
    """Reads, merges, checks and saves the file. On InputError, nothing is written."""
    if not dry_run:
        refuse_installed(find_folder(name), name, "to import into")
    returned, span = read_translation(open_file(path), report, encoding), Span(str(path))
    faults = Report()  # those that the kit already has
    try:
        kit = open_source(name, faults)
        messages = printable_messages(kit, faults)
        check_kit(kit, messages, returned, span, report)
        task = assignment(kit, language_of(kit, returned, language, span), messages, faults)
    finally:
        report.extend(replace(found, severity="warning") for found in faults)
    returned = _completed(returned, task, reviewer, span, report)
    tag, folder = task.locale.tag, kit.files.own
    file = locale_files(kit.files, "po").get(tag) or f"locales/{tag}.po"
    with lock(target := folder.path(file, kit.span)):
        exists = folder.has(file, kit.span)
        old = po.read_stored(folder.read(file, kit.span), report) if exists else po.Stored()
        in_kit = _with_revived(old, task.messages)
        current = current_entries(task.messages, task.locale, in_kit)
        own = {entry.id for entry in map(Catalog(in_kit).entry, task.messages) if entry.text}
        if returned.kit in ("", kit.id):
            merged = merge(task.messages, current, own, returned, on_conflict, report)
        else:
            merged = borrow(task.messages, current, own, returned.replies)
        for conflict in merged.conflicts:
            if not on_conflict.side(conflict.old.id):
                report_conflict(conflict.old, conflict.new, report)
        new = _stored(kit, old, merged, shared_entries(task.locale))
        if faults.errors:  # a text may only seem to be gone, so its translation stays in use
            stay = [entry for entry in new.obsolete if entry in old.entries]
            obsolete = [entry for entry in new.obsolete if entry not in stay]
            new = replace(new, entries=[*new.entries, *stay], obsolete=obsolete)
        check_entries(list(current.values()), merged.entries, task, span, report)
        check_printing(kit, tag, new.entries, report)
        terms = changed_terms(task.locale.settings.glossary, returned.glossary, on_conflict, report)
        report.stop_on_errors()

        data = po.write_stored(kit.id, tag, new)
        written = File(folder.shown(file), data)
        po.verify_stored(written, [*new.entries, *new.obsolete], "cannot-import")
        retired = len({entry.key for entry in new.obsolete} - {entry.key for entry in old.obsolete})
        is_revived = len(new.obsolete) < len(old.obsolete)
        files = _glossary_file(kit, tag, terms)
        if merged.changes or merged.conflicts or retired or is_revived:
            files[target] = data
        if not dry_run:
            write_together(files)
    progress = StateCounts.of(merged.entries)
    return Imported(written.name, tag, merged.changes, retired, progress, merged.conflicts, terms)


def _completed(
    returned: Returned, task: Assignment, reviewer: str, span: Span, report: Report
) -> Returned:
    """Adds what the file does not say: its reviewer, and the sources of a two-column sheet."""
    sources = {} if returned.has_sources else {text.id: str(text) for text in task.messages}
    if sources:
        message = "this file has no source texts, so it is taken to translate what the kit says now"
        report.notice(span, "no-sources", message, "read the proof to check that it does")
    replies = [
        reply._replace(
            source=sources.get(reply.id, reply.source), reviewer=reviewer or reply.reviewer
        )
        for reply in returned.replies
    ]
    return replace(returned, replies=replies)


def _glossary_file(kit: Kit, tag: str, terms: dict[str, str]) -> dict[Path, bytes]:
    """Returns the language's settings with these agreed words, or nothing if there are none."""
    if not terms:
        return {}
    folder, names = kit.files.own, locale_files(kit.files, "yaml")
    name = next((names[lang] for lang in with_parents(tag) if lang in names), f"locales/{tag}.yaml")
    file = folder.read(name, kit.span) if folder.has(name, kit.span) else File(name, b"")
    now = read_fields(file).get("glossary")
    glossary = {term: str(word) for term, word in now.items()} if isinstance(now, Fields) else {}
    return {folder.path(name, kit.span): with_fields(file, {"glossary": glossary | terms}).data}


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
