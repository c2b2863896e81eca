"""Takes a translator's file into a kit: all of it, or none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kitpress import bundled
from kitpress.diagnostics import Report, Span, fault
from kitpress.exchange.translations import po
from kitpress.exchange.translations.formats import read_translation
from kitpress.exchange.translations.handout import Returned
from kitpress.exchange.translations.merge import Change, Merged, left_over, merge
from kitpress.kit import Kit, Message
from kitpress.kit.translation import Catalog, Entry, languages_of, needs_translation, normal_tag
from kitpress.kit.translation.checks import check_translations
from kitpress.kit.translation.locale import locale_files
from kitpress.kit.translation.tags import with_parents
from kitpress.pipeline.kits import KitChoice, find_folder, open_kit
from kitpress.pipeline.print_job import PrintJob
from kitpress.pipeline.proof import make_proof
from kitpress.pipeline.translations.exporting import open_file, target_locale
from kitpress.pipeline.translations.status import Progress
from kitpress.pipeline.units import printable_messages
from kitpress.source import File, scalars, write_atomically

_WILL_NOT_FIT = ("text-overflow", "missing-glyph")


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
    kit = open_kit(KitChoice(name), report)
    messages = printable_messages(kit, report)
    _check_kit(kit, messages, returned, Span(str(path)))
    locale = target_locale(kit, _language(kit, returned, language, Span(str(path))), report)
    own = locale_files(kit.files, "po").get(locale.tag)
    old = po.read_stored(kit.files.own.read(own, kit.span), report) if own else po.Stored()
    merged = merge(messages, locale.over_shared(_catalog(old, messages)), returned, report)

    found = Report()
    check_translations(merged.entries, locale, kit.source_language, found)
    # A fault that the kit already has must not keep other work out.
    report.extend(one for one in found if one.span.file == str(path) or one.code == "same-options")
    report.stop_on_errors()
    new = _stored(kit, old, merged, locale.shared_entries)
    _try_printing(name, locale.tag, new.entries, report)

    own = own or f"locales/{locale.tag}.po"
    data = po.write_stored(kit.id, locale.tag, new)
    _verify(File(kit.files.own.shown(own), data), new)
    retired = len({entry[:2] for entry in new.obsolete} - {entry[:2] for entry in old.obsolete})
    is_revived = len(new.obsolete) < len(old.obsolete)
    if not dry_run and (merged.changes or retired or is_revived):
        write_atomically(kit.files.own.path(own, kit.span), data)
    progress = Progress.of(merged.entries)
    return Imported(kit.files.own.shown(own), locale.tag, merged.changes, retired, progress)


def _check_kit(kit: Kit, messages: Sequence[Message], returned: Returned, span: Span) -> None:
    hint = "import it into the kit that it was exported from"
    if returned.kit and returned.kit != kit.id:
        message = f"this file is for the kit '{returned.kit}', not for '{kit.id}'"
        raise fault(span, "wrong-kit", message, hint)
    if not returned.replies:
        hint = "`kitpress translate export` writes a file to fill in"
        raise fault(span, "no-translations", "there are no texts in this file", hint)
    known = {message.id for message in messages} | set(messages)
    ours = sum((reply.id or reply.source) in known for reply in returned.replies)
    if not returned.kit and 2 * ours < len(returned.replies):
        message = f"only {ours} of this file's {len(returned.replies)} texts belong to '{kit.id}'"
        raise fault(span, "wrong-kit", message, hint)


def _language(kit: Kit, returned: Returned, asked: str | None, span: Span) -> str:
    named = _tag_or_none(returned.language)
    if not asked:
        if not named:
            message = "this file does not say which language it is in"
            raise fault(span, "unknown-language", message, "name it with --lang")
        return named
    wanted = _tag_or_none(asked)
    if named and wanted and named != wanted:
        # Some tools add a country, and turn `ar` into `ar_SA`.
        is_widened = wanted in with_parents(named) and named not in languages_of(kit.files)
        if not is_widened:
            message = f"this file is in '{named}', not in '{wanted}'"
            hint = f"leave out --lang, or export a file with --lang {wanted} and fill that in"
            raise fault(span, "wrong-language", message, hint)
    return asked


def _tag_or_none(typed: str) -> str | None:
    try:
        return normal_tag(typed)
    except ValueError:
        return None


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
    report.extend(replace(one, severity="warning") for one in trial if one.code in _WILL_NOT_FIT)


def _verify(file: File, stored: po.Stored) -> None:
    read = po.read_stored(file, Report())
    found = {entry[:4] for entry in (*read.entries, *read.obsolete)}
    for entry in (*stored.entries, *stored.obsolete):
        if entry[:4] not in found:
            message = f"{entry.id} has a sign that a PO file cannot hold"
            raise fault(entry.span, "cannot-import", message, "type this text again")
