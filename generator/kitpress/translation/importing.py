"""Takes a translator's file into a kit: all of it, or none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kitpress import bundled
from kitpress.building.kits import KitChoice, open_kit
from kitpress.building.printing.job import PrintJob
from kitpress.building.proof import make_proof
from kitpress.diagnostics import Report, Span, fault
from kitpress.kit import Kit, Message, find_folder
from kitpress.kit.languages import Catalog, Entry, needs_translation
from kitpress.kit.languages.checks import check_translations
from kitpress.kit.languages.locale import locale_files
from kitpress.source import File, scalars, write_atomically
from kitpress.translation.exporting import assignment, open_file, open_source
from kitpress.translation.formats import po
from kitpress.translation.formats.formats import read_translation
from kitpress.translation.formats.merge import Change, Merged, left_over, merge
from kitpress.translation.identity import check_kit, language_of
from kitpress.translation.status import Progress
from kitpress.translation.units import printable_messages

_WILL_NOT_PRINT = ("text-overflow", "missing-glyph", "unknown-placeholder")


@dataclass(frozen=True)
class Imported:
    file: str  # the kit's own
    language: str
    changes: list[Change]
    retired: int  # translations that have become obsolete entries
    progress: Progress


def import_translation(
    name: str | Path,
    path: Path,
    report: Report,
    *,
    language: str | None = None,
    encoding: str | None = None,
    dry_run: bool = False,
) -> Imported:
    """Raises InputError, and then writes nothing."""
    if bundled.is_installed(find_folder(name)) and not dry_run:
        message = "this kit is part of the installed program, and an update would undo any change"
        hint = f"make your own copy with `kitpress new my-kit --from {name}`, and import into that"
        raise fault(Span(str(name)), "installed-kit", message, hint)
    returned = read_translation(open_file(path), report, encoding)
    kit = open_source(name, report)
    messages = printable_messages(kit, report)
    check_kit(kit, messages, returned, Span(str(path)))
    language = language_of(kit, returned, language, Span(str(path)))
    locale, source, messages = assignment(kit, language, messages, report)
    own = locale_files(kit.files, "po").get(locale.tag)
    old = po.read_stored(kit.files.own.read(own, kit.span), report) if own else po.Stored()
    merged = merge(messages, locale.over_shared(_catalog(old, messages)), returned, report)
    if not any(reply.text.strip() for reply in returned.replies):
        hint = "in a spreadsheet, they belong in the column 'translation'"
        report.warning(Span(str(path)), "no-translations", "this file has no translations", hint)

    found = Report()
    check_translations(merged.entries, locale, source, found)
    # A fault that the kit already has must not keep other work out.
    report.extend(one for one in found if one.span.file == str(path) or one.code == "same-options")
    new = _stored(kit, old, merged, locale.shared_entries)
    if all(one.code != "lost-letters" for one in report):  # or every text would be complained of
        _try_printing(name, locale.tag, new.entries, report)
    report.stop_on_errors()

    own = own or f"locales/{locale.tag}.po"
    data = po.write_stored(kit.id, locale.tag, new)
    _verify(File(kit.files.own.shown(own), data), new)
    retired = len({entry[:2] for entry in new.obsolete} - {entry[:2] for entry in old.obsolete})
    is_revived = len(new.obsolete) < len(old.obsolete)
    if not dry_run and (merged.changes or retired or is_revived):
        write_atomically(kit.files.own.path(own, kit.span), data)
    progress = Progress.of(merged.entries)
    return Imported(kit.files.own.shown(own), locale.tag, merged.changes, retired, progress)


def _catalog(stored: po.Stored, messages: Sequence[Message]) -> Catalog:
    """A text that has returned to the kit gets its obsolete translation back."""
    live = Catalog(stored.entries)
    lacking = {(one.id, str(one)) for one in messages if not live.entry(one).text}
    revived = [entry for entry in stored.obsolete if entry[:2] in lacking]
    return Catalog([*stored.entries, *revived])


def _stored(kit: Kit, old: po.Stored, merged: Merged, shared: list[Entry]) -> po.Stored:
    # A shared translation becomes the kit's own only once someone has changed it.
    as_shipped = {(*e[:4], e.comment) for e in shared} - {(*e[:4], e.comment) for e in old.entries}
    entries = [
        entry
        for entry in merged.entries
        if (entry.text or entry.comment) and (*entry[:4], entry.comment) not in as_shipped
    ]
    variants = kit.tree.get("variants")
    of_variants = set(scalars(variants)) if variants else set()
    # These are not sent to translators, but are printed if someone has translated them.
    entries += [
        entry
        for entry in left_over(old.entries, entries)
        if entry.source in of_variants
        or (entry.id and not needs_translation(Message(entry.source, id=entry.id)))
    ]
    obsolete = left_over([*old.obsolete, *old.entries, *merged.strays], entries)
    return replace(old, entries=entries, obsolete=obsolete)


def _try_printing(name: str | Path, tag: str, entries: list[Entry], report: Report) -> None:
    """These are only warnings, so that the work is kept: a build will refuse them."""
    trial = Report()
    with trial.gathering():
        kit = open_kit(KitChoice(name, language=tag, fallback=True), trial)
        catalogs = (Catalog(entries), *kit.locale.catalogs[1:])
        locale = replace(kit.locale, catalogs=catalogs, is_source=False)
        make_proof(replace(kit, locale=locale), PrintJob(), trial)
    faulty = {one.span for one in report.errors}
    found = (one for one in trial if one.code in _WILL_NOT_PRINT and one.span not in faulty)
    report.extend(replace(one, severity="warning") for one in found)


def _verify(file: File, stored: po.Stored) -> None:
    read = po.read_stored(file, Report())
    found = {entry[:4] for entry in (*read.entries, *read.obsolete)}
    for entry in (*stored.entries, *stored.obsolete):
        if entry[:4] not in found:
            message = f"{entry.id} has a sign that a PO file cannot hold"
            raise fault(entry.span, "cannot-import", message, "type this text again")
