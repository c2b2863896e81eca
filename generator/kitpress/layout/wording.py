"""Fills in a message's placeholders, giving runs of text and icons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from kitpress.diagnostics import InputError, Remedy, fault
from kitpress.kit import Kit
from kitpress.kit.languages.plurals import form_of
from kitpress.kit.message import Emphasis, Message, Part, Placeholder, Plural, Role, parse
from kitpress.layout.phrases import Phrases
from kitpress.layout.scope import Scope, UnknownNameError, as_number, as_text, member
from kitpress.layout.translator import Translator
from kitpress.source import Scalar
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.text import Icon, Inline, Run, is_rtl

_MAX_QUOTED_MESSAGES = 200
_PLAIN = Run("")


@dataclass(slots=True)
class Words:
    """Text ready to be set, and the written values that went into it."""

    content: list[Inline] = field(default_factory=list)
    sources: list[Scalar] = field(default_factory=list)
    length: int = 0

    @property
    def text(self) -> str:
        return "".join(part.text if isinstance(part, Run) else "" for part in self.content)


class Wording:
    def __init__(self, kit: Kit) -> None:
        self.second_colour: str | None = None  # of the other language on a bilingual card
        self.translator = Translator(kit)
        self._kit_span = kit.span
        self._around_second = _isolates(kit)
        self._printed: dict[int, Message] = {}
        self._parsed: dict[str, tuple[Part, ...]] = {}
        self.placeholders_filled = 0

    @property
    def printed(self) -> Iterable[Message]:
        """Every message that has been said so far."""
        return self._printed.values()

    def say(self, values: Iterable[object], scope: Scope) -> Words:
        """Messages have their placeholders filled in; any other text stands as it is."""
        words = Words()
        for value in values:
            self._add(value, scope, _PLAIN, words)
        return words

    def _add(self, value: object, scope: Scope, look: Run, words: Words) -> None:
        if isinstance(value, Icon):
            words.content.append(value)
            return
        if isinstance(value, Phrases):
            for at, (wording, own) in enumerate(value.parts):
                if at:
                    self._add(value.separator, scope, look, words)
                self._add(wording, {**scope, "value": own}, look, words)
            return
        if not isinstance(value, Message):
            self._add_text(value, scope, look, words)
            return
        self._printed[id(value)] = value
        self._add_text(self.translator.translated(value), scope, look, words)
        if second := self.translator.second(value):
            before, after = self._around_second
            words.content.append(Run(f"\n{before}"))
            self._add_text(second, scope, Run("", italic=True, colour=self.second_colour), words)
            words.content += [Run(after)] if after else []

    def _add_text(self, value: object, scope: Scope, look: Run, words: Words) -> None:
        if isinstance(value, Scalar):
            words.sources.append(value)
        if not isinstance(value, Message) or ("{" not in value and "}" not in value):
            text = as_text(value)
            if text[-1:].isdigit() and _is_quantity(value):
                text = self.translator.number(text)
            self._add_run(text, look, words)
        elif sum(source is value for source in words.sources) > 20 or (
            len(words.sources) > _MAX_QUOTED_MESSAGES
        ):
            message = f"{value.id} quotes itself, or too many other texts"
            raise fault(value.span, "bad-placeholder", message, "write the words out instead")
        else:
            if value not in self._parsed:
                self._parsed[value] = parse(value)
            self.placeholders_filled += 1
            self._add_parts(self._parsed[value], value, scope, look, words)

    def _add_run(self, text: str, look: Run, words: Words) -> None:
        words.length += len(text) or 1
        if words.length > MAX_TEXT:
            raise too_long(words.sources[0].span if words.sources else self._kit_span)
        words.content.append(Run(text, look.bold, look.italic, look.colour))

    def _add_parts(
        self, parts: Iterable[Part], message: Message, scope: Scope, look: Run, words: Words
    ) -> None:
        for part in parts:
            match part:
                case str():
                    self._add_run(part, look, words)
                case Placeholder():
                    self._add(_look_up(part.name, message, scope), scope, look, words)
                case Plural():
                    self._add_parts(self._form(part, message, scope), message, scope, look, words)
                case Emphasis(kind="bold"):
                    self._add_parts(part.parts, message, scope, look._replace(bold=True), words)
                case Emphasis():
                    self._add_parts(part.parts, message, scope, look._replace(italic=True), words)

    def _form(self, plural: Plural, message: Message, scope: Scope) -> tuple[Part, ...]:
        number = as_number(_look_up(plural.name, message, scope))
        if number is None:
            raise _misused(message, plural.name, "is not a number", "a plural needs a number")
        kit = self.translator.kit
        language = kit.source_language if id(message) in self._printed else kit.language
        names = (f"={as_text(number)}", form_of(number, language), "other")
        return next(plural.forms[name] for name in names if name in plural.forms)


def _isolates(kit: Kit) -> tuple[str, str]:
    """Keep the punctuation of a second language that runs the other way at its own end."""
    rtl = is_rtl((kit.second_locale or kit.locale).tag)
    return ("", "") if rtl == is_rtl(kit.language) else ("\u2067" if rtl else "\u2066", "\u2069")


def _is_quantity(value: object) -> bool:
    """Ids, and whatever a facilitator typed, keep their own digits."""
    typed = isinstance(value, Message) and value.role in (Role.VERBATIM, Role.CHOICE)
    return not typed and as_number(value) is not None and type(value) is not Scalar


def _look_up(name: str, message: Message, scope: Scope) -> Any:
    """A row's own fields can be named without `card.`."""
    if name.isdecimal():  # says that this number is meant to be typed in
        return name
    row, first = scope.get("card"), name.partition(".")[0]
    found: Any = scope if first in scope or not isinstance(row, Mapping) else {**scope, **row}
    try:
        for step in name.split("."):
            found = member(found, step)
    except UnknownNameError as error:
        raise _misused(message, name, "does not exist", error.hint) from None
    if not isinstance(found, (str, int, float, Icon, Phrases)):
        raise _misused(message, name, "is a list or a group", "name one value inside it")
    return found


def _misused(message: Message, name: str, problem: str, hint: Remedy) -> InputError:
    text = f"{message.id} uses {{{name}}}, which {problem}"
    return fault(message.span, "unknown-placeholder", text, hint)
