"""Limits on users' files. Each is checked before a large file can use much time or memory."""

from typing import NamedTuple

from kitpress.diagnostics import InputError, Span, fault

MAX_LINES = 500_000
MAX_TEXT = 20_000  # characters in one value, cell or paragraph
MAX_TAGS = 1_000_000
MAX_DEPTH = 50  # this and the next three are for YAML and JSON
MAX_VALUES = 300_000
MAX_ALIASED_VALUES = 100_000
MAX_ALIASED_CHARACTERS = 10_000_000


def too_long(span: Span) -> InputError:
    message = f"this text has more than {MAX_TEXT:,} characters"
    return fault(span, "too-large", message, "split it, or look for a quote that is not closed")


def with_plain_line_ends(text: str, file: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        message = f"this file has more than {MAX_LINES:,} lines"
        raise fault(Span(file), "too-large", message, "split it")
    return text


def refuse_many_tags(count: int, file: str, most: int = MAX_TAGS) -> None:
    """Raises if there are too many tags. A tag takes fifty times more room in memory."""
    if count > most:
        message = f"this file holds more than {most:,} XML tags"
        raise fault(Span(file), "too-large", message, "copy what you need to a new file")


class Extent(NamedTuple):
    values: int
    characters: int
    levels: int


class ValueCounter:
    """Counts what a YAML or JSON file holds as it is read, with all that its aliases repeat."""

    def __init__(self) -> None:
        self._values = self._characters = self._deepest = 0
        self._aliased_values = self._aliased_characters = 0

    def open(self, characters: int, depth: int, span: Span) -> Extent:
        """Counts a value. Pass the result to `close` after counting what is inside it."""
        before, self._deepest = Extent(self._values, self._characters, self._deepest), 0
        self._add(Extent(1, characters, 0), depth, span)
        return before

    def close(self, before: Extent, depth: int) -> Extent:
        """Returns the size of the value, which each of its aliases will add again."""
        levels, self._deepest = self._deepest - depth, max(self._deepest, before.levels)
        return Extent(self._values - before.values, self._characters - before.characters, levels)

    def repeat(self, extent: Extent, depth: int, span: Span) -> None:
        self._add(extent, depth, span)
        self._aliased_values += extent.values
        self._aliased_characters += extent.characters
        if (
            self._aliased_values > MAX_ALIASED_VALUES
            or self._aliased_characters > MAX_ALIASED_CHARACTERS
        ):
            message = (
                f"references repeat more than {MAX_ALIASED_VALUES:,} values "
                f"or {MAX_ALIASED_CHARACTERS:,} characters"
            )
            raise fault(span, "too-large", message, "use `copies` to print a row many times")

    def _add(self, extent: Extent, depth: int, span: Span) -> None:
        self._values += extent.values
        self._characters += extent.characters
        self._deepest = max(self._deepest, depth + extent.levels)
        if self._deepest > MAX_DEPTH:
            message = f"values are nested more than {MAX_DEPTH} deep"
            raise fault(span, "too-large", message, "check the indents and brackets")
        if self._values > MAX_VALUES:
            message = f"this file has more than {MAX_VALUES:,} values"
            raise fault(span, "too-large", message, "split it")
