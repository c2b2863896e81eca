"""Makes a deck: picks the questions, orders their options, and deals the rewards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from random import Random
from typing import Any

from kitpress.diagnostics import Report, Span, fault
from kitpress.kit.deck.cards import Card
from kitpress.kit.deck.local import facts_in
from kitpress.kit.deck.options import DeckOptions
from kitpress.kit.deck.picking import asked, eligible, pick
from kitpress.kit.deck.quality import check_quality
from kitpress.kit.deck.record import fingerprint, mark
from kitpress.kit.deck.rewards import deal, read_rewards
from kitpress.kit.deck.shuffling import Order, shuffled
from kitpress.kit.files import KitFiles
from kitpress.kit.message import with_ids
from kitpress.kit.questions import Question, read_bank
from kitpress.kit.schema import QuizSchema
from kitpress.source import Fields, Scalar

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

    @cached_property
    def records(self) -> list[dict[str, Any]]:
        local = self.options.local.facts if self.options.local else {}
        return [
            card.record(
                self.options.answers, [local[name] for name in sorted(facts_in(card.question))]
            )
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
        return card.fields(self.component, self.edition_of(card.question.id))

    def record(self, card: str) -> dict[str, Any]:
        options = self.options
        settings = {"card": card, "answers": options.answers, "seed": options.seed}
        return {
            "edition": self.edition,
            "review_code": self.review_code,
            **settings,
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
            orders = _orders(questions, replace(self.options, since=None), seed)
            cards = [
                replace(by_id[q.id], order=own) for q, own in zip(questions, orders, strict=True)
            ]
            rng = Random(seed)
            tests.append(sorted(cards, key=lambda _: rng.random()))
        return tests[0], tests[1]


def make_deck(
    component: Scalar, quiz: QuizSchema, options: DeckOptions, files: KitFiles, report: Report
) -> Deck:
    own_bank = options.questions is None
    if options.questions is None:
        bank, span = (
            read_bank(files.yaml(quiz.bank, quiz.bank.span, report), report),
            quiz.bank.span,
        )
    else:
        bank = list(options.questions)
        span = Span(bank[0].span.file) if bank else component.span
    usable = eligible(bank, options, (quiz.levels or ()) if own_bank else (), span, report)
    table = read_rewards(quiz.rewards or [], report)
    designed = sum(copies for _, copies in table) or quiz.count
    if quiz.count not in (None, designed):
        message = f"{component} asks for {quiz.count} cards, but its rewards are for {designed}"
        hint = "leave `count` out: the rewards give the size of the deck"
        report.error(component.span, "wrong-count", message, hint)
    narrowed = bool(not own_bank or options.topics or options.levels or options.exclude)
    count = _size(len(usable), designed, options.count, narrowed, span, report)

    earlier = {card.id: card for card in options.since.cards} if options.since else {}
    picked = pick(usable, count, options.seed, lambda q: q.id in earlier or bool(facts_in(q)))
    check_quality(picked, span, report)
    ids = [question.id for question in picked]
    kept = {id: card.reward for id, card in earlier.items()}
    rewards = [with_ids(one, f"{component}.reward") for one, _ in table]
    dealt: Sequence[Fields | None] = [None] * len(picked)
    if table and picked:
        dealt = deal([(one, n) for one, (_, n) in zip(rewards, table, strict=True)], ids, kept)

    pictures = {}
    for question in bank:
        if question.picture:
            with report.gathering():
                pictures[question.id] = files.attach(question.picture)

    def card(question: Question, order: Order | None, reward: Fields | None) -> Card:
        order = order or tuple(range(len(question.options)))
        return Card(question, order, pictures.get(question.id, ""), reward)

    cards = list(map(card, picked, _orders(picked, options, str(options.seed or 0)), dealt))
    in_deck = set(ids)
    rest = [question for question in usable if question.id not in in_deck] if own_bank else []
    spares = [card(q, None, reward) for q, reward in zip(rest, cycle(dealt or [None]))]
    local = options.local.facts if options.local else {}
    review = mark(fingerprint([card(q, None, None).content() for q in bank], local), 8)
    return Deck(
        str(component), span, options, cards, spares, review, narrowed or bool(options.count)
    )


def _size(
    usable: int,
    designed: int | None,
    asked_for: int | None,
    narrowed: bool,
    span: Span,
    report: Report,
) -> int:
    wanted = asked_for or designed or usable
    if usable < wanted and usable and narrowed and not asked_for:
        message = f"only {usable} questions can be used, and the game is made for {designed}"
        report.warning(span, "small-deck", message, "add questions, or they will soon repeat")
    elif usable < max(wanted, 1) and not report.errors:
        message = f"the deck needs {max(wanted, 1)} questions, but only {usable} can be used"
        hint = "add questions, allow more topics or levels, or ask for a smaller --count"
        raise fault(span, "too-few-questions", message, hint)
    elif usable > wanted and narrowed and not asked_for:
        message = f"the deck takes {wanted} of the {usable} questions, spread over their topics"
        report.notice(span, "picked", message, f"to print them all, add --count {usable}")
    return min(usable, wanted)


def _orders(questions: Sequence[Question], options: DeckOptions, seed: str) -> list[Order]:
    if not options.shuffle:
        return [tuple(range(len(question.options))) for question in questions]
    earlier = {card.id: card for card in options.since.cards} if options.since else {}
    kept = {
        str(question.id): tuple(place - 1 for place in card.order)
        for question in questions
        if (card := earlier.get(question.id))
        and card.question == asked(question)
        and sorted(card.order) == list(range(1, len(question.options) + 1))
    }
    return shuffled(questions, seed, kept)
