"""Finds lines that have no known label, but do the same job in every question of a file."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from kitpress.diagnostics import Report, Subject
from kitpress.quiz.readers.tables.headings import heading
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import ANSWER, Line
from kitpress.quiz.readers.typed.words import labels_after, plain_label

_SIDE = re.compile(r"([^\W\d]{1,12})\s*\d{0,4}\s*(?:[:：]|\.(?=\s))\s*(?=\S)")
_LOOSE_LETTER = re.compile(r"([^\W\d_])(?:\s*/)?\s+(?=\S)")
_SHAPE = re.compile(r"(?<=[:：]).*|\d+")
_MOST_OPTIONS = 8


def with_habits_read(rows: list[Line], report: Report) -> list[Line]:
    return _with_repeats_as_keys(_with_loose_letters(_with_sides(rows)), report)


def has_sides(texts: Sequence[str]) -> bool:
    """Checks whether two labels take turns, as `Q1:` and `A1:` or `Front:` and `Back:` do."""
    found = [_SIDE.match(text) for text in texts]
    labels = [one[1].casefold() if one else "" for one in found]
    if len(labels) < 4 or not all(labels) or labels != labels[:2] * (len(labels) // 2):
        return False
    front, back = labels[:2]
    is_front = heading(front).role == "question" or all(map(lines.asks, texts[::2]))
    is_back = len(back) == 1 or heading(back).role in ("answer", "right")
    return front != back and is_front and is_back


def _with_sides(rows: list[Line]) -> list[Line]:
    places = [at for at, row in enumerate(rows) if row.role == "text"]
    places = places[len(places) % 2 :]  # a title may come first
    if has_sides([rows[at].text for at in places]):
        for count, at in enumerate(places):
            text = rows[at].text[-len(_SIDE.sub("", rows[at].text, count=1)) :]
            rows[at] = rows[at]._replace(text=(ANSWER if count % 2 else "Q: ") + text)
    return rows


def _with_loose_letters(rows: list[Line]) -> list[Line]:
    """Reads `A Beach` and `B Hill` as options, if several questions have such lines."""
    runs: list[dict[str, tuple[int, int]]] = [{}]
    for at, row in enumerate(rows):
        found = _LOOSE_LETTER.match(row.text) if row.role == "text" else None
        label = plain_label(found[1]) if found and not lines.option(row.text) else ""
        if label not in labels_after(tuple(runs[-1])):
            runs.append({})
        if found and label in labels_after(tuple(runs[-1])):
            runs[-1][label] = at, found.end()
    runs = [run for run in runs if len(run) > 1]
    if len(runs) > max(1, sum(lines.is_first_option(row.text) for row in rows)):
        for at, end in (place for run in runs for place in run.values()):
            rows[at] = rows[at]._replace(text=rows[at].text[:1] + ") " + rows[at].text[end:])
    return rows


def _with_repeats_as_keys(rows: list[Line], report: Report) -> list[Line]:
    """Takes a question's last line as its answer, if each question repeats an option there."""
    blocks = list(_blocks(rows))
    found = [block[-1] for block in blocks if _repeats([rows[at].text for at in block])]
    if len(found) < max(2, 0.8 * len(blocks)) or any(lines.has_key(row.text) for row in rows):
        return rows
    message = "the option that is repeated below each question is taken to be its answer"
    report.notice(rows[found[0]].span, "key-convention", message)
    for at in found:
        rows[at] = rows[at]._replace(text=ANSWER + rows[at].text)
    return rows


def _blocks(rows: Sequence[Line]) -> Iterator[range]:
    """Yields each group of lines that is long enough to be a question with options."""
    starts = [at for at, row in enumerate(rows) if row.after_gap or lines.is_stem(row.text)]
    blocks = map(range, starts, [*starts[1:], len(rows)])
    return (block for block in blocks if len(block) > 2)


def _repeats(texts: Sequence[str]) -> bool:
    above = texts[-_MOST_OPTIONS - 1 : -1]
    return texts[-1] in (*above, *(option.text for option in map(lines.option, above) if option))


def without_trailers(rows: list[Line], report: Report) -> list[Line]:
    """Leaves out lines such as `Show answer` or `Points: 1`, if every question has one below it."""
    by_shape: defaultdict[str, list[int]] = defaultdict(list)
    firsts = [at for at, row in enumerate(rows) if lines.is_first_option(row.text)]
    for at, row in enumerate(rows):
        text = row.text
        is_known = lines.start(text) or lines.option(text) or lines.note(text) or lines.asks(text)
        if row.role == "text" and text and not (is_known or lines.has_key(text) or row.pictures):
            by_shape[_SHAPE.sub("", text)].append(at)
    unused: set[int] = set()
    for shape, places in by_shape.items():
        # One that is below the last options, and none above the first, starts no question.
        is_trailer = len(places) == len(firsts) > 1 and all(map(int.__gt__, places, firsts))
        if (
            is_trailer
            and any(map(str.isalpha, shape))
            and all(_is_apart(rows, at) for at in places)
        ):
            first = rows[places[0]]
            message = f"'{first.text[:60]}' is left out, as is the line like it in each question"
            hint = "to keep such a line, start it with 'Explanation:'"
            report.warning(
                first.span, "unused-line", message, hint, subject=Subject("", first.text)
            )
            unused.update(places)
    return [row for at, row in enumerate(rows) if at not in unused]


def _is_apart(rows: Sequence[Line], at: int) -> bool:
    """Checks that a line neither continues the one above it, nor has options below it."""
    above, below = rows[at - 1].text, "".join(row.text for row in rows[at + 1 : at + 2])
    is_blank = lines.answer(above) == "" or bool((one := lines.option(above)) and not one.text)
    return not (
        is_blank or above.endswith(":") or rows[at].text[0].islower() or lines.is_option(below)
    )
