"""What the readers find in question files: questions, rows that are left out, and guesses."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from kitpress.diagnostics import Diagnostic, Span
from kitpress.quiz.question import Question

if TYPE_CHECKING:
    from kitpress.source.sheets import Row

# The option that settles each kind of doubt.
DOUBTS = {
    "ambiguous-key": "key",
    "no-keys": "key",
    "unclear-columns": "columns",
    "bad-columns": "columns",
    "unclear-sheet": "sheet",
}
# After these errors, other rows may have been read wrongly too.
_ABOUT_THE_FILE = {*DOUBTS, "second-header"}
_GOOD_KEYS_FOR_A_GUESS = 9  # for each bad one


class Place(NamedTuple):
    """A row of a table, or a place in a text."""

    file: str
    sheet: str
    line: int
    column: int = 0  # JSON and XML can have many questions on one line


def place_of(span: Span) -> Place:
    return Place(
        span.file, span.cell.rpartition("!")[0], span.line, 0 if span.cell else span.column
    )


class Guess(NamedTuple):
    """A value that a reader chose for one of the ReadOptions, because none was given."""

    option: str
    value: str
    span: Span


class Skipped(NamedTuple):
    """A question that has no mistake, but is of a kind that cannot become a card."""

    span: Span
    text: str
    reason: str
    code: str = "not-for-a-card"  # the reason, for the studio to put in its own words


class Rejected(NamedTuple):
    """A row that has errors. The other rows can be used without it."""

    span: Span
    text: str  # empty if it could not be read
    errors: list[Diagnostic]
    question: Question | None  # if it was read; its key may be wrong


@dataclass
class SheetTable:
    """A sheet's rows, and what the reader took each column for."""

    name: str
    header: "Row | None"
    rows: "list[Row]"
    roles: list[str] = field(default_factory=list)


@dataclass
class Reading:
    kind: str  # as a user would call it: "Moodle GIFT"
    questions: list[Question] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    rejected: dict[Place, Rejected] = field(default_factory=dict)
    file_errors: list[Diagnostic] = field(default_factory=list)  # no row can be trusted after these
    guesses: list[Guess] = field(default_factory=list)
    tables: list[SheetTable] = field(default_factory=list)
    # For an error on a line that holds none of a question's values: where that question starts.
    belongs_to: dict[Span, Span] = field(default_factory=dict)

    @property
    def doubt(self) -> Diagnostic | None:
        """The first error that one of the ReadOptions would settle."""
        return next((error for error in self.file_errors if error.code in DOUBTS), None)

    @property
    def can_skip(self) -> bool:
        """Whether there are questions that can be trusted, once the rejected rows are left out."""
        # If most keys name no option, the few that do may fit by chance.
        errors = (error for row in self.rejected.values() for error in row.errors)
        bad_keys = sum(error.code == "bad-key" for error in errors)
        # Fewer are enough to show that a guess at the columns is wrong.
        guessed = any(guess.option == "columns" for guess in self.guesses)
        needed = bad_keys * (_GOOD_KEYS_FOR_A_GUESS if guessed else 1)
        return not self.file_errors and len(self.questions) >= max(needed, 1)

    def extend(self, other: "Reading") -> None:
        self.questions += other.questions
        self.skipped += other.skipped
        self.file_errors += other.file_errors
        self.guesses += other.guesses
        self.tables += other.tables
        self.belongs_to |= other.belongs_to

    def reject(self, errors: Iterable[Diagnostic]) -> None:
        """Files each error under its row, and takes those rows out of `questions`."""
        known = set(self.file_errors)
        if not (errors := [error for error in errors if error not in known]):
            return
        owners = {place: question for question in self.questions for place in _places(question)}
        for error in errors:
            span = self.belongs_to.get(error.span, error.span)
            if error.code in _ABOUT_THE_FILE or not (span.line or span.column):
                self.file_errors.append(error)
            elif not (owner := owners.get(place_of(span))):
                self._add(
                    Rejected(span, error.subject.words if error.subject else "", [], None), error
                )
            else:
                for question in self._spoilt(owner, error):
                    self._add(Rejected(question.span, question.text, [], question), error)
        self.questions = [q for q in self.questions if place_of(q.span) not in self.rejected]

    def _spoilt(self, owner: Question, error: Diagnostic) -> list[Question]:
        if error.code != "conflicting-answers":
            return [owner]
        # Either key may be the wrong one.
        return [question for question in self.questions if question.identity == owner.identity]

    def _add(self, row: Rejected, error: Diagnostic) -> None:
        self.rejected.setdefault(place_of(row.span), row).errors.append(error)


def _places(question: Question) -> set[Place]:
    parts = (question.id, question.text, *question.options, *question.answers, *question.sources)
    return {place_of(question.span), *(place_of(part.span) for part in parts)}
