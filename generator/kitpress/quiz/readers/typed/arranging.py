"""Rewrites unusual layouts as the usual one: each option and each answer on a labelled line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kitpress.diagnostics import Report
from kitpress.quiz.question import plain
from kitpress.quiz.readers.format_keys import format_key
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.habits import with_habits_read, without_trailers
from kitpress.quiz.readers.typed.lines import ANSWER, BULLET, Line
from kitpress.quiz.readers.typed.marks import sign_key
from kitpress.quiz.readers.typed.signs import with_usual_labels
from kitpress.quiz.readers.typed.words import labels_after
from kitpress.source.rich_text import joined, restyled

_COLUMN_GAP = re.compile(r"\s{2,}|[\t\u3000]")
_SHORT_ANSWER = re.compile(r"(?<=\s)A[:：]\s*(?=\S)")
_STEM_ENDS = tuple("?？؟:：…")
_MOST_OPTIONS = 8
_LONGEST_TITLE = 6  # words


def arranged(rows: Sequence[Line], report: Report) -> list[Line]:
    found: list[Line] = []
    for row in _in_reading_order(rows):
        sides = front_and_back(row.text) if row.role == "text" else []
        found += [row._replace(text=sides[0]), Line(sides[1], row.span, "key")] if sides else [row]
    found = with_usual_labels(with_habits_read(list(map(_with_colon, found)), report), report)
    found = without_trailers(found, report)
    found = _with_answer_paragraphs(_with_plain_answers(found, report), report)
    found = _with_answers_below_headings(found, report)
    return _with_bullets(found)


def _with_colon(row: Line) -> Line:
    """Makes a label of a heading such as `Explanation`."""
    is_label = row.role == "heading" and lines.note(f"{row.text}:") == ("explanation", "")
    return row._replace(text=row.text + ":") if is_label else row


def _with_plain_answers(rows: list[Line], report: Report) -> list[Line]:
    """Takes every second line as an answer, if the lines between them are all questions."""
    asking = [row.text.endswith(lines.QUESTION_MARKS) for row in rows]
    first = asking.index(True) if True in asking else 0
    backs = rows[first + 1 :: 2]
    # Answers that all start alike have a label that we do not know.
    if len({row.text.partition(":")[0] for row in backs}) < 2:
        return rows
    if asking[first:] == [True, False] * len(backs) and all(map(_is_bare, backs)):
        message = "the line below each question is taken to be its answer"
        report.notice(backs[0].span, "key-convention", message)
        rows[first + 1 :: 2] = [row._replace(role="key") for row in backs]
        rows[first::2] = [row._replace(role="heading") for row in rows[first::2]]
    return rows


def _with_answer_paragraphs(rows: list[Line], report: Report) -> list[Line]:
    """Takes every second paragraph as an answer, if none of those asks and most others do."""
    starts = [at for at, row in enumerate(rows) if row.after_gap]
    blocks = [range(*edges) for edges in pairwise([*starts, len(rows)])]
    blocks = [block for block in blocks if any(rows[at].role != "heading" for at in block)]
    fronts, backs = blocks[::2], blocks[1::2]
    titles = [at for block in fronts for at in block[:-1]]
    asked, answers = [rows[block[-1]] for block in fronts], [rows[block[0]] for block in backs]
    if not (
        len(fronts) == len(backs) > 2
        and all(len(block) == 1 for block in backs)
        and all(_is_bare(row) and not lines.asks(row.text) for row in answers)
        and len({row.text.partition(":")[0] for row in answers}) > 1
        and all(_is_prose(row) and not lines.start(row.text) for row in asked)
        and sum(lines.asks(row.text) for row in asked) >= 0.75 * len(asked)
        and all(_is_title(rows[at]) for at in titles)
        and 2 * sum(len(block) > 1 for block in fronts) <= len(fronts)
    ):
        return rows
    message = "the paragraph below each question is taken to be its answer"
    report.notice(answers[0].span, "key-convention", message)
    for at in titles:
        rows[at] = rows[at]._replace(role="heading")
    for label, sides in (("Q: ", fronts), (ANSWER, backs)):
        for at in (block[-1] for block in sides):
            rows[at] = rows[at]._replace(text=label + rows[at].text)
    return rows


def _is_title(row: Line) -> bool:
    is_short = len(row.text.split()) <= _LONGEST_TITLE and row.text[-1:].isalnum()
    return row.role == "heading" or (is_short and _is_bare(row))


def _with_answers_below_headings(rows: list[Line], report: Report) -> list[Line]:
    """Takes all that is below a heading as its answer, if most headings ask and have no options."""
    starts = [at for at, row in enumerate(rows) if row.role == "heading"]
    bodies = {at: rows[at + 1 : stop] for at, stop in pairwise([*starts, len(rows)])}
    asked = {at: body for at, body in bodies.items() if body and lines.asks(rows[at].text)}
    prose = [body for body in asked.values() if all(map(_is_prose, body))]
    has_keys = any(
        row.role in ("key", "note") or lines.answer(row.text) is not None for row in rows
    )
    if has_keys or len(prose) < max(2, 0.7 * sum(map(bool, bodies.values()))):
        return rows
    for at, body in reversed(asked.items()):
        if not any(row.pictures or row.unprintable or _is_choice(row.text) for row in body):
            text = joined((row.text for row in body), "\n")
            rows[at + 1 : at + 1 + len(body)] = [body[0]._replace(text=text, role="key")]
    message = "the text below each heading that asks a question is taken to be its answer"
    report.notice(prose[0][0].span, "key-convention", message)
    return rows


def _is_prose(row: Line) -> bool:
    return row.role == "text" and not (lines.option(row.text) or lines.unmarked(row.text)[1])


def _is_choice(text: str) -> bool:
    """Checks for an option that cannot be a line of a list: one with a letter, a box or a tick."""
    option = lines.option(text)
    return bool(option and (option.label.isalpha() or re.search(r"[\[☐✓✔✅]", option.lead)))


def _in_reading_order(rows: Sequence[Line]) -> Iterator[Line]:
    """Sorts options that run down their columns, with A and C on one line."""
    at = 0
    while at < len(rows):
        cells, stop = _columns(rows[at]), at + 1
        while 1 < len(cells) <= _MOST_OPTIONS and stop < len(rows) and not _sorted(cells):
            if not (more := _columns(rows[stop])):
                break
            cells, stop = cells + more, stop + 1
        in_order = _sorted(cells) if stop > at + 1 else []
        yield from in_order or rows[at:stop]
        at = stop


def _columns(row: Line) -> list[tuple[str, Line]]:
    """Returns the options on a line, each with its label."""
    if row.role != "text" or row.pictures or lines.start(row.text) or not lines.option(row.text):
        return []
    gaps = (gap.end() for gap in _COLUMN_GAP.finditer(row.text))
    starts = [0, *(at for at in gaps if _label(row.text[at : at + 12]) not in ("", BULLET))]
    texts = (row.text[a:b].strip() for a, b in zip(starts, [*starts[1:], None], strict=True))
    return [(_label(text), row._replace(text=text)) for text in texts]


def _label(text: str) -> str:
    return option.label if (option := lines.option(text)) and not lines.start(text) else ""


def _sorted(cells: list[tuple[str, Line]]) -> list[Line]:
    """Returns the options in the order of their labels, or none if a label is missing."""
    by_label, labels = dict(cells), tuple[str, ...]()
    while following := labels_after(labels) & by_label.keys():
        labels += (min(following),)
    return [by_label[label] for label in labels] if len(labels) == len(cells) else []


def front_and_back(text: str) -> list[str]:
    """Splits `Q: … A: …`. Any other line gives nothing."""
    start = lines.start(text) if "A" in text else None
    if not start or not start.style.upper().startswith("Q") or " B:" in text:
        return []
    if len(found := list(_SHORT_ANSWER.finditer(text))) != 1:
        return []
    return [text[: found[0].start()].rstrip(" \t|/;,"), text[found[0].end() :]]


def _with_bullets(rows: list[Line]) -> list[Line]:
    """Puts a bullet before options with no letters, where a key shows that they are options."""
    runs = list(_unlettered(rows))
    sizes = Counter(map(len, runs))
    options = [[rows[at].text for at in run] for run in runs]
    are_formatted = bool(format_key(options))
    keys = [lines.answer(rows[run.stop].text) if run.stop < len(rows) else None for run in runs]
    are_places = len(runs) > 2 and all(re.fullmatch(r"\d", key or "") for key in keys)
    signed = sign_key(options)
    # A sign that is always on the last line may start an answer that is not an option.
    is_sign_moving = any(
        one and len(run) - 1 not in one for one, run in zip(signed, runs, strict=False)
    )
    for place, (run, texts, key) in enumerate(zip(runs, options, keys, strict=True)):
        marked = [lines.unmarked(text) for text in texts]
        is_named = key is not None and plain(key) in map(plain, texts)
        is_marked = 0 < sum(mark for _, mark in marked) < len(texts)
        # A letter counts lines, so a question on two lines would shift it.
        is_letter = bool(re.fullmatch("[A-Ha-h]", key or "")) or are_places
        is_counted = len(runs) == sizes[len(run)] > 1 and (are_formatted or is_letter)
        is_signed = is_sign_moving and signed[place]
        if is_named or is_marked or is_counted or is_signed:
            for at, (text, mark) in zip(run, marked, strict=True):
                lead = f"{BULLET} ✓ " if mark else f"{BULLET} "
                rows[at] = rows[at]._replace(text=lead + restyled(text, rows[at].text))
    return rows


def _unlettered(rows: Sequence[Line]) -> Iterator[range]:
    """Yields each run of lines with no label that comes straight after a question."""
    for at, stem in enumerate(rows):
        if stem.role == "code" or not (stem.text.endswith(_STEM_ENDS) or lines.start(stem.text)):
            continue
        if lines.answer(stem.text) is not None or lines.note(stem.text):
            continue
        stop = at + 1
        while (
            stop < len(rows)
            and _is_bare(rows[stop])
            and (stop == at + 1 or not rows[stop].after_gap)
        ):
            stop += 1
        below = rows[stop] if stop < len(rows) else None
        if 2 <= stop - at - 1 <= _MOST_OPTIONS and not (below and _goes_on(stem.text, below.text)):
            yield range(at + 1, stop)


def _goes_on(stem: str, below: str) -> bool:
    """Checks whether the line below the run still belongs to the question."""
    if lines.start(below) or lines.answer(below) is not None:
        return False
    return bool(lines.option(below)) or (
        below.endswith(_STEM_ENDS) and not stem.endswith(_STEM_ENDS)
    )


def _is_bare(row: Line) -> bool:
    text = row.text
    if row.role != "text" or not text or text.endswith(_STEM_ENDS):
        return False
    option = lines.option(text)
    if option and (option.label != BULLET or option.lead.strip() not in ("*", "✓", "✔", "✅")):
        return False
    return not (lines.start(text) or lines.note(text) or lines.answer(text) is not None)
