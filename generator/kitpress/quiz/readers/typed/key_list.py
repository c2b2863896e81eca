"""The list of right answers at the end of a typed quiz, or of one of its sections."""

import re
from collections import defaultdict
from collections.abc import Sequence

from kitpress.diagnostics import Report
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import Item, Key, Line
from kitpress.quiz.readers.typed.sequence import report_unused
from kitpress.quiz.readers.typed.words import labels_after
from kitpress.source.rich_text import joined

_LETTER = r"\(?[^\W\d_]\)?(?![^\W\d])"
_PAIR = re.compile(
    rf"[Qq]?(\d{{1,5}})\s*[-–.):=]?\s*({_LETTER}(?:\s*[,&+/]\s*{_LETTER})*)[\s,;.|]*"
)


def starts(rows: Sequence[Line], items: Sequence[Item]) -> bool:
    """Checks whether the list starts here. Its first number is that of an earlier question."""
    line, last = rows[0].text, items[-1]
    rest = lines.answer(line)
    if rows[0].role in ("code", "key", "note") or (
        rest is None and not (last.options and line[:1].isdigit())
    ):
        return False
    if rest == "":
        below = [row.text for row in rows[1:3]]
        # The title of a section may come first.
        is_titled = len(below) == 2 and bool(_pairs(below[1])) and len(last.labels) > 0
        entries = next(filter(None, map(_entries, below[: 1 + is_titled])), [])
    else:
        entries = _pairs(rest or line)
    if rest and len(entries) < 2:
        return False
    if rest is None and last.labels[0] == "1" and not last.keys:
        return bool(entries) and entries[0][0] == 1
    return bool(entries) and any(item.number == entries[0][0] for item in items)


def end(rows: Sequence[Line], start: int) -> int:
    """Returns where the list ends: before the next question with options and its titles, if any."""
    after_entry = start + 1
    for at in range(start + 1, len(rows) - 2):
        first, second = (lines.option(row.text) for row in rows[at + 1 : at + 3])
        is_first = first and first.label != "1" and first.label in labels_after(())
        if first and second and is_first and second.label in labels_after((first.label,)):
            return after_entry
        if _entries(rows[at].text):
            after_entry = at + 1
    return len(rows)


def assign(rows: Sequence[Line], items: Sequence[Item], report: Report) -> None:
    texts = [row.text for row in rows]
    if (rest := lines.answer(texts[0])) is not None:
        texts[0] = rest
    listed = [_entries(text) for text in texts]
    numbered: defaultdict[int | None, list[Item]] = defaultdict(list)
    for item in items:
        numbered[item.number].append(item)
    # Where numbers start again in each section, the list must have them all, in the same order.
    in_order = [number for row in listed for number, _ in row] == [item.number for item in items]
    last: Item | None = None
    for row, line, entries, below in zip(rows, texts, listed, [*listed[1:], []], strict=True):
        field = lines.note(line)
        if last and field and field[0] == "explanation":
            last.draft.explanation = joined((last.draft.explanation, field[1]), " ").strip()
        elif line and not entries and in_order and _is_aside(below, items):
            report_unused(line, row.span, report)
        elif line and not entries:
            message = "this line is in the list of answers, but is not like '3. B'"
            hint = "keep one list, at the very end, with each answer on one line"
            report.error(row.span, "unclear-answer", message, hint)
        for number, key in entries:
            if in_order or len(numbered[number]) == 1:
                last = numbered[number].pop(0) if in_order else numbered[number][0]
                last.keys.append(Key(key, row.span))
            else:
                message = (
                    f"this answers question {number}, and {len(numbered[number])} have that number"
                )
                hint = "give each question its own number"
                report.error(row.span, "unclear-answer", message, hint)


def _is_aside(below: list[tuple[int, str]], items: Sequence[Item]) -> bool:
    """Checks that a line is a title or a remark, and not the rest of an answer in words."""
    return below[0][0] == 1 if below else all(item.options for item in items)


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
