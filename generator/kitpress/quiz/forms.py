"""Questions as plain forms, for a front end to show and edit."""

from functools import lru_cache
from typing import Annotated

from pydantic import Field

from kitpress.diagnostics import Report, Span, fault
from kitpress.kit.schema import USUAL_FACTS
from kitpress.quiz.content import as_literal, escaped, placeholders_in
from kitpress.quiz.question import Question, check_option_pictures, if_any
from kitpress.quiz.schema import MAX_OPTIONS
from kitpress.source import Scalar, Schema

_LOCAL_FACTS = {f"{{local.{name}}}" for name in USUAL_FACTS}


class FormOption(Schema):
    text: str
    right: bool
    picture: str = ""


class QuestionForm(Schema):
    id: Annotated[str, Field(min_length=1)]
    text: str = ""
    options: tuple[FormOption, ...] = ()
    is_open: bool = False  # the options are the accepted answers, and are not shown
    explanation: str = ""
    topic: str = ""
    level: str = ""
    aim: str = ""
    test_only: bool = False
    first: bool = False
    language: str = ""
    sources: str = ""  # one to a line
    picture: str = ""
    placeholders: tuple[str, ...] = ()  # braces print as typed, except in these and in local facts

    def question(self, file: str) -> Question:
        """Returns the question, even if it is unfinished, so that it can be drawn."""
        span, kept = Span(file), _LOCAL_FACTS.union(self.placeholders)

        def message(text: str) -> Scalar:
            return Scalar(escaped(text.strip(), kept), span)

        def word(text: str) -> Scalar | None:
            return Scalar(text.strip(), span) if text.strip() else None

        def name(option: FormOption) -> Scalar:
            return message(option.text) or Scalar(option.picture.strip(), span)

        filled = [option for option in self.options if name(option)]
        pictures = [] if self.is_open else [word(option.picture) for option in filled]
        return Question(
            Scalar(self.id, span),
            span,
            message(self.text),
            () if self.is_open else tuple(map(name, filled)),
            tuple(name(option) for option in filled if option.right or self.is_open),
            message(self.explanation) or None,
            word(self.topic),
            word(self.level),
            tuple(filter(None, map(word, self.sources.split("\n")))),
            word(self.picture),
            literal=False,
            aim=word(self.aim),
            option_pictures=if_any(pictures),
            test_only=self.test_only,
            first=self.first,
            language=word(self.language),
        )

    def finished(self, file: str) -> Question:
        """Returns the question. Raises InputError if a part of it is missing."""
        question = self.question(file)
        subject = question.subject
        if not (question.text and question.answers):
            message = f"the question {subject} needs a text and an answer"
            raise fault(question.span, "missing-answer", message, subject=subject)
        if not self.is_open and not 2 <= len(question.options) <= MAX_OPTIONS:
            message = f"the question {subject} needs 2 to {MAX_OPTIONS} options"
            raise fault(question.span, "too-few-options", message, subject=subject)
        check_option_pictures(question, faults := Report())
        faults.stop_on_errors()
        return question

    def as_saved(self) -> "QuestionForm":
        """Returns the form as it will come back from a bank, for example without empty options."""
        return form_of(self.question(""))


@lru_cache(maxsize=20_000)
def form_of(question: Question) -> QuestionForm:
    shown = as_literal(question)
    options = shown.pictured_options or [(text, None) for text in shown.answers]
    return QuestionForm(
        id=question.id,
        text=shown.text,
        options=tuple(
            FormOption(
                text="" if text == name else text, right=text in shown.answers, picture=name or ""
            )
            for text, name in options
        ),
        is_open=not question.options,
        explanation=shown.explanation or "",
        topic=question.topic or "",
        level=question.level or "",
        aim=question.aim or "",
        test_only=question.test_only,
        first=question.first,
        language=question.language or "",
        sources="\n".join(question.sources),
        picture=question.picture or "",
        placeholders=tuple(sorted(placeholders_in(question))),
    )
