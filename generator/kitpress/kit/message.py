"""Text that gets printed, and the placeholders in it.

Only braces are special:

    {numbers.days}                                      a value
    {icon.heart}                                        a small picture
    {numbers.days, plural, one {# day} other {# days}}  CLDR plural forms
    {bold}never{/bold}, {italic}smong{/italic}          emphasis
    {underline}wave{/underline}                         underlined words
    e{sup}x{/sup}, v{sub}max{/sub}                      raised and lowered text
    {5}                                                 a number that no rule depends on
    {lbrace}, {rbrace}                                  the braces themselves
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self, TypeAlias

from kitpress.diagnostics import InputError, Span, Subject, fault
from kitpress.source import Fields, Items, Node, Scalar
from kitpress.source.style_tags import TAGS

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


class Role(Enum):
    """What kind of text a message is. This decides how it is translated and printed."""

    TEXT = auto()  # translated; a plain number is printed in the language's digits
    NAME = auto()  # like TEXT, but printed as typed where it has no translation
    VERBATIM = auto()  # printed as typed: an id, a local fact, a facilitator's own question
    LETTER = auto()  # labels an option; each language has its own, so translating is optional
    PROMPT = auto()  # like TEXT, but a bilingual kit must have it in both languages, and fit them
    CHOICE = auto()  # like PROMPT, but keeps its digits, and must differ from the other choices
    ANSWER = auto()  # like CHOICE, but two answers to an open question may read the same


class Message(Scalar):
    """A value with a stable id, such as `land.boar.text`."""

    __slots__ = ("id", "role")
    id: str
    role: Role

    def __new__(
        cls,
        text: str,
        span: Span = Span(""),  # noqa: B008
        id: str = "",
        role: Role = Role.TEXT,
    ) -> Self:
        message = str.__new__(cls, text)
        message.span, message.id, message.role = span, id, role
        return message


class EditionText(Scalar):
    """A value that an edition gives. The kit may have other words under the same name."""

    __slots__ = ("edition",)
    edition: str


def without_edition(id: str) -> str:
    return id.partition(":")[0]


def named(text: Scalar, id: str, role: Role = Role.TEXT) -> Message:
    """An edition's own words get its name after their id: `words.goal:lesson`."""
    if isinstance(text, EditionText) and role is Role.TEXT and any(map(str.isalpha, text)):
        id = f"{id}:{text.edition}"
    return Message(text, text.span, id, role)


def with_ids(fields: Fields, prefix: str, role: Role = Role.TEXT) -> Fields:
    """Returns the same tree, in which each value is a Message named after its path."""
    pairs = (
        (key, _with_ids(value, f"{prefix}.{key}", Role.VERBATIM if key == "id" else role))
        for key, value in fields.items()
    )
    return Fields(fields.span, pairs)


def _with_ids(node: Node, id: str, role: Role) -> Node:
    if isinstance(node, Fields):
        return with_ids(node, id, role)
    if isinstance(node, Items):
        items = (_with_ids(item, f"{id}.{n}", role) for n, item in enumerate(node, 1))
        return Items(node.span, items)
    return node if isinstance(node, Message) else named(node, id, role)


@dataclass(frozen=True, slots=True)
class Placeholder:
    name: str


@dataclass(frozen=True, slots=True)
class Plural:
    name: str
    forms: dict[str, tuple["Part", ...]]  # by CLDR category, or "=0" for one exact number


@dataclass(frozen=True, slots=True)
class Emphasis:
    kind: str  # one of TAGS
    parts: tuple["Part", ...]


Part: TypeAlias = str | Placeholder | Plural | Emphasis

_BRACES = {"lbrace": "{", "rbrace": "}"}
_TOKEN = re.compile(r"\{\s*(/?[\w-]+(?:\.[\w-]+)*)\s*(\}|,\s*plural\s*,)|[{}#]")
_FORM = re.compile(r"\s*(=?\w+)\s*\{")
_END_OF_FORMS = re.compile(r"\s*\}")
_MAX_NESTING = 10


def escape(text: str) -> str:
    """Returns a message that prints exactly as this text, even if the text has braces."""
    if "{" not in text and "}" not in text:
        return text
    return text.translate({ord("{"): "{lbrace}", ord("}"): "{rbrace}"})


def parse(message: Message) -> tuple[Part, ...]:
    return _Parser(message).parts(closer=None, count=None, depth=0)


def plain_parts(parts: Iterable[Part]) -> Iterator[str]:
    """Returns the words, without the placeholders."""
    for part in parts:
        if isinstance(part, str):
            yield part
        elif isinstance(part, Emphasis):
            yield from plain_parts(part.parts)
        elif isinstance(part, Plural):
            for form in part.forms.values():
                yield from plain_parts(form)


class _Parser:
    def __init__(self, message: Message) -> None:
        self.message = message
        self.at = 0

    def fault(self, problem: str, hint: str) -> InputError:
        span, subject = self.message.span, Subject(self.message.id, str(self.message))
        return fault(span, "bad-placeholder", f"{subject} {problem}", hint, subject=subject)

    def parts(self, closer: str | None, count: str | None, depth: int) -> tuple[Part, ...]:
        """Reads up to `closer`. `count` names what `#` stands for inside a plural form."""
        if depth > _MAX_NESTING:
            raise self.fault("has too many braces inside braces", "close each one that you open")
        parts: list[Part] = []
        while token := _TOKEN.search(self.message, self.at):
            parts.append(self.message[self.at : token.start()])
            self.at = token.end()
            name = token[1]
            if token[0] == closer:
                return tuple(part for part in parts if part)
            if token[0] == "#":
                parts.append(Placeholder(count) if count else "#")
            elif not name or name.startswith("/"):
                raise self.fault(
                    f"has a '{token[0]}' that belongs to no placeholder",
                    "write a placeholder as {numbers.days}, and a brace as {lbrace} or {rbrace}",
                )
            elif token[2] != "}":
                parts.append(self.plural(name, depth))
            elif self.is_tag(name):
                parts.append(Emphasis(name, self.parts(f"{{/{name}}}", count, depth + 1)))
            else:
                parts.append(_BRACES.get(name) or Placeholder(name))
        if closer:
            raise self.fault(f"has no closing '{closer}'", f"add {closer} where it should end")
        parts.append(self.message[self.at :])
        return tuple(part for part in parts if part)

    def is_tag(self, name: str) -> bool:
        """A kit may have a field called `sub`, so without `{/sub}` that is a placeholder."""
        return name in ("bold", "italic") or (name in TAGS and f"{{/{name}}}" in self.message)

    def plural(self, name: str, depth: int) -> Plural:
        hint = f"write it as {{{name}, plural, one {{# day}} other {{# days}}}}"
        forms: dict[str, tuple[Part, ...]] = {}
        while form := _FORM.match(self.message, self.at):
            if form[1] in forms or not (form[1] in PLURAL_FORMS or re.fullmatch(r"=\d+", form[1])):
                raise self.fault(f"has an unknown or repeated plural form '{form[1]}'", hint)
            self.at = form.end()
            forms[form[1]] = self.parts("}", name, depth + 1)
        end = _END_OF_FORMS.match(self.message, self.at)
        if not end or "other" not in forms:
            raise self.fault("has a plural without its `other` form or its last brace", hint)
        self.at = end.end()
        return Plural(name, forms)
