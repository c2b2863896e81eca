"""Incoming questions that would change a bank's, and what the user chooses for each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from kitpress.diagnostics import Report
from kitpress.quiz.forms import form_of
from kitpress.quiz.merge import BankEditor
from kitpress.quiz.question import Question
from kitpress.source import File, Scalar

# A file that has none of these leaves the bank's as they are.
_DETAILS = {
    **{name: name for name in ("explanation", "topic", "level", "aim", "picture")},
    "sources": "source",
}


class Conflict(NamedTuple):
    old: Question
    new: Question
    changed: list[str] | None  # the keys; none if the two may be different questions
    choice: str | None

    @property
    def choices(self) -> tuple[str, ...]:
        """A bank cannot ask the same twice, so such a pair cannot both stay."""
        return ("keep", "replace", *["both"] * (self.old.identity != self.new.identity))

    def as_json(self) -> dict[str, Any]:
        old, new = (form_of(question).model_dump() for question in (self.old, self.new))
        if self.changed is not None:
            new |= {name: old[name] for name, key in _DETAILS.items() if key not in self.changed}
        return {"old": old, "new": new, "choices": self.choices, "choice": self.choice}


def find_conflicts(
    bank: File, incoming: Sequence[Question], chosen: Mapping[str, str]
) -> list[Conflict]:
    """`chosen` holds the user's choices, by the ids of the incoming questions."""
    editor = BankEditor(bank)
    editor.merge(incoming, Report())  # any other clash is found again by the real merge
    conflicts = []
    for new in incoming:
        if id := editor.merged.rivals.get(new.id):
            conflict = Conflict(editor.originals[id], new, editor.merged.changed.get(id), None)
            choice = chosen.get(new.id)
            conflicts.append(
                conflict._replace(choice=choice if choice in conflict.choices else None)
            )
    return conflicts


def settle(
    incoming: Sequence[Question], conflicts: Sequence[Conflict], ids_in_bank: Sequence[str]
) -> tuple[list[Question], dict[str, str | None]]:
    """Returns the questions to merge, and their matches. With no choice yet, the bank's stays."""
    by_id = {conflict.new.id: conflict for conflict in conflicts}
    in_bank = {id.casefold() for id in ids_in_bank}
    taken = in_bank | {question.id.casefold() for question in incoming}
    questions: list[Question] = []
    matches: dict[str, str | None] = {}
    for question in incoming:
        if not (conflict := by_id.get(question.id)):
            questions.append(question)
        elif conflict.choice == "replace":
            questions.append(question)
            matches[question.id] = conflict.old.id
        elif conflict.choice == "both":
            id = str(question.id)
            if id.casefold() in in_bank:
                ids = (f"{question.id}-{number}" for number in count(2))
                id = next(free for free in ids if free.casefold() not in taken)
            questions.append(replace(question, id=Scalar(id, question.id.span)))
            matches[id] = None
    return questions, matches
