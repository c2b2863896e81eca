"""Splits a number format into its sections, and chooses the one that a number uses."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

_MAX_LENGTH = 255  # as in Excel
_TOKEN = re.compile(
    r"""(?P<text>"[^"]*"|[\\_*].)|(?P<time>\[(?:h+|m+|s+)\]|am/pm|a/p)|(?P<note>\[[^\]]*\])
    |(?P<general>general|standard|@)|(?P<mark>e[+-]|[.,%/;])|(?P<digit>[0#?])
    |(?P<part>y+|m+|d+|h+|s+)|(?P<unknown>[abegnqrtw"\[])|.""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL | re.ASCII,
)
_Kind = Literal["text", "digit", "mark", "general", "time"]
_KINDS: dict[str | None, _Kind] = {"digit": "digit", "mark": "mark", "general": "general"}
_CONDITION = re.compile(r"(<=|>=|<>|<|>|=) *(-?\d*\.?\d+(?:e[+-]?\d+)?)")
_COLOUR = re.compile(r"black|blue|cyan|green|magenta|red|white|yellow|colou?r ?\d+")
_TESTS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}


class UnknownFormatError(Exception):
    """We cannot tell what a spreadsheet shows."""


class Token(NamedTuple):
    kind: _Kind
    text: str


_TEXT = Token("general", "@")


@dataclass
class Section:
    tokens: list[Token] = field(default_factory=list)
    condition: tuple[str, float] | None = None
    locale: str = ""  # a Windows number such as 421, or a tag such as id-ID

    @property
    def is_date(self) -> bool:
        return any(token.kind == "time" for token in self.tokens)


def section_for(value: float, code: str) -> tuple[Section, bool]:
    """Returns the section, and whether a negative number gets a minus sign in front of it."""
    sections = _sections(code)
    if len(sections) > 1 and _TEXT in sections[-1].tokens:
        sections = sections[:-1]
    sections = sections[:3]
    has_conditions = any(section.condition for section in sections)
    usual = [(">" if len(sections) > 2 else ">=", 0.0), ("<", 0.0)]
    for at, section in enumerate(sections):
        is_last = at == len(sections) - 1
        if not section.condition and (is_last or at == 2):
            # After a condition, the last section is for all other numbers, whatever their sign.
            first = sections[0].condition
            return section, at != 1 or (has_conditions and first not in ((">", 0), (">=", 0)))
        test, limit = section.condition or usual[at]
        if _TESTS[test](value, limit):
            only_negative = (test == "<" and limit <= 0) or (test in ("<=", "=") and limit < 0)
            return section, not only_negative
    raise UnknownFormatError


@lru_cache(maxsize=256)
def around_text(code: str) -> tuple[str, str]:
    """Returns what the format puts before and after a text, as `@" cm"` does."""
    try:
        tokens = _sections(code)[-1].tokens
    except UnknownFormatError:  # such a format is for numbers or dates
        return "", ""
    if _TEXT not in tokens:
        return "", ""
    at, texts = tokens.index(_TEXT), [token.text * (token.kind == "text") for token in tokens]
    return "".join(texts[:at]), "".join(texts[at:])


@lru_cache(maxsize=256)
def _sections(code: str) -> list[Section]:
    if len(code) > _MAX_LENGTH:
        raise UnknownFormatError
    sections = [Section()]
    for found in _TOKEN.finditer(code):
        kind, text, tokens = found.lastgroup, found[0], sections[-1].tokens
        if text == ";":
            sections.append(Section())
        elif kind == "unknown":
            raise UnknownFormatError
        elif kind == "note":
            _add_note(text[1:-1], sections[-1])
        elif kind in ("time", "part"):
            tokens.append(Token("time", text if "/" in text else text.lower()))
        elif kind in _KINDS:
            tokens.append(Token(_KINDS[kind], text))
        else:
            tokens.append(Token("text", _literal(text) if kind else text))
    return sections


def _literal(token: str) -> str:
    """`_` leaves room for a character, and `*` fills the cell with one. Both only align."""
    return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")


def _add_note(note: str, section: Section) -> None:
    if note.startswith("$"):
        currency, _, locale = note[1:].partition("-")
        section.tokens.append(Token("text", currency))
        section.locale = locale
        # The first two of eight digits ask for another script's numerals.
        if re.fullmatch("(0?[2-9a-f]|1[0-9a-f])[0-9a-f]{6}", locale.lower()):
            raise UnknownFormatError
    elif condition := _CONDITION.fullmatch(note.lower()):
        section.condition = condition[1], float(condition[2])
    elif not _COLOUR.fullmatch(note.lower()):
        raise UnknownFormatError
