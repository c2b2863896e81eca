"""A deck: its cards, their marks, its tests, and what has changed since an earlier one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from kitpress.choices import AnswerPlace
from kitpress.diagnostics import Span
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.picking import asked, pick
from kitpress.quiz.deck.record import Choices, fingerprint, mark
from kitpress.quiz.deck.shuffling import Order, movable, shuffled
from kitpress.quiz.question import Question
from kitpress.source import Fields

TEST_LENGTH = 10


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
    def edition(self) -> str:
        return mark(fingerprint([record["printed"] for record in self.records]), 3)

    @cached_property
    def _kept_editions(self) -> dict[str, str]:
        """By id, the marks on the earlier deck's cards that stay in use."""
        since = self.options.since
        if not since:
            return {}
        current = {(one["id"], one["printed"]) for one in self.records}
        kept = (card for card in since.cards if (card.id, card.printed) in current)
        return {card.id: card.edition or since.edition for card in kept}

    def edition_of(self, id: str) -> str:
        """A card that is not printed again keeps the mark that it has."""
        return self._kept_editions.get(id, self.edition)

    def fields(self, card: Card) -> Fields:
        edition = self.edition_of(card.question.id)
        return card.fields(self.component, edition, verbatim=self.has_own_questions)

    def record(self, card: str) -> dict[str, Any]:
        options = self.options
        settings = {"card": card, "answers": self.answers.value, "seed": options.seed}
        return {
            "edition": self.edition,
            "review_code": self.review_code,
            **settings,
            "choices": self.choices.model_dump(),
            "cards": [{**one, "edition": self.edition_of(one["id"])} for one in self.records],
        }

    def changed(self) -> set[str]:
        """The ids of the cards that the earlier deck does not have as they now are."""
        return {one["id"] for one in self.records} - self._kept_editions.keys()

    def withdrawn(self) -> list[str]:
        """The ids of the earlier deck's cards that must be taken out of it."""
        earlier = self.options.since.cards if self.options.since else []
        return [card.id for card in earlier if card.id not in self._kept_editions]

    def tests(self) -> tuple[list[Card], list[Card]]:
        """The same questions for before and after, in another order and with other letters."""
        by_id = {card.question.id: card for card in self.cards}
        questions = pick([card.question for card in self.cards], TEST_LENGTH, None, lambda q: False)
        tests = []
        for name in ("before", "after"):
            seed = f"{name} {self.options.seed}"
            orders = option_orders(questions, replace(self.options, since=None), seed)
            cards = [
                replace(by_id[q.id], order=own) for q, own in zip(questions, orders, strict=True)
            ]
            rng = Random(seed)
            tests.append(sorted(cards, key=lambda _: rng.random()))
        return tests[0], tests[1]


def option_orders(questions: Sequence[Question], options: DeckOptions, seed: str) -> list[Order]:
    if not options.shuffle:
        return [tuple(range(len(question.options))) for question in questions]
    earlier = {card.id: card for card in options.since.cards} if options.since else {}
    kept = {
        str(question.id): tuple(place - 1 for place in card.order)
        for question in questions
        if (card := earlier.get(question.id))
        and card.question == asked(question)
        and sorted(card.order) == list(range(1, len(question.options) + 1))
        # An edit may have tied an option to its place since.
        and {at for at, was in enumerate(card.order) if was != at + 1} <= set(movable(question))
    }
    return shuffled(questions, seed, kept)
