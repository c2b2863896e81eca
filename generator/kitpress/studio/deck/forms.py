"""Questions as the page holds them."""

from typing import Annotated

from pydantic import Field

from kitpress.diagnostics import Span, fault
from kitpress.kit.message import escape
from kitpress.quiz.content import as_literal
from kitpress.quiz.deck.local import FACTS
from kitpress.quiz.merge.bank import PLACEHOLDER
from kitpress.quiz.question import MAX_OPTIONS, Question
from kitpress.source import Scalar, Schema

_LOCAL_FACTS = {f"{{local.{name}}}" for name in FACTS}


class Option(Schema):
    text: str
    right: bool


class QuestionForm(Schema):
    id: Annotated[str, Field(min_length=1)]
    text: str = ""
    options: tuple[Option, ...] = ()
    is_open: bool = False  # the options are the answers that will do, and are not shown
    explanation: str = ""
    topic: str = ""
    level: str = ""
    sources: str = ""  # one to a line
    picture: str = ""
    placeholders: tuple[str, ...] = ()  # other braces, but for local facts, print as typed

    def question(self, file: str) -> Question:
        """However unfinished it is, so that it can be drawn."""
        span, kept = Span(file), _LOCAL_FACTS.union(self.placeholders)

        def message(text: str) -> Scalar:
            parts = PLACEHOLDER.split(text.strip())
            return Scalar("".join(part if part in kept else escape(part) for part in parts), span)

        def word(text: str) -> Scalar | None:
            return Scalar(text.strip(), span) if text.strip() else None

        filled = [option for option in self.options if option.text.strip()]
        return Question(
            Scalar(self.id, span),
            span,
            message(self.text),
            () if self.is_open else tuple(message(one.text) for one in filled),
            tuple(message(one.text) for one in filled if one.right or self.is_open),
            message(self.explanation) or None,
            word(self.topic),
            word(self.level),
            tuple(filter(None, map(word, self.sources.split("\n")))),
            word(self.picture),
            literal=False,
        )

    def finished(self, file: str) -> Question:
        question = self.question(file)
        if not (question.text and question.answers):
            raise fault(question.span, "missing-answer", "a question needs a text and an answer")
        if not self.is_open and not 2 <= len(question.options) <= MAX_OPTIONS:
            message = f"a question needs 2 to {MAX_OPTIONS} options"
            raise fault(question.span, "too-few-options", message)
        return question


def form_of(question: Question) -> QuestionForm:
    shown = as_literal(question, question.picture or "")
    texts = (question.text, *question.options, *question.answers, question.explanation or "")
    quoted = set() if question.literal else set(PLACEHOLDER.findall(" ".join(texts)))
    options = shown.options or shown.answers
    return QuestionForm(
        id=question.id,
        text=shown.text,
        options=tuple(Option(text=text, right=text in shown.answers) for text in options),
        is_open=not question.options,
        explanation=shown.explanation or "",
        topic=question.topic or "",
        level=question.level or "",
        sources="\n".join(question.sources),
        picture=question.picture or "",
        placeholders=tuple(sorted(quoted - {"{lbrace}", "{rbrace}"})),
    )
