"""What a reader makes of a question file, and what a user can tell it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.diagnostics import Span
from kitpress.quiz.question import Question


@dataclass(frozen=True)
class ReadOptions:
    """Settles what the file itself leaves open."""

    columns: str | None = None  # what each column holds, as in "question,right,wrong"
    key: str | None = None  # how the right answer is given
    sheet: str | None = None
    encoding: str | None = None


class Skipped(NamedTuple):
    """A sound question of a kind that cannot become a card."""

    span: Span
    text: str
    reason: str


@dataclass
class Reading:
    kind: str  # as a user would call it: "Moodle GIFT"
    questions: list[Question] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
