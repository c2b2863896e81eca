"""How the questions of one kit differ from those of another."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from kitpress.diagnostics import Span
from kitpress.kit import Kit
from kitpress.quiz.in_kit import deck_of
from kitpress.quiz.question import Question


class Difference(NamedTuple):
    kind: Literal["added", "removed", "reworded"]
    words: str
    span: Span


def differences(old: Kit, new: Kit) -> Iterator[Difference]:
    before, after = _by_id(old), _by_id(new)
    for id, question in (before | after).items():
        if id not in before:
            yield Difference("added", question.subject.words, question.span)
        elif id not in after:
            yield Difference("removed", question.subject.words, question.span)
        elif replace(before[id], span=question.span) != question:
            yield Difference("reworded", question.subject.words, question.span)


def words_of(kit: Kit, ids: Iterable[str]) -> list[str]:
    """Returns what the kit's questions with these ids ask."""
    return [question.subject.words for question in filter(None, map(_by_id(kit).get, ids))]


def _by_id(kit: Kit) -> dict[str, Question]:
    deck = deck_of(kit)
    return {str(card.question.id): card.question for card in deck.bank} if deck else {}
