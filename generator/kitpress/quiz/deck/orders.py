"""Chooses the order of each card's options. An update keeps the orders that were printed."""

from collections.abc import Container, Sequence

from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.picking import asked
from kitpress.quiz.deck.shuffling import Order, movable, shuffled
from kitpress.quiz.question import Question


def option_orders(
    questions: Sequence[Question], options: DeckOptions, seed: str, last_stays: Container[str]
) -> list[Order]:
    if not options.shuffle:
        return [tuple(range(len(question.options))) for question in questions]
    earlier = {card.id: card for card in options.since.cards} if options.since else {}
    kept = {
        str(question.id): tuple(place - 1 for place in card.order)
        for question in questions
        if (card := earlier.get(question.id))
        and card.question == asked(question)
        and can_keep(card.order, question)
    }
    return shuffled(questions, seed, kept, last_stays)


def can_keep(recorded: Sequence[int], question: Question) -> bool:
    """After an edit, an option that had moved may be gone, or may have to stay in its place."""
    if sorted(recorded) != list(range(1, len(question.options) + 1)):
        return False
    return {at for at, was in enumerate(recorded) if was != at + 1} <= set(movable(question))
