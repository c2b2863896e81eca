"""A PDF in which a translator sees their words beside the source, with the problems first."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from kitpress.building.kits import KitChoice, open_kit
from kitpress.building.printing.job import PrintJob
from kitpress.building.proof import make_proof
from kitpress.diagnostics import Report
from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.pages import page_column, slice_pages
from kitpress.documents.tree import Block, Heading, PageBreak, Paragraph
from kitpress.export import pdf_bytes
from kitpress.frame import Frame
from kitpress.geometry import Size
from kitpress.kit import Kit
from kitpress.kit.languages import Catalog, Translation
from kitpress.source import write_atomically
from kitpress.translation.comparison import Comparison
from kitpress.translation.problems import UNPRINTABLE, checked, notes_by_id
from kitpress.translation.proof_sheets import Gallery, Marked, Note, Pair
from kitpress.translation.status import Progress
from kitpress.translation.texts import printable_messages, target_locale

_MOST_MISSING = 20  # a translation that has only begun would be all problems


def write_proof(choice: KitChoice, job: PrintJob, out: Path) -> int:
    """Returns how many texts have problems. Raises InputError if the kit itself cannot be read."""
    report = Report()
    source = open_kit(replace(choice, language=None), report)
    target_locale(source, choice.language or source.language, report)
    target = open_kit(replace(choice, fallback=True), report)
    report.stop_on_errors()
    entries = {one.id: target.locale.entry(one) for one in printable_messages(source, Report())}
    found = checked(target, entries.values())
    broken = {one.span for one in found if one.code in UNPRINTABLE}
    target = _without(target, [entry for entry in entries.values() if entry.span in broken])
    with report.gathering():
        make_proof(target, job, report)
    notes = notes_by_id(entries, [*found, *report])

    comparison = Comparison(source, target, job)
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


def _without(kit: Kit, broken: list[Translation]) -> Kit:
    """Their source is shown instead, where they would leave a hole in the card."""
    spans = {entry.span for entry in broken}
    catalogs = tuple(
        Catalog(entry for entry in catalog.entries if entry.span not in spans)
        for catalog in kit.locale.catalogs
    )
    return replace(kit, locale=replace(kit.locale, catalogs=catalogs)) if broken else kit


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
    yield from (Paragraph(f"Mend: {note.text}") for note in notes.get("", ()))
    yield from _problems(comparison, entries, notes, [one for _, own in pieces for one in own])

    others = [
        comparison.texts(id, entry.source, entry.text)
        for id, entry in entries.items()
        if entry.text and id not in comparison.shown
    ]
    sections = [
        *((title, [pair for pair, _ in own]) for title, own in pieces),
        *((name.capitalize(), pairs) for name, pairs in documents),
        ("Texts that depend on how the kit is printed", others),
    ]
    for title, pairs in sections:
        if pairs:
            yield from (Heading(2, title), Gallery(pairs))


def _summary(entries: Mapping[str, Translation], notes: Mapping[str, list[Note]]) -> str:
    summary = f"Texts: {Progress.of(entries.values())}. The source is on the left."
    if not notes:
        return f"{summary} No problem was found, but only a reader can judge the meaning."
    return (
        f"{summary} Texts with problems: {len(notes.keys() - {''})}. They come first, and the "
        "whole kit follows. Red ones must be mended; brown ones may be right. A text that cannot "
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
        if own := [note for id in ids for note in waiting.pop(id, ())]:
            yield Marked(span, pair, own)
    for id, own in waiting.items():
        yield Marked(span, comparison.texts(id, entries[id].source, entries[id].text), own)
    if more := missing[_MOST_MISSING:]:
        yield Paragraph(f"More texts that are not translated: {len(more)}.")
    yield PageBreak(span)
