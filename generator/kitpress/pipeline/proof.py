"""Runs every check on a kit. What comes out is exactly what a build then writes."""

from dataclasses import dataclass

from kitpress.diagnostics import Report
from kitpress.engine import trial
from kitpress.frame import Page, Piece
from kitpress.impose import PrintSettings, Sheet, impose
from kitpress.kit import Kit
from kitpress.layout import Compositor, Printing, SheetLettering, cover_page, document_pages
from kitpress.pipeline.plugins import load_game
from kitpress.pipeline.row_keys import check_conditions, check_row_keys, check_topics, written_texts
from kitpress.pipeline.rule_text import check_bare_numbers, check_unused
from kitpress.pipeline.targets import check_target_names
from kitpress.pipeline.workshop import PACK, changed_pieces, pack_pages
from kitpress.source import Scalar

START = "documents/start.md"
_RESERVED_DOCUMENTS = {"kit", "changes", *PACK}


@dataclass(frozen=True)
class Proof:
    kit: Kit
    settings: PrintSettings
    compositor: Compositor
    pieces: dict[str, list[Piece]]
    sheets: list[Sheet]  # every part, sharing sheets
    own_sheets: dict[str, list[Sheet]]  # each component by itself
    opening: list[Page]  # the cover, the parts list and how to assemble
    documents: dict[str, list[Page]]
    extras: dict[str, list[Page]]  # for the facilitator, and not in kit.pdf


def make_proof(kit: Kit, settings: PrintSettings, report: Report) -> Proof:
    """Raises InputError, with every fault that was found, if the kit must not be printed."""
    game = None
    with report.gathering():
        if game := load_game(kit, report):
            trial(game, kit.rules.span if kit.rules else kit.span, report)
            check_target_names(kit, game, report)

    compositor = Compositor(kit, report)
    pieces = {id: compositor.pieces(component) for id, component in kit.components.items()}
    with report.gathering():
        check_conditions(kit, compositor, report)
        check_topics(kit, report)
        check_row_keys(kit, compositor, report)

    lettering = SheetLettering(compositor)
    every_piece = [piece for own in pieces.values() for piece in own]
    sheets = impose(every_piece, settings, lettering, report)
    own_sheets = {id: impose(own, settings, lettering, report) for id, own in pieces.items() if own}

    paper = settings.paper
    printing = Printing(
        paper.name,
        paper.size,
        settings.margin,
        [sheet.components for sheet in sheets],
        has_strips=any(piece.back_matters for piece in every_piece),
        has_tiles=any(placement.window for sheet in sheets for placement in sheet.placements),
        has_folds=any(piece.folds for piece in every_piece),
        game=game,
    )

    def document(name: str, file: Scalar) -> list[Page]:
        with report.gathering():
            return document_pages(name, file, compositor, printing)
        return []

    opening = cover_page(compositor, printing) + document("start", Scalar(START, kit.span))
    documents = {name: document(name, file) for name, file in kit.documents.items()}
    extras = {name: document(name, file) for name, file in kit.guides.items()}
    if deck := kit.deck:
        extras |= pack_pages(compositor, printing)
        if deck.options.since and (changed := changed_pieces(deck, pieces[deck.component], report)):
            extras["changes"] = [
                Page(one.frame) for one in impose(changed, settings, lettering, report)
            ]
        if deck.options.answers == "key":  # the game cannot be played without it
            documents["key"] = extras.pop("key", [])
    for name, file in (*kit.documents.items(), *kit.guides.items()):
        if name.lower() in _RESERVED_DOCUMENTS:
            message = f"a document cannot be called '{name}': kitpress writes a {name}.pdf itself"
            report.error(file.span, "bad-value", message, "give it another name")
    report.stop_on_errors()
    check_bare_numbers(kit, compositor, report)
    check_unused(kit, written_texts(kit, compositor), report)
    return Proof(kit, settings, compositor, pieces, sheets, own_sheets, opening, documents, extras)
