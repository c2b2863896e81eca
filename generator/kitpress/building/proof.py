"""Runs every check on a kit. What comes out is exactly what a build then writes."""

import hashlib
import pickle
from dataclasses import dataclass
from itertools import chain

from kitpress.building.card_sizes import (
    Progress,
    fit_cards,
    for_flipchart,
    no_progress,
    sizes_to_try,
)
from kitpress.building.checks.bilingual import report_single_texts
from kitpress.building.checks.rows import (
    check_boxes,
    check_conditions,
    check_row_keys,
    check_topics,
    written_texts,
)
from kitpress.building.checks.rule_text import check_bare_numbers, check_unused
from kitpress.building.checks.translations import report_english_words, report_gaps
from kitpress.building.plugins import load_game
from kitpress.building.printing.press import Press
from kitpress.building.products import PACK, Products, deck_products, kit_products
from kitpress.building.request import BuildRequest, PrintOptions
from kitpress.building.sections import Sections
from kitpress.choices import FLIPCHART
from kitpress.diagnostics import Report
from kitpress.engine import Game
from kitpress.frame import Piece
from kitpress.kit import Kit
from kitpress.kit.document_parts import parts_of
from kitpress.kit.languages.checks import check_translations
from kitpress.layout import Compositor, Context, LayoutCache
from kitpress.layout.print_checks import check_print
from kitpress.quiz.in_kit import deck_of

_RESERVED_DOCUMENTS = {"kit", "changes", "reprint", *PACK}
# After one of these errors, the print checks would only report what follows from it.
_SPOIL_A_PIECE = {"text-overflow", "bad-value", "missing-file"}


@dataclass(frozen=True)
class Proof:
    """A kit or deck that has passed every check, laid out and imposed."""

    kit: Kit
    press: Press
    pieces: dict[str, list[Piece]]  # by component
    products: Products


def make_proof(
    kit: Kit,
    request: PrintOptions,
    report: Report,
    progress: Progress = no_progress,
    cache: LayoutCache | None = None,
) -> Proof:
    """Raises InputError, with every mistake that was found, if the kit must not be printed."""
    is_deck = isinstance(request, BuildRequest) and request.is_deck
    if is_deck:
        report.stop_on_errors()
    game, game_key = _checked_game(kit, report, cache)
    context, card, is_list = Context.of(kit, report, cache), None, False
    if deck := deck_of(kit):
        if deck.card == FLIPCHART:
            context = for_flipchart(context, deck, request, report)
        template = Compositor(context).template(kit.components[deck.component].template)
        is_list = bool(template and not template.written.cut)
        sizes = sizes_to_try(kit, deck, has_game=not is_deck, is_list=is_list)
        card, context = fit_cards(context, deck, sizes, report, progress)
    compositor = Compositor(context, report)
    press = Press(compositor, request, game, game_key)
    sections = Sections(press)
    if not is_deck:
        press.keep_in_source({part.name: part.title for part in sections.untranslated})
    laid_out = {}
    for id, component in kit.components.items():
        progress(0)
        laid_out[id] = press.pieces(component)
    if not any(error.code in _SPOIL_A_PIECE for error in report.errors):
        check_print(chain.from_iterable(laid_out.values()), report, cache)
    if not is_deck:
        _check_authors_files(kit, compositor, laid_out, report)

    pieces = {id: press.at_scale(made) for id, made in laid_out.items()}
    with report.gathering():
        if isinstance(request, BuildRequest) and is_deck:
            products = deck_products(press, pieces, card, is_list, request)
        else:
            products = kit_products(press, pieces, card, is_list)
    if not is_deck:
        report_gaps(kit, compositor, sections, report)
    _check_translations(kit, compositor, report)
    # A spare row is checked, but a missing translation in it stops nothing.
    with_spares = Compositor(context, report)
    with_spares.used.add(compositor.used)
    with_spares.used.add(press.source.used)
    for component in kit.components.values():
        for row in component.spares:
            with_spares.piece(row)
    report.stop_on_errors()
    report_single_texts(kit, compositor, report)
    if is_deck:
        report_english_words(kit, compositor, report)
    else:
        check_bare_numbers(kit, with_spares, report)
        check_unused(kit, written_texts(kit, with_spares), report)
    return Proof(kit, press, pieces, products)


def _check_authors_files(
    kit: Kit, compositor: Compositor, pieces: dict[str, list[Piece]], report: Report
) -> None:
    with report.gathering():
        check_conditions(kit, compositor, report)
        check_topics(kit, report)
        check_boxes(kit, pieces, report)
        check_row_keys(kit, compositor, report)
    _check_document_names(kit, report)


def _checked_game(
    kit: Kit, report: Report, cache: LayoutCache | None
) -> tuple[Game | None, bytes | None]:
    """Returns the game if it can be played, and with a cache also its fingerprint."""
    game = key = None
    with report.gathering():
        if game := load_game(kit, report):
            # Imported here, because a deck has no game and should start quickly.
            from kitpress.building.checks.targets import check_target_names
            from kitpress.engine.audit import trial

            faults, key = Report(), _fingerprint(game) if cache else None
            # Trial games are seeded, so the very same game would pass them again.
            if not (cache and key and cache.get(key)):
                trial(game, kit.rules.span if kit.rules else kit.span, faults)
                report.extend(faults)
            check_target_names(kit, game, report)
            if faults.errors:
                return None, None  # worked examples would only meet the same fault
            if cache and key:
                cache.put(key, True)
    return game, key


def _fingerprint(game: Game) -> bytes | None:
    """Returns a hash of all that the rules took from the kit, before any game is played."""
    try:
        return hashlib.sha256(pickle.dumps(game)).digest()
    except Exception:  # a plug-in's game can hold anything
        return None


def _check_translations(kit: Kit, compositor: Compositor, report: Report) -> None:
    for locale in filter(None, (kit.locale, kit.second_locale)):
        check_translations(compositor.translations(locale), locale, kit.source_language, report)


def _check_document_names(kit: Kit, report: Report) -> None:
    for name, files in (*kit.documents.items(), *kit.guides.items()):
        if name.lower() in _RESERVED_DOCUMENTS:
            message = f"a document cannot be called '{name}': kitpress writes a {name}.pdf itself"
            span = parts_of(name, files)[0][1].span
            report.error(span, "bad-value", message, "give it another name")
