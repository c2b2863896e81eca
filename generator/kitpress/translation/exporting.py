"""Writes the file that a translator is sent."""

from pathlib import Path

from kitpress.building.kits import KitChoice, open_kit
from kitpress.diagnostics import Report, Span, fault
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Locale, open_locale
from kitpress.kit.languages.stock import STOCK_LANGUAGE, is_ready_in, is_stock, is_stock_language
from kitpress.source import File, Folder, write_atomically
from kitpress.text import is_rtl
from kitpress.translation.context import units_of
from kitpress.translation.formats.formats import read_translation, writer_for
from kitpress.translation.formats.handout import Handout
from kitpress.translation.formats.stamp import folded
from kitpress.translation.letters import option_letters
from kitpress.translation.units import printable_messages


def export_translation(
    name: str | Path, language: str, out: Path, report: Report, xliff: str = "1.2"
) -> Handout:
    """In the format of `out`'s suffix. Raises InputError, and then writes nothing."""
    kit = open_source(name, report)
    report.stop_on_errors()
    locale, source, messages = assignment(kit, language, printable_messages(kit, report), report)
    report.stop_on_errors()
    mirrored = frozenset(filter(is_rtl, (source, locale.tag)))
    handout = Handout(kit.id, source, locale.tag, units_of(kit, messages, locale), mirrored)
    _keep_work_in(out, kit, handout)
    data = writer_for(out.suffix, xliff)(handout)
    _verify(File(str(out), data), handout, report)
    report.stop_on_errors()
    write_atomically(out, data)
    return handout


def open_source(name: str | Path, report: Report) -> Kit:
    """Only its errors are a translator's concern."""
    found = Report()
    try:
        return open_kit(KitChoice(name), found)
    finally:
        report.extend(found.errors)


def assignment(
    kit: Kit, language: str, printable: list[Message], report: Report
) -> tuple[Locale, str, list[Message]]:
    """The language to translate into, the one to translate from, and the texts."""
    locale = open_locale(language, kit.source_language, kit.files, report)
    if locale.tag == kit.source_language and not is_stock_language(locale.tag):
        return locale, STOCK_LANGUAGE, [one for one in printable if is_stock(one, kit.files)]
    _refuse_source(kit, locale)
    if not is_stock_language(kit.source_language):
        printable = [one for one in printable if not is_ready_in(locale.tag, one, kit.files)]
    return locale, kit.source_language, [*printable, *option_letters(kit, locale)]


def target_locale(kit: Kit, language: str, report: Report) -> Locale:
    locale = open_locale(language, kit.source_language, kit.files, report)
    _refuse_source(kit, locale)
    return locale


def _refuse_source(kit: Kit, locale: Locale) -> None:
    if locale.is_source and locale.tag == kit.source_language:
        message = f"this kit is written in '{locale.tag}', so there is nothing to translate"
        raise fault(kit.span, "wrong-language", message, "name another language with --lang")


def open_file(path: Path) -> File:
    real = path.resolve()
    return File(str(path), Folder(real.parent).read(real.name, Span(str(path))).data)


def _keep_work_in(out: Path, kit: Kit, handout: Handout) -> None:
    """An earlier export is replaced only if the kit has every translation in it."""
    span = Span(str(out))
    if out.resolve().parent == kit.files.own.root / "locales":
        message = "this folder is where the kit keeps its own translations"
        raise fault(span, "same-file", message, "choose another place for --out")
    if not out.is_file() or not out.stat().st_size:
        return
    known = {"", *(folded(unit.entry.text) for unit in handout.units)}
    with Report().gathering():
        replies = read_translation(open_file(out), Report()).replies
        if all(folded(reply.text) in known for reply in replies):
            return
    message = "this file exists, and holds work that the kit does not have"
    raise fault(span, "file-exists", message, "import it first, delete it, or choose another name")


def _verify(file: File, handout: Handout, report: Report) -> None:
    replies = read_translation(file, report).replies
    found = {reply.id: (folded(reply.source), folded(reply.text)) for reply in replies}
    for entry in (unit.entry for unit in handout.units):
        if found.get(entry.id) != (folded(entry.source), folded(entry.text)):
            message = f"{entry.id} would not read back unchanged"
            report.error(entry.span, "cannot-export", message, "export to another format")
