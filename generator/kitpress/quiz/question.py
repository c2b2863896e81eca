"""A bank of questions, and the checks that every question must pass."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from kitpress.diagnostics import Report, Span, Subject, suggest
from kitpress.quiz.schema import BankSchema, QuestionSchema
from kitpress.source import Node, Scalar, validate
from kitpress.source.style_tags import from_tags


@dataclass(frozen=True, slots=True)
class Question:
    id: Scalar
    span: Span
    text: Scalar
    options: tuple[Scalar, ...]  # none, for an open question
    answers: tuple[Scalar, ...]  # the text of each right option, or of each accepted answer
    explanation: Scalar | None = None
    topic: Scalar | None = None
    level: Scalar | None = None
    sources: tuple[Scalar, ...] = ()  # each as it is to be printed
    picture: Scalar | None = None  # a file's name, from the folder of the question's own file
    literal: bool = True  # False in our own YAML, where braces are placeholders, not only tags
    aim: Scalar | None = None  # the id of one of the kit's aims
    option_pictures: tuple[Scalar | None, ...] = ()  # one for each option, or none at all
    test_only: bool = False  # asked in the before and after tests, and never on a card
    first: bool = False  # goes into a deck before the others
    language: Scalar | None = None  # it is not translated, and is printed only in this language

    @property
    def subject(self) -> Subject:
        return Subject(self.id, str(from_tags(self.text)))

    @property
    def identity(self) -> "Identity":
        return identity(self.text, self.options, self.picture, self.option_pictures)

    @property
    def pictures(self) -> list[Scalar]:
        """Its own picture, and those of its options."""
        return [name for name in (self.picture, *self.option_pictures) if name]

    @property
    def pictured_options(self) -> list[tuple[Scalar, Scalar | None]]:
        """Each option, with its picture if it has one."""
        return list(zip_longest(self.options, self.option_pictures))

    def with_pictures(self, renamed: Callable[[Scalar], Scalar]) -> "Question":
        """Returns the question with each picture under its new name."""
        if not self.pictures:
            return self
        new = {name: renamed(name) for name in self.pictures}
        words = {text: new[text] for text, name in self.pictured_options if text == name}
        return replace(
            self,
            picture=self.picture and new[self.picture],
            option_pictures=tuple(name and new[name] for name in self.option_pictures),
            options=tuple(words.get(text, text) for text in self.options),
            answers=tuple(words.get(text, text) for text in self.answers),
        )

    @property
    def texts(self) -> tuple[str, ...]:
        """All that is printed from it, and that may hold placeholders."""
        return self.text, *self.options, *self.answers, self.explanation or ""


Identity = tuple[str, frozenset[str], tuple[str, ...]]


def identity(
    text: str, options: Iterable[str], picture: str | None, option_pictures: Iterable[str | None]
) -> Identity:
    """Returns what tells questions apart: their words, their options and their pictures."""
    pictures = (picture or "", *sorted(filter(None, option_pictures)))
    return plain(text), frozenset(map(plain, options)), pictures


def if_any(pictures: Sequence[Scalar | None]) -> tuple[Scalar | None, ...]:
    """Returns the options' pictures as a question holds them."""
    return tuple(pictures) if any(pictures) else ()


def read_bank(tree: Node, report: Report) -> list[Question]:
    """Returns the questions of a YAML bank, and reports all its mistakes."""
    if not (bank := validate(BankSchema, tree, report)):
        return []
    questions = [
        as_question(fields, entry.span, bank, report)
        for entry in bank.questions
        if (fields := validate(QuestionSchema, entry, report, f"questions.{entry.get('id', '?')}"))
    ]
    check_questions(questions, report)
    firsts: dict[str, Question] = {}
    return [q for q in questions if firsts.setdefault(q.id.casefold(), q) is q]


def as_question(fields: QuestionSchema, span: Span, bank: BankSchema, report: Report) -> Question:
    """Returns one entry as a question, with its sources looked up in the bank's list."""
    sources = list(fields.source)
    for at, key in enumerate(sources):
        if listed := (bank.sources or {}).get(key):
            text = f"{listed.title}, {listed.url}" if listed.url else listed.title
            sources[at] = Scalar(text, listed.title.span)
        elif bank.sources is not None:
            subject, near = Subject(fields.id, fields.text), suggest(key, bank.sources)
            message = f"the source of {subject}, '{key}', is not one of this file's `sources`"
            report.error(key.span, "unknown-source", message, near, subject=subject)
    return Question(
        fields.id,
        span,
        fields.text,
        tuple(option.name for option in fields.options or ()),
        tuple(fields.answer),
        fields.explanation,
        fields.topic,
        fields.level,
        tuple(sources),
        fields.picture,
        literal=False,
        aim=fields.aim,
        option_pictures=if_any([option.picture for option in fields.options or ()]),
        test_only=fields.test_only,
        first=fields.first,
        language=fields.language,
    )


def check_questions(questions: Iterable[Question], report: Report) -> None:
    """Checks each question's options, and that no two questions share an id or ask the same."""
    by_id: dict[str, Question] = {}
    by_identity: dict[Identity, Question] = {}
    for question in questions:
        _check_options(question, report)
        if (first := by_id.setdefault(question.id.casefold(), question)) is not question:
            subject, hint = question.subject, "give each question its own id"
            message = f"the id of {subject} is already used on line {first.span.line}"
            report.error(question.id.span, "repeated-id", message, hint, subject=subject)
        if (first := by_identity.setdefault(question.identity, question)) is not question:
            subject, hint = question.subject, "remove one, or change its words"
            message = f"{subject} asks the same as '{first.id}' on line {first.span.line}"
            report.error(question.text.span, "duplicate-question", message, hint, subject=subject)


def _check_options(question: Question, report: Report) -> None:
    for answer in question.answers:
        if question.options and answer not in question.options:
            subject, hint = question.subject, "copy the right option exactly"
            message = f"the answer to {subject}, '{answer}', is not one of its options"
            near = suggest(answer, question.options)
            report.error(answer.span, "answer-not-an-option", message, hint, near, subject=subject)
    check_option_pictures(question, report)
    may_be_split = not (question.literal or question.option_pictures)
    for before, option in pairwise(question.options) if may_be_split else ():
        if option.span.line == before.span.line and before[0].isupper() and option[0].islower():
            message = (
                f"in {question.subject}, '{before}' and '{option}' are two options, "
                "because a comma separates options"
            )
            hint = "if they are one option, put quotes around it; if not, give each its own line"
            report.warning(option.span, "split-option", message, hint, subject=question.subject)
    seen: set[str] = set()
    for option in question.options:
        if (words := plain(option)) in seen:
            subject, hint = question.subject, "change one of them, or remove it"
            message = f"{subject} has the option '{option}' twice"
            report.error(option.span, "repeated-option", message, hint, subject=subject)
        seen.add(words)


def check_option_pictures(question: Question, report: Report) -> None:
    """Someone who cannot read could not choose an option that has no picture."""
    bare = [text for text, name in question.pictured_options if not name]
    if question.option_pictures and bare:
        subject, hint = question.subject, "give every option a picture, or none of them"
        message = f"in {subject}, the option '{bare[0]}' has no picture, but another option has one"
        report.error(bare[0].span, "option-without-picture", message, hint, subject=subject)


def plain(text: str) -> str:
    """Returns the text without differences of case, spacing, emphasis or final punctuation."""
    words = unicodedata.normalize("NFC", from_tags(text)).casefold().split()
    return " ".join(words).rstrip(" .?!")
