"""What a column's cells show about it, whatever its heading."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from kitpress.quiz.readers.tables.notation import is_label, truth
from kitpress.quiz.readers.tables.words import kinds
from kitpress.quiz.words import folded
from kitpress.source.library import in_library
from kitpress.source.sheets import Row

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?[.)]?")
_CODE = re.compile(r"[A-Za-z_#-]*\d[\w.-]*")
_QUESTION_MARKS = re.compile(r"[?？؟]|__|(?:[:：…]|\.\.\.)$")


def asks(text: str) -> bool:
    """Whether the text has a question mark, a gap, or an open end."""
    return bool(_QUESTION_MARKS.search(text))


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def is_picture(text: str) -> bool:
    return text.lower().endswith(_PICTURES) or in_library(text)


class Column:
    def __init__(self, rows: Sequence[Row], at: int) -> None:
        self.filled = [text for row in rows if (text := row.text(at))]
        self.length = fmean(map(len, self.filled or [""]))
        self.asking = fmean(map(asks, self.filled or [""]))
        self.variety = len(set(self.filled)) / max(len(self.filled), 1)

    @property
    def numbers(self) -> bool:
        return all(map(is_number, self.filled))

    @property
    def counts(self) -> bool:
        """Whether it is a running number. That may skip a few, or start again at 1."""
        digits = [text.rstrip(".)") for text in self.filled]
        if not digits or not all(text.isdecimal() and len(text) < 9 for text in digits):
            return False
        steps = [after - before for before, after in pairwise(map(int, digits))]
        return steps.count(1) > 0.7 * len(steps) if steps else digits == ["1"]

    @property
    def codes(self) -> bool:
        """Whether it holds ids, such as Q17."""
        return self.variety == 1 and all(map(_CODE.fullmatch, self.filled))

    @property
    def labels(self) -> bool:
        return all(map(is_label, self.filled))

    @property
    def truths(self) -> bool:
        return all(truth(text) is not None or text in ("T", "F") for text in self.filled)

    @property
    def pictures(self) -> bool:
        return all(map(is_picture, self.filled))

    @property
    def types(self) -> bool:
        found = {kinds().get(folded(text)) for text in set(self.filled)}
        return None not in found and bool(found & {"truth", "choice"})
