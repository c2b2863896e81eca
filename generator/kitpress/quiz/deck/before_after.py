"""The before and after tests, and whether an update can keep them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from random import Random
from typing import Any

from kitpress.diagnostics import Report
from kitpress.kit.overrides import value_at
from kitpress.quiz.deck.cards import LETTERS, Card
from kitpress.quiz.deck.for_tests import TEST_LENGTH
from kitpress.quiz.deck.groups import Group
from kitpress.quiz.deck.in_print import InPrint
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.orders import can_keep, option_orders
from kitpress.quiz.deck.picking import pick
from kitpress.quiz.deck.record import DeckRecord, TestedQuestion, TestsRecord, fingerprint
from kitpress.quiz.deck.update import unused_code
from kitpress.quiz.question import Question
from kitpress.source import Scalar, scalars

_SAME_QUESTION = 0.6  # the least likeness of its words, for a reworded question


@dataclass(frozen=True)
class Tests:
    """The same questions twice, in another order."""

    before: list[Card]
    after: list[Card]
    code: str  # shows which marking sheet belongs to these tests
    reworded: Sequence[str] = ()  # ids, in tests that an update has kept
    spoilt_by: Sequence[str] = ()  # the ids for which an update could not keep the earlier tests

    def answers(self) -> dict[str, list[dict[str, str | None]]]:
        """Returns the marking sheet as data. An open question has no letter."""
        return {
            name: [{"id": card.question.id, "answer": card.key or None} for card in cards]
            for name, cards in (("before", self.before), ("after", self.after))
        }

    def record(self, in_print: InPrint, groups: Sequence[Group]) -> TestsRecord:
        before, after = (
            [_tested(c, in_print) for c in cards] for cards in (self.before, self.after)
        )
        asked = [group.record(in_print) for group in groups]
        words = _entry_words(in_print)
        return TestsRecord(code=self.code, before=before, after=after, groups=asked, **words)

    def report(self, earlier: DeckRecord, report: Report) -> None:
        """Says whether papers that pupils have filled in can still be marked."""
        span, old_sheet = earlier.span, "with the marking sheet that was printed with them"
        if not earlier.tests:
            message = (
                "this manifest is from an older kitpress, and cannot show whether the tests "
                f"have changed. Their code is now {self.code}"
            )
            report.notice(span, "old-manifest", message, f"mark papers of another code {old_sheet}")
        elif self.spoilt_by:
            message = (
                f"the tests are new, with the code {self.code}, because these questions are "
                f"new, gone or changed too much: {', '.join(self.spoilt_by)}"
            )
            hint = (
                f"mark papers of the code {earlier.tests.code} {old_sheet}, without those questions"
            )
            report.warning(span, "tests-changed", message, hint)
        else:
            message = f"the tests keep their answers and their code, {self.code}"
            reworded = f"check that these still mean the same: {', '.join(self.reworded)}"
            report.notice(span, "tests-kept", message, reworded if self.reworded else "")


def make_tests(
    questions: Sequence[Question],
    cards: Sequence[Card],
    options: DeckOptions,
    last_stays: Container[str],
    in_print: InPrint,
) -> Tests:
    """Returns the earlier deck's tests if their answers still hold, and otherwise new ones.

    `cards` has all that may be asked, and `questions` those that new tests ask.
    """
    deck = options.since or options.like
    earlier = deck.tests if deck else None
    by_id = {str(card.question.id): card for card in cards}
    spoilt_by: list[str] = []
    if earlier:
        papers = [*earlier.before, *earlier.after]
        spoilt = {q.id for q in papers if not _holds(q, by_id.get(q.id), in_print)}
        if options.test_questions:
            spoilt |= {q.id for q in papers} ^ {str(question.id) for question in questions}
        if not (spoilt_by := sorted(spoilt)):
            return _kept(earlier, by_id, in_print)
    as_at_first = needs_first_tests(options)

    def paper(seed: str) -> list[Card]:
        orders = option_orders(questions, replace(options, since=None), seed, last_stays)
        asked = [replace(by_id[q.id], order=o) for q, o in zip(questions, orders, strict=True)]
        rng = Random(seed)
        # Open questions come last, so that the teacher ticks them in one place.
        return sorted(asked, key=lambda card: (not (as_at_first or card.order), rng.random()))

    before, after = paper(f"before {options.seed}"), paper(f"after {options.seed}")
    both = before + after
    printed = _first_fingerprint(both, options, in_print) if as_at_first else _fingerprint(both)
    code = unused_code(printed, 4, [earlier.code] if earlier else [])
    return Tests(before, after, code, spoilt_by=spoilt_by)


def _fingerprint(cards: Sequence[Card]) -> str:
    """Leaves out rewards, translations and local facts: none of them changes the marking."""
    return fingerprint(
        [(c.question.id, c.question.text, c.question.options, c.order, c.key) for c in cards]
    )


def needs_first_tests(options: DeckOptions) -> bool:
    """The first release recorded no tests. Making them as it did gives the same tests again."""
    deck = options.since or options.like
    return bool(deck and not deck.tests and not options.test_questions)


def first_tests(cards: Sequence[Card], dependent: Container[str]) -> list[Question]:
    every = [card.question for card in cards]
    complete = [question for question in every if question.id not in dependent]
    return pick(complete or every, TEST_LENGTH, None, lambda q: False)


def _first_fingerprint(cards: Sequence[Card], options: DeckOptions, in_print: InPrint) -> str:
    facts = dict(options.local.facts) if options.local else {}
    additions = (addition for card in cards for addition in in_print.beyond_facts(card))
    return fingerprint([card.record() for card in cards], facts, *additions)


def _entry_words(in_print: InPrint) -> dict[str, Any]:
    """Returns the letters and labels that the workbook and the form for phones need."""
    kit = in_print.kit

    def said(path: str) -> list[str]:
        found = value_at(kit.words, Scalar(path, kit.span))
        return [] if found is None else [in_print.say(text) for text in scalars(found)]

    labels = {"title": in_print.say(kit.title)}
    labels |= zip(("before", "after"), said("tests.scores"), strict=False)
    for name in ("pupil", "dont_know", "tick", "entry"):
        labels[name] = " ".join(said(f"tests.{name}"))
    return {"letters": said("quiz.letters"), "labels": labels}


def dont_know_place(card: Card) -> int | None:
    """Returns where "I don't know" stands, from 0. After six options, it gets no letter."""
    return len(card.order) if 0 < len(card.order) < len(LETTERS) else None


def _tested(card: Card, in_print: InPrint) -> TestedQuestion:
    place = dont_know_place(card)
    return TestedQuestion(
        id=card.question.id,
        order=[at + 1 for at in card.order],
        words=in_print.words(card),
        right=fingerprint(card.key, in_print.right_answers(card)),
        printed=in_print.fingerprint(card),
        text=in_print.words(card),
        options=in_print.options(card),
        dont_know=None if place is None else LETTERS[place],
        aim=card.question.aim,
    )


def _as_on_paper(card: Card, tested: TestedQuestion) -> Card:
    return replace(card, order=tuple(place - 1 for place in tested.order))


def _holds(old: TestedQuestion, card: Card | None, in_print: InPrint) -> bool:
    """Returns whether the same answer, at the same letter, is still right for this question."""
    if not card or not can_keep(old.order, card.question):
        return False
    new = _tested(_as_on_paper(card, old), in_print)
    # An id may have passed to another question that has the same answer, such as "True".
    likeness = SequenceMatcher(None, old.words, new.words, autojunk=False)
    return old.right == new.right and (old.words == new.words or likeness.ratio() >= _SAME_QUESTION)


def _kept(earlier: TestsRecord, by_id: Mapping[str, Card], in_print: InPrint) -> Tests:
    before, after = (
        [_as_on_paper(by_id[old.id], old) for old in paper]
        for paper in (earlier.before, earlier.after)
    )
    reworded = [q.id for q in earlier.before if q.printed != in_print.fingerprint(by_id[q.id])]
    return Tests(before, after, earlier.code, sorted(reworded))
