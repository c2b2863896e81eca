"""Looks at all the items together, to find which are questions and which numbers are labels."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from kitpress.diagnostics import Report, Span, Subject
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import BULLET, Item
from kitpress.quiz.readers.typed.paragraphs import with_whole_questions

_BARE_NUMBER = re.compile(r"(\d{1,3})\s+(?=[¿¡]?(\S))")
_LONG_RUN = 10


def questions_among(items: Sequence[Item], report: Report) -> list[Item]:
    """Returns the questions, and reports the titles and instructions around them."""
    items = with_whole_questions(items, report)
    answerable = [item for item in items if item.is_answerable]
    are_marked_out = 2 * sum(bool(i.style or i.is_heading) for i in answerable) > len(answerable)
    instructions = _instructions(items)
    styles = {item.style for item in answerable}
    questions = []
    for at, item in enumerate(items):
        # A numbered list is not questions if the questions are numbered in another way.
        is_listed = are_marked_out and item.style not in styles and not item.is_answerable
        is_aside = at < instructions or (
            is_listed and not lines.asks(item.draft.text) and not item.is_heading
        )
        if is_aside or _is_prose(item, are_marked_out, items[at + 1 : at + 2]):
            texts = [(item.draft.text, item.draft.span), *((o.text, s) for o, s in item.options)]
            for text, span in texts:
                report_unused(text or item.draft.picture, span, report)
        else:
            questions.append(item)
    _restore_numbers(questions)
    _remove_bare_numbers(questions, report)
    return questions


def report_unused(text: str, span: Span, report: Report) -> None:
    if text:
        message = f"'{text[:60]}' is not part of any question, so it is left out"
        hint = "if a question needs it, put it after that question's number"
        report.warning(span, "unused-line", message, hint, subject=Subject("", text))


def _instructions(items: Sequence[Item]) -> int:
    """Counts the items above the first question, if numbers start again there."""
    for at, item in enumerate(items):
        if item.keys or len(item.options) > 1 or (item.style and lines.asks(item.draft.text)):
            return at if item.number == 1 else 0
    return 0


def _is_prose(item: Item, are_marked_out: bool, following: Sequence[Item]) -> bool:
    if item.keys or any(option.marked and option.lead.strip() != "*" for option, _ in item.options):
        return False
    opens_section = any(other.number == 1 for other in following) and not lines.asks(
        item.draft.text
    )
    if not item.options:
        return not item.style or (item.is_heading and opens_section)
    if item.style or lines.asks(item.draft.text) or not are_marked_out:
        return False
    is_list = set(item.labels) == {BULLET} and not item.is_heading
    return is_list or opens_section


def _restore_numbers(items: Sequence[Item]) -> None:
    """Puts back each number that the other questions do not show to be a label."""
    styles = Counter(item.style for item in items)
    sure = Counter(item.style for item in items if not lines.is_sum(item.label + item.draft.text))
    numbers = [None, *(item.number for item in items), None]
    for item, before, after in zip(items, numbers, numbers[2:], strict=False):
        if item.number is None or any(map(str.isalpha, item.style)):
            continue
        in_sequence = before == item.number - 1 or after == item.number + 1
        is_usual = 2 * styles[item.style] > len(items)
        if lines.is_sum(item.label + item.draft.text):
            is_label = in_sequence and sure[item.style] > 0
        else:  # questions that were picked from a longer list keep their numbers
            is_label = in_sequence or item.number == 1 or (is_usual and item.number < 1000)
        if not is_label:
            item.draft.text = item.label + item.draft.text
            item.number, item.style = None, ""


def _remove_bare_numbers(items: Sequence[Item], report: Report) -> None:
    """Removes numbers with no punctuation, if they count all the questions or very many."""
    found = [
        (at, match)
        for at, item in enumerate(items)
        if item.number is None and (match := _BARE_NUMBER.match(item.draft.text))
    ]
    for at, match in found:  # one full stop was forgotten
        item, above = items[at], items[max(at - 1, 0)]
        if above.number == int(match[1]) - 1 and match[2].isupper():
            item.number, item.draft.text = int(match[1]), item.draft.text[match.end() :]
            message = f"the number {match[1]} before this question is not printed"
            report.notice(item.draft.span, "removed-labels", message)
    found = [(at, match) for at, match in found if items[at].number is None]
    for offset, group in groupby(found, lambda pair: int(pair[1][1]) - pair[0]):
        run = list(group)
        sentences = sum(match[2].isalpha() and not match[2].islower() for _, match in run)
        counts_all = offset == 1 and sentences == len(items) > 2
        if counts_all or (sentences >= _LONG_RUN and 3 * sentences >= 2 * len(run)):
            for at, match in run:
                item = items[at]
                item.number, item.draft.text = int(match[1]), item.draft.text[match.end() :]
            (at, first), (_, last) = run[0], run[-1]
            message = f"the numbers {first[1]} to {last[1]} before the questions are not printed"
            report.notice(items[at].draft.span, "removed-labels", message)
