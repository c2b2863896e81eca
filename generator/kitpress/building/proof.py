"""Runs every check on a kit. What comes out is exactly what a build then writes."""

from dataclasses import dataclass, replace

from kitpress.building.checks.boxes import check_boxes
from kitpress.building.checks.row_keys import (
    check_conditions,
    check_row_keys,
    check_topics,
    written_texts,
)
from kitpress.building.checks.rule_text import check_bare_numbers, check_unused
from kitpress.building.checks.targets import check_target_names
from kitpress.building.checks.translations import cover_notes, report_gaps
from kitpress.building.plugins import load_game
from kitpress.building.printing.card_size import make_room_for_two_languages
from kitpress.building.printing.job import PrintJob
from kitpress.building.printing.packing_list import with_packing_list
from kitpress.building.printing.press import Press
from kitpress.building.printing.printout import Printout, document
from kitpress.building.printing.shop import Order, make_order
from kitpress.building.workshop import PACK, changed_pieces, other_formats, pack_files
from kitpress.diagnostics import Report
from kitpress.documents import cover_page
from kitpress.engine import Game
from kitpress.engine.audit import trial
from kitpress.frame import Piece
from kitpress.kit import Kit
from kitpress.kit.languages.checks import check_translations
from kitpress.layout import Compositor, Context
from kitpress.layout.print_checks import check_print
from kitpress.quiz.in_kit import deck_of

_RESERVED_DOCUMENTS = {"kit", "changes", "reprint", *PACK}
# With a layer lost or overfull, the print checks would only find faults that follow from that.
_SPOIL_A_PIECE = {"text-overflow", "bad-value", "missing-file"}


@dataclass(frozen=True)
class Proof:
    kit: Kit
    press: Press
    pieces: dict[str, list[Piece]]
    printouts: dict[str, Printout]  # by the name of their PDF; `kit` is everything to print
    order: Order | None  # for a print shop
    card: str | None  # the size of the question cards


def make_proof(kit: Kit, job: PrintJob, report: Report) -> Proof:
    """Raises InputError, with every fault that was found, if the kit must not be printed."""
    game = _checked_game(kit, report)
    context, card = make_room_for_two_languages(Context.of(kit, report), report)
    compositor = Compositor(context, report)
    press = Press(compositor, job, game)
    laid_out = {id: compositor.pieces(component) for id, component in kit.components.items()}
    if not any(error.code in _SPOIL_A_PIECE for error in report.errors):
        check_print((piece for own in laid_out.values() for piece in own), report)
    with report.gathering():
        check_conditions(kit, compositor, report)
        check_topics(kit, report)
        check_boxes(kit, laid_out, report)
        check_row_keys(kit, compositor, report)
    _check_document_names(kit, report)

    pieces = {id: press.at_scale(own) for id, own in laid_out.items()}
    printouts: dict[str, Printout] = {}
    order = None
    with report.gathering():
        printouts = _whole_kit(press, pieces) | _by_themselves(press, pieces)
        order = make_order(press, pieces) if job.shop else None
    report_gaps(kit, compositor, report)
    _check_translations(kit, compositor, report)
    # A spare row is checked, but a missing translation in it stops nothing.
    with_spares = Compositor(context, report)
    with_spares.used.add(compositor.used)
    for component in kit.components.values():
        for row in component.spares:
            with_spares.piece(row)
    report.stop_on_errors()
    check_bare_numbers(kit, with_spares, report)
    check_unused(kit, written_texts(kit, with_spares), report)
    return Proof(kit, press, pieces, printouts, order, card)


def _checked_game(kit: Kit, report: Report) -> Game | None:
    game = None
    with report.gathering():
        if game := load_game(kit, report):
            trial(game, kit.rules.span if kit.rules else kit.span, faults := Report())
            report.extend(faults)
            check_target_names(kit, game, report)
            if faults.errors:
                return None  # worked examples would only meet the same fault
    return game


def _check_translations(kit: Kit, compositor: Compositor, report: Report) -> None:
    for locale in filter(None, (kit.locale, kit.second_locale)):
        check_translations(compositor.translations(locale), locale, kit.source_language, report)


def _check_document_names(kit: Kit, report: Report) -> None:
    for name, file in (*kit.documents.items(), *kit.guides.items()):
        if name.lower() in _RESERVED_DOCUMENTS:
            message = f"a document cannot be called '{name}': kitpress writes a {name}.pdf itself"
            report.error(file.span, "bad-value", message, "give it another name")


def _whole_kit(press: Press, pieces: dict[str, list[Piece]]) -> dict[str, Printout]:
    """kit.pdf, and each document by itself."""
    compositor, job = press.compositor, press.job
    kit = compositor.kit
    title = str(kit.title)
    with compositor.report.gathering():
        title = compositor.plain(kit.title)
    parts = press.printout(title, [piece for own in pieces.values() for piece in own], job.copies)
    printing = press.printing(parts.sheets)
    deck = deck_of(kit)
    files = {**kit.documents, **kit.guides, **(pack_files(kit) if deck else {})}
    documents = {
        name: document(press.pages(name, printing, file), title) for name, file in files.items()
    }

    # With no answers on the cards, the game cannot be played without the key.
    boxed = [*kit.documents, *(["key"] if deck and deck.options.answers == "key" else [])]
    start = press.pages("start", printing)
    cover = compositor.take(
        cover_page(compositor.context, press.printing(parts.sheets, translation=[]))
    )
    if notes := cover_notes(compositor):  # the cover's own words count too
        noted = press.printing(parts.sheets, translation=notes)
        cover = compositor.take(cover_page(compositor.context, noted))
    in_each_box = [pages for name in boxed for pages in documents[name].documents]
    whole = replace(
        parts, documents=[cover, start, *in_each_box, *[cover, *in_each_box] * (job.copies - 1)]
    )
    press.check_sheets(whole.paper_count)
    whole = with_packing_list(press, whole, pieces, [documents[name].title for name in boxed])
    return {
        "kit": press.with_bookmarks(whole),
        **documents,
        **other_formats(press, files, documents),
    }


def _by_themselves(press: Press, pieces: dict[str, list[Piece]]) -> dict[str, Printout]:
    """Each component, and whatever else is wanted without the rest."""
    compositor = press.compositor
    kit, say = compositor.kit, compositor.plain
    title = say(kit.title)
    printouts = {
        f"parts/{id}": press.printout(f"{title}: {say(kit.components[id].title)}", own)
        for id, own in pieces.items()
        if own
    }
    if wanted := press.reprinted([piece for own in pieces.values() for piece in own]):
        printouts["reprint"] = press.printout(title, wanted, press.job.copies)
    deck = deck_of(kit)
    if (
        deck
        and deck.options.since
        and (changed := changed_pieces(deck, pieces[deck.component], compositor.report))
    ):
        printouts["changes"] = press.printout(title, changed, press.job.copies)
    return printouts
