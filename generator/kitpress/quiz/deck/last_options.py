"""Keeps the last option in place where we cannot tell whether it says "all of the above"."""

from collections import Counter
from collections.abc import Sequence

from kitpress.diagnostics import Choose, Report, Span
from kitpress.quiz.question import Question, plain
from kitpress.quiz.words import USER_FILE, words, words_for

_FEWEST_TO_JUDGE = 4  # fewer right answers in the last place may be chance


def staying_last(
    bank: Sequence[Question], language: str | None, span: Span, report: Report
) -> set[str]:
    """Returns the ids of the questions whose last option must stay last, and says why."""
    choices = [question for question in bank if len(question.options) > 2]
    if not choices:
        return set()
    with words_for(choices[0].span.file):
        if language and words().of("about-others", language):
            return set()
    named = f"the language '{language}'" if language else "the language of these questions"
    cause = f"kitpress does not know how to say 'all of the above' in {named}"
    teach = f"list such phrases under `about-others` in {USER_FILE}"
    name_it = "" if language else Choose("language", purpose="to name the language")
    right = sum(question.options[-1] in question.answers for question in choices)
    if right < _FEWEST_TO_JUDGE or right <= len(choices) / 2:
        message = f"the last option of each question stays last: {cause}"
        report.notice(span, "last-option-stays", message, teach, name_it)
        return {question.id for question in choices}
    message = (
        f"{cause}, and the last option is shuffled too, because it is right in {right} of "
        f"{len(choices)} questions"
    )
    report.warning(span, "last-option-moves", message, "look at the cards", teach, name_it)
    # Such a phrase is still easy to see when it ends several questions.
    endings = Counter(plain(question.options[-1]) for question in choices)
    return {question.id for question in choices if endings[plain(question.options[-1])] > 1}
