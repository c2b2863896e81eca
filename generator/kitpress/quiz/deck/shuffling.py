"""Orders each question's options, so that the right answers spread evenly over the letters."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import groupby
from random import Random
from typing import TypeAlias

from kitpress.quiz.deck.references import names_options
from kitpress.quiz.question import Question, plain
from kitpress.quiz.words import Phrases, Words, from_words, words_for

Order: TypeAlias = tuple[int, ...]  # for each place on the card, the option's place in the file

_NUMBER = re.compile(r"\d+")


@from_words
def _about_the_others(words: Words) -> Phrases:
    """Finds "all of the above", "none of these" and "both"."""
    return words.phrases("about-others")


@from_words
def _true_words(words: Words) -> frozenset[str]:
    return frozenset(plain(true) for true, _ in words.pairs("true-false") + words.pairs("yes-no"))


def movable(question: Question, last_stays: bool = False) -> list[int]:
    """Returns the positions of the options that may be shuffled."""
    with words_for(question.span.file):
        return _movable(question, last_stays)


def _movable(question: Question, last_stays: bool) -> list[int]:
    options = question.options
    plains = [plain(option) for option in options]
    if len(options) == 2 and not _true_words().isdisjoint(plains):
        return []
    if names_options(question) or _has_typed_letters(options):
        return []
    about_others = [at for at, text in enumerate(plains) if _about_the_others().search(text)]
    # "Above" means the same only while the same options stay above it.
    free = list(range(about_others[0] if about_others else len(options) - last_stays))
    return [] if all(_NUMBER.search(options[at]) for at in free) else free


def _has_typed_letters(options: Sequence[str]) -> bool:
    """Whether the options begin with "A.", "B." and so on, and so must stay at those letters."""
    pairs = zip("abcdef", options, strict=False)
    return all(re.match(rf"(?i)\(?{letter} ?[.)]", option) for letter, option in pairs)


def shuffled(
    questions: Sequence[Question],
    seed: str,
    kept: Mapping[str, Order] = {},
    last_stays: Container[str] = (),
) -> list[Order]:
    """Returns an order for each question. Those in `kept`, by id, stay as they were printed."""
    orders = [kept.get(question.id, tuple(range(len(question.options)))) for question in questions]
    places: list[list[int]] = []
    for file, of_file in groupby(questions, lambda question: question.span.file):
        with words_for(file):  # once for each file, because it looks at the disk
            places += ([] if q.id in kept else _movable(q, q.id in last_stays) for q in of_file)
    right_at: defaultdict[int, Counter[int]] = defaultdict(Counter)  # by the number of options
    turns = Random(f"turns {seed}")
    # Count the fixed questions first. Take the rest at random, or the key would read ABCABC.
    for at in sorted(range(len(questions)), key=lambda at: (bool(places[at]), turns.random())):
        question, free = questions[at], places[at]
        rights = [
            place for place, option in enumerate(question.options) if option in question.answers
        ]
        counts = right_at[len(question.options)]
        if free:
            rng = Random(f"options {seed} {at}")
            order = sorted(free, key=lambda _: rng.random())
            if len(rights) == 1 and rights[0] in free:
                rarest = min(free, key=lambda place: (counts[place], rng.random()))
                order.remove(rights[0])
                order.insert(rarest, rights[0])
            orders[at] = (*order, *range(len(free), len(question.options)))
        counts.update(orders[at].index(right) for right in rights)
    return orders
