"""Gives each message in the language that is being printed, and keeps count of the gaps."""

from icu4py.messageformat import MessageFormat

from kitpress.kit import Kit, Message
from kitpress.kit.languages import Entry, Locale, needs_translation
from kitpress.kit.languages.stock import is_ready_in
from kitpress.kit.message import Role, named

_WESTERN_DIGITS = "0123456789"


class Translator:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.used: dict[str, Entry] = {}  # by id, gaps included
        self._found: dict[tuple[str, str, str], tuple[Message, Entry | None]] = {}
        self._digits = str.maketrans(
            _WESTERN_DIGITS, kit.locale.settings.digits or _digits(kit.language)
        )

    @property
    def gaps(self) -> list[Entry]:
        return [entry for entry in self.used.values() if entry.state in ("missing", "stale")]

    def number(self, text: str) -> str:
        return text.translate(self._digits)

    def translated(self, message: Message, locale: Locale | None = None) -> Message:
        """The message itself where there is no translation that may be printed."""
        locale = locale or self.kit.locale
        if message.role is Role.VERBATIM:
            return message
        if locale.is_source and not (locale.catalogs or any(c.entries for c in locale.shared)):
            return message
        key = (locale.tag, message.id, str(message))
        if key not in self._found:
            entry = locale.entry(message)
            usable = entry.state in ("draft", "reviewed")
            if not usable and is_ready_in(locale.tag, message, self.kit.files):
                self._found[key] = named(message, message.id, message.role), None
                return self._found[key][0]
            said = Message(entry.text, entry.span, message.id, message.role) if usable else message
            self._found[key] = said, entry if usable or needs_translation(message) else None
        said, counted = self._found[key]
        if counted and not locale.is_source:  # where only kitpress's own words are looked up
            self.used[
                message.id if locale is self.kit.locale else f"{message.id} ({locale.tag})"
            ] = counted
        return said

    def second(self, message: Message) -> Message | None:
        """On a bilingual card, the same words in the other language."""
        other = self.kit.second_locale
        if not other or message.role not in (Role.PROMPT, Role.CHOICE):
            return None
        said = self.translated(message, other)
        return None if said == self.translated(message) else said


def _digits(language: str) -> str:
    """Those that CLDR gives the language."""
    number = MessageFormat("{n, number}", language.replace("-", "_"))
    digits = "".join(number.format({"n": digit}) for digit in range(10))
    return digits if len(digits) == 10 else _WESTERN_DIGITS
