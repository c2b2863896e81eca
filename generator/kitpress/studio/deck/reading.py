"""Sorts a dropped file's rows into questions that a bank can take, and rows that it cannot."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import PureWindowsPath

from kitpress.diagnostics import Diagnostic, InputError, Report
from kitpress.quiz.merge import Merged, merge
from kitpress.quiz.question import Question, check_questions, plain
from kitpress.quiz.readers.checks import check_imported
from kitpress.quiz.readers.files import read_question_file
from kitpress.quiz.readers.ids import with_ids
from kitpress.quiz.readers.reading import Reading, ReadOptions
from kitpress.source import File, Scalar
from kitpress.studio.deck.table import Place, place_of

# What each of these leaves in doubt. Until that is settled, nothing is added.
DOUBTS = {
    "ambiguous-key": "key",
    "no-keys": "key",
    "unclear-columns": "columns",
    "bad-columns": "columns",
    "unclear-sheet": "sheet",
}


@dataclass
class LeftOut:
    reason: str
    text: str = ""
    question: Question | None = None
    is_repeat: bool = False  # so there is nothing to mend


@dataclass
class Sorted:
    kind: str
    questions: list[Question]
    left_out: dict[Place, LeftOut] = field(default_factory=dict)
    notes: list[Diagnostic] = field(default_factory=list)  # errors here are of the whole file
    merged: Merged = field(default_factory=Merged)

    def leave_out(self, errors: list[Diagnostic]) -> None:
        owners = {place: one for one in self.questions for place in _places(one)} if errors else {}
        for error in errors:
            if error.code in DOUBTS or not (error.span.line or error.span.column):
                self.notes.append(error)
            elif not (owner := owners.get(place_of(error.span))):
                self.left_out.setdefault(place_of(error.span), LeftOut(error.message))
            elif error.code == "conflicting-answers":  # either key may be the wrong one
                for one in self.questions:
                    if plain(one.text) == plain(owner.text):
                        self._drop(one, error.message)
            else:
                self._drop(owner, error.message)
        self.questions = [q for q in self.questions if place_of(q.span) not in self.left_out]

    def leave_out_repeats(self) -> None:
        """A file may use one wording twice, but a bank may not."""
        firsts: dict[str, Question] = {}
        for one in self.questions:
            if (first := firsts.setdefault(plain(one.text), one)) is one:
                continue
            if (set(first.options), set(first.answers)) == (set(one.options), set(one.answers)):
                reason = f"it repeats row {first.span.line}"
                self.left_out[place_of(one.span)] = LeftOut(reason, one.text, is_repeat=True)
            else:
                self._drop(one, f"it has the wording of row {first.span.line}, so reword it")
        self.questions = list(firsts.values())

    def _drop(self, question: Question, reason: str) -> None:
        self.left_out.setdefault(place_of(question.span), LeftOut(reason, question.text, question))


def sort_rows(file: File, options: ReadOptions, pictures: Mapping[str, str], bank: str) -> Sorted:
    """`pictures` gives each dropped picture's name in the deck; `bank` is the YAML to add to."""
    report, strict, reading = Report(), Report(), Reading("")
    with report.gathering():
        reading = read_question_file(file, options, report)
    questions = [_pictured(one, pictures, report) for one in with_ids(reading.questions, report)]
    check_imported(questions, report)
    rows = Sorted(reading.kind, questions, notes=[one for one in report if one.severity != "error"])
    rows.left_out = {place_of(span): LeftOut(why, text) for span, text, why in reading.skipped}
    rows.leave_out(report.errors)
    rows.leave_out_repeats()
    check_questions(rows.questions, strict)
    rows.leave_out(strict.errors)
    while rows.questions:
        try:
            rows.merged = merge(bank, "", rows.questions, Report())
            break
        except InputError as error:
            own = [one for one in error.diagnostics if one.span.file == file.name]
            before = len(rows.questions)
            rows.leave_out([one for one in own if one.severity == "error"])
            if len(rows.questions) == before:
                raise
    return rows


def _pictured(question: Question, pictures: Mapping[str, str], report: Report) -> Question:
    if not (name := question.picture):
        return question
    if kept := pictures.get(PureWindowsPath(name).name.casefold()):
        return replace(question, picture=Scalar(kept, name.span))
    message = f"its picture '{name}' is missing: choose the file and its pictures together"
    report.error(question.span, "missing-file", message)
    return question


def _places(question: Question) -> set[Place]:
    parts = (question.id, question.text, *question.options, *question.answers, *question.sources)
    return {place_of(question.span), *(place_of(part.span) for part in parts)}
