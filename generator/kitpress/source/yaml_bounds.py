"""Counts what a YAML file holds as it is read, with all that its aliases repeat."""

from typing import NamedTuple

from kitpress.diagnostics import Span, fault

MAX_DEPTH = 50
MAX_VALUES = 300_000
MAX_ALIASED_VALUES = 100_000
MAX_ALIASED_CHARACTERS = 10_000_000


class Extent(NamedTuple):
    values: int
    characters: int
    levels: int


class Meter:
    def __init__(self) -> None:
        self._values = self._characters = self._deepest = 0
        self._aliased_values = self._aliased_characters = 0

    def open(self, characters: int, depth: int, span: Span) -> Extent:
        """Counts a value. `close` takes the result, once all inside the value is counted too."""
        before, self._deepest = Extent(self._values, self._characters, self._deepest), 0
        self._add(Extent(1, characters, 0), depth, span)
        return before

    def close(self, before: Extent, depth: int) -> Extent:
        """The value's own extent, for its aliases."""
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
