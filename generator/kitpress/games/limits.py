"""Checks a game's numbers, and finds the values that would fix a wrong one.

A number's real limit depends on the rest of the kit, so it is found by trying the values near it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from kitpress.diagnostics import Remedy, Report, Span, UseNumber
from kitpress.kit.overrides import overridden, value_at
from kitpress.source import Fields, Node, Scalar, Schema, validate

_S = TypeVar("_S", bound=Schema)
_MOST_TRIES = 1000  # in each direction


class Problem(NamedTuple):
    """A reason why the game cannot be played with its numbers."""

    span: Span
    code: str
    message: str
    causes: tuple[str, ...]  # the numbers that it depends on, such as `board.rows`
    advice: Remedy = ""  # a way to fix it that changes none of them


@dataclass
class Limits(Generic[_S]):
    schema: type[_S]
    problems: Callable[[_S], Iterable[Problem]]
    units: Mapping[str, str]  # by path, for hints such as "use at least 21 days"
    choices: Mapping[str, list[int]] = field(default_factory=dict)  # if only a few can be right

    def read(self, tree: Fields, report: Report) -> _S | None:
        """Reports every problem. Returns the numbers, unless the schema refuses them."""
        bounds, written = self._broken_bounds(tree), tree
        for path, bound in bounds.items():
            tree = _with(tree, path, bound)
        for path, bound in bounds.items():
            wrong = _at(written, path)
            step = 1 if float(str(wrong)) < bound else -1
            value = next(self._working(tree, path, [path], bound, step), bound)
            limit = f"{'at least' if step > 0 else 'at most'} {value}"
            message = f"numbers.{path} must be {limit}, but is '{wrong}'"
            limits = (value, None) if step > 0 else (None, value)
            report.error(wrong.span, "bad-value", message, self._hint(path, *limits))
            tree = _with(tree, path, value)  # so that this one mistake gives one error
        numbers = validate(self.schema, tree, report, "numbers")
        for span, code, message, causes, advice in self.problems(numbers) if numbers else ():
            # Best is a change that leaves no problem with any of these numbers.
            hints = [self._fix(tree, path, causes) for path in causes]
            hints = hints if any(hints) else [self._fix(tree, path, [path]) for path in causes]
            report.error(span, code, message, *hints, advice)
        return None if bounds else numbers

    def _broken_bounds(self, tree: Fields) -> dict[str, int]:
        """Returns the schema's limit for each number that is beyond it, by path."""
        bounds = {}
        try:
            self.schema.model_validate(tree)
        except ValidationError as error:
            for found in error.errors():
                if found["type"] in ("greater_than_equal", "less_than_equal"):
                    steps = (step + 1 if isinstance(step, int) else step for step in found["loc"])
                    (bounds[".".join(map(str, steps))],) = found["ctx"].values()
        return bounds

    def _fix(self, tree: Fields, path: str, watched: Sequence[str]) -> Remedy:
        """Returns a hint with the nearest values that work, or "" if there are none."""
        if path.partition(".")[0] not in tree or not isinstance(wrong := _at(tree, path), Scalar):
            return ""
        below, above = (
            next(self._working(tree, path, watched, int(float(wrong)), step), None)
            for step in (-1, 1)
        )
        return "" if below is None and above is None else self._hint(path, above, below)

    def _working(
        self, tree: Fields, path: str, watched: Sequence[str], start: int, step: int
    ) -> Iterator[int]:
        """Yields values, from `start` up or down, that leave no problem with `watched` numbers."""
        values: Iterable[int] = range(start, start + step * _MOST_TRIES, step)
        if path in self.choices:
            values = (n for n in sorted(self.choices[path])[::step] if (n - start) * step >= 0)
        for value in values:
            try:
                numbers = self.schema.model_validate(_with(tree, path, value))
            except ValidationError:
                return
            causes = (cause for problem in self.problems(numbers) for cause in problem.causes)
            if not any(f"{w}.".startswith(f"{cause}.") for cause in causes for w in watched):
                yield value

    def _hint(self, path: str, at_least: int | None, at_most: int | None) -> UseNumber:
        return UseNumber(f"numbers.{path}", at_least, at_most, self.units.get(path, ""))


def _at(tree: Fields, path: str) -> Node:
    return value_at(tree, Scalar(path, tree.span))


def _with(tree: Fields, path: str, value: int) -> Fields:
    return overridden(tree, Scalar(path, tree.span), Scalar(str(value), _at(tree, path).span))
