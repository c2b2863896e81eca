"""Fills in a message's placeholders, giving runs of text and icons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from kitpress.diagnostics import InputError, Remedy, Subject, fault
from kitpress.kit import Kit
from kitpress.kit.languages.plurals import form_of
from kitpress.kit.message import Emphasis, Message, Part, Placeholder, Plural, Role, parse
from kitpress.layout.phrases import Phrases
from kitpress.layout.scope import Scope, UnknownNameError, as_number, as_text, member, note_read
from kitpress.layout.translator import Translator
from kitpress.source import Scalar
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.rich_text import Style, rich
from kitpress.source.style_tags import tag_fields
from kitpress.text import Icon, Inline, Run, is_rtl

_MAX_QUOTED_MESSAGES = 200
_PLAIN = Run("")


@dataclass(slots=True)
class Words:
    """Text ready to be set, and the written values that went into it."""

    content: list[Inline] = field(default_factory=list)
    sources: list[Scalar] = field(default_factory=list)  # as they are printed
    messages: list[Message] = field(default_factory=list)  # as the kit has them
    icons: tuple[Icon, ...] = ()
    has_placeholders: bool = False
    length: int = 0

    @property
    def text(self) -> str:
        runs = [part for part in self.content if isinstance(part, Run)]
        if any(run.shift for run in runs):
            return str(rich((run.text, Style(shift=run.shift)) for run in runs))
        return "".join([run.text for run in runs])


class Wording:
    def __init__(self, kit: Kit, second_colour: str | None = None) -> None:
        """`second_colour` is that of the second language on a bilingual card."""
        self.translator = Translator(kit)
        self._kit = kit
        self._second_look = Run("", italic=True, colour=second_colour)
        self._around_second = _isolates(kit)
        self._parsed: dict[str, tuple[Part, ...]] = {}

    def say(self, values: Iterable[object], scope: Scope) -> Words:
        """Translates messages and fills in their placeholders. Other text stays as it is."""
        words = Words()
        for value in values:
            self._add(value, scope, _PLAIN, words)
        return words

    def _add(self, value: object, scope: Scope, look: Run, words: Words) -> None:
        if isinstance(value, Icon):
            words.content.append(value)
            words.icons += (value,)
            return
        if isinstance(value, Phrases):
            for at, (wording, item) in enumerate(value.parts):
                if at:
                    self._add(value.separator, scope, look, words)
                self._add(wording, {**scope, "value": item}, look, words)
            return
        if not isinstance(value, Message):
            self._add_text(value, scope, look, words)
            return
        words.messages.append(value)
        kit, first = self._kit, self.translator.translated(value)
        language = kit.source_language if first is value else kit.language
        self._add_text(first, scope, look, words, language)
        if kit.second_locale and (second := self.translator.second(value)):
            before, after = self._around_second
            words.content.append(Run(f"\n{before}"))
            language = kit.source_language if second is value else kit.second_locale.tag
            self._add_text(second, scope, self._second_look, words, language)
            words.content += [Run(after)] if after else []

    def _add_text(
        self, value: object, scope: Scope, look: Run, words: Words, language: str = ""
    ) -> None:
        """Adds a text.

        `language` is the one that it is written in, and decides its plural forms.
        """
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
            problem, hint = "quotes itself, or too many other texts", "write the words out instead"
            raise _error(value, "bad-placeholder", problem, hint)
        else:
            if value not in self._parsed:
                self._parsed[value] = parse(value)
            words.has_placeholders = True
            self._add_parts(self._parsed[value], value, scope, look, words, language)

    def _add_run(self, text: str, look: Run, words: Words) -> None:
        words.length += len(text) or 1
        if words.length > MAX_TEXT:
            raise too_long(words.sources[0].span if words.sources else self._kit.span)
        words.content.append(Run(text, *look[1:]))

    def _add_parts(
        self,
        parts: Iterable[Part],
        message: Message,
        scope: Scope,
        look: Run,
        words: Words,
        language: str,
    ) -> None:
        for part in parts:
            match part:
                case str():
                    self._add_run(part, look, words)
                case Placeholder():
                    self._add(_look_up(part.name, message, scope), scope, look, words)
                case Plural():
                    form = _plural_form(part, message, scope, language)
                    self._add_parts(form, message, scope, look, words, language)
                case Emphasis(kind):
                    marked = look._replace(**tag_fields(kind))
                    self._add_parts(part.parts, message, scope, marked, words, language)


def _plural_form(plural: Plural, message: Message, scope: Scope, language: str) -> tuple[Part, ...]:
    number = as_number(_look_up(plural.name, message, scope))
    if number is None:
        raise _misused(message, plural.name, "is not a number", "a plural needs a number")
    names = (f"={as_text(number)}", form_of(number, language), "other")
    return next(plural.forms[name] for name in names if name in plural.forms)


def _isolates(kit: Kit) -> tuple[str, str]:
    """Returns the marks that keep a second language apart, if it runs in the other direction."""
    rtl = is_rtl((kit.second_locale or kit.locale).tag)
    return ("", "") if rtl == is_rtl(kit.language) else ("\u2067" if rtl else "\u2066", "\u2069")


def _is_quantity(value: object) -> bool:
    """Returns whether to print it in the language's digits. Ids and typed text keep their own."""
    typed = isinstance(value, Message) and value.role in (Role.VERBATIM, Role.CHOICE, Role.ANSWER)
    return not typed and as_number(value) is not None and type(value) is not Scalar


def _look_up(name: str, message: Message, scope: Scope) -> Any:
    """Returns a placeholder's value. A row's fields can be named without `card.`."""
    if name.isdecimal():  # says that this number is meant to be typed in
        return name
    row, first = scope.get("card"), name.partition(".")[0]
    found: Any = scope if first in scope or not isinstance(row, Mapping) else {**scope, **row}
    note_read(path := tuple(name.split(".")), scope)
    try:
        for step in path:
            found = member(found, step)
    except UnknownNameError as error:
        raise _misused(message, name, "does not exist", error.hint) from None
    if not isinstance(found, (str, int, float, Icon, Phrases)):
        raise _misused(message, name, "is a list or a group", "name one value inside it")
    return found


def _misused(message: Message, name: str, problem: str, hint: Remedy) -> InputError:
    return _error(message, "unknown-placeholder", f"uses {{{name}}}, which {problem}", hint)


def _error(message: Message, code: str, problem: str, hint: Remedy) -> InputError:
    subject = Subject(message.id, str(message))
    return fault(message.span, code, f"the text {subject} {problem}", hint, subject=subject)
