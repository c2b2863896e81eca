"""The options of a true or false question whose row gives only the answer."""

from kitpress.exchange.questions.tables.entries import Entry
from kitpress.exchange.questions.tables.layout import Layout
from kitpress.exchange.questions.tables.notation import plain
from kitpress.exchange.questions.tables.words import TRUE_FALSE, YES_NO
from kitpress.source import Scalar

_INITIALS = {"t": "true", "f": "false"}
_DIGITS = {"1": "true", "0": "false"}


def true_false_options(
    entry: Entry, layout: Layout, told: str | None
) -> tuple[tuple[Scalar, ...], tuple[Scalar, ...]] | None:
    """The two options, in the key's own language, and the right one."""
    declared = entry.kind == "truth"
    if not declared and (entry.kind == "open" or layout.maker == "kitpress"):
        return None
    word = plain(entry.key)
    if declared:
        # 1 and 0 might count the options instead, so the user must say.
        word = (_INITIALS | _DIGITS if told == "text" else _INITIALS).get(word, word)
    for pair in (*TRUE_FALSE, *YES_NO) if declared else TRUE_FALSE:
        sides = [side.casefold() for side in pair]
        if word in sides:
            shouted = entry.key.isupper() and len(entry.key) > 1
            options = tuple(Scalar(one.upper() if shouted else one, entry.key.span) for one in pair)
            return options, (options[sides.index(word)],)
    return None
