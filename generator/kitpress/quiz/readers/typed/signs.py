"""Rewrites the signs and words that a whole file uses as labels: `#Where?`, `Option: …`, `= b`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, groupby

from kitpress.diagnostics import Report
from kitpress.quiz.question import plain
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import ANSWER, BULLET, Line
from kitpress.quiz.readers.typed.lone_keys import with_lone_keys
from kitpress.quiz.words import Words, from_words

_QUESTION_SIGN = re.compile(r"(?:[#!?]|@\w+(?=\s+\d))\s*(?=[^\s#!?])")
_POINTER = re.compile(r"(?:[=→⇒➡👉]\ufe0f?|[-=]>)\s*(?=[^\s>=])")
_OPTION_SIGN = re.compile(r"[-+=~](?=\s*\S)")
_STAR = re.compile(r"\*(?=\s*\S)")
_COUNTED = re.compile(r"([^\W\d]{2,20})\s*[#№]?\s*(\d{1,4})\s*(?:[.):：](?!\d)|$)\s*")


@from_words
def _option_word(words: Words) -> re.Pattern[str]:
    return re.compile(
        rf"(?:(?P<wrong>{words.pattern('heading-wrong')})|{words.pattern('heading-option')})"
        rf"\s*(?P<label>\d|(?<=\s)[^\W\d_])?\s*(?:[:：]|(?(label)[.)]|(?!)))\s*(?=\S)",
        re.IGNORECASE,
    )


def with_usual_labels(rows: list[Line], report: Report) -> list[Line]:
    rows = _with_question_words(_with_question_signs(rows, report), report)
    rows = _with_option_signs(_without_star_bullets(_with_option_words(rows)))
    return with_lone_keys(_with_pointers(rows), report)


def _runs(rows: Sequence[Line], fits: Callable[[str], object]) -> Iterator[list[int]]:
    """Yields the places of each group of neighbouring lines that fit."""
    places = range(len(rows))
    groups = groupby(places, lambda at: rows[at].role == "text" and bool(fits(rows[at].text)))
    return (list(group) for is_fitting, group in groups if is_fitting)


def _with_question_signs(rows: list[Line], report: Report) -> list[Line]:
    """Finds a sign that starts the first line, and then a line every so often."""
    texts = [at for at, row in enumerate(rows) if row.role == "text"]
    signed = {at: found for at in texts if (found := _QUESTION_SIGN.match(rows[at].text))}
    if len(signed) < 2 or texts[0] not in signed or len({m[0][0] for m in signed.values()}) > 1:
        return rows
    rests = {at: rows[at].text[found.end() :] for at, found in signed.items()}
    # Comments and titles have such signs too, but they are above a question.
    titles = (at for at in signed if rows[at].text[0] == "#" or not rows[at].text.endswith("."))
    below = (rows[at + 1].text for at in titles if at + 1 < len(rows))
    if any(at + 1 in signed for at in signed) or 2 * sum(map(lines.is_stem, below)) >= len(signed):
        return rows
    for at, rest in rests.items():
        rows[at] = rows[at]._replace(text=rest if lines.start(rest) else "Q: " + rest)
    message = f"the '{signed[texts[0]][0].strip()}' that starts a question is not printed"
    report.notice(rows[texts[0]].span, "removed-labels", message)
    return rows


def _with_question_words(rows: list[Line], report: Report) -> list[Line]:
    """Finds a word that is not known, but numbers the questions from 1: `Galdera 1:`."""
    by_word: defaultdict[str, dict[int, re.Match[str]]] = defaultdict(dict)
    for at, row in enumerate(rows):
        if row.role in ("text", "heading") and (one := _COUNTED.match(row.text)):
            by_word[one[1].casefold()][at] = one
    firsts = (
        [at for at, row in enumerate(rows) if lines.is_first_option(row.text)] if by_word else []
    )
    if len(firsts) < 3 or any(lines.start(row.text) for row in rows):
        return rows
    for found in by_word.values():
        numbers, top = [int(one[2]) for one in found.values()], min(found)
        if len(found) == len(firsts) and numbers == [*range(1, len(found) + 1)] and top < firsts[0]:
            for at, one in found.items():
                rows[at] = rows[at]._replace(text=f"Q{one[2]}. " + rows[at].text[one.end() :])
            message = f"labels such as '{found[top][0].strip()}' are not printed"
            report.notice(rows[top].span, "removed-labels", message)
    return rows


def _with_option_words(rows: list[Line]) -> list[Line]:
    """Reads `Option A: …` and `Wrong: …`. An answer that repeats none of them is one more."""
    found = {at: one for at, row in enumerate(rows) if (one := _option_word().match(row.text))}
    found = {at: one for at, one in found.items() if not lines.option(rows[at].text[one.end() :])}
    runs = _runs(rows, lambda text: _option_word().match(text) or lines.answer(text))
    runs_with_options = [run for run in runs if len(run) > 1 and found.keys() & run]
    keys, is_extra = {}, len(runs_with_options) > 1 or any(one["wrong"] for one in found.values())
    for run in runs_with_options:
        texts = {at: rows[at].text[found[at].end() :] for at in run if at in found}
        for at in run:
            if at not in found and (key := lines.answer(rows[at].text)):
                keys[at] = key
                is_label = len(key) == 1 and not any(found[one]["wrong"] for one in texts)
                is_extra &= not is_label and plain(key) not in map(plain, texts.values())
        for at, text in texts.items():
            label = "" if found[at]["wrong"] else found[at]["label"]
            rows[at] = rows[at]._replace(text=(f"{label}) " if label else f"{BULLET} ") + text)
    for at, key in keys.items() if is_extra else ():
        rows[at] = rows[at]._replace(text=f"{BULLET} ✓ " + key)
    return rows


def _without_star_bullets(rows: list[Line]) -> list[Line]:
    """A star before every option is a bullet. Where that is usual, no star is a mark."""
    runs = _runs(rows, lambda text: lines.is_option(text) or text[:1] == "*")
    starred = [
        (stars, len(run))
        for run in runs
        if (stars := [at for at in run if _STAR.match(rows[at].text)])
    ]
    lists = [stars for stars, size in starred if len(stars) == size > 1]
    is_usual = 2 * len(lists) > len(starred) > 1
    for stars, _ in starred:
        if is_usual or (stars in lists and all(rows[at].text[1] == " " for at in stars)):
            for at in stars:
                rows[at] = rows[at]._replace(text="- " + rows[at].text[1:].lstrip())
    return rows


def _with_option_signs(rows: list[Line]) -> list[Line]:
    """Reads options with `+` for right and `-` for wrong, or with `=` and `~`."""
    runs = [
        run
        for run in _runs(rows, _OPTION_SIGN.match)
        if {rows[at].text[0] for at in run} in ({"+", "-"}, {"=", "~"})
    ]
    # In `+5` and `-5` the signs may belong to the numbers.
    worded = sum(all(rows[at].text[1:].lstrip()[0].isalpha() for at in run) for run in runs)
    if 2 * worded >= len(runs) > 1 and not any(lines.answer(row.text) for row in rows):
        for at in chain(*runs):
            lead = "- ✓ " if rows[at].text[0] in "+=" else "- "
            rows[at] = rows[at]._replace(text=lead + rows[at].text[1:].lstrip())
    return rows


def _with_pointers(rows: list[Line]) -> list[Line]:
    """Reads `= b` or `→ Hill` as an answer, where several questions end with one such line."""
    found = []
    for at, *more in _runs(rows, _POINTER.match):
        below = rows[at + 1] if at + 1 < len(rows) else None
        if more or not at or lines.answer(rows[at].text) is not None:
            continue
        rest = _POINTER.sub("", rows[at].text, count=1)
        option = lines.option(rest)
        is_option = option and option.text and not lines.start(rest) and option.label != BULLET
        if not is_option and _is_after_question(below) and lines.answer(rows[at - 1].text) is None:
            found.append((at, rows[at].text[-len(rest) :]))
    for at, rest in found if len(found) > 1 else ():
        rows[at] = rows[at]._replace(text=ANSWER + rest)
    return rows


def _is_after_question(row: Line | None) -> bool:
    if not row or row.role == "heading" or lines.start(row.text) or lines.note(row.text):
        return True
    if lines.option(row.text) or lines.answer(row.text) is not None:
        return False
    return row.after_gap or row.text.endswith(lines.QUESTION_MARKS)
