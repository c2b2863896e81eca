"""Picks the size of the question cards, and lays them out."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeAlias

from kitpress.choices import CARDS_TO_TRY, USUAL_CARD, Layout, card_size
from kitpress.diagnostics import (
    Choose,
    Diagnostic,
    LeaveOut,
    MoreRoom,
    NoCardFits,
    Option,
    Report,
    Span,
)
from kitpress.frame import Piece
from kitpress.impose.page_plan import page_plans
from kitpress.impose.sheet_setup import SheetSetup
from kitpress.kit import Component, Kit, Row
from kitpress.layout import Compositor, Context
from kitpress.quiz.deck import Deck
from kitpress.source import Scalar, scalars

# Is told how many more cards are done, and 0 between other steps. It may raise, to stop the build.
Progress: TypeAlias = Callable[[int], None]


def no_progress(cards: int) -> None:
    pass


def sizes_to_try(kit: Kit, deck: Deck, has_game: bool, is_list: bool = False) -> Sequence[str]:
    """A size that was chosen is the only one.

    A game grows its cards only for two languages. A list fits no box, so it may always grow.
    """
    if deck.card:
        return [deck.card]
    if not has_game:
        return CARDS_TO_TRY
    grows = kit.second_locale or is_list
    return CARDS_TO_TRY[CARDS_TO_TRY.index(USUAL_CARD) :] if grows else [USUAL_CARD]


def for_flipchart(context: Context, deck: Deck, setup: SheetSetup, report: Report) -> Context:
    """Returns a context in which `deck.page` is the largest piece that one sheet holds."""
    if setup.layout != Layout.DUPLEX:
        message = "each back is on a sheet of its own: glue it behind the front that has its id"
        both_sides = Choose("layout", Layout.DUPLEX, "to print on both sides")
        report.notice(deck.span, "backs-apart", message, both_sides)
    room = page_plans(setup, spare=max(map(abs, setup.back_offset)))[0].room
    page = Scalar(f"{math.floor(room.width)}mm x {math.floor(room.height)}mm", deck.span)
    return context.with_values(deck={**context.values["deck"], "page": page})


def fit_cards(
    context: Context, deck: Deck, sizes: Sequence[str], report: Report, progress: Progress
) -> tuple[str, Context]:
    """Returns the first size on which every card fits, or else the last, and its context."""
    component = context.kit.components[deck.component]
    # The longest come first, so that a size that is too small is given up early.
    rows = sorted(component.rows, key=_length, reverse=True) if sizes[1:] else component.rows
    for size in sizes:
        sized = Compositor(_with_card(context, size), faults := Report())
        pieces: list[Piece] = []
        for done, row in enumerate(rows, 1):
            pieces += filter(None, [sized.piece(row)])
            progress(1)
            if size != sizes[-1] and overflows(faults):
                progress(-done)
                break
        else:
            break
    for row in component.spares:
        sized.piece(row)
    all_fit = partial(_all_fit, context, [*component.rows, *component.spares])
    tried = sizes[: sizes.index(size) + 1]
    report.extend(with_size_hints(faults, tried, all_fit, not deck.has_own_questions))
    if pieces and not faults.errors:
        _report_size(pieces[0], size, sizes, deck, component, report)
    return size, sized.context


def _length(row: Row) -> int:
    return sum(map(len, scalars(row.fields)))


def _all_fit(context: Context, rows: Sequence[Row], size: str) -> bool:
    sized = Compositor(_with_card(context, size), faults := Report())
    for row in sorted(rows, key=_length, reverse=True):
        sized.piece(row)
        if overflows(faults):
            return False
    return True


def _with_card(context: Context, size: str) -> Context:
    return context.with_card(Scalar(size, Span(Option("card", size))))


def overflows(faults: Iterable[Diagnostic]) -> bool:
    return any(found.code == "text-overflow" for found in faults)


def with_size_hints(
    faults: Report, tried: Sequence[str], all_fit: Callable[[str], bool], has_template: bool
) -> list[Diagnostic]:
    """Offers the smallest size on which the whole deck fits, to each text that is too long.

    Only a kit's author, who `has_template`, is told to edit the template.
    """
    if not overflows(faults):
        return list(faults)
    size = next((name for name in CARDS_TO_TRY if name not in tried and all_fit(name)), None)

    def with_hint(found: Diagnostic) -> Diagnostic:
        kept = [fix for fix in found.remedies if has_template or not isinstance(fix, MoreRoom)]
        if size:
            return found.with_remedies(*kept, Choose("card", size))
        return found.with_remedies(*kept, NoCardFits())

    return [with_hint(found) if overflows([found]) else found for found in faults]


def _report_size(
    piece: Piece, size: str, sizes: Sequence[str], deck: Deck, component: Component, report: Report
) -> None:
    if not piece.cut:
        return  # a list has no cards to measure
    measured = "{:g} × {:g} mm".format(*piece.size)
    if deck.options.card and math.dist(sorted(piece.size), sorted(card_size(size))) > 0.5:
        message = f"the cards cannot be {size} size: their template always makes them {measured}"
        advice = 'write `size: "{{ deck.card }}"` in the template'
        report.error(component.template.span, "fixed-card-size", message, LeaveOut("card"), advice)
    elif sizes[1:] and (size, sizes[0]) != (USUAL_CARD, USUAL_CARD):
        message = f"the cards are {size} size, {measured}: the smallest on which everything fits"
        another = Choose("card", purpose="for another size")
        report.notice(Span(piece.span.file), "card-size", message, another)
