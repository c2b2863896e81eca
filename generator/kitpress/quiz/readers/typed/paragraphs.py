"""Decides where a question with no number starts, if several paragraphs are above its options."""

import re
from collections import Counter
from collections.abc import Sequence

from kitpress.diagnostics import Report
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import Item
from kitpress.source.rich_text import joined

_LONGEST_TITLE = 6  # words
_NUMBERED_TITLE = re.compile(r"\W*\w*\W*\d+\W*")
_HINT = "number the questions; start a remark on the question above with 'Explanation:'"


def with_whole_questions(items: Sequence[Item], report: Report) -> list[Item]:
    """Joins each question to the paragraphs that start it, and reports those that are in doubt."""
    found: list[Item] = []
    questions = [item for item in items if item.is_answerable]
    endings = Counter(item.paragraphs[-1].text for item in questions if item.paragraphs)
    have_headings = _have_own_headings(items)
    ends_with_remark = bool(questions) and _is_loose(items[-1]) and not items[-1].is_heading
    for item in items:
        if item.is_answerable and not (item.style or item.is_heading):
            is_first = item is questions[0]
            if not have_headings and len(item.paragraphs) > 1:
                _report_joined(item, ends_with_remark and not is_first, report)
            # Words that several questions end with, such as "Choose one.", are not a question.
            is_partial = endings[item.draft.text] > 1 and not item.draft.picture
            while found and _is_loose(above := found[-1]):
                if _belongs(above, item, have_headings, is_partial):
                    _join(found.pop(), item)
                    is_partial = False
                    continue
                if not (is_first or _is_title(above)):
                    _refuse(above.draft.text, above, item, report)
                break
        found.append(item)
    return found


def _is_loose(item: Item) -> bool:
    return bool(item.draft.text) and not (item.style or item.is_answerable)


def _is_title(item: Item) -> bool:
    is_short = len(item.draft.text.split()) <= _LONGEST_TITLE
    return item.is_heading or item.is_remark or is_short


def _have_own_headings(items: Sequence[Item]) -> bool:
    """Checks whether there are several questions, and each is alone below a heading."""
    counts = [0]
    for item in items:
        counts += [0] * item.is_heading
        counts[-1] += item.is_answerable
    return counts[0] == 0 and max(counts) == 1 and sum(counts) > 1


def _belongs(above: Item, item: Item, have_headings: bool, is_partial: bool) -> bool:
    if item.is_heading or above.is_remark or _NUMBERED_TITLE.fullmatch(above.draft.text):
        return False
    if not above.is_heading:
        return have_headings or is_partial
    return is_partial or (
        have_headings and not lines.asks(item.draft.text) and len(item.paragraphs) == 1
    )


def _join(above: Item, item: Item) -> None:
    draft = item.draft
    draft.text, draft.span = joined((above.draft.text, draft.text), " "), above.draft.span
    if above.draft.picture and draft.picture:
        draft.unfit = "it has several pictures, and a card holds one"
    draft.picture = draft.picture or above.draft.picture
    draft.unfit = draft.unfit or above.draft.unfit
    item.is_heading, item.paragraphs = above.is_heading, above.paragraphs + item.paragraphs


def _report_joined(item: Item, is_in_doubt: bool, report: Report) -> None:
    first = item.paragraphs[0]
    if is_in_doubt:
        _refuse(first.text, item, item, report)
        return
    message = f"'{first.text[:60]}' is read as the start of the question below it"
    report.warning(first.span, "joined-line", message, f"if it is not, {_HINT}")


def _refuse(text: str, above: Item, item: Item, report: Report) -> None:
    message = f"it is not clear whether '{text[:60]}' is part of the question below it"
    report.error(above.draft.span, "unclear-line", message, _HINT, subject=item.draft.subject)
    item.stray_lines.append(above.draft.span)
