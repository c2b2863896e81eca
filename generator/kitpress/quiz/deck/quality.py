"""Warns about questions that can be printed, but would teach badly."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from kitpress.diagnostics import Report, Span
from kitpress.quiz.question import Question, plain

_ALIKE = 0.8  # the share of their words that two questions have in common
_MOST_WARNINGS = 20
_MOST_COMPARED = 50  # earlier questions with the same rare word; this keeps a large bank fast
_FEWEST_TO_JUDGE = 8
_EAST_ASIAN = re.compile("[^\x00-\u2fff]")
_WORD = re.compile(r"[^\s.,;:?!'\"()“”؟،]+")


def check_quality(questions: Sequence[Question], span: Span, report: Report) -> None:
    for first, second in islice(_near_duplicates(questions), _MOST_WARNINGS):
        message = f"{second.subject} is nearly the same as {first.subject} at {first.span}"
        hint = "remove one, unless you want both"
        report.warning(second.span, "near-duplicate", message, hint, subject=second.subject)
    single = [q for q in questions if len(q.answers) == 1 and len(q.options) > 2]
    longest = sum(
        all(len(option) < len(q.answers[0]) for option in q.options if option not in q.answers)
        for q in single
    )
    if len(single) >= _FEWEST_TO_JUDGE and longest >= 0.75 * len(single):
        message = f"the right answer is the longest option in {longest} of {len(single)} questions"
        hint = "make the wrong options just as long, so that players cannot guess"
        report.warning(span, "longest-is-right", message, hint)


def _words(question: Question) -> frozenset[str]:
    text = plain(" ".join((question.text, *question.answers)))
    words = _WORD.findall(text)
    if len(words) * 12 < len(text) or _EAST_ASIAN.search(text):  # no spaces between words
        return frozenset(a + b for a, b in pairwise(text))
    return frozenset(words)


def _near_duplicates(questions: Sequence[Question]) -> Iterator[tuple[Question, Question]]:
    """Finds pairs of similar questions. Such a pair must share one of its rarest words."""
    sets = [_words(question) for question in questions]
    frequency = Counter(word for words in sets for word in words)
    having: defaultdict[str, list[int]] = defaultdict(list)
    for at, words in enumerate(sets):
        rare = sorted(sorted(words), key=frequency.__getitem__)
        rare = rare[: len(words) - math.ceil(_ALIKE * len(words)) + 1]
        for other in sorted({n for word in rare for n in having[word][-_MOST_COMPARED:]}):
            first, second = questions[other], questions[at]
            common = len(words & sets[other])
            alike = common >= _ALIKE * (len(words) + len(sets[other]) - common)
            if (
                alike
                and first.pictures == second.pictures
                and plain(first.text) != plain(second.text)
            ):
                yield first, second
                break
        for word in rare:
            having[word].append(at)
