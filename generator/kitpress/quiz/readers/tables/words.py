"""Looks up the words that people use in question tables."""

from collections.abc import Mapping

from kitpress.quiz.words import Words, folded, from_words

_LETTERS_USED = 8


@from_words
def headings(words: Words) -> Mapping[str, str]:
    """Returns the role of the column under each folded heading."""
    return words.meanings("heading-")


@from_words
def kinds(words: Words) -> Mapping[str, str]:
    """Returns the kind of question that each folded word in a column of types means."""
    return words.meanings("type-")


@from_words
def letters(words: Words) -> Mapping[str, int]:
    """Returns each letter's place. An alphabet that would move a known letter is left out."""
    places: dict[str, int] = {}
    for alphabet in words.of("letters"):
        new = {folded(letter): at for at, letter in enumerate(alphabet.split()[:_LETTERS_USED])}
        if all(places.get(letter, at) == at for letter, at in new.items()):
            places |= new
    return places


@from_words
def truths(words: Words) -> Mapping[str, bool]:
    pairs = (*words.pairs("true-false"), *words.pairs("yes-no"))
    return {folded(word): word == pair[0] for pair in pairs for word in pair}


@from_words
def flags(words: Words) -> Mapping[str, bool]:
    """Returns whether each folded word says that an option is right."""
    right = (*map(folded, words.of("right-mark")), "1", "100", "x", "*", "+", "✓", "✔", "t", "y")
    wrong = (*map(folded, words.of("wrong-mark")), "0", "", "-", "f", "n")
    return {**dict.fromkeys(right, True), **dict.fromkeys(wrong, False), **truths()}


@from_words
def sides(words: Words) -> Mapping[str, str]:
    """Returns the folded words that may head a side of flash cards, and what each one means."""
    names = (*words.of("side"), *words.of("language-name"))
    found = {folded(word): folded(name) for name in names for word in name.split("/")}
    return {**found, **headings()}


@from_words
def is_help_sheet(words: Words, name: str) -> bool:
    return folded(name) in map(folded, words.of("help-sheet"))
