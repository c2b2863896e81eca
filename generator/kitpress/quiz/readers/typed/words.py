"""The letters and numbers with which people label options."""

import unicodedata
from functools import lru_cache

from kitpress.quiz.words import Words, from_words

DIGITS = tuple("123456789")
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_SPELLINGS = {"أ": "ا", "إ": "ا", "الف": "ا", "هـ": "ه", "ہ": "ه", "جـ": "ج"}

NOTES = ("explanation", "topic", "level", "aim", "source", "picture")


@lru_cache(maxsize=512)
def plain_label(label: str) -> str:
    """Returns the usual spelling of a label: `Ｂ` is `b`, and `३` is `3`."""
    label = unicodedata.normalize("NFKC", label).casefold()
    return str(int(label)) if label.isdecimal() and len(label) < 9 else _SPELLINGS.get(label, label)


@from_words
def labels_after(words: Words, labels: tuple[str, ...]) -> frozenset[str]:
    """Returns the labels that the next option may have."""
    count = len(labels)
    return frozenset(
        letters[count]
        for letters in (DIGITS, ROMAN, *(tuple(line.split()) for line in words.of("letters")))
        if letters[:count] == labels and len(letters) > count
    )
