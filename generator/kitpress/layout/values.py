"""A template's values: text that may hold `{{ expressions }}`, read as the type that is needed."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import PlainValidator

from kitpress.diagnostics import BadValueError, InputError, Span, fault, suggest
from kitpress.layout import expressions
from kitpress.layout.scope import (
    NAMES_READ,
    Scope,
    UnknownNameError,
    as_number,
    as_text,
    is_true,
    some_row_has,
)
from kitpress.source import Fields, Scalar
from kitpress.source.bounds import MAX_TEXT, too_long

MAX_REPEATS = 20_000

_T = TypeVar("_T")


class Expression:
    def __init__(self, source: Scalar) -> None:
        self.source = source
        self.nodes = expressions.parse(source) if "{{" in source or "{%" in source else ()
        self._parts = [expressions.compile_node(node) for node in self.nodes]
        self._test = expressions.compile_test(self.nodes[0]) if len(self.nodes) == 1 else None
        self.names = frozenset(name for node in self.nodes for name in expressions.names_in(node))
        self._readings: dict[object, Any] = {}
        if len(self.names) == 1 and "card" not in self.names:  # such as `deck.answers == 'back'`
            (name,) = self.names
            self._parts = [_remembering(part, name) for part in self._parts]
            self._test = self._test and _remembering(self._test, name)

    @cached_property
    def typed_words(self) -> str | None:
        """Words that are written in the value itself, and so cannot be translated."""
        if not self.nodes:
            return self.source if expressions.WORD.search(self.source) else None
        return next(filter(None, map(expressions.typed_words, self.nodes)), None)

    def parts(self, scope: Scope) -> list[Any]:
        """Returns the value of each stretch of plain text and of each expression."""
        if not self._parts:
            return [self.source]
        try:
            if len(self._parts) == 1:  # the usual case, and quicker without a loop
                return [self._parts[0](scope)]
            return [part(scope) for part in self._parts]
        except (UnknownNameError, ValueError) as error:
            raise self._fault(error, scope) from None

    def value(self, scope: Scope) -> Any:
        parts = self.parts(scope)
        return parts[0] if len(parts) == 1 else self.text(scope)

    def text(self, scope: Scope) -> Scalar:
        """Returns the text.

        Its span is that of its last variable part, the likeliest one to fix.
        """
        if not self._parts:
            return self.source
        parts = self.parts(scope)
        spans = [part.span for part in parts if isinstance(part, Scalar)]
        try:
            text = "".join(map(as_text, parts))
        except ValueError as error:
            raise self._fault(error, scope) from None
        if len(text) > MAX_TEXT:
            raise too_long(self.source.span)
        return Scalar(text, spans[-1] if spans else self.source.span)

    def read(self, convert: Callable[[str], _T], scope: Scope) -> _T:
        """Returns the text as `convert` reads it. A ValueError is reported where the text is."""
        key = (convert, *self.parts(scope)) if self._parts else convert
        try:
            return self._readings[key]  # type: ignore[no-any-return]
        except (KeyError, TypeError):  # a list cannot be a key, and `text` refuses it
            text = self.text(scope)
        try:
            reading = self._readings[key] = convert(text)
        except ValueError as error:
            raise BadValueError.of(error, "change this value").at(text.span) from None
        return reading

    def items(self, scope: Scope) -> Sequence[Any]:
        """Returns a list's items, a mapping's `key` and `value` pairs, or 1, 2... to a count."""
        items = self.value(scope)
        if isinstance(items, dict):
            return [{"key": key, "value": value} for key, value in items.items()]
        if isinstance(items, list):
            return items
        if (times := self.read(count, scope)) > MAX_REPEATS:
            raise too_many_repeats(self.source.span)
        return range(1, times + 1)

    def holds(self, scope: Scope) -> bool:
        if not self._test:
            return is_true(self.text(scope))
        try:
            return self._test(scope)
        except (UnknownNameError, ValueError) as error:
            raise self._fault(error, scope) from None

    def _fault(self, error: Exception, scope: Scope) -> InputError:
        span = self.source.span
        if not isinstance(error, UnknownNameError):
            message = f"'{self.source}' cannot be calculated: {error}"
            return fault(span, "bad-expression", message, "check the values that it uses")
        row = error.holder
        if isinstance(error.name, Scalar):  # a value from a row chose the entry
            message = f"there is no '{error.name}' for '{self.source}' at {span}"
            return fault(error.name.span, "unknown-name", message, error.hint)
        if row is scope.get("card") and isinstance(row, Fields) and some_row_has(error.name, scope):
            message = f"'{row.get('id', 'this')}' has no `{error.name}`, which {span} uses"
            return fault(row.span, "missing-key", message, f"add `{error.name}:` to this row")
        message = f"there is no '{error.name}' for '{self.source}'"
        return fault(span, "unknown-name", message, error.hint)


def _remembering(evaluate: Callable[[Scope], _T], name: str) -> Callable[[Scope], _T]:
    """Returns a function that evaluates again only when `name` stands for another object."""
    last: tuple[object, object, _T] | None = None

    def remembered(scope: Scope) -> _T:
        nonlocal last
        # Each job that notes the names that it reads must see them being read.
        value, noted = scope.get(name), scope.get(NAMES_READ)
        if not (last and last[0] is value and last[1] is noted):
            last = value, noted, evaluate(scope)
        return last[2]

    return remembered


def too_many_repeats(span: Span) -> InputError:
    message = f"this would repeat more than {MAX_REPEATS:,} things"
    return fault(span, "too-large", message, "check the number that it comes from")


def _expression(source: object) -> Expression:
    if not isinstance(source, Scalar):
        raise BadValueError(
            "must be one value", 'put "double quotes" around a value with {{ }} in it'
        )
    if re.search(r"(?<!\{)\{\w+\.[\w.]+\}", source):
        raise BadValueError("must have double braces", "in a template, write {{ card.title }}")
    try:
        return Expression(source)
    except ValueError as error:
        raise BadValueError("must be a valid expression", str(error)) from None


Value: TypeAlias = Annotated[Expression, PlainValidator(_expression, json_schema_input_type=str)]


def number(text: str) -> float:
    if (found := as_number(text)) is None:
        raise ValueError(f"'{text}' is not a number")
    return found


def count(text: str) -> int:
    found = number(text)
    if found < 0 or found != int(found):
        raise BadValueError(f"'{text}' is not a count", "use a whole number from 0 up")
    return int(found)


@lru_cache(maxsize=64)  # `Expression.read` remembers its readings by this function
def one_of(*choices: str) -> Callable[[str], Any]:
    def choose(text: str) -> str:
        if text not in choices:
            raise BadValueError(f"'{text}' is not one of the choices", suggest(text, choices))
        return str(text)

    return choose
