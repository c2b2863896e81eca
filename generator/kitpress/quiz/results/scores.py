"""Pairs the papers and scores them. What it returns holds no pupil code and no small group."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from kitpress.quiz.results.marking import TESTS, Item, Marking
from kitpress.quiz.results.papers import TICK, Paper
from kitpress.quiz.results.privacy import SMALLEST_GROUP, ShownGroups, age_bands
from kitpress.quiz.results.statistics import paired_interval

NOT_GIVEN, OTHERS = "Not given", "All others"
# An earlier table is preferred, if two of them cannot both be shown in full.
_GROUP_ORDER = ("site", "sex", "disability", "age", "class")
_MOST_TO_TEACH = 5


class Pair(NamedTuple):
    before: Paper
    after: Paper


@dataclass(frozen=True)
class Score:
    """The mean shares of some pupils, over some questions."""

    pairs: int
    before: float
    after: float
    gain: float
    interval: tuple[float, float] | None
    passed_before: float
    passed_after: float


@dataclass(frozen=True)
class Answers:
    """How a question was answered on one of the tests."""

    item: Item
    number: int  # on that paper
    right: float  # or ticked, for an open question
    not_known: float  # blank, or "I don't know"
    wrong: tuple[str, ...]  # the commonest wrong answer as letters, or each of those that tie
    wrong_share: float


class QuestionScore(NamedTuple):
    before: Answers
    after: Answers

    @property
    def is_open(self) -> bool:
        return self.after.item.answer is None


@dataclass(frozen=True)
class Results:
    marking: Marking
    pass_mark: int  # per cent
    pairs: int
    only_before: int
    only_after: int
    overall: Score | None  # None if there are no pairs
    # The rest is empty if there are too few pairs.
    blanks: int = 0
    right_answers: Sequence[tuple[int, int]] = ()  # each pair's counts, in order of size
    groups: Sequence[tuple[str, dict[str, Score]]] = ()  # a table that is not shown has no rows
    aims: Sequence[tuple[str, Score]] = ()
    questions: Sequence[QuestionScore] = ()

    @property
    def unmatched(self) -> int:
        return self.only_before + self.only_after

    @property
    def keyed(self) -> int:
        return len(keyed_ids(self.marking))

    @property
    def below_pass_mark(self) -> list[QuestionScore]:
        """The questions that too few got right after the lessons, the weakest first."""
        weak = (each for each in self.questions if each.after.right < self.pass_mark / 100)
        return sorted(weak, key=lambda each: each.after.right)

    @property
    def teach_again(self) -> list[QuestionScore]:
        return self.below_pass_mark[:_MOST_TO_TEACH]


def keyed_ids(marking: Marking) -> list[str]:
    return [item.id for item in marking.before if item.answer]


def score_papers(papers: Sequence[Paper], marking: Marking, pass_mark: int) -> Results:
    before, after = (
        {(paper.site, paper.pupil): paper for paper in papers if paper.test == test}
        for test in TESTS
    )
    pairs = [Pair(before[key], after[key]) for key in sorted(before.keys() & after.keys())]
    counts = (len(pairs), len(before) - len(pairs), len(after) - len(pairs))
    keyed = keyed_ids(marking)
    right = _right_answers(pairs, marking, keyed)
    overall = _score(right, len(keyed), pass_mark) if pairs else None
    if len(pairs) < SMALLEST_GROUP:
        return Results(marking, pass_mark, *counts, overall)
    groups = [
        (name, {v: _score([right[n] for n in ns], len(keyed), pass_mark) for v, ns in rows.items()})
        for name, rows in _group_tables(pairs)
    ]
    by_aim = defaultdict(list)
    for item in marking.before:
        if item.aim and item.answer:
            by_aim[item.aim].append(item.id)
    aims = [
        (aim, _score(_right_answers(pairs, marking, by_aim[aim]), len(by_aim[aim]), pass_mark))
        for aim in dict.fromkeys([*marking.aims, *by_aim])
        if aim in by_aim
    ]
    later = {item.id: (item, number) for number, item in enumerate(marking.after, 1)}
    questions = [
        QuestionScore(
            _answers(item, number, [pair.before for pair in pairs]),
            _answers(*later[item.id], [pair.after for pair in pairs]),
        )
        for number, item in enumerate(marking.before, 1)
        # An open question that was not entered is left out, and is not shown as 0% right.
        if item.answer or all(item.id in paper.answers for pair in pairs for paper in pair)
    ]
    blanks = sum(not paper.answers.get(id) for pair in pairs for paper in pair for id in keyed)
    return Results(
        marking, pass_mark, *counts, overall, blanks, sorted(right), groups, aims, questions
    )


def _right_answers(
    pairs: Sequence[Pair], marking: Marking, ids: Sequence[str]
) -> list[tuple[int, int]]:
    """Counts each pair's right answers to these questions. Each paper has its own key."""
    keys = {
        test: [(item.id, item.answer) for item in marking.items(test) if item.id in ids]
        for test in TESTS
    }

    def count(paper: Paper) -> int:
        return sum(paper.answers.get(id) == answer for id, answer in keys[paper.test])

    return [(count(pair.before), count(pair.after)) for pair in pairs]


def _score(right: Sequence[tuple[int, int]], questions: int, pass_mark: int) -> Score:
    before, after = zip(*right, strict=True)
    gains = [late - early for early, late in right]
    interval = paired_interval(gains)
    return Score(
        len(right),
        fmean(before) / questions,
        fmean(after) / questions,
        fmean(gains) / questions,
        (interval[0] / questions, interval[1] / questions) if interval else None,
        fmean(100 * count >= pass_mark * questions for count in before),
        fmean(100 * count >= pass_mark * questions for count in after),
    )


def _answers(item: Item, number: int, papers: Sequence[Paper]) -> Answers:
    given = Counter(paper.answers.get(item.id, "") for paper in papers)
    right = given.pop(item.answer or TICK, 0)
    not_known = given.pop("", 0) + given.pop(item.dont_know or "", 0)
    most = max(given.values(), default=0) if item.answer else 0
    wrong = tuple(sorted(letters for letters, count in given.items() if count == most))
    total = len(papers)
    return Answers(item, number, right / total, not_known / total, wrong, most / total)


def _group_tables(pairs: Sequence[Pair]) -> Iterator[tuple[str, dict[str, list[int]]]]:
    """Yields each kind of group, with the pupils of each row that may be shown."""
    # A pupil may have a birthday or change class between the tests. The first paper counts.
    groups = [{**pair.after.groups, **pair.before.groups} for pair in pairs]
    names = {name for own in groups for name in own}
    shown = ShownGroups(len(pairs))
    for name in (*filter(names.__contains__, _GROUP_ORDER), *sorted(names - {*_GROUP_ORDER})):
        by_value: dict[str, list[int]] = {}
        for pupil, own in enumerate(groups):
            by_value.setdefault(own.get(name, NOT_GIVEN), []).append(pupil)
        by_value = dict(sorted(by_value.items(), key=lambda pair: _natural_order(pair[0])))
        if name == "age":
            by_value = age_bands(by_value)
        safe = shown.admit({value: own for value, own in by_value.items() if value != OTHERS})
        rows = {value: own for value, own in by_value.items() if value in safe}
        others = [pupil for value, own in by_value.items() if value not in safe for pupil in own]
        yield name, (rows | {OTHERS: others} if rows and others else rows)


def _natural_order(value: str) -> tuple[bool, str]:
    """Puts School 9 before School 10."""
    return value == NOT_GIVEN, re.sub(r"\d+", lambda n: n[0].zfill(12), value.casefold())
