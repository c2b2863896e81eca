"""The letters of a question's options. Each language has its own, so translating is optional."""

from kitpress.kit import Kit, Message
from kitpress.kit.languages import Entry, Locale
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Fields, scalars

LETTERS = "words.quiz.letters"


def option_letters(kit: Kit, locale: Locale) -> list[Message]:
    """As the language prints them when its translator says nothing."""
    quiz = kit.words.get("quiz")
    letters = locale.option_letters(kit.span) or (isinstance(quiz, Fields) and quiz.get("letters"))
    if not (deck_of(kit) and letters):
        return []
    return [letter for letter in scalars(letters) if isinstance(letter, Message)]


def is_optional(entry: Entry) -> bool:
    return entry.id.startswith(f"{LETTERS}.")
