"""The ways of writing a key. Each reading gives places among the options, counted from 0."""

import re
import unicodedata
from collections.abc import Mapping

from kitpress.quiz.readers.tables.headings import heading
from kitpress.quiz.readers.tables.words import flags, letters, truths
from kitpress.quiz.words import Words, folded, from_words
from kitpress.source.rich_text import restyled

Places = frozenset[int]  # empty where the reading does not fit

_BETWEEN = re.compile(r"[\s,;|/&+、،؛]+")
_NOT_A_LABEL = re.compile(r"\w\s?:\s?\w(?::\w)*$|\w\.\w\.|\d\s?[.:、]\s?\d")  # a:b, a.m., 1.5
_FLAGGED = re.compile(r"(.*\S)\s*[(\[（](\D{2,}?)[)\]）]", re.DOTALL)
_LABELLED = re.compile(r"\(?(\w)\s?[.)）．:：、]\s*(\S.*)", re.DOTALL)


@from_words
def _mark(words: Words) -> re.Pattern[str]:
    right = f"(?:{words.pattern('right-mark')})"
    return re.compile(
        r"^(?:\*(?!.*\*)|[✓✔✅☑]\ufe0f?|\[[x*]\])\s*"
        rf"|\s*(?:[✓✔✅☑]\ufe0f?|\({right}\)|\[{right}\])$",
        re.IGNORECASE,
    )


def plain(text: str) -> str:
    """Returns the text without differences of case, spacing or a final full stop."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split()).removesuffix(".")


def _tokens(key: str, words: Words) -> list[str]:
    parts = (part.strip("()[].:\"'") for part in _BETWEEN.split(unicodedata.normalize("NFKC", key)))
    tokens, joining = [part for part in parts if part], words.of("and")
    # "e" is a letter as well as a word for "and".
    return [token for token in tokens if token.lower() not in joining or folded(token) in letters()]


@from_words
def by_letter(words: Words, key: str) -> Places:
    """Reads B, (b), "A, C", AC or "Option B"."""
    tokens = _tokens(key, words)
    if len(tokens) == 1 and re.fullmatch("A?B?C?D?E?F?", tokens[0]):
        tokens = list(tokens[0])
    if all(folded(token) in letters() for token in tokens):
        return frozenset(letters()[folded(token)] for token in tokens)
    named = heading(key)
    return frozenset([named.label] if named.lettered and named.label is not None else [])


@from_words
def by_number(words: Words, key: str) -> Places:
    """Reads the numbers as written, also in "Option 2". Scripts save 2 as 2.0."""
    if key[:1].isalpha() and key[-1].isdecimal() and (label := heading(key).label) is not None:
        return frozenset([label])
    tokens = [
        re.sub(r"\.0+$", "", token) for token in _tokens(re.sub(r"^(\d),00$", r"\1", key), words)
    ]
    numeric = all(token.isdecimal() and len(token) < 3 for token in tokens)
    return frozenset(map(int, tokens) if numeric else ())


def is_label(key: str) -> bool:
    """Checks whether the key could be an option's letter or number."""
    return bool(by_letter(key)) or max(by_number(key), default=9) <= 6


def by_text(key: str, options: Mapping[int, str]) -> Places:
    """Reads an option's text, the texts of several, or a label with its text: "B. Climb"."""
    if exact := [place for place, option in options.items() if option == key]:
        return frozenset(exact[:1])
    places = {plain(option): place for place, option in options.items()}
    if (place := places.get(plain(key))) is not None:
        return frozenset([place])
    if labelled := _LABELLED.fullmatch(key):
        place = places.get(plain(labelled[2]))
        if place is not None and labels(labelled[1], place):
            return frozenset([place])
    for sign in "\n|;,":
        if sign in key and all(plain(part) in places for part in key.split(sign)):
            return frozenset(places[plain(part)] for part in key.split(sign))
    if not is_label(key) and (bare := without_labels(options)):
        return by_text(key, bare)
    return by_truth(key, options)


def is_label_with_text(key: str, options: Mapping[int, str]) -> bool:
    """Checks for a key such as "a) C" where option a is "C". It names one answer, not two."""
    found = _LABELLED.fullmatch(key)
    if not found or not (" " in key or ")" in key):
        return False
    said = plain(found[2])
    return any(plain(text) == said and labels(found[1], at) for at, text in options.items())


def by_truth(key: str, options: Mapping[int, str]) -> Places:
    """Reads a true or false key: TRUE in any language, an option's initial, or 1 and 0."""
    if len(options) != 2:
        return frozenset()
    options = without_labels(options) or options
    sides = {truth(option): place for place, option in options.items()}
    if set(sides) != {True, False}:
        return frozenset()
    initial = [place for place, option in options.items() if option[0].lower() == key.lower()]
    meant = {"1": True, "0": False}.get(key, truth(key))
    return frozenset([sides[meant]] if meant is not None else initial[: len(initial) == 1])


def truth(text: str) -> bool | None:
    return truths().get(folded(text)) if len(text) < 12 else None


def flag(text: str) -> bool | None:
    """Reads what is said of one option: correct or wrong, true or false, 1 or 0, x or nothing."""
    return flags().get(folded(text) if text[:1].isalpha() else text)


def labels(label: str, place: int) -> bool:
    return letters().get(folded(label)) == place or label == str(place + 1)


def without_labels(options: Mapping[int, str]) -> dict[int, str]:
    """Returns options such as "A. Run" without their labels, or nothing if any has none."""
    bare = {}
    for place, option in options.items():
        labelled = _LABELLED.fullmatch(option)
        if not labelled or not labels(labelled[1], place) or _NOT_A_LABEL.match(option):
            return {}
        bare[place] = option[labelled.start(2) :]
    return bare


def marked(options: Mapping[int, str]) -> Places:
    """Returns the options that are marked as right: by a star or a tick, or as in "Hill (true)"."""
    if flagged := _flagged(options):
        return frozenset(place for place, found in flagged.items() if flag(found[2]))
    return frozenset(place for place, text in options.items() if _unmarked(text) != text)


def without_marks(options: Mapping[int, str]) -> dict[int, str]:
    if flagged := _flagged(options):
        return {place: options[place][: found.end(1)] for place, found in flagged.items()}
    return {place: _unmarked(text) for place, text in options.items()}


def _flagged(options: Mapping[int, str]) -> dict[int, re.Match[str]]:
    """Finds a flag in brackets at the end of each option, or else returns nothing."""
    found = {at: match for at, text in options.items() if (match := _FLAGGED.fullmatch(text))}
    said = {flag(match[2]) for match in found.values()}
    return found if len(found) == len(options) and said == {True, False} else {}


def _unmarked(option: str) -> str:
    if option.endswith("*") and option.count("*") == 1:
        return option[:-1].rstrip() or option
    return restyled(_mark().sub("", option), option) or option
