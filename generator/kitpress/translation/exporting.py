"""Writes the file that a translator is sent."""

from pathlib import Path

from kitpress.diagnostics import Choose, Report, Span, fault
from kitpress.kit import Kit
from kitpress.source import File, write_atomically
from kitpress.text import is_rtl
from kitpress.translation.formats import open_file, read_translation, writer_for
from kitpress.translation.formats.handout import Handout, folded
from kitpress.translation.notes import units_of
from kitpress.translation.texts import SourceLayout, assignment, open_source, printable_messages


def export_translation(
    name: str | Path, language: str, out: Path, report: Report, xliff: str = "1.2"
) -> Handout:
    """Writes `out` in the format of its suffix. On InputError, nothing is written."""
    kit = open_source(name, report)
    report.stop_on_errors()
    layout = SourceLayout(kit)
    printable = printable_messages(kit, report, layout)
    locale, source, messages = assignment(kit, language, printable, report)
    report.stop_on_errors()
    mirrored = frozenset(filter(is_rtl, (source, locale.tag)))
    units = units_of(layout, messages, locale)
    handout = Handout(kit.id, source, locale.tag, units, mirrored, locale.settings.glossary)
    _keep_work_in(out, kit, handout)
    data = writer_for(out.suffix, xliff)(handout)
    _verify(File(str(out), data), handout, report)
    report.stop_on_errors()
    write_atomically(out, data)
    return handout


def _keep_work_in(out: Path, kit: Kit, handout: Handout) -> None:
    """Refuses to replace a file, unless the kit already has every translation in it."""
    span = Span(str(out))
    if out.resolve().parent == kit.files.own.root / "locales":
        message = "this folder is where the kit keeps its own translations"
        raise fault(span, "same-file", message, Choose("out", purpose="to choose another folder"))
    if not out.is_file() or not out.stat().st_size:
        return
    known = {"", *(folded(unit.entry.text) for unit in handout.units)}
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
