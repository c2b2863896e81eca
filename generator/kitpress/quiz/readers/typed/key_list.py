"""The list of right answers at the end of a typed quiz."""

import re
from collections import defaultdict
from collections.abc import Sequence

from kitpress.diagnostics import Report, Span
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import Item, Key

_LETTER = r"\(?[^\W\d_]\)?(?![^\W\d])"
_PAIR = re.compile(
    rf"[Qq]?(\d{{1,5}})\s*[-–.):=]?\s*({_LETTER}(?:\s*[,&+/]\s*{_LETTER})*)[\s,;.|]*"
)


def starts(line: str, following: str, items: Sequence[Item]) -> bool:
    """Checks whether the list starts here. Its first number is that of an earlier question."""
    rest = lines.answer(line)
    if rest is None and not (items[-1].options and line[0].isdigit()):
        return False
    entries = _entries(following) if rest == "" else _pairs(rest or line)
    if rest and len(entries) < 2:
        return False
    last = items[-1]
    if rest is None and last.labels[0] == "1" and not last.keys:
        return bool(entries) and entries[0][0] == 1
    return bool(entries) and any(item.number == entries[0][0] for item in items)


def assign(rows: Sequence[tuple[str, Span]], items: Sequence[Item], report: Report) -> None:
    numbered: defaultdict[int | None, list[Item]] = defaultdict(list)
    for item in items:
        numbered[item.number].append(item)
    last: Item | None = None
    for at, (line, span) in enumerate(rows):
        if at == 0 and (rest := lines.answer(line)) is not None:
            line = rest
        entries, field = _entries(line), lines.note(line)
        if last and field and field[0] == "explanation":
            last.draft.explanation = f"{last.draft.explanation} {field[1]}".strip()
        elif line and not entries:
            message = "this line is in the list of answers, but is not like '3. B'"
            hint = "keep one list, at the very end, with each answer on one line"
            report.error(span, "unclear-answer", message, hint)
        for number, key in entries:
            if len(numbered[number]) == 1:
                last = numbered[number][0]
                last.keys.append(Key(key, span))
            else:
                message = (
                    f"this answers question {number}, and {len(numbered[number])} have that number"
                )
                report.error(span, "unclear-answer", message, "give each question its own number")


def _entries(line: str) -> list[tuple[int, str]]:
    if pairs := _pairs(line):
        return pairs
    start = lines.start(line)
    if not start or start.number is None:
        return []
    return [(start.number, lines.answer(start.text) or start.text)]


def _pairs(line: str) -> list[tuple[int, str]]:
    """Reads a line of nothing but numbers and letters: `1. B  2. A, C` or `1b 2a`."""
    pairs, at = [], 0
    while found := _PAIR.match(line, at):
        pairs.append((int(found[1]), found[2]))
        at = found.end()
    return pairs if at == len(line) else []
