"""A deck: its cards, their marks, its tests, and what has changed since an earlier one."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kitpress.choices import FLIPCHART, AnswerPlace
from kitpress.diagnostics import Report, Span
from kitpress.quiz.deck.before_after import Tests, first_tests, make_tests, needs_first_tests
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.groups import Group
from kitpress.quiz.deck.in_print import InPrint
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.own_language import by_language, printed_languages
from kitpress.quiz.deck.record import CardRecord, Choices, fingerprint, short_code
from kitpress.quiz.deck.update import Update
from kitpress.quiz.question import Question
from kitpress.source import Fields

_SPARE_MARK = "XXX"


@dataclass(frozen=True)
class Deck:
    component: str
    span: Span
    options: DeckOptions
    cards: list[Card]
    spares: list[Card]  # the rest of the kit's own bank, checked but not printed
    bank: list[Card]  # every question, picked or not
    resized: bool  # whether the user's choices, not the kit, gave its size
    choices: Choices
    last_stays: Container[str]  # the ids of the questions whose last option is never moved
    dependent: Container[str]  # and of those that need more than their own card
    tested: list[Question]  # what new tests would ask
    off_cards: list[Card]  # the questions that tests may ask, although they are on no card
    groups: list[Group]
    in_print: InPrint
    review_code: str = ""  # changes with any question of the bank, in the printed languages
    reviewers: str = ""  # who the print names, once all of it is approved

    @property
    def answers(self) -> AnswerPlace:
        place = self.options.answers or AnswerPlace.FACE
        return AnswerPlace.BACK if (self.card, place) == (FLIPCHART, AnswerPlace.FACE) else place

    @property
    def card(self) -> str | None:
        """The size of card that was chosen, now or for the deck that this one updates."""
        return self.options.card or (self.options.since.card if self.options.since else None)

    @property
    def has_own_questions(self) -> bool:
        """Whether the facilitator's questions stand in place of the kit's, or before them."""
        return self.options.questions is not None

    def ids_with_aim(self, aim: str) -> list[str]:
        return [str(card.question.id) for card in self.cards if card.question.aim == aim]

    @cached_property
    def records(self) -> list[CardRecord]:
        return [self._record(card) for card in self.cards]

    def _record(self, card: Card) -> CardRecord:
        local = self.options.local.facts if self.options.local else {}
        facts = [local.get(name) for name in sorted(facts_in(card.question))]
        entry = card.record(self.answers, facts, *self.in_print.beyond_facts(card))
        around = {"labels": self.in_print.labels(card), "words": self.in_print.words(card)}
        return CardRecord.model_validate(entry | around)

    @cached_property
    def update(self) -> Update | None:
        """How the cards differ from those of the earlier deck, if there is one."""
        if not (earlier := self.options.since):
            return None
        in_print = self.in_print
        unrecorded = frozenset(
            card.question.id
            for card in (self.cards if earlier.is_from_older_version else ())
            if in_print.is_translated or in_print.beyond_facts(card)
        )
        return Update(earlier, self.records, in_print.kit.languages, self.card, unrecorded)

    @cached_property
    def mark(self) -> str:
        """The mark of the cards that are printed now."""
        # In the source language, labels stay out, so that a deck keeps the mark it always had.
        labels = [card.labels for card in self.records if self.in_print.is_translated]
        printed = fingerprint([card.printed for card in self.records], *labels)
        return self.update.mark(printed) if self.update else short_code(printed, 3)

    def mark_of(self, id: str) -> str:
        """Returns a card's mark. A card that is not printed again keeps its old mark."""
        return self.update.kept_marks.get(id, self.mark) if self.update else self.mark

    @cached_property
    def tests(self) -> Tests:
        cards, tested = [*self.cards, *self.off_cards], self.tested
        if needs_first_tests(self.options):
            tested = first_tests(self.cards, self.dependent)
        return make_tests(tested, cards, self.options, self.last_stays, self.in_print)

    @property
    def printed(self) -> list[Card]:
        """Every question that is in print, on a card or only in the tests."""
        on_cards = {card.question.id for card in self.cards}
        return [*self.cards, *(c for c in self.tests.before if c.question.id not in on_cards)]

    def places(self) -> dict[str, Any]:
        """Returns what becomes of each question in this printing, for a front end to show."""
        languages, bank = printed_languages(self.in_print.kit), [c.question for c in self.bank]
        others = {
            question.id: language
            for language, questions in by_language(bank, languages[0])
            for question in questions
            if language not in languages
        }
        places = {
            question.id: "other-language" if question.id in others else "spare" for question in bank
        }
        places |= {card.question.id: "test" for card in self.printed}
        places |= {card.question.id: "card" for card in self.cards}
        own = sum(self.in_print.verbatim or card.question.first for card in self.cards)
        return {"places": places, "languages": others, "language": languages[0], "own": own}

    def added(self) -> dict[str, Fields]:
        """Returns by id the printed questions that a user added to the kit's own."""
        return {card.question.id: self.fields(card) for card in self.printed if card.question.first}

    def fields(self, card: Card) -> Fields:
        mark = self.mark_of(card.question.id)
        return card.fields(self.component, mark, verbatim=self.in_print.verbatim)

    def spare_fields(self, card: Card) -> Fields:
        """A spare is in no printing. Its mark is fixed, so a rebuild need not check it again."""
        return card.fields(self.component, _SPARE_MARK)

    def record(self, card: str) -> dict[str, Any]:
        options = self.options
        settings = {"card": card, "answers": self.answers.value, "seed": options.seed}
        marks = options.since.all_marks if options.since else []
        return {
            "edition": self.mark,
            "earlier_editions": [mark for mark in marks if mark != self.mark],
            "review_code": self.review_code,
            **settings,
            "choices": self.choices.model_dump(),
            "local": options.local.record().model_dump() if options.local else None,
            "cards": [
                {**entry.model_dump(exclude_none=True), "edition": self.mark_of(entry.id)}
                for entry in self.records
            ],
            "tests": self.tests.record(self.in_print, self.groups).model_dump(),
        }

    def report_update(self, report: Report, is_list: bool) -> None:
        if self.update:
            self.update.report(report, is_list)
            self.tests.report(self.update.earlier, report)
