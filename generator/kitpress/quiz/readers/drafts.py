"""A question as a text reader finds it, and the checks that turn it into a Question."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.diagnostics import InputError, Report, Span, Subject, fault
from kitpress.quiz.question import Question
from kitpress.quiz.readers.reading import Reading, Skipped
from kitpress.quiz.schema import MAX_OPTIONS
from kitpress.source import Scalar
from kitpress.source.rich_text import located, restyled

CONTROLS = re.compile("[\x00-\x08\x0e-\x1f]")


class Choice(NamedTuple):
    text: str
    right: bool
    span: Span


@dataclass(slots=True)
class Draft:
    span: Span
    text: str = ""
    choices: list[Choice] = field(default_factory=list)
    is_open: bool = False  # the choices are the accepted answers, and are not shown
    unfit: str = ""  # why it cannot become a card
    id: str = ""
    explanation: str = ""
    topic: str = ""
    level: str = ""
    aim: str = ""
    test_only: bool = False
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
            message = f"the question {self.subject} has LaTeX, which will print as it is typed"
            hint = "write it with characters such as ², ° and ×"
            report.warning(span, "formula", message, hint, subject=self.subject)
        texts = [located(_breakable(choice.text), choice.span) for choice in self.choices]
        picture = self.picture if isinstance(self.picture, Scalar) else Scalar(self.picture, span)
        answers = (text for text, choice in zip(texts, self.choices, strict=True) if choice.right)
        reading.questions.append(
            Question(
                Scalar(self.id, span),
                span,
                located(_breakable(self.text), span),
                () if self.is_open else tuple(texts),
                tuple(dict.fromkeys(answers)),
                located(_breakable(self.explanation), span) if self.explanation else None,
                Scalar(self.topic, span) if self.topic else None,
                Scalar(self.level, span) if self.level else None,
                tuple(Scalar(source, span) for source in self.sources),
                picture if self.picture else None,
                aim=Scalar(self.aim, span) if self.aim else None,
                test_only=self.test_only,
            )
        )

    @property
    def subject(self) -> Subject:
        return Subject(self.id, self.text)

    def fault(self, code: str, problem: str, hint: str, span: Span | None = None) -> InputError:
        """Returns an error. `problem` finishes a sentence about the question."""
        name = f"the question {self.subject}" if self.text else "this question"
        return fault(span or self.span, code, f"{name} {problem}", hint, subject=self.subject)

    def _check(self) -> None:
        if CONTROLS.search(self.text + "".join(choice.text for choice in self.choices)):
            self.text = CONTROLS.sub("\ufffd", self.text)  # so that the message can show it
            raise self.fault("not-text", "has invisible characters", "copy it again as plain text")
        if not self.text:
            raise self.fault("missing-question", "has no text", "add it")
        for choice in self.choices:
            if not choice.text:
                hint = "fill it in, or remove it"
                raise self.fault("empty-option", "has an empty option or answer", hint, choice.span)
        if not any(choice.right for choice in self.choices):
            hint = "mark one, or remove the question"
            raise self.fault("missing-answer", "has no right answer", hint)
        if len(self.choices) < 2 and not self.is_open:
            raise self.fault("too-few-options", "has only one option", "add a wrong option")


def _breakable(text: str) -> str:
    """Replaces no-break spaces if most spaces are such, as in text copied from a web page."""
    if text.count("\xa0") > max(text.count(" "), 1):
        return restyled(text.replace("\xa0", " "), text)
    return text
