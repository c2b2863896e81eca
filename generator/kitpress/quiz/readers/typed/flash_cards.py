"""Reads flash cards: a front and a back on each line, with the same sign between them."""

import re

from kitpress.diagnostics import Report, Span
from kitpress.quiz.readers.drafts import Choice, Draft
from kitpress.quiz.readers.reading import Reading
from kitpress.quiz.readers.typed import lines, text_lines
from kitpress.quiz.readers.typed.keys import true_or_false
from kitpress.quiz.readers.typed.lines import Line
from kitpress.quiz.readers.typed.marks import offers_both, without_decoration
from kitpress.quiz.readers.typed.sequence import report_unused

# Where several signs fit, the first is the least likely to be part of a text.
_SEPARATORS = {
    "::": r"\s*::\s*",
    "->": r"\s+(?:[-=]>|→)\s+",
    "--": r"\s*(?<!-)-{2,}(?![->])\s*",
    "|": r"\s+\|\s+",
    " - ": r"\s+[-–—]\s+",
    "=": r"(?<![<>=!])=(?![>=])",
    ":": r":(?!//)(?:(?<!\d:)|(?!\d))|：",
    ";": r";",
    "—": r"\s*—\s*",
    "?": r"(?<=[?؟])\s+(?=\w)",
}
_BULLET = re.compile(r"[-*•]\s+")


def separator_of(rows: list[str]) -> str | None:
    """Returns the sign that splits nearly all of the lines in two."""
    rows = [row for row in rows if row[0] not in "#<|"]
    labelled = (
        lines.answer(r) or lines.before_answer(r)[1:] or _is_lettered(r) or offers_both(r)
        for r in rows
    )
    if sum(map(bool, labelled)) * 10 > len(rows):
        return None
    texts = [_unlabelled(row, is_numbered=False) for row in rows]

    def count(name: str) -> int:
        """Counts different fronts, because a front that repeats is a label: `Soru: …`."""
        split = (_sides(text, name) for text in texts)
        cards = (sides for sides in split if len(sides) == 2 and all(sides))
        return len({front for front, back in cards if not lines.asks(back) or lines.asks(front)})

    best = max(_SEPARATORS, key=count)
    # Lines that have the sign twice are then reported, and not split at some comma instead.
    twice = sum(len(_sides(text, best)) > 2 for text in texts)
    is_on_all = count(best) and count(best) + twice == len(rows)
    return (
        best if len(rows) > 1 and (count(best) >= max(2, 0.75 * len(rows)) or is_on_all) else None
    )


def read(text: str, file: str, report: Report) -> Reading:
    return read_cards(lines.filled(text_lines(text, file, report)), file, report)


def read_cards(rows: list[Line], file: str, report: Report) -> Reading:
    cards = [row for row in rows if row.role in ("text", "quote") and row.text]
    name = separator_of([row.text for row in cards]) or " - "
    message = f"each line is read as a question and its answer, with '{name.strip()}' between them"
    report.notice(Span(file), "guessed-columns", message)
    split = [row for row in cards if len(_sides(row.text, name)) > 1]
    numbers = [start and start.number for start in (lines.start(row.text) for row in split)]
    are_numbered = numbers == list(range(1, len(split) + 1)) and all(
        len(_sides(_unlabelled(row.text, True), name)) > 1 for row in split
    )
    are_listed = all(_BULLET.match(row.text) for row in split)
    are_statements = all(true_or_false(_sides(row.text, name)[-1]) for row in split)
    reading = Reading("flash cards")
    for row in rows:
        sides = _sides(
            _unlabelled(row.text, are_numbered) if are_numbered or are_listed else row.text, name
        )
        if len(sides) == 1 or row.role in ("heading", "code"):
            report_unused(row.text, row.span, report)
            continue
        front, back = map(without_decoration, (sides[0], sides[-1]))
        draft = Draft(row.span, front, [Choice(back, True, row.span)], is_open=True)
        if are_statements:
            draft.is_open = False
            draft.choices = [Choice(*word, row.span) for word in true_or_false(back)]
        draft.unfit = "it needs a picture" if row.pictures or row.unprintable else ""
        with report.gathering():
            if len(sides) > 2:
                problem = f"has '{name.strip()}' more than once, so its answer is not clear"
                hint = "write it as 'Q: …' and 'A: …' in another file, or change one of the signs"
                raise draft.fault("unclear-answer", problem, hint)
            draft.add_to(reading, report)
    return reading


def _is_lettered(row: str) -> bool:
    option = lines.option(row)
    if option and option.label != lines.BULLET and not option.label.isdecimal():
        return option.closer.strip() in (".", ")") or option.label in "abcd"
    return bool(option and (option.marked or "[" in option.lead))


def _unlabelled(text: str, is_numbered: bool) -> str:
    start, bullet = lines.start(text), _BULLET.match(text)
    if is_numbered:
        return start.text if start else text
    return text[bullet.end() :] if bullet else text


def _sides(text: str, name: str) -> list[str]:
    edges = [0, *(at for sign in re.finditer(_SEPARATORS[name], text) for at in sign.span()), None]
    return [text[start:stop].strip() for start, stop in zip(edges[::2], edges[1::2], strict=True)]
