"""Question files straight to cards, and the workshop pack that goes with any deck."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitpress import bundled
from kitpress.building.checks.translations import report_english_words
from kitpress.building.collector import no_garbage_collection
from kitpress.building.deck_output import write_beside
from kitpress.building.printing.archive import with_zip
from kitpress.building.printing.job import PrintJob
from kitpress.building.printing.packing_list import with_packing_list
from kitpress.building.printing.press import Press
from kitpress.building.printing.printout import document
from kitpress.building.printing.shop import make_order
from kitpress.building.workshop import changed_pieces, other_formats, pack_files
from kitpress.diagnostics import Choose, Diagnostic, InputError, MoreRoom, Option, Report, Span
from kitpress.frame import Piece
from kitpress.kit import Kit, load_kit
from kitpress.layout import Compositor
from kitpress.layout.print_checks import check_print
from kitpress.quiz.deck import Deck, DeckOptions
from kitpress.quiz.deck.record import MANIFEST_FORMAT
from kitpress.quiz.in_kit import add_decks, deck_of
from kitpress.quiz.language_guess import guess_language
from kitpress.source import Scalar
from kitpress.source.file_names import as_text

# From the smallest up. Sizes in between would save no paper.
SIZES = ("mini", "bridge", "poker", "tarot", "index", "jumbo")
MOST_CARDS_WITH_PACK = 500


@dataclass(frozen=True)
class DeckJob:
    options: DeckOptions
    printing: PrintJob
    card: str | None = None  # with none, the smallest that fits
    language: str | None = None
    pack: bool | None = None  # with none, for a deck of usual size


@dataclass(frozen=True)
class MadeDeck:
    files: list[Path]
    manifest: dict[str, Any]
    diagnostics: tuple[Diagnostic, ...]


def write_deck(
    job: DeckJob, out: Path, report: Report, progress: Callable[[int], None] = lambda cards: None
) -> MadeDeck:
    """Writes the cards to `out`, and the pack and manifest beside it. Raises InputError."""
    with report.gathering(), no_garbage_collection():
        kit = _load(job, report)
        report.stop_on_errors()
        deck = deck_of(kit)
        assert deck
        compositor = Compositor(kit, report)
        card, pieces = _on_smallest_card(kit, job, compositor, progress)
        check_print(pieces, report)
        press = Press(compositor, job.printing)
        pieces = press.at_scale(changed_pieces(deck, pieces, report))
        pieces = press.reprinted(pieces) if job.printing.only else pieces
        cards = press.printout(as_text(out.stem), pieces, job.printing.copies)
        pack = pack_files(kit) if _wants_pack(job, deck, report) else {}
        documents = {
            name: document(press.pages(name, press.printing(), file), name)
            for name, file in pack.items()
        }
        documents |= other_formats(press, pack, documents)
        order = make_order(press, {"questions": pieces}) if job.printing.shop and pieces else None
        whole = with_packing_list(press, cards, {"questions": pieces}) if pieces else cards
        report.stop_on_errors()
        report_english_words(kit, compositor, report)

        def made() -> Iterator[tuple[str, bytes]]:
            if pieces:
                yield from press.files(out.stem, whole)
                yield from press.cut_files(f"{out.stem}-cut", whole)
            for name, own in documents.items():
                yield from press.files(f"{out.stem}-{name}", own)
            if order:
                yield from order.files(f"{out.stem}-shop")

        files = dict(with_zip(out.stem, made()) if job.printing.zip else made())
        manifest = {
            "format": MANIFEST_FORMAT,
            "language": kit.language,
            **job.printing.as_json(whole.paper_count),
            "cards": sum(piece.copies for piece in pieces),
            "fonts": compositor.fonts_used(),
            "files": list(files),
            "deck": deck.record(card),
        }
        return MadeDeck(write_beside(out, files, manifest), manifest, tuple(report))
    raise InputError(report)


def _load(job: DeckJob, report: Report) -> Kit:
    language = job.language or guess_language(job.options.questions or (), report)
    # The questions are in the language already; the words around them are, where we have them.
    folder = bundled.TEMPLATES / "deck"
    return add_decks(
        load_kit(folder, report, language=language, fallback=True), report, job.options
    )


def _wants_pack(job: DeckJob, deck: Deck, report: Report) -> bool:
    if job.options.answers == "key" or job.pack is not None:
        return job.options.answers == "key" or bool(job.pack)
    if len(deck.cards) > MOST_CARDS_WITH_PACK:
        message = f"a deck of more than {MOST_CARDS_WITH_PACK} cards gets no answer key and tests"
        report.notice(deck.span, "no-pack", message, "add --pack to have them")
    return len(deck.cards) <= MOST_CARDS_WITH_PACK


def _on_smallest_card(
    kit: Kit, job: DeckJob, compositor: Compositor, progress: Callable[[int], None]
) -> tuple[str, list[Piece]]:
    since = job.options.since
    sizes = [given] if (given := job.card or (since and since.card)) else list(SIZES)
    for size in sizes:
        faults, is_last = Report(), size == sizes[-1]
        pieces = []
        for piece in _laid_out(kit, size, compositor, faults):
            pieces.append(piece)
            progress(1)
            if not is_last and any(one.code == "text-overflow" for one in faults):
                progress(-len(pieces))
                break
        else:
            compositor.report.extend(_with_size_hint(one, size) for one in faults)
            if len(sizes) > 1 and not faults.errors and pieces:
                width, height = pieces[0].size
                message = (
                    f"the cards are {size} size, {width:g} × {height:g} mm: the smallest that fits"
                )
                compositor.report.notice(
                    Span(pieces[0].span.file), "card-size", message, "--card picks another"
                )
            order = {row.id: at for at, row in enumerate(kit.components["questions"].rows)}
            return size, sorted(pieces, key=lambda piece: order[piece.id])
    raise AssertionError("the last size is always taken")


def _laid_out(kit: Kit, size: str, compositor: Compositor, faults: Report) -> Iterator[Piece]:
    """The longest questions first, so that a size that is too small is soon found to be so."""
    component = kit.components["questions"]
    lengths = (
        {str(card.question.id): len(str(card.content())) for card in own.cards}
        if (own := deck_of(kit))
        else {}
    )
    sized = Compositor(
        compositor.context.with_card(Scalar(size, Span(Option("card", size)))), faults
    )
    for row in sorted(component.rows, key=lambda row: -lengths[row.id]):
        if piece := sized.piece(row):
            yield piece
    compositor.used.add(sized.used)


def _with_size_hint(found: Diagnostic, size: str) -> Diagnostic:

    larger: Sequence[str] = SIZES[SIZES.index(size) + 1 :] if size in SIZES else SIZES[-1:]
    kept = [remedy for remedy in found.remedies if not isinstance(remedy, MoreRoom)]
    if len(kept) == len(found.remedies):
        return found
    return found.with_remedies(*kept, *(Choose("card", name) for name in larger[:1]))
