"""The checks of a kit's bank, made milder for files that other tools wrote."""

from collections import defaultdict
from collections.abc import Sequence

from kitpress.diagnostics import Report
from kitpress.quiz.question import Question, check_questions, plain

_MILDER = ("duplicate-question", "repeated-option")


def check_imported(questions: Sequence[Question], report: Report) -> None:
    strict = Report()
    check_questions(questions, strict)
    found = list(strict)
    report.extend(one for one in found if one.code not in _MILDER)
    if any(one.code == "duplicate-question" for one in found):
        _check_repeats(questions, report)
    doubled = {one.span: one for one in found if one.code == "repeated-option"}
    for question in questions if doubled else ():
        for option in question.options:
            if option.span not in doubled:
                continue
            if option in question.answers and question.options.count(option) > 1:
                message = f"the right answer, '{option}', is given as two of the options"
                report.error(option.span, "repeated-option", message, "reword or remove one")
            elif question.literal:
                one = doubled[option.span]
                report.warning(one.span, one.code, one.message, one.hint)


def _check_repeats(questions: Sequence[Question], report: Report) -> None:
    """The same wording with other options or another picture is another question."""
    alike: defaultdict[object, list[Question]] = defaultdict(list)
    for question in questions:
        alike[plain(question.text), _all_plain(question.options), question.picture].append(question)
    for first, *repeats in alike.values():
        for repeat in repeats:
            same_file = first.span.file == repeat.span.file
            place = f"line {first.span.line}" if same_file else str(first.span)
            if repeat.options and _all_plain(repeat.answers) != _all_plain(first.answers):
                message = f"this repeats the question on {place}, but with another right answer"
                hint = "one of the two keys is wrong: mend it, or remove that question"
                report.error(repeat.span, "conflicting-answers", message, hint)
            elif repeat.literal or not same_file:
                message = f"this repeats the question on {place}"
                report.warning(repeat.span, "duplicate-question", message, "remove one of them")


def _all_plain(texts: Sequence[str]) -> frozenset[str]:
    return frozenset(map(plain, texts))
