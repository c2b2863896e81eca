"""A bank of questions, and the checks that every question must pass."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from pydantic import BeforeValidator, Field

from kitpress.diagnostics import Report, Span, suggest
from kitpress.source import Id, Located, Node, Scalar, Schema, Text, validate

MAX_OPTIONS = 6


@dataclass(frozen=True, slots=True)
class Question:
    id: Scalar
    span: Span
    text: Scalar
    options: tuple[Scalar, ...]  # none, for an open question
    answers: tuple[Scalar, ...]  # the text of each right option, or of each answer that will do
    explanation: Scalar | None = None
    topic: Scalar | None = None
    level: Scalar | None = None
    sources: tuple[Scalar, ...] = ()  # each as it is to be printed
    picture: Scalar | None = None  # a file's name, from the folder of the question's own file
    literal: bool = True  # False in our own YAML, where braces are placeholders


OneOrMore = Annotated[
    list[Text], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]


class QuestionSchema(Schema):
    id: Id
    topic: Text | None = None
    level: Text | None = None
    text: Text
    picture: Text | None = None
    options: Annotated[list[Text], Field(min_length=2, max_length=MAX_OPTIONS)] | None = None
    answer: Annotated[OneOrMore, Field(min_length=1)]
    explanation: Text | None = None
    source: OneOrMore = Field(default_factory=list)


class _SourceSchema(Schema):
    title: Text
    url: Text | None = None


class BankSchema(Schema):
    questions: list[Located]
    sources: dict[Id, _SourceSchema] | None = None


def read_bank(tree: Node, report: Report) -> list[Question]:
    bank = validate(BankSchema, tree, report)
    questions = []
    for fields in bank.questions if bank else ():
        written = validate(QuestionSchema, fields, report, f"questions.{fields.get('id', '?')}")
        if not written:
            continue
        for source in written.source:
            if bank and bank.sources is not None and source not in bank.sources:
                message = f"'{source}' is not one of this file's `sources`"
                report.error(source.span, "unknown-source", message, suggest(source, bank.sources))
        questions.append(
            Question(
                written.id,
                fields.span,
                written.text,
                tuple(written.options or ()),
                tuple(written.answer),
                written.explanation,
                written.topic,
                written.level,
                tuple(_cited(source, bank.sources if bank else None) for source in written.source),
                written.picture,
                literal=False,
            )
        )
    check_questions(questions, report)
    return list({question.id.casefold(): question for question in questions}.values())


def _cited(source: Scalar, sources: Mapping[Scalar, _SourceSchema] | None) -> Scalar:
    if not (listed := (sources or {}).get(source)):
        return source
    return Scalar(
        f"{listed.title}, {listed.url}" if listed.url else listed.title, listed.title.span
    )


def check_questions(questions: Iterable[Question], report: Report) -> None:
    by_id: dict[str, Question] = {}
    by_text: dict[str, Question] = {}
    for question in questions:
        _check_options(question, report)
        if (first := by_id.setdefault(question.id.casefold(), question)) is not question:
            message = f"the id '{question.id}' is already used on line {first.span.line}"
            report.error(question.id.span, "repeated-id", message, "give each question its own id")
        if (first := by_text.setdefault(plain(question.text), question)) is not question:
            message = f"'{question.id}' asks the same as '{first.id}' on line {first.span.line}"
            hint = "remove one, or reword it so that it asks something else"
            report.error(question.text.span, "duplicate-question", message, hint)


def _check_options(question: Question, report: Report) -> None:
    for answer in question.answers:
        if question.options and answer not in question.options:
            message = f"the answer of '{question.id}', '{answer}', is not one of its options"
            hint = "copy the right option exactly"
            near = suggest(answer, question.options)
            report.error(answer.span, "answer-not-an-option", message, hint, near)
    for before, option in () if question.literal else pairwise(question.options):
        if option.span.line == before.span.line and before[0].isupper() and option[0].islower():
            message = f"'{before}' and '{option}' are two options, since a comma parts them"
            hint = "if they are one, put quotes around it; if not, give each a line of its own"
            report.warning(option.span, "split-option", message, hint)
    seen: set[str] = set()
    for option in question.options:
        if plain(option) in seen:
            message = f"'{question.id}' has the option '{option}' twice"
            report.error(option.span, "repeated-option", message, "reword or remove one")
        seen.add(plain(option))


def plain(text: str) -> str:
    """The text without the differences that a listener would not hear."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split()).rstrip(" .?!")
