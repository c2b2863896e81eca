"""Reads the letters that were circled, as people type them and as a form exports them."""

import re

from kitpress.diagnostics import BadValueError
from kitpress.quiz.results.marking import LETTERS, Item, Marking
from kitpress.quiz.results.spelling import ascii_digits, tidy, uniform
from kitpress.quiz.words import folded, words

# The answers to an open question. A blank one is "".
TICK, CROSS = "✓", "✗"

_BETWEEN_LETTERS = re.compile(r"[\s,;/&+|().،、，؛]+|\band\b")
_NOTHING = re.compile(r"[-–—_.\s]*|n/a|na|null|nan", re.IGNORECASE)
_LETTER_FIRST = re.compile(r"\(?(\S{1,3}?)[.)]\s+(.+)")


def is_blank(text: str) -> bool:
    return bool(_NOTHING.fullmatch(tidy(text)))


def option_label(marking: Marking, item: Item, letter: str) -> str:
    """Returns an option as the form for phones shows it, such as `B. Go uphill`."""
    text = marking.labels.get("dont_know") if letter == item.dont_know else item.option(letter)
    return f"{marking.printed(letter)}. {text}" if text else marking.printed(letter)


def yes_or_no(text: str) -> bool | None:
    said = folded(uniform(text)).strip("\ufe0f")
    pairs = (*words().pairs("yes-no"), *words().pairs("true-false"), *words().pairs("ticks"))
    meanings = {at == 0 for pair in pairs for at, word in enumerate(pair) if folded(word) == said}
    return meanings.pop() if len(meanings) == 1 else None


class AnswerReader:
    def __init__(self, marking: Marking) -> None:
        self._marking = marking
        # An older manifest does not say which letters were printed.
        usual = words().of("letters", marking.language.split("-")[0].split("+")[0])
        printed = marking.printed_letters or (usual[0].split() if usual else ())
        self._letters = {letter.lower(): letter for letter in LETTERS}
        self._letters |= zip(map(_key, printed), LETTERS, strict=False)
        self._dont_know = {*map(_key, words().of("dont-know"))}
        self._dont_know |= {_key(marking.labels.get("dont_know", ""))} - {""}

    def letters(self, text: str, item: Item) -> str:
        """Returns sorted letters from A, or "" for no answer. Raises BadValueError."""
        text = tidy(text)
        if is_blank(text):
            return ""
        found = self._from_labels(text, item) or self._typed(text)
        if not found and (text in ("?", "؟") or _key(text) in self._dont_know):
            return item.dont_know or ""
        found = found or self._from_words(text, item)
        if not found or not set(found) <= set(item.letters):
            choices = ", ".join(map(self._marking.printed, item.letters))
            hint = f"type the letter that was circled ({choices}), or leave the cell empty"
            raise BadValueError(f"has no option '{text[:40]}'", hint)
        return "".join(sorted(set(found)))

    def _typed(self, text: str) -> str:
        """Reads `b`, `(B)`, `A, C` or `AC`."""
        keys = [_key(part) for part in _BETWEEN_LETTERS.split(text) if part]
        keys = [each for key in keys for each in ([key] if key in self._letters else key)]
        is_letters = len(set(keys)) == len(keys) and all(key in self._letters for key in keys)
        return "".join(self._letters[key] for key in keys) if is_letters else ""

    def _from_labels(self, text: str, item: Item) -> str:
        """Reads one of the form's labels, or several with spaces between them."""
        labels = {_key(option_label(self._marking, item, each)): each for each in item.letters}
        rest, found = _key(text), ""
        while rest and len(found) < len(labels):
            label = max((each for each in labels if rest.startswith(each)), key=len, default="")
            if len(label) < 2:
                break
            rest, found = rest[len(label) :], found + labels[label]
        return "" if rest else found

    def _from_words(self, text: str, item: Item) -> str:
        """Reads an option's own words, or its letter with words that have changed since."""
        by_words = {_key(item.option(each)): each for each in item.letters if item.option(each)}
        if (split := _LETTER_FIRST.fullmatch(text)) and len(item.answer or "") == 1:
            letter = self._letters.get(_key(split[1]), "")
            return letter if by_words.get(_key(split[2]), letter) == letter else ""
        # A number may be an option's place, or its words.
        return "" if text.isdecimal() else by_words.get(_key(text), "")


def _key(text: str) -> str:
    return folded(ascii_digits(text))
