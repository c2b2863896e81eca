"""What the name of a field says about its value."""

import re

from kitpress.quiz.readers.tables.headings import heading
from kitpress.quiz.readers.tables.notation import by_letter
from kitpress.quiz.words import Words, folded, from_words

# Programmers' names for the words of a question or of an option, the most likely first.
TEXT_NAMES = ("text", "content", "body", "title", "value", "label", "name", "description")
QUESTION_MARKS = ("?", "？", "؟")
_TEXT = re.compile(r"(text|content|body|title|string|list|array)$")
_KEY = re.compile(
    r"(is)?(correct|right|answer)(answer|option|choice)?(ids?|idx|index(es)?|indices|keys?)?"
)


@from_words
def role_of(_: Words, name: str) -> str:
    """Returns the role that a column with this heading would have, or nothing."""
    bare = _TEXT.sub("", word := folded(name))
    role = heading(name).role or (heading(bare).role if bare else "")
    return role or ("right" if _KEY.fullmatch(word) else "")


@from_words
def is_note(words: Words, name: str) -> bool:
    """Checks for the name of a list that never holds wrong answers, such as `tags`."""
    return folded(name.rpartition(".")[2]) in map(folded, words.of("note-list"))


def place_named(name: str) -> int | None:
    """Returns the place or number in a label such as `b`, `2` or `answer_b`."""
    if name.isdecimal() and len(name) < 3:
        return int(name)
    if len(name) == 1:
        return min(by_letter(name), default=None)
    return heading(re.sub(r"(?i)_?correct$", "", name)).label
