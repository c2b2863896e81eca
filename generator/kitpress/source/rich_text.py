"""Text with formatting, as a spreadsheet, a document or HTML has it.

A RichText is a string, and its characters are its plain form, which serves for ids, keys and
matching. The plain form is never wrong: raised text reads `10³` or `e^x`, not `103` or `ex`.

Slices, `strip` and `+` keep the formatting. Other string methods and regular expressions give
plain strings; `restyled` puts the formatting back. Every function here takes a plain string too.
"""

import re
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any, Literal, NamedTuple, Self, SupportsIndex

from kitpress.diagnostics import Span
from kitpress.source.tree import Scalar

Shift = Literal["", "sup", "sub"]


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    shift: Shift = ""  # raised or lowered
    struck: bool = False
    colour: str = ""  # any name that tells colours apart; empty for black or automatic
    highlight: str = ""  # likewise, behind the text; empty for white or none
    sign: bool = False  # the `^`, `_` or bracket that shows a shift in the plain form only


PLAIN = Style()
Piece = tuple[str, Style]

_SHIFTED_FORMS = {
    "sup": dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True)),
    "sub": dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True)),
}
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th", "er", "re", "e", "ème", "nde")
_NUMERALS = frozenset("0123456789IVX")
_RAISED_ALREADY = ("°", "º", "ª", "®", "™")
_LONGEST_COMPARED = 2_000  # comparing takes time that grows with the square of the length


class RichText(Scalar):
    """Make one with `rich`."""

    __slots__ = ("pieces",)
    pieces: tuple[Piece, ...]

    def __new__(cls, text: str, span: Span = Span(""), pieces: tuple[Piece, ...] = ()) -> Self:  # noqa: B008
        made = str.__new__(cls, text)
        made.span, made.pieces = span, pieces
        return made

    def __getitem__(self, key: SupportsIndex | slice) -> str:
        if not isinstance(key, slice) or key.step not in (None, 1):
            return str.__getitem__(self, key)
        start, stop, _ = key.indices(len(self))
        kept = []
        for text, style in self.pieces:
            kept.append((text[max(start, 0) : max(stop, 0)], style))
            start, stop = start - len(text), stop - len(text)
        return _assembled(kept)

    def __add__(self, other: str) -> str:
        return joined((self, other))

    def __radd__(self, other: str) -> str:
        return joined((other, self))

    def lstrip(self, chars: str | None = None, /) -> str:
        return self[len(self) - len(str.lstrip(self, chars)) :]

    def rstrip(self, chars: str | None = None, /) -> str:
        return self[: len(str.rstrip(self, chars))]

    def strip(self, chars: str | None = None, /) -> str:
        return self.lstrip(chars).rstrip(chars)


def rich(pieces: Iterable[Piece]) -> str:
    """Returns the text of a file's runs. It is a plain string if none of them has formatting."""
    made: list[Piece] = []
    for shift, group in groupby((piece for piece in pieces if piece[0]), lambda p: p[1].shift):
        runs = list(group)
        made += _shifted(runs, shift, made[-1][0][-1] if made else "") if shift else runs
    return _assembled(made)


def _shifted(runs: list[Piece], shift: str, before: str) -> list[Piece]:
    """Returns raised or lowered runs, in a form that is also right without its formatting."""
    text, style = "".join(text for text, _ in runs), runs[0][1]
    words, forms, level = text.strip(), _SHIFTED_FORMS[shift], style._replace(shift="")
    if words in _RAISED_ALREADY or all(character in forms for character in words):
        return [("".join(forms.get(c, c) for c in run), s._replace(shift="")) for run, s in runs]
    if shift == "sup" and words in _ORDINAL_ENDINGS and before in _NUMERALS:
        return runs
    start, sign = text.index(words), style._replace(sign=True)
    opening, closing = ("(", ")") if len(words) > 1 else ("", "")
    pieces = [
        (text[:start], level),
        (("^" if shift == "sup" else "_") + opening, sign),
        *pieces_of(_assembled(runs).strip()),
        (closing, sign),
        (text[start + len(words) :], level),
    ]
    return [piece for piece in pieces if piece[0]]


def _assembled(pieces: Iterable[Piece]) -> str:
    groups = groupby((piece for piece in pieces if piece[0]), lambda piece: piece[1])
    merged = tuple(("".join([text for text, _ in group]), style) for style, group in groups)
    text = "".join([text for text, _ in merged])
    return RichText(text, pieces=merged) if any(style != PLAIN for _, style in merged) else text


def pieces_of(text: str) -> tuple[Piece, ...]:
    return text.pieces if isinstance(text, RichText) else ((str(text), PLAIN),)


def joined(texts: Iterable[str], separator: str = "") -> str:
    """Like `str.join`, but keeps the formatting."""
    pieces = [piece for text in texts for piece in ((separator, PLAIN), *pieces_of(text))]
    return _assembled(pieces[1:])


def located(text: str, span: Span) -> Scalar:
    """Like `Scalar(text, span)`, but keeps the formatting."""
    return RichText(text, span, text.pieces) if isinstance(text, RichText) else Scalar(text, span)


def restyled(edited: str, original: str) -> str:
    """Returns a text that was made from the original, with the original's formatting on it."""
    if not isinstance(original, RichText) or isinstance(edited, RichText):
        return edited
    if (start := original.rfind(edited)) >= 0:  # the last, because labels come first
        return original[start : start + len(edited)]
    exact = len(original) <= _LONGEST_COMPARED
    changes = SequenceMatcher(None, str(original), edited, autojunk=not exact).get_opcodes()
    pieces: list[Piece] = []
    for change, start, stop, new_start, new_stop in changes:
        old = pieces_of(original[start:stop]) or (("", PLAIN),)
        pieces += old if change == "equal" else [(edited[new_start:new_stop], old[0][1])]
    return _assembled(pieces)


def substituted(pattern: str, new: str, text: str) -> str:
    """Like `re.sub` with a fixed replacement, but keeps the formatting."""
    if not isinstance(text, RichText):
        return re.sub(pattern, new, text)
    styles = [style for words, style in text.pieces for _ in words]
    characters = list(str(text))
    for found in re.finditer(pattern, text):
        characters[found.start() : found.end()] = [new] + [""] * (len(found[0]) - 1)
    return _assembled(zip(characters, styles, strict=True))


def with_styles(text: str, change: Callable[[Style], Style]) -> str:
    return _assembled((words, change(style)) for words, style in pieces_of(text))


def whole_style(text: str) -> Style:
    """Returns the formatting that the whole text has: `whole_style(text).bold`.

    Spaces and punctuation do not count, because people often miss them when they select text.
    """
    pieces = pieces_of(text)
    styles = [style for words, style in pieces if any(map(str.isalnum, words))]
    styles = styles or [style for words, style in pieces if words.strip()] or [PLAIN]
    shared: list[Any] = [
        values[0] if len(set(values)) == 1 else unset
        for unset, *values in zip(PLAIN, *styles, strict=True)
    ]
    return Style(*shared)


def without_struck(text: str) -> tuple[str, str]:
    """Returns the text without its struck-out parts, and those parts."""
    pieces = pieces_of(text)
    if not (struck := [words.strip() for words, style in pieces if style.struck]):
        return text, ""
    kept: list[Piece] = []
    after_gap = False
    for words, style in pieces:
        if style.struck:
            kept += [] if words.strip() else [(words, style._replace(struck=False))]
        else:
            doubled = after_gap and (not kept or kept[-1][0].endswith(" "))
            kept.append((words.lstrip(" ") if doubled else words, style))
        after_gap = style.struck
    return _assembled(kept).strip(), " ".join(filter(None, struck))
