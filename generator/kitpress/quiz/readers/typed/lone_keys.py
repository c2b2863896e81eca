"""Finds answers that are a letter or a number on its own line, or after an unknown label."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from kitpress.diagnostics import Report
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import ANSWER, Line

_KEY = re.compile(
    r"(?:([^\W\d][^:：?]{1,30})[:：]\s*)?"
    r"(A?B?C?D?E?F?G?H?(?<=[A-H])|\(?[^\W\d_]\)?(?:\s*,\s*[^\W\d_])*|(?(1)(?!)|\d))"
)
_MOST = 0.8

_Keys = dict[int, str]  # by the place of the line


def with_lone_keys(rows: list[Line], report: Report) -> list[Line]:
    """Labels such answers, if most questions have one in the same place, and none has another."""
    if any(lines.has_key(row.text) for row in rows):
        return rows
    lettered = sum(lines.is_first_option(row.text) for row in rows)
    count = lettered or sum(row.text.endswith(lines.QUESTION_MARKS) for row in rows)
    fitting = [
        (keys, shift)
        for keys in _candidates(rows)
        if len(keys) >= max(2, _MOST * count) and _vary_like_keys(list(keys.values()))
        if (shift := _lines_to_end(rows, keys, is_lettered=bool(lettered))) is not None
    ]
    if len(fitting) != 1:
        return rows
    ((keys, shift),) = fitting
    first = rows[min(keys)]
    message = f"a line such as '{first.text}' is taken to be the answer of the question above it"
    report.notice(first.span, "key-convention", message)
    for at, key in keys.items():
        rows.insert(at + shift, rows.pop(at)._replace(text=ANSWER + key))
    return rows


def _candidates(rows: Sequence[Line]) -> list[_Keys]:
    """Groups the lines by their labels. Of several such lines together, only the last counts."""
    found = {
        at: key
        for at, row in enumerate(rows)
        if row.role == "text" and (key := _KEY.fullmatch(row.text)) and not lines.note(row.text)
    }
    by_label: defaultdict[str, _Keys] = defaultdict(dict)
    for at, key in found.items():
        if at + 1 not in found and not lines.is_option(rows[at].text):
            by_label[(key[1] or "").strip().casefold()][at] = key[2]
    return list(by_label.values())


def _vary_like_keys(keys: Sequence[str]) -> bool:
    """Checks that they are not all the same, and are not the numbers of the questions."""
    steps = [int(b) - int(a) for a, b in pairwise(keys) if (a + b).isdecimal()]
    return len(set(keys)) > 1 and 2 * steps.count(1) < len(keys)


def _lines_to_end(rows: Sequence[Line], keys: _Keys, *, is_lettered: bool) -> int | None:
    """Returns how many options are below each key, or None if the layout leaves doubt."""
    texts = [row.text for row in rows]
    first, last = min(keys), max(keys)
    if is_lettered or any(map(lines.option, texts[max(first - 1, 0) : first])):
        are_last = not any(lines.is_option(text) for at in keys for text in texts[at + 1 : at + 2])
        are_below = sum(bool(at and lines.option(texts[at - 1])) for at in keys)
        return 0 if are_last and first > 2 and are_below >= _MOST * len(keys) else None
    # With no letters on the options, only equal distances show that these are not options.
    distances = Counter(after - before for before, after in pairwise(keys))
    ((size, count),) = distances.most_common(1)
    below_stems = sum(bool(at) and texts[at - 1].endswith(lines.QUESTION_MARKS) for at in keys)
    if 2 * below_stems > len(keys):
        is_even = len(distances) == 1 and size > 3 and len(rows) - last == size - 1
        return size - 2 if is_even else None
    # Below options that are numbers, a number may be one more.
    numbers = sum((key + texts[at - 1]).isdecimal() for at, key in keys.items())
    is_even = count >= _MOST * distances.total() and first > 2 and last == len(rows) - 1
    return 0 if is_even and 2 * numbers <= len(keys) else None
