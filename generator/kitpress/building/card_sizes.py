"""Picks the size of the question cards, and lays them out."""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

from kitpress.choices import CARDS_TO_TRY, USUAL_CARD, card_size
from kitpress.diagnostics import Choose, Diagnostic, LeaveOut, MoreRoom, Option, Report, Span
from kitpress.frame import Piece
from kitpress.kit import Component, Kit, Row
from kitpress.layout import Compositor, Context
from kitpress.quiz.deck import Deck
from kitpress.source import Scalar, scalars

Progress: TypeAlias = Callable[[int], None]  # is told how many more cards are done


def no_progress(cards: int) -> None:
    pass


def sizes_to_try(kit: Kit, deck: Deck, has_game: bool) -> Sequence[str]:
    """A size that was chosen is the only one. A game grows its cards only for two languages."""
    if deck.card:
        return [deck.card]
    if not has_game:
        return CARDS_TO_TRY
    return CARDS_TO_TRY[CARDS_TO_TRY.index(USUAL_CARD) :] if kit.second_locale else [USUAL_CARD]


def fit_cards(
    context: Context, deck: Deck, sizes: Sequence[str], report: Report, progress: Progress
) -> tuple[str, Context]:
    """Returns the first size on which every card fits, or else the last, and its context."""
    component = context.kit.components[deck.component]
    # The longest come first, so that a size that is too small is given up early.
    rows = sorted(component.rows, key=_length, reverse=True) if sizes[1:] else component.rows
    for size in sizes:
        card = Scalar(size, Span(Option("card", size)))
        sized = Compositor(context.with_card(card), faults := Report())
        pieces: list[Piece] = []
        for done, row in enumerate(rows, 1):
            pieces += filter(None, [sized.piece(row)])
            progress(1)
            if size != sizes[-1] and any(found.code == "text-overflow" for found in faults):
                progress(-done)
                break
        else:
            break
    for row in component.spares:
        sized.piece(row)
    report.extend(_with_larger_card(found, size, deck) for found in faults)
    if pieces and not faults.errors:
        _report_size(pieces[0], size, sizes, deck, component, report)
    return size, sized.context


def _length(row: Row) -> int:
    return sum(map(len, scalars(row.fields)))


def _with_larger_card(found: Diagnostic, size: str, deck: Deck) -> Diagnostic:
    """Offers the next size of card. Only a kit's author is told to edit the template."""
    if not any(isinstance(remedy, MoreRoom) for remedy in found.remedies):
        return found
    area = math.prod(card_size(size))
    larger = [name for name in CARDS_TO_TRY if math.prod(card_size(name)) > 1.05 * area]
    kept = (r for r in found.remedies if not (deck.has_own_questions and isinstance(r, MoreRoom)))
    return found.with_remedies(*kept, *(Choose("card", name) for name in larger[:1]))


def _report_size(
    piece: Piece, size: str, sizes: Sequence[str], deck: Deck, component: Component, report: Report
) -> None:
    measured = "{:g} × {:g} mm".format(*piece.size)
    if deck.options.card and math.dist(sorted(piece.size), sorted(card_size(size))) > 0.5:
        message = f"the cards cannot be {size} size: their template always makes them {measured}"
        advice = 'write `size: "{{ deck.card }}"` in the template'
        report.error(component.template.span, "fixed-card-size", message, LeaveOut("card"), advice)
    elif sizes[1:] and (size, sizes[0]) != (USUAL_CARD, USUAL_CARD):
        message = f"the cards are {size} size, {measured}: the smallest on which everything fits"
        another = Choose("card", purpose="for another size")
        report.notice(Span(piece.span.file), "card-size", message, another)
