"""A question as a reader of text finds it, and the last step that all those readers share."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.diagnostics import Report, Span, fault
from kitpress.quiz.question import MAX_OPTIONS, Question
from kitpress.quiz.readers.reading import Reading, Skipped
from kitpress.source import Scalar

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f]")


class Choice(NamedTuple):
    text: str
    right: bool
    span: Span


@dataclass(slots=True)
class Draft:
    span: Span
    text: str = ""
    choices: list[Choice] = field(default_factory=list)
    is_open: bool = False  # the choices are the answers that will do, and are not shown
    unfit: str = ""  # why it cannot become a card
    id: str = ""
    explanation: str = ""
    topic: str = ""
    level: str = ""
    sources: list[str] = field(default_factory=list)
    picture: str = ""

    def add_to(self, reading: Reading, report: Report) -> None:
        span, count = self.span, len(self.choices)
        if count > MAX_OPTIONS and not self.is_open:
            self.unfit = self.unfit or f"it has {count} options, and a card holds {MAX_OPTIONS}"
        if self.unfit:
            reading.skipped.append(Skipped(span, self.text, self.unfit))
            return
        self._check()
        if "\\(" in self.text or "$$" in self.text:
            message = "this question holds LaTeX, which will print as it is typed"
            report.warning(span, "formula", message, "write it with signs such as ², ° and ×")
        texts = [Scalar(_breakable(choice.text), choice.span) for choice in self.choices]
        answers = (text for text, choice in zip(texts, self.choices, strict=True) if choice.right)
        reading.questions.append(
            Question(
                Scalar(self.id, span),
                span,
                Scalar(_breakable(self.text), span),
                () if self.is_open else tuple(texts),
                tuple(dict.fromkeys(answers)),
                Scalar(_breakable(self.explanation), span) if self.explanation else None,
                Scalar(self.topic, span) if self.topic else None,
                Scalar(self.level, span) if self.level else None,
                tuple(Scalar(source, span) for source in self.sources),
                Scalar(self.picture, span) if self.picture else None,
            )
        )

    def _check(self) -> None:
        if _CONTROLS.search(self.text + "".join(choice.text for choice in self.choices)):
            message = "this question holds invisible control characters"
            raise fault(self.span, "not-text", message, "copy it again as plain text")
        if not self.text:
            raise fault(self.span, "missing-question", "this question has no text", "add it")
        for choice in self.choices:
            if not choice.text:
                message = "this option or answer is empty"
                raise fault(choice.span, "empty-option", message, "fill it in, or remove it")
        if not any(choice.right for choice in self.choices):
            message = "this question has no right answer"
            raise fault(self.span, "missing-answer", message, "mark one, or remove the question")
        if len(self.choices) < 2 and not self.is_open:
            message = "this question has only one option"
            raise fault(self.span, "too-few-options", message, "add a wrong option")


def _breakable(text: str) -> str:
    """Text copied from a web page may have only no-break spaces, and could never wrap."""
    return text.replace("\xa0", " ") if text.count("\xa0") > max(text.count(" "), 1) else text
