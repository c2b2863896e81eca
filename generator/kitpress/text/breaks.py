"""Finds where a line may break."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise

from kitpress.text.numbers import SPACED_NUMBER

ICON = "\ufffc"  # stands for an icon in the text

# An icon keeps the number beside it. In a row of such pairs, the line may break between pairs.
_GAP = "[ \u200e\u200f\u061c\u2066-\u2069]*"
_NUMBER = r"[-+−×]?\d++(?:[.,:/–-]\d++)*+[%×]?"
_ICON_AND_NUMBER = re.compile(
    f"{_NUMBER}{_GAP}{ICON}(?:{_GAP}{_NUMBER}(?!{_GAP}{ICON}))?"
    f"|{ICON}{_GAP}{_NUMBER}(?:{_GAP}{ICON}(?!{_GAP}{_NUMBER}))?"
)

# Latin, Cyrillic, Arabic and Devanagari words break only at spaces, so they do not need ICU.
_WORD = "[0-9A-Za-zÀ-ÖØ-öø-ɏ\u0400-\u0481\u0621-\u065f\u0900-\u0963]++[.,:;?!،؟]?"
_PLAIN_WORDS = re.compile(f"(?:{_WORD} )*+(?:{_WORD})?")
_WORD_AND_SPACE = re.compile("[^ ]+ ?")

_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
_SPACED_DANDA = re.compile(" +[।॥]")  # a full stop, which is often typed after a space
_THAI_NOT = re.compile("ไม่[ก-๛]")  # at the end of a line, "not" is easily overlooked


class Breaker:
    """Unicode's line breaking, with ICU's dictionaries for Thai, Lao, Khmer and Burmese."""

    def __init__(self, language: str, whole_words: Iterable[str] = ()) -> None:
        from icu4py.breakers import LineBreaker
        from icu4py.locale import Locale

        self._breaker = LineBreaker
        base = re.match("[A-Za-z]{2,3}(?![A-Za-z])", language)
        self._locale = Locale(base[0] if base else "und")
        words = sorted(filter(_UNSPACED.match, whole_words), key=len, reverse=True)
        self._whole = re.compile("|".join(map(re.escape, words))) if words else None

    def split(self, text: str) -> list[str]:
        """Splits the text into pieces that must stay on one line, each with its final spaces."""
        numbers = list(SPACED_NUMBER.finditer(text))
        if not numbers and _PLAIN_WORDS.fullmatch(text):
            return _WORD_AND_SPACE.findall(text)
        cuts = self._cuts(text)
        whole = list(self._whole.finditer(text)) if self._whole else []
        if misread := [word for word in whole if not cuts.isdisjoint(_inside(word))]:
            cuts = self._cuts(_masked(text, misread))
        counted = _ICON_AND_NUMBER.finditer(text) if ICON in text else ()
        marks = (*_THAI_NOT.finditer(text), *_SPACED_DANDA.finditer(text))
        for match in (*whole, *numbers, *marks, *counted):
            cuts.difference_update(_inside(match))
        return [text[start:stop] for start, stop in pairwise(sorted(cuts))]

    def _cuts(self, text: str) -> set[int]:
        return set(accumulate(map(len, self._breaker(text, self._locale)), initial=0))


def _inside(match: re.Match[str]) -> range:
    return range(match.start() + 1, match.end())


def _masked(text: str, words: Iterable[re.Match[str]]) -> str:
    """Replaces these words with ideographs, so that the dictionary starts again after each."""
    letters = list(text)
    for word in words:
        letters[word.start() : word.end()] = "一" * len(word[0])
    return "".join(letters)
