"""Turns lines into questions, whichever kind of file the lines are from."""

from collections.abc import Sequence

from kitpress.diagnostics import Choose, Report
from kitpress.quiz.readers.drafts import Draft
from kitpress.quiz.readers.reading import Guess, Reading
from kitpress.quiz.readers.typed import marks
from kitpress.quiz.readers.typed.keys import count_places, settle
from kitpress.quiz.readers.typed.lines import Item, Line, filled
from kitpress.quiz.readers.typed.outline import outline

_BY_FORMAT = Choose("key", "format", "if bold, underline or colour marks the right options")


def read_lines(lines: Sequence[Line], kind: str, key: str | None, report: Report) -> Reading:
    items = outline(filled(lines), report)
    is_aiken = bool(items) and all(item.number is None and item.is_aiken for item in items)
    reading = Reading("Aiken" if is_aiken and kind == "typed questions" else kind)
    choices = [item for item in items if len(item.options) > 1 and not item.draft.unfit]
    marks.mark_by_arrows(choices, report)
    marks.mark_by_signs(choices, report)
    marks.mark_by_verdicts(choices, report)
    marks.key_from_brackets(choices, report)
    marks.key_from_endings(items, report)
    count_places(choices, key, report)
    offered = _mark_by_format(choices, key == "format", reading, report)
    for item in items:
        marks.remove_crosses(item)
        reading.belongs_to |= dict.fromkeys(item.stray_lines, item.draft.span)
        with report.gathering():
            draft = settle(item, *[_BY_FORMAT] * (id(item) in offered))
            _undecorated(draft).add_to(reading, report)
    return reading


def _mark_by_format(items: list[Item], asked: bool, reading: Reading, report: Report) -> set[int]:
    """Marks the formatted options. If that is in doubt, returns the items that it would answer."""
    if not asked and all(item.has_key for item in items):
        return set()
    if not (found := marks.key_by_format(items, asked=asked)):
        likely = marks.key_by_format(items, asked=True)
        pairs = zip(items, likely.rights if likely else (), strict=False)
        return {id(item) for item, rights in pairs if rights}
    for item, rights in zip(items, found.rights, strict=True):
        for at in rights:
            item.mark(at, item.options[at][0].text)
    span = items[0].draft.span
    report.notice(span, "key-convention", f"the right answer is taken to be {found.meaning}")
    reading.guesses += [] if asked else [Guess("key", "format", span)]
    return set()


def _undecorated(draft: Draft) -> Draft:
    draft.text = marks.without_decoration(draft.text)
    draft.choices = [one._replace(text=marks.without_decoration(one.text)) for one in draft.choices]
    return draft
