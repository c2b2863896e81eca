"""Writes a PDF that shows a translation beside its source, with the problems first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeAlias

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
from kitpress.translation.proof.back_translation import Compared, read_back_translation
from kitpress.translation.proof.comparison import Comparison
from kitpress.translation.proof.sheets import Gallery, Marked, Note, Pair, SideBySide
from kitpress.translation.proof.states import state_of
from kitpress.translation.status import StateCounts
from kitpress.translation.texts import (
    SourceLayout,
    is_translators_own,
    printable_messages,
    target_locale,
)

_Drawn: TypeAlias = Block | Gallery | Marked | SideBySide
_BACK_WIDTH = 74.0  # of each of the three columns


class Findings(NamedTuple):
    """Numbers of texts."""

    problems: int
    missing: int
    changed: int  # since they were translated back


def write_proof(
    choice: KitChoice, job: PrintOptions, out: Path, whole: bool = False, back: Path | None = None
) -> Findings:
    """Shows what is translated, or the `whole` kit, or the texts in the back-translation `back`.

    Raises InputError if the kit itself or the back-translation cannot be read.
    """
    report = Report()
    source = open_kit(replace(choice, language=None), report)
    target_locale(source, choice.language or source.language, report)
    target = open_kit(replace(choice, fallback=True), report)
    report.stop_on_errors()
    layout = SourceLayout(source)
    messages = printable_messages(source, Report(), layout)
    entries = {message.id: target.locale.entry(message) for message in messages}
    compared = (
        read_back_translation(back, entries.values(), target.language, report) if back else []
    )
    checked = Report()  # of every text, also those that a build with no options does not print
    check_translations(entries.values(), target.locale, target.source_language, checked)
    broken = {found.span for found in checked if found.code in UNPRINTABLE}
    target = _without(target, broken)
    with report.gathering():
        make_proof(target, job, report)
    notes = _notes_by_id(entries, [*checked, *report])

    missing = [id for id, entry in entries.items() if entry.state == "missing"]
    begun = {id for id, entry in entries.items() if is_translators_own(entry, target)}
    wanted = begun if missing and not whole else None
    comparison = Comparison(layout.compositor.context, target, job, wanted)
    title = (
        f"Proof of {comparison.left.plain(source.title)}: {source.language} and {target.language}"
    )
    blocks: list[_Drawn] = [
        Heading(1, title),
        Paragraph(_summary(entries, notes)),
        *([Paragraph(_untranslated(missing, layout))] if missing else []),
        *_blocks(comparison, entries, notes, compared),
    ]
    sideways = Size(*sorted(job.paper.size, reverse=True))
    printing = replace(comparison.presses[0].printing(), page=sideways)
    column, slices = page_column(comparison.left, printing), []
    for block in blocks:
        if isinstance(block, Gallery | Marked | SideBySide):
            slices += block.slices(column)
        else:
            slices += draw_blocks([block], column)
    pages = slice_pages(slices, column)
    plain = [replace(page, frame=Frame(*page.frame.size, page.frame.items)) for page in pages]
    write_atomically(out, pdf_bytes(plain, title=title, language=source.language))
    changed = sum(one.has_changed for one in compared)
    return Findings(len(notes.keys() - {""}), len(missing), changed)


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
        if entry.state == "stale":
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
    comparison: Comparison,
    entries: Mapping[str, Translation],
    notes: Mapping[str, list[Note]],
    compared: Sequence[Compared],
) -> Iterator[_Drawn]:
    pieces = [
        (comparison.left.plain(component.title), list(comparison.pieces(component)))
        for component in comparison.left.kit.components.values()
    ]
    yield from (Paragraph(f"Fix: {note.text}") for note in notes.get("", ()))
    yield from _problems(
        comparison, entries, notes, [pair for _, pairs in pieces for pair in pairs]
    )
    if compared:
        yield from _back_translation(comparison, compared)
        return
    for title, on_pieces in pieces:
        if on_pieces:
            yield from (Heading(2, title), Gallery([pair for pair, _ in on_pieces]))
    for name, states, pages in comparison.documents():
        yield from (Heading(2, name.capitalize()), Gallery(pages), Paragraph(states))
    others = [
        comparison.texts(entry)
        for id, entry in entries.items()
        if entry.text and id not in comparison.shown and comparison.wants([id])
    ]
    if others:
        yield from (Heading(2, "Other texts"), Gallery(others))


def _summary(entries: Mapping[str, Translation], notes: Mapping[str, list[Note]]) -> str:
    summary = f"Texts: {StateCounts.of(entries.values())}. The source is on the left."
    if not notes:
        return f"{summary} No problem was found, but only a reader can judge the meaning."
    return (
        f"{summary} Texts with problems: {len(notes.keys() - {''})}. They come first. Red ones "
        "must be fixed; brown ones may be right. A text that cannot be printed is shown in the "
        "source language."
    )


def _untranslated(ids: Sequence[str], layout: SourceLayout) -> str:
    counts = Counter(layout.places.get(id, "") for id in ids)
    others = counts.pop("", 0)
    places = (*counts.items(), ("spare questions and other texts", others))
    listed = ", ".join(f"{place} {count}" for place, count in places if count)
    return f"Not translated: {len(ids)} ({listed})."


def _problems(
    comparison: Comparison,
    entries: Mapping[str, Translation],
    notes: Mapping[str, list[Note]],
    pieces: Iterable[tuple[Pair, list[str]]],
) -> Iterator[_Drawn]:
    span = comparison.left.kit.span
    waiting = {id: notes[id] for id in entries if id in notes}
    if not waiting:
        return
    yield Heading(2, "Problems")
    for pair, ids in pieces:
        if on_piece := [note for id in ids for note in waiting.pop(id, ())]:
            yield Marked(span, pair, on_piece)
    for id, on_text in waiting.items():
        yield Marked(span, comparison.texts(entries[id]), on_text)
    yield PageBreak(span)


def _back_translation(comparison: Comparison, compared: Sequence[Compared]) -> Iterator[_Drawn]:
    changed = sum(one.has_changed for one in compared)
    yield Heading(2, "Back-translation")
    yield Paragraph(
        f"Texts translated back: {len(compared)}. Changed since then: {changed}. The words may "
        "differ, but the meaning must not. {A} and {B} stand for what the source has in braces."
    )
    heads = ("Source", "Translation", "Back-translation")
    for at, one in enumerate(compared):
        entry, back = one
        comment = f"\nComment: {back.comment}" if back.comment else ""
        texts = (
            comparison.text(entry.source if entry else "", width=_BACK_WIDTH),
            comparison.text(entry.text if entry else back.shown, True, _BACK_WIDTH),
            comparison.text(back.text + comment, width=_BACK_WIDTH),
        )
        label = f"{entry.id} · {state_of(entry)}" if entry else str(back.span)
        warning = ""
        if not entry:
            warning = "The kit no longer has this text."
        elif one.has_changed:
            warning = "The translation has changed since it was translated back. It was: "
            warning += f"\u2068{back.shown}\u2069"  # these marks keep its own direction
        yield SideBySide(label, texts, heads, warning, is_first=not at)
