"""Says when a facilitator's questions are not on the subject of the kit's documents."""

from collections.abc import Sequence

from kitpress.diagnostics import Report, Span
from kitpress.kit import Kit
from kitpress.quiz.question import Question, plain

_ENOUGH = 0.2  # of the questions; many that are on a subject never name it


def check_subject(picked: Sequence[Question], kit: Kit, span: Span, report: Report) -> None:
    if not kit.subject:
        return
    words = [plain(word) for word in kit.subject.words]

    def is_on_subject(question: Question) -> bool:
        text = plain(" ".join([*question.texts, question.topic or ""]))
        return question.aim in kit.aims or any(word in text for word in words)

    if sum(map(is_on_subject, picked)) < _ENOUGH * len(picked):
        message = (
            f"these questions seem to be on another subject, but the rulebook and guide of "
            f"{kit.title} are still about {kit.subject.name}"
        )
        hint = "tell the players, or make a copy of the kit and change its texts"
        report.notice(span, "other-subject", message, hint)
