"""A deck: its cards, their marks, its tests, and what has changed since an earlier one."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from kitpress.choices import AnswerPlace
from kitpress.diagnostics import Span
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.in_print import InPrint
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.picking import asked, pick
from kitpress.quiz.deck.record import Choices, fingerprint, short_code
from kitpress.quiz.deck.shuffling import Order, movable, shuffled
from kitpress.quiz.question import Question
from kitpress.source import Fields

TEST_LENGTH = 10
_SPARE_MARK = "XXX"


@dataclass(frozen=True)
class Deck:
    component: str
    span: Span
    options: DeckOptions
    cards: list[Card]
    spares: list[Card]  # the rest of the kit's own bank, checked but not printed
    review_code: str  # changes with any question of the bank
    resized: bool  # whether the user's choices, not the kit, gave its size
    choices: Choices
    last_stays: Container[str]  # the ids of the questions whose last option is never moved
    dependent: Container[str]  # and of those that need more than their own card
    in_print: InPrint

    @property
    def answers(self) -> AnswerPlace:
        return self.options.answers or AnswerPlace.FACE

    @property
    def card(self) -> str | None:
        """The size of card that was chosen, now or for the deck that this one updates."""
        return self.options.card or (self.options.since.card if self.options.since else None)

    @property
    def has_own_questions(self) -> bool:
        """Whether the facilitator's questions stand in place of the kit's."""
        return self.options.questions is not None

    @cached_property
    def records(self) -> list[dict[str, Any]]:
        local = self.options.local.facts if self.options.local else {}
        return [
            card.record(self.answers, [local.get(name) for name in sorted(facts_in(card.question))])
            for card in self.cards
        ]

    @cached_property
    def mark(self) -> str:
        return short_code(fingerprint([record["printed"] for record in self.records]), 3)

    @cached_property
    def _kept_marks(self) -> dict[str, str]:
        """The marks on the earlier deck's cards that stay in use, by id."""
        since = self.options.since
        if not since:
            return {}
        current = {(card["id"], card["printed"]) for card in self.records}
        kept = (card for card in since.cards if (card.id, card.printed) in current)
        return {card.id: card.edition or since.edition for card in kept}

    def mark_of(self, id: str) -> str:
        """Returns a card's mark. A card that is not printed again keeps its old mark."""
        return self._kept_marks.get(id, self.mark)

    def fields(self, card: Card) -> Fields:
        mark = self.mark_of(card.question.id)
        return card.fields(self.component, mark, verbatim=self.has_own_questions)

    def spare_fields(self, card: Card) -> Fields:
        """A spare is in no printing. Its mark is fixed, so a rebuild need not check it again."""
        return card.fields(self.component, _SPARE_MARK)

    def record(self, card: str) -> dict[str, Any]:
        options = self.options
        settings = {"card": card, "answers": self.answers.value, "seed": options.seed}
        return {
            "edition": self.mark,
            "review_code": self.review_code,
            **settings,
            "choices": self.choices.model_dump(),
            "cards": [{**entry, "edition": self.mark_of(entry["id"])} for entry in self.records],
        }

    def changed(self) -> set[str]:
        """Returns the ids of the cards that are new or changed since the earlier deck."""
        return {card["id"] for card in self.records} - self._kept_marks.keys()

    def withdrawn(self) -> list[str]:
        """Returns the ids of the earlier deck's cards that must be taken out of it."""
        earlier = self.options.since.cards if self.options.since else []
        return [card.id for card in earlier if card.id not in self._kept_marks]

    def tests(self) -> tuple[list[Card], list[Card]]:
        """Returns the before and after tests: the same questions, in another order."""
        by_id = {card.question.id: card for card in self.cards}
        every = [card.question for card in self.cards]
        complete = [question for question in every if question.id not in self.dependent]
        questions = pick(complete or every, TEST_LENGTH, None, lambda q: False)
        tests = []
        for name in ("before", "after"):
            seed = f"{name} {self.options.seed}"
            orders = option_orders(
                questions, replace(self.options, since=None), seed, self.last_stays
            )
            cards = [
                replace(by_id[q.id], order=order)
                for q, order in zip(questions, orders, strict=True)
            ]
            rng = Random(seed)
            tests.append(sorted(cards, key=lambda _: rng.random()))
        return tests[0], tests[1]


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
        and sorted(card.order) == list(range(1, len(question.options) + 1))
        # After an edit, an option that had moved may have to stay in its place.
        and {at for at, was in enumerate(card.order) if was != at + 1} <= set(movable(question))
    }
    return shuffled(questions, seed, kept, last_stays)
