"""Fills in a message's placeholders, giving runs of text and icons."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitpress.diagnostics import InputError, Remedy, Subject, fault
from kitpress.kit import Kit
from kitpress.kit.languages import Locale
from kitpress.kit.languages.plurals import form_of
from kitpress.kit.message import Emphasis, Message, Part, Placeholder, Plural, Role, parse
from kitpress.layout.phrases import Phrases
from kitpress.layout.scope import Scope, UnknownNameError, as_number, as_text, member, note_read
from kitpress.layout.translator import ALWAYS_IN_BOTH_LANGUAGES, Translator
from kitpress.source import Scalar
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.rich_text import Style, rich
from kitpress.source.style_tags import tag_fields
from kitpress.text import Icon, Inline, Run, is_rtl

_SEVERAL_NUMBERS = re.compile(r"[\d.]+(?:(?:–|, | × )[\d.]+)+")  # such as 1–4, 7
_MAX_QUOTED_MESSAGES = 200


@dataclass(slots=True)
class Words:
    """Text ready to be set, and the written values that went into it."""

    content: list[Inline] = field(default_factory=list)
    sources: list[Scalar] = field(default_factory=list)  # as they are printed
    messages: list[Message] = field(default_factory=list)  # as the kit has them
    in_second: tuple[str, ...] = ()  # the ids of those that it also has in a second language
    icons: tuple[Icon, ...] = ()
    has_placeholders: bool = False
    length: int = 0

    @property
    def text(self) -> str:
        runs = [part for part in self.content if isinstance(part, Run)]
        if any(run.shift for run in runs):
            return str(rich((run.text, Style(shift=run.shift)) for run in runs))
        return "".join([run.text for run in runs])


class _Voice(NamedTuple):
    """How the words that are being added look, and which language they are in."""

    look: Run = Run("")
    only: Locale | None = None  # with None: the first language, and both for a question


_USUAL = _Voice()


class Wording:
    def __init__(self, kit: Kit, second_colour: str | None = None) -> None:
        """`second_colour` is that of the second language in a question."""
        self.translator = Translator(kit)
        self._kit = kit
        self._second_colour = second_colour
        self._around_second = _isolates(kit)
        self._parsed: dict[str, tuple[Part, ...]] = {}

    def say(self, values: Iterable[object], scope: Scope) -> Words:
        """Translates messages and fills in their placeholders. Other text stays as it is."""
        words = Words()
        for value in values:
            self._add(value, scope, _USUAL, words)
        return words

    def say_twice(self, values: Iterable[object], scope: Scope, between: str) -> Words:
        """Returns the values in the first language, then `between`, then in the second.

        An icon, a number or an id before or after the words is not repeated.
        """
        values, words = list(values), Words()
        differing = [at for at, value in enumerate(values) if self._differs(value, scope)]
        start, end = (differing[0], differing[-1] + 1) if differing else (0, 0)
        for value in values[:start]:
            self._add(value, scope, _USUAL, words)
        if repeated := values[start:end]:
            for value in repeated:
                self._add(value, scope, _Voice(only=self._kit.locale), words)
            # It keeps the text's colour, which was chosen for what lies behind it.
            self._add_second(repeated, scope, between, None, words)
        for value in values[end:]:
            self._add(value, scope, _USUAL, words)
        return words

    def _differs(self, value: object, scope: Scope) -> bool:
        """Returns whether the two languages differ in it, apart from a question's words."""
        messages = self.say([value], scope).messages
        texts = (text for text in messages if text.role in (Role.TEXT, Role.NAME))
        return any(map(self.translator.second, texts))

    def _add(self, value: object, scope: Scope, voice: _Voice, words: Words) -> None:
        if isinstance(value, Icon):
            words.content.append(value)
            words.icons += (value,)
            return
        if isinstance(value, Phrases):
            for at, (wording, item) in enumerate(value.parts):
                if at:
                    self._add(value.separator, scope, voice, words)
                self._add(wording, {**scope, "value": item}, voice, words)
            return
        if not isinstance(value, Message):
            self._add_text(value, scope, voice, words)
            return
        words.messages.append(value)
        kit = self._kit
        # An option has one letter, whatever the language of the words around it.
        locale = voice.only if voice.only and value.role is not Role.LETTER else kit.locale
        if locale is not kit.locale:
            words.in_second += (value.id,)
        text = self.translator.translated(value, locale)
        language = kit.source_language if text is value else locale.tag
        self._add_text(text, scope, voice, words, language)
        is_question = kit.second_locale and value.role in ALWAYS_IN_BOTH_LANGUAGES
        if is_question and not voice.only and self.translator.second(value):
            self._add_second([value], scope, "\n", self._second_colour, words)

    def _add_second(
        self, values: list[object], scope: Scope, between: str, colour: str | None, words: Words
    ) -> None:
        before, after = self._around_second
        voice = _Voice(Run("", italic=True, colour=colour), self._kit.second_locale)
        words.content.append(Run(between + before))
        start = len(words.content)
        for value in values:
            self._add(value, scope, voice, words)
        if after:  # the marks reach only to the end of a line, so each line needs its own
            words.content[start:] = [
                part._replace(text=part.text.replace("\n", f"{after}\n{before}"))
                if isinstance(part, Run)
                else part
                for part in words.content[start:]
            ]
            words.content.append(Run(after))

    def _add_text(
        self, value: object, scope: Scope, voice: _Voice, words: Words, language: str = ""
    ) -> None:
        """Adds a text.

        `language` is the one that it is written in, and decides its plural forms.
        """
        if isinstance(value, Scalar):
            words.sources.append(value)
        if not isinstance(value, Message) or ("{" not in value and "}" not in value):
            text = as_text(value)
            if text[-1:].isdigit() and _is_quantity(value):
                text = self.translator.number(text, voice.only)
            self._add_run(text, voice.look, words)
        elif sum(source is value for source in words.sources) > 20 or (
            len(words.sources) > _MAX_QUOTED_MESSAGES
        ):
            problem, hint = "quotes itself, or too many other texts", "write the words out instead"
            raise _error(value, "bad-placeholder", problem, hint)
        else:
            if value not in self._parsed:
                self._parsed[value] = parse(value)
            words.has_placeholders = True
            self._add_parts(self._parsed[value], value, scope, voice, words, language)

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
        voice: _Voice,
        words: Words,
        language: str,
    ) -> None:
        for part in parts:
            match part:
                case str():
                    self._add_run(part, voice.look, words)
                case Placeholder():
                    self._add(_look_up(part.name, message, scope), scope, voice, words)
                case Plural():
                    form = _plural_form(part, message, scope, language)
                    self._add_parts(form, message, scope, voice, words, language)
                case Emphasis(kind):
                    marked = voice._replace(look=voice.look._replace(**tag_fields(kind)))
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
    if typed or type(value) is Scalar:
        return False
    return as_number(value) is not None or bool(_SEVERAL_NUMBERS.fullmatch(as_text(value)))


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
