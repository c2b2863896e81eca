"""Looks up each message in the languages that are being printed."""

from collections.abc import Container, Iterable
from functools import cache

from icu4py.messageformat import MessageFormat

from kitpress.kit import Kit, Message
from kitpress.kit.languages import Locale, Translation, needs_translation
from kitpress.kit.languages.stock import is_ready_in
from kitpress.kit.message import Role, named

_WESTERN_DIGITS = "0123456789"
ALWAYS_IN_BOTH_LANGUAGES = (Role.PROMPT, Role.CHOICE, Role.ANSWER)


class Translator:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self._found: dict[tuple[str, str, str], tuple[Message | None, Translation | None]] = {}
        self.digits = _digits(kit.locale)

    def number(self, text: str, locale: Locale | None = None) -> str:
        """Returns the number in the digits of the printed language."""
        digits = _digits(locale) if locale else self.digits
        return text.translate(str.maketrans(_WESTERN_DIGITS, digits))

    def translated(self, message: Message, locale: Locale | None = None) -> Message:
        """Returns the translation, or the message itself if none may be printed."""
        translation = self._look_up(message, locale or self.kit.locale)[0]
        return message if translation is None else translation

    def second(self, message: Message) -> Message | None:
        """Returns the same words in the second language of a bilingual kit, if they differ."""
        other = self.kit.second_locale
        if not other or message.role is Role.LETTER:
            return None
        translation = self.translated(message, other)
        return None if translation == self.translated(message) else translation

    def lacks_second(self, message: Message) -> bool:
        """Returns whether its translation into the second language is missing or stale."""
        other = self.kit.second_locale
        entry = self._look_up(message, other)[1] if other else None
        return bool(entry and not entry.is_printable)

    def entries(
        self,
        messages: Iterable[Message],
        locale: Locale | None = None,
        in_both: Container[str] = (),
    ) -> list[Translation]:
        """Returns the translations that printing these messages needs, missing ones included.

        With no `locale`, it returns those of both languages of a bilingual kit. The second
        language is needed for questions, and for the messages whose ids are `in_both`.
        """
        kit, entries = self.kit, {}
        locales = [locale] if locale else filter(None, (kit.locale, kit.second_locale))
        targets = [target for target in locales if not target.is_source]
        for message in messages if targets else ():
            has_both = message.role in ALWAYS_IN_BOTH_LANGUAGES or message.id in in_both
            for target in targets:
                is_printed = target is kit.locale or has_both
                if is_printed and (entry := self._look_up(message, target)[1]):
                    entries[target.tag, message.id] = entry
        return list(entries.values())

    def _look_up(
        self, message: Message, locale: Locale
    ) -> tuple[Message | None, Translation | None]:
        """Returns the translation to print, and its entry if the message needs one."""
        if message.role is Role.VERBATIM:
            return None, None
        if locale.is_source and not (locale.catalogs or any(c.entries for c in locale.shared)):
            return None, None
        key = (locale.tag, message.id, str(message))
        if key not in self._found:
            entry = locale.entry(message)
            if entry.state in ("draft", "reviewed"):
                self._found[key] = Message(entry.text, entry.span, message.id, message.role), entry
            elif is_ready_in(locale.tag, message, self.kit.files):
                self._found[key] = named(message, message.id, message.role), None
            else:
                self._found[key] = None, entry if needs_translation(message) else None
        return self._found[key]


def _digits(locale: Locale) -> str:
    return locale.settings.digits or _usual_digits(locale.tag)


@cache
def _usual_digits(language: str) -> str:
    """Returns the ten digits that CLDR gives the language."""
    number = MessageFormat("{n, number}", language.replace("-", "_"))
    digits = "".join(number.format({"n": digit}) for digit in range(10))
    return digits if len(digits) == 10 else _WESTERN_DIGITS
