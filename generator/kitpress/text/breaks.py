"""Where a line may break."""

import re
from itertools import accumulate, pairwise

ICON = "\ufffc"  # stands for an icon in the text

# An icon keeps the number beside it. In a row of such pairs, the line may break between pairs.
_GAP = "[ \u200e\u200f\u061c\u2066-\u2069]*"
_NUMBER = r"[-+−×]?\d++(?:[.,:/–-]\d++)*+[%×]?"
_ICON_AND_NUMBER = re.compile(
    f"{_NUMBER}{_GAP}{ICON}(?:{_GAP}{_NUMBER}(?!{_GAP}{ICON}))?"
    f"|{ICON}{_GAP}{_NUMBER}(?:{_GAP}{ICON}(?!{_GAP}{_NUMBER}))?"
)

# Latin, Cyrillic, Arabic and Devanagari words break only at spaces, so they need not wait for ICU.
_WORD = "[0-9A-Za-zÀ-ÖØ-öø-ɏ\u0400-\u0481\u0621-\u065f\u0900-\u0963]++[.,:;?!،؟]?"
_PLAIN_WORDS = re.compile(f"(?:{_WORD} )*+(?:{_WORD})?")
_WORD_AND_SPACE = re.compile("[^ ]+ ?")


class Breaker:
    """Unicode's line breaking, with ICU's dictionaries for Thai, Lao, Khmer and Burmese."""

    def __init__(self, language: str) -> None:
        from icu4py.breakers import LineBreaker
        from icu4py.locale import Locale

        self._breaker = LineBreaker
        base = re.match("[A-Za-z]{2,3}(?![A-Za-z])", language)
        self._locale = Locale(base[0] if base else "und")

    def split(self, text: str) -> list[str]:
        """The text in pieces that must each stay on one line, with the spaces that follow them."""
        if _PLAIN_WORDS.fullmatch(text):
            return _WORD_AND_SPACE.findall(text)
        pieces = list(self._breaker(text, self._locale))
        if ICON not in text:
            return pieces
        bound = {
            at
            for match in _ICON_AND_NUMBER.finditer(text)
            for at in range(match.start() + 1, match.end())
        }
        cuts = [at for at in accumulate(map(len, pieces), initial=0) if at not in bound]
        return [text[start:stop] for start, stop in pairwise(cuts)]
