"""Says what each heading means, and finds a header of known headings."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitpress.quiz.readers.tables.words import headings, letters, truths
from kitpress.quiz.words import folded
from kitpress.source.sheets import Row, Sheet

_ROWS_SEARCHED = 40
_REMARK = re.compile(r"\s[-–—]\s.*|[(（\[].*|\n.*", re.DOTALL)
_BETWEEN_WORDS = re.compile(r"[\s_./()-]+|(?<=[a-z])(?=[A-Z])")
_HELP = re.compile(
    r"\((?:required|optional|wajib|opsional|obligat|opcional|facultati)|^text (?:of|for) ",
    re.IGNORECASE,
)


class Heading(NamedTuple):
    role: str  # empty if unknown
    label: int | None = None  # the option's letter, from 0, or its number
    lettered: bool = False


def heading(text: str) -> Heading:
    """Returns what a heading means. Brackets can change that, as in "Answer (wrong)"."""
    if text == "#" or (text.endswith("#") and heading(text[:-1]).role == "question"):
        return Heading("counter")
    whole = _plain_heading(folded(re.sub(r"[()（）\[\]]", "", text)))
    if whole.role:
        return whole
    if pictured := _option_picture(text):
        return pictured
    short = _plain_heading(folded(_REMARK.sub("", text)))
    remarks = (headings().get(folded(word)) for word in re.findall(r"[(\[]([^)\]]*)", text))
    judged = next((role for role in remarks if role in ("right", "wrong")), None)
    return Heading(judged) if judged and short.role in ("answer", "option") else short


def _option_picture(text: str) -> Heading | None:
    """Reads a heading such as "Picture A", "Option 2 image" or "picture_b"."""
    words = [word for part in _BETWEEN_WORDS.split(text) if (word := folded(part))]
    rest = [word for word in words if headings().get(word) != "picture"]
    option = _plain_heading("".join(rest)) if 0 < len(rest) < len(words) else Heading("")
    return option._replace(role="option-picture") if option.label is not None else None


def _plain_heading(word: str) -> Heading:
    if role := headings().get(word):
        return Heading(role)
    for stem, last in ((word[:-1], word[-1:]), (word[1:], word[:1])):
        role = headings().get(stem, "") if stem else "option"
        label = int(last) if last.isdecimal() else letters().get(last)
        if label is not None and role in ("option", "answer"):
            return Heading("option", label, not last.isdecimal())
        if label is not None and role in ("right", "wrong", "source"):
            return Heading(role)
        if last.isdecimal() and len(stem) > 3 and stem in truths():  # TRUE_1, FALSE_1
            return Heading("right" if truths()[stem] else "wrong")
    return Heading("")


def mentions(text: str) -> set[str]:
    """Returns the roles that the single words of a heading name, as in "ans_correct"."""
    parts = _BETWEEN_WORDS.split(text)
    return {headings().get(folded(part), "") for part in parts if len(part) > 1} - {""}


def series(texts: Sequence[str], columns: Iterable[int]) -> list[list[int]]:
    """Returns the runs of headings that differ only in a label, such as "Şık A" and "Şık B"."""
    runs: dict[tuple[str, int], dict[int, int]] = {}
    for column in columns:
        word = folded(_REMARK.sub("", texts[column]))
        for end, (stem, last) in enumerate(((word[:-1], word[-1:]), (word[1:], word[:1]))):
            label = int(last) if last.isdecimal() else letters().get(last)
            if label is not None and (stem or not end) and not stem.isdecimal():
                runs.setdefault((stem, end), {}).setdefault(label, column)
    return [
        list(run.values())
        for run in runs.values()
        if len(run) > 1 and list(run) in ([*range(len(run))], [*range(1, len(run) + 1)])
    ]


def known_header(sheet: Sheet) -> tuple[Row, list[Row]] | None:
    """Returns the header and the rows below it. A header on two rows is joined into one."""
    for at, row in enumerate(sheet.rows[:_ROWS_SEARCHED]):
        below = sheet.rows[at + 1 :]
        if below and _is_header(row.texts + below[0].texts) and _letters_only(below[0], row):
            width = max(len(row.texts), len(below[0].texts))
            texts = [below[0].text(column) or row.text(column) for column in range(width)]
            if _is_header(texts):
                return Row(row.file, row.sheet, row.number, row.line, texts), below[1:]
        if _is_header(row.texts):
            return row, below
        if sum(map(bool, row.texts)) > 3 and any(text.endswith("?") for text in row.texts[:3]):
            break  # the questions have begun
    return None


def _is_header(texts: Sequence[str]) -> bool:
    found = [heading(text) for text in texts if text]
    roles = {meaning.role for meaning in found}
    if "question" in roles:
        return bool(roles & {"answer", "right", "wrong", "option"})
    labelled = sum(meaning.label is not None for meaning in found)
    if "answer" in roles:
        return labelled > 1
    return "right" in roles and (labelled > 1 or len(roles - {""}) > 2)


def _letters_only(row: Row, above: Row) -> bool:
    new = [text for column, text in enumerate(row.texts) if text and text != above.text(column)]
    return len(new) > 1 and all(heading(text).label is not None for text in new)


def is_help(row: Row, question_column: int) -> bool:
    """Checks whether the row describes the columns, as templates do below their header."""
    described = [
        column
        for column, text in enumerate(row.texts)
        if _HELP.search(text) or heading(text).role in ("question", "answer", "right")
    ]
    return question_column in described and len(described) > 1
