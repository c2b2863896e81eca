"""Finds the questions that the user added to a game, and that its translation lacks."""

from collections.abc import Iterator

from kitpress.diagnostics import Report
from kitpress.kit import Kit
from kitpress.kit.languages import needs_translation
from kitpress.kit.message import Role
from kitpress.quiz.in_kit import deck_of
from kitpress.quiz.texts import quiz_texts
from kitpress.translation.texts import messages_in


def untranslated_questions(kit: Kit) -> Iterator[dict[str, str]]:
    """Yields each with a language that it lacks, and the id of the first text to translate."""
    locales = [one for one in (kit.locale, kit.second_locale) if one and not one.is_source]
    worded = quiz_texts(kit, Report())  # a question's topic and level are only names
    for id, fields in deck.added().items() if (deck := deck_of(kit)) else ():
        gaps = (
            {"language": locale.tag, "text": text.id}
            for locale in locales
            for text in filter(needs_translation, messages_in(fields))
            if text.id in worded and text.role is not Role.NAME
            if not locale.entry(text).is_printable
        )
        if gap := next(gaps, None):
            yield {"id": id, "words": str(fields["text"]), **gap}
