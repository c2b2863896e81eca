"""Checks a file before it is imported: its kit, its language, its texts, and how they print."""

from collections.abc import Sequence
from dataclasses import replace

from kitpress.building.proof import make_proof
from kitpress.building.request import KitChoice, PrintOptions, open_kit
from kitpress.diagnostics import Choose, LeaveOut, Report, Run, Span, fault
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Catalog, Translation, languages_of, normal_tag
from kitpress.kit.languages.checks import check_translations
from kitpress.kit.languages.tags import with_parents
from kitpress.source.trial import try_edit
from kitpress.translation.formats.handout import Returned, folded
from kitpress.translation.texts import Assignment

_WILL_NOT_PRINT = ("text-overflow", "missing-glyph", "unknown-placeholder")


def check_kit(
    kit: Kit, messages: Sequence[Message], returned: Returned, span: Span, report: Report
) -> None:
    """Raises InputError unless the file has texts of this kit."""
    hint = "import it into the kit that it was exported from"
    if returned.kit not in ("", kit.id):
        message = f"this file is for the kit '{returned.kit}', not for '{kit.id}'"
        if set(map(folded, messages)).isdisjoint(folded(row.source) for row in returned.replies):
            raise fault(span, "wrong-kit", message, hint)
        message += ", so only translations of the same words are taken, where the kit has none"
        hint = "check the stale ones: their words could mean something else here"
        report.warning(span, "other-kit", message, hint)
    if not returned.replies:
        export = Run("translate export", purpose="to get a file to fill in")
        raise fault(span, "no-translations", "there are no texts in this file", export)
    known = {message.id for message in messages} | set(messages)
    found = sum((reply.id or reply.source) in known for reply in returned.replies)
    if not returned.kit and 2 * found < len(returned.replies):
        message = f"only {found} of this file's {len(returned.replies)} texts belong to '{kit.id}'"
        raise fault(span, "wrong-kit", message, hint)
    if not any(reply.text.strip() for reply in returned.replies):
        hint = "in a spreadsheet, they belong in the column 'translation'"
        report.warning(span, "no-translations", "this file has no translations", hint)


def language_of(kit: Kit, returned: Returned, asked: str | None, span: Span) -> str:
    """Returns the language to import. Raises InputError if the file is in another one."""
    named = _tag_or_none(returned.language)
    if not asked:
        if not named:
            message = "this file does not say which language it is in"
            raise fault(span, "unknown-language", message, Choose("language", purpose="to name it"))
        return _as_exported(named, returned, kit)
    wanted = _tag_or_none(asked)
    if named and wanted and named != wanted:
        # Some tools add a country, and turn `ar` into `ar_SA`.
        is_widened = wanted in with_parents(named) and named not in languages_of(kit.files)
        if not is_widened:
            message = f"this file is in '{named}', not in '{wanted}'"
            hint = f"export a file for '{wanted}' and fill that in"
            raise fault(span, "wrong-language", message, LeaveOut("language"), hint)
    return asked


def _as_exported(named: str, returned: Returned, kit: Kit) -> str:
    """Returns the language without a country that a tool has added to it."""
    sent = {reply.stamp.language for reply in returned.replies if reply.stamp}
    if named in languages_of(kit.files):
        return named
    return next((tag for tag in with_parents(named) if tag in sent), named)


def _tag_or_none(typed: str) -> str | None:
    try:
        return normal_tag(typed)
    except ValueError:
        return None


def check_entries(
    before: list[Translation],
    after: list[Translation],
    task: Assignment,
    file: Span,
    report: Report,
) -> None:
    """Reports the file's mistakes. One that is already in the kit must not stop the import."""

    def check(entries: list[Translation]) -> Report:
        check_translations(entries, task.locale, task.source_language, found := Report())
        if entries is after:
            report.extend(f for f in found if f.severity != "error" and f.span.file == file.file)
        return found

    report.extend(try_edit(check, before, after))


def check_printing(kit: Kit, tag: str, entries: list[Translation], report: Report) -> None:
    """Warns of texts that a build will refuse. They are imported, so that no work is lost."""
    # With damaged letters, every text would get a warning.
    if not entries or any(found.code == "lost-letters" for found in report):
        return
    trial = Report()
    for variant in (None, *(edition.name for edition in kit.editions)):
        choice = KitChoice(kit.files.own.shown(""), language=tag, fallback=True, variant=variant)
        with (faults := Report()).gathering():
            built = open_kit(choice, faults)
            catalogs = (Catalog(entries), *built.locale.catalogs[1:])
            locale = replace(built.locale, catalogs=catalogs, is_source=False)
            make_proof(replace(built, locale=locale), PrintOptions(), faults)
        trial.extend(faults)
    reported = {error.span for error in report.errors}
    for found in trial:
        if found.code in _WILL_NOT_PRINT and found.span not in reported:
            report.extend([replace(found, severity="warning")])
