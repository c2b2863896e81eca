"""Writes a PDF that shows a translation beside its source, with the problems first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from kitpress.building.checks.translations import why_stale
from kitpress.building.proof import make_proof
from kitpress.building.request import KitChoice, PrintOptions, open_kit
from kitpress.diagnostics import Diagnostic, MoreRoom, Report, Span, Voice
from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.pages import page_column, slice_pages
from kitpress.documents.tree import Block, Heading, PageBreak, Paragraph
from kitpress.export import pdf_bytes
from kitpress.frame import Frame
from kitpress.geometry import Size
from kitpress.kit import Kit
from kitpress.kit.languages import Catalog, Translation
from kitpress.kit.languages.checks import UNPRINTABLE, check_translations
from kitpress.source import write_atomically
from kitpress.translation.proof.comparison import Comparison
from kitpress.translation.proof.sheets import Gallery, Marked, Note, Pair
from kitpress.translation.status import StateCounts
from kitpress.translation.texts import SourceLayout, printable_messages, target_locale

_MOST_MISSING = 20  # a translation that has only begun would fill the proof with these


def write_proof(choice: KitChoice, job: PrintOptions, out: Path) -> int:
    """Returns how many texts have problems. Raises InputError if the kit itself cannot be read."""
    report = Report()
    source = open_kit(replace(choice, language=None), report)
    target_locale(source, choice.language or source.language, report)
    target = open_kit(replace(choice, fallback=True), report)
    report.stop_on_errors()
    layout = SourceLayout(source)
    messages = printable_messages(source, Report(), layout)
    entries = {message.id: target.locale.entry(message) for message in messages}
    checked = Report()  # of every text, also those that a build with no options does not print
    check_translations(entries.values(), target.locale, target.source_language, checked)
    broken = {found.span for found in checked if found.code in UNPRINTABLE}
    target = _without(target, broken)
    with report.gathering():
        make_proof(target, job, report)
    notes = _notes_by_id(entries, [*checked, *report])

    comparison = Comparison(layout.compositor.context, target, job)
    title = (
        f"Proof of {comparison.left.plain(source.title)}: {source.language} and {target.language}"
    )
    blocks: list[Block | Gallery | Marked] = [
        Heading(1, title),
        *_blocks(comparison, entries, notes),
    ]
    sideways = Size(*sorted(job.paper.size, reverse=True))
    printing = replace(comparison.presses[0].printing(), page=sideways)
    column, slices = page_column(comparison.left, printing), []
    for block in blocks:
        if isinstance(block, Gallery | Marked):
            slices += block.slices(column)
        else:
            slices += draw_blocks([block], column)
    pages = slice_pages(slices, column)
    plain = [replace(page, frame=Frame(*page.frame.size, page.frame.items)) for page in pages]
    write_atomically(out, pdf_bytes(plain, title=title, language=source.language))
    return len(notes.keys() - {""})


def _without(kit: Kit, broken: set[Span]) -> Kit:
    """Removes translations that cannot be laid out, so that the card shows their source."""
    catalogs = tuple(
        Catalog(entry for entry in catalog.entries if entry.span not in broken)
        for catalog in kit.locale.catalogs
    )
    return replace(kit, locale=replace(kit.locale, catalogs=catalogs)) if broken else kit


def _notes_by_id(
    entries: Mapping[str, Translation], diagnostics: Iterable[Diagnostic]
) -> dict[str, list[Note]]:
    """Returns the problems of each text. Errors outside the translations have the empty id."""
    notes: defaultdict[str, list[Note]] = defaultdict(list)
    for id, entry in entries.items():
        if entry.state == "missing":
            notes[id].append(Note(f"{entry.subject} is not translated"))
        elif entry.state == "stale":
            advice = f"fix it, or mark it as a draft; it reads: {entry.text}"
            notes[id].append(Note(f"the translation of {entry.subject} {why_stale(entry)}", advice))
    at_line = {entry.span: id for id, entry in entries.items() if entry.text}
    for found in sorted(diagnostics, key=lambda found: found.severity != "error"):
        id, is_error = at_line.get(found.span, ""), found.severity == "error"
        advice = Voice().hint(fix for fix in found.remedies if not isinstance(fix, MoreRoom))
        note = Note(found.message if id else f"{found.span}: {found.message}", advice, is_error)
        if (id or is_error) and note not in notes[id]:
            notes[id].append(note)
    return dict(notes)


def _blocks(
    comparison: Comparison, entries: Mapping[str, Translation], notes: Mapping[str, list[Note]]
) -> Iterator[Block | Gallery | Marked]:
    kit = comparison.left.kit
    pieces = [
        (comparison.left.plain(component.title), list(comparison.pieces(component)))
        for component in kit.components.values()
    ]
    documents = list(comparison.documents())
    yield Paragraph(_summary(entries, notes))
    yield from (Paragraph(f"Fix: {note.text}") for note in notes.get("", ()))
    yield from _problems(
        comparison, entries, notes, [pair for _, pairs in pieces for pair in pairs]
    )

    others = [
        comparison.texts(id, entry.source, entry.text)
        for id, entry in entries.items()
        if entry.text and id not in comparison.shown
    ]
    sections = [
        *((title, [pair for pair, _ in pairs]) for title, pairs in pieces),
        *((name.capitalize(), pairs) for name, pairs in documents),
        ("Texts that depend on how the kit is printed", others),
    ]
    for title, pairs in sections:
        if pairs:
            yield from (Heading(2, title), Gallery(pairs))


def _summary(entries: Mapping[str, Translation], notes: Mapping[str, list[Note]]) -> str:
    summary = f"Texts: {StateCounts.of(entries.values())}. The source is on the left."
    if not notes:
        return f"{summary} No problem was found, but only a reader can judge the meaning."
    return (
        f"{summary} Texts with problems: {len(notes.keys() - {''})}. They come first, and the "
        "whole kit follows. Red ones must be fixed; brown ones may be right. A text that cannot "
        "be printed is shown in the source language."
    )


def _problems(
    comparison: Comparison,
    entries: Mapping[str, Translation],
    notes: Mapping[str, list[Note]],
    pieces: Iterable[tuple[Pair, list[str]]],
) -> Iterator[Block | Gallery | Marked]:
    span = comparison.left.kit.span
    missing = [id for id, entry in entries.items() if entry.state == "missing"]
    left_out = {"", *missing[_MOST_MISSING:]}
    waiting = {id: notes[id] for id in entries if id in notes and id not in left_out}
    if not waiting:
        return
    yield Heading(2, "Problems")
    for pair, ids in pieces:
        if on_piece := [note for id in ids for note in waiting.pop(id, ())]:
            yield Marked(span, pair, on_piece)
    for id, on_text in waiting.items():
        yield Marked(span, comparison.texts(id, entries[id].source, entries[id].text), on_text)
    if more := missing[_MOST_MISSING:]:
        yield Paragraph(f"More texts that are not translated: {len(more)}.")
    yield PageBreak(span)
