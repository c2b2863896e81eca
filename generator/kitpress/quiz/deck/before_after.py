"""The before and after tests, and whether an update can keep them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from random import Random

from kitpress.diagnostics import Report
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.in_print import InPrint
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.orders import can_keep, option_orders
from kitpress.quiz.deck.picking import pick
from kitpress.quiz.deck.record import DeckRecord, TestedQuestion, TestsRecord, fingerprint
from kitpress.quiz.deck.update import unused_code

TEST_LENGTH = 10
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

    def record(self, in_print: InPrint) -> TestsRecord:
        before, after = (
            [_tested(c, in_print) for c in cards] for cards in (self.before, self.after)
        )
        return TestsRecord(code=self.code, before=before, after=after)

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
                f"gone or have changed too much: {', '.join(self.spoilt_by)}"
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
    cards: Sequence[Card],
    options: DeckOptions,
    last_stays: Container[str],
    dependent: Container[str],
    in_print: InPrint,
) -> Tests:
    """Returns the earlier deck's tests if their answers still hold, and otherwise new ones."""
    deck = options.since or options.like
    earlier = deck.tests if deck else None
    by_id = {str(card.question.id): card for card in cards}
    spoilt_by: list[str] = []
    if earlier:
        papers = [*earlier.before, *earlier.after]
        spoilt_by = sorted({q.id for q in papers if not _holds(q, by_id.get(q.id), in_print)})
        if not spoilt_by:
            return _kept(earlier, by_id, in_print)
    every = [card.question for card in cards]
    complete = [question for question in every if question.id not in dependent]
    questions = pick(complete or every, TEST_LENGTH, None, lambda q: False)

    def paper(seed: str) -> list[Card]:
        orders = option_orders(questions, replace(options, since=None), seed, last_stays)
        asked = [replace(by_id[q.id], order=o) for q, o in zip(questions, orders, strict=True)]
        rng = Random(seed)
        return sorted(asked, key=lambda _: rng.random())

    before, after = paper(f"before {options.seed}"), paper(f"after {options.seed}")
    printed = _fingerprint(before + after, options, in_print)
    code = unused_code(printed, 4, [earlier.code] if earlier else [])
    return Tests(before, after, code, spoilt_by=spoilt_by)


def _fingerprint(cards: Sequence[Card], options: DeckOptions, in_print: InPrint) -> str:
    facts = dict(options.local.facts) if options.local else {}
    # An older kitpress counted every fact. Doing the same gives its unchanged tests their code.
    if not (options.since and options.since.is_from_older_version):
        quoted = {name for card in cards for name in facts_in(card.question)}
        facts = {name: fact for name, fact in facts.items() if name in quoted}
    additions = (addition for card in cards for addition in in_print.beyond_facts(card))
    return fingerprint([card.record() for card in cards], facts, *additions)


def _tested(card: Card, in_print: InPrint) -> TestedQuestion:
    return TestedQuestion(
        id=card.question.id,
        order=[at + 1 for at in card.order],
        words=in_print.words(card),
        right=fingerprint(card.key, in_print.right_answers(card)),
        printed=in_print.fingerprint(card),
        text=in_print.words(card),
        options=in_print.options(card),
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
