"""Removes labels such as "A)" from options and "1." from questions. Cards add their own."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from kitpress.diagnostics import Report
from kitpress.quiz.question import Question
from kitpress.quiz.readers.ids import id_from_content
from kitpress.quiz.readers.tables.notation import without_labels
from kitpress.quiz.words import Words, from_words
from kitpress.source import Scalar
from kitpress.source.rich_text import located

_BRACKETED = re.compile(r"\(?[^\W\d]\s?[)）、]")
_SURE_RUN = 4  # so many initials in the order of the alphabet are not names


@from_words
def _numbered(words: Words) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<word>(?:{words.pattern('label-question')})\.? ?)?(?P<number>\d{{1,4}})"
        r"(?:[.)]\s+|[.)、．）](?=[^\W\d])|(?(word) ?[:：](?!\d)\s*|(?!)))(?=\S)",
        re.IGNORECASE,
    )


def without_numbers(questions: list[Question], report: Report) -> list[Question]:
    """Removes running numbers. They stay in "1. Gebot" and "2. Gebot", which differ in no more."""
    found = [_numbered().match(question.text) for question in questions]
    numbers = [int(number["number"]) for number in found if number]
    steps = sum(after - before == 1 for before, after in pairwise(numbers))
    # After a word such as "Question", a number is a label in any order.
    steps = max(steps, sum(bool(number and number["word"]) for number in found) - 1)
    different = {number.string[number.end() :] for number in found if number}
    if len(different) < 3 or min(steps + 1, len(different)) < 0.8 * len(questions):
        return questions
    results = []
    for question, number in zip(questions, found, strict=True):
        # The id is made from the words as written, because stored decks know it.
        id = question.id or Scalar(id_from_content(question), question.span)
        text = located(question.text[number.end() if number else 0 :], question.text.span)
        results.append(replace(question, id=id, text=text) if number else question)
    first = next(question for question, number in zip(questions, found, strict=True) if number)
    message = f"the running numbers before the questions are not printed, as in {first.subject}"
    report.notice(first.span, "labels-removed", message)
    return results


def _without_loose_label(options: Mapping[int, str]) -> dict[int, str]:
    """Removes the labels where one of several has no full stop, as in "D Hill"."""
    loose = [at for at, text in options.items() if re.match(r"[^\W\d] \w", text)]
    if len(loose) != 1 or len(options) < 3:
        return {}
    text = options[loose[0]]
    return without_labels({**options, loose[0]: text[:1] + "." + text[1:]})


def without_option_labels(
    questions: Sequence[Mapping[int, Scalar]], report: Report
) -> list[Mapping[int, Scalar]]:
    """Returns each question's options. "A. Lincoln" stays, unless most questions have labels."""
    bare = [without_labels(options) for options in questions]
    usual = 2 * sum(map(bool, bare)) > len(questions)
    results, removed = [], []
    for options, texts in zip(questions, bare, strict=True):
        first = next(iter(options.values()))
        texts = texts or (_without_loose_label(options) if usual else {})
        if first[0].isdecimal() and not (all(bare) and len(bare) > 1):
            texts = {}
        if texts and (usual or len(texts) >= _SURE_RUN or _BRACKETED.match(first)):
            removed.append((first, next(iter(texts.values()))))
            options = {at: located(text, options[at].span) for at, text in texts.items()}
        elif texts:
            message = f"'{first}' is printed in full, because most questions have no labels"
            hint = "if it starts with a label, remove that: cards add their own"
            report.warning(first.span, "label-kept", message, hint)
        results.append(options)
    for written, text in removed[:1]:
        message = f"the labels of options are removed, so '{written}' is printed as '{text}'"
        report.notice(written.span, "labels-removed", message)
    return results


def without_typed_labels(questions: list[Question], report: Report) -> list[Question]:
    """Removes the labels from the options of questions whose answers are known already."""
    choices = [question for question in questions if question.options]
    bare = without_option_labels([dict(enumerate(q.options)) for q in choices], report)
    new_options = (tuple(options.values()) for options in bare)
    results = []
    for question in questions:
        options = next(new_options) if question.options else ()
        # Two options that differ only in their labels keep them, so that the key stays clear.
        if options != question.options and len(set(options)) == len(options):
            new = dict(zip(question.options, options, strict=True))
            id = question.id or Scalar(id_from_content(question), question.span)
            answers = tuple(new.get(answer, answer) for answer in question.answers)
            question = replace(question, id=id, options=options, answers=answers)
        results.append(question)
    return results
