"""Rows with no options whose key says true or false."""

from kitpress.quiz.readers.tables.entries import TableEntry
from kitpress.quiz.readers.tables.layout import Layout
from kitpress.quiz.readers.tables.notation import plain, truth
from kitpress.quiz.words import words
from kitpress.source import Scalar

_INITIALS = {"t": "true", "f": "false", "y": "yes", "n": "no"}
_DIGITS = {"1": "true", "0": "false"}


def sounds_true_or_false(key: str) -> bool:
    return plain(key) in _INITIALS or truth(key) is not None


def sheet_truths(entries: list[TableEntry], layout: Layout) -> set[str]:
    """Returns the keys of the rows without options, if those rows are all true or false."""
    keys = {plain(entry.key) for entry in entries if entry.key and not entry.kind}
    # Among rows with options, a lone F may be the letter of side that was lost.
    doubtful = layout.maker == "kitpress" or keys == {"f"}
    return keys if not doubtful and all(map(sounds_true_or_false, keys)) else set()


def true_false_options(
    entry: TableEntry, layout: Layout, given: str | None, truths: set[str]
) -> tuple[tuple[Scalar, ...], tuple[Scalar, ...]] | None:
    """Returns the two options, in the key's own language, and the right side."""
    declared = entry.kind == "truth" or (not entry.kind and bool(truths))
    if not declared and (entry.kind == "open" or layout.maker == "kitpress"):
        return None
    if not declared and entry.text.isascii() and entry.text.isalpha():
        return None  # one word is not a statement: "cierto" means "true"
    word = plain(entry.key)
    if declared:
        # 1 and 0 might count the options instead, so the user must say.
        word = (_INITIALS | _DIGITS if given == "text" else _INITIALS).get(word, word)
    pairs = words().pairs("true-false") + (words().pairs("yes-no") if declared else ())
    # "No" goes with "Sí" in a sheet that has both.
    for pair in sorted(pairs, key=lambda pair: not truths.issuperset(map(plain, pair))):
        sides = [side.casefold() for side in pair]
        if word in sides:
            in_capitals = entry.key.isupper() and len(entry.key) > 1
            options = tuple(
                Scalar(side.upper() if in_capitals else side, entry.key.span) for side in pair
            )
            return options, (options[sides.index(word)],)
    return None
