"""Writes the file that a translator is sent."""

from collections.abc import Iterable
from pathlib import Path

from kitpress.choices import TextScope
from kitpress.diagnostics import Choose, Report, Span, fault
from kitpress.kit import Kit
from kitpress.kit.languages import Translation
from kitpress.source import File, write_atomically
from kitpress.text import is_rtl
from kitpress.translation.formats import back_sheet, open_file, read_translation, writer_for
from kitpress.translation.formats.handout import Handout, folded
from kitpress.translation.merge import current_entries
from kitpress.translation.notes import units_of
from kitpress.translation.scopes import Need, Needs
from kitpress.translation.texts import (
    SourceLayout,
    assignment,
    is_translators_own,
    open_source,
    printable_messages,
    target_locale,
)


def export_translation(
    name: str | Path,
    language: str,
    out: Path,
    report: Report,
    xliff: str = "1.2",
    scope: TextScope = TextScope.ALL,
) -> Handout:
    """Writes `out` in the format of its suffix. On InputError, nothing is written."""
    kit = open_source(name, report)
    report.stop_on_errors()
    layout = SourceLayout(kit)
    printable = printable_messages(kit, report, layout)
    locale, source, messages = assignment(kit, language, printable, report)
    report.stop_on_errors()
    mirrored = frozenset(filter(is_rtl, (source, locale.tag)))
    needs = Needs(kit, locale.tag)
    unprinted = {text.id for text in messages if needs.of(text) is Need.NOT_PRINTED}
    units = units_of(layout, needs.within(scope, messages), locale, unprinted)
    handout = Handout(kit.id, source, locale.tag, units, mirrored, locale.settings.glossary)
    _keep_work_in(out, kit, current_entries(messages, locale).values())
    data = writer_for(out.suffix, xliff)(handout)
    _verify(File(str(out), data), handout, report)
    report.stop_on_errors()
    write_atomically(out, data)
    return handout


def export_for_back_translation(
    name: str | Path, language: str, out: Path, report: Report, scope: TextScope = TextScope.ALL
) -> list[str]:
    """Writes the translations that may be printed, without their sources, and returns them."""
    span = Span(str(out))
    if out.suffix.lower() not in (".xlsx", ".csv"):
        message = "a back-translation is made in a spreadsheet"
        raise fault(span, "unknown-format", message, "end the file's name with .xlsx or .csv")
    kit = open_source(name, report)
    report.stop_on_errors()
    locale = target_locale(kit, language, report)
    messages = Needs(kit, locale.tag).within(scope, printable_messages(kit, report))
    report.stop_on_errors()
    entries = [entry for entry in map(locale.entry, messages) if entry.is_printable]
    if not any(is_translators_own(entry, kit) for entry in entries):
        message = f"none of these texts is translated into '{locale.tag}' yet"
        raise fault(kit.span, "no-translations", message, "import a translation first")
    if out.is_file() and out.stat().st_size and not _is_an_empty_back_sheet(out):
        message = "this file exists, and may have someone's work in it"
        raise fault(span, "file-exists", message, "delete it, or choose another name")
    languages = locale.tag, kit.source_language
    write_atomically(out, back_sheet.write(entries, languages, out.suffix.lower()))
    return [entry.text for entry in entries]


def _is_an_empty_back_sheet(path: Path) -> bool:
    found = Report()
    with found.gathering():
        return not back_sheet.read(open_file(path), found) and not found.errors
    return False


def _keep_work_in(out: Path, kit: Kit, entries: Iterable[Translation]) -> None:
    """Refuses to replace a file, unless the kit already has every translation in it."""
    span = Span(str(out))
    if out.resolve().parent == kit.files.own.root / "locales":
        message = "this folder is where the kit keeps its own translations"
        raise fault(span, "same-file", message, Choose("out", purpose="to choose another folder"))
    if not out.is_file() or not out.stat().st_size:
        return
    known = {"", *(folded(entry.text) for entry in entries)}
    with Report().gathering():
        replies = read_translation(open_file(out), Report()).replies
        if all(folded(reply.text) in known for reply in replies):
            return
    message = "this file exists, and has translations that the kit does not have"
    raise fault(span, "file-exists", message, "import it first, delete it, or choose another name")


def _verify(file: File, handout: Handout, report: Report) -> None:
    replies = read_translation(file, report).replies
    found = {reply.id: (folded(reply.source), folded(reply.text)) for reply in replies}
    for entry in (unit.entry for unit in handout.units):
        if found.get(entry.id) != (folded(entry.source), folded(entry.text)):
            problem = "cannot be stored unchanged in this format"
            entry.report_error(report, "cannot-export", problem, "export to another format")
