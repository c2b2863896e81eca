"""Searches a kit's numbers for values that meet its targets."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from kitpress import bundled
from kitpress.building.jobs import check
from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import InputError, Option, Report, Run, Span, fault, suggest
from kitpress.engine.pool import Pool
from kitpress.engine.runner import game_seed
from kitpress.kit import KIT_FILE, Kit
from kitpress.kit.overrides import value_at
from kitpress.kit.targets import Target
from kitpress.playtest.targets import Verdict, trials_for
from kitpress.source import Fields, Scalar, lock, replace_values, scalars
from kitpress.source.trial import try_edit

_RANGE = re.compile(r"(\d{1,6})\.\.(\d{1,6})")
_ATTEMPTS = 3
_TRIED_AT_ONCE = 5  # values of one number; later rounds look between them


class NumberRange(NamedTuple):
    path: str
    now: Scalar
    values: Sequence[str]


class Change(NamedTuple):
    path: str
    old: Scalar
    new: str


@dataclass(frozen=True)
class Tuned:
    kit: Kit
    changes: list[Change]
    tried: int
    verdicts: list[Verdict]  # from games that the search never saw

    @property
    def misses(self) -> bool:
        return any(verdict.state == "missed" for verdict in self.verdicts)

    def as_json(self) -> dict[str, Any]:
        return {
            "changes": [{"path": path, "from": old, "to": new} for path, old, new in self.changes],
            "tried": self.tried,
            "targets": [verdict.as_json() for verdict in self.verdicts],
        }

    def write(self) -> None:
        if bundled.is_installed(self.kit.files.own.root):
            message = "this kit is part of the installed program, so it cannot be changed"
            copy = Run("new", "my-kit", (Option("from", self.kit.id),), "to make a copy to tune")
            raise fault(self.kit.span, "read-only-kit", message, copy)
        written = list(scalars(self.kit.tree))
        for path, old, _ in self.changes:
            if not Path(old.span.file).is_file() or sum(value is old for value in written) > 1:
                message = (
                    f"{path} is not in a file, or is used in several places, so nothing was changed"
                )
                raise fault(old.span, "shared-value", message, "make these changes by hand")
        with lock(self.kit.files.own.root / KIT_FILE):  # first, as in the studio
            replace_values((old, new) for _, old, new in self.changes)


def tune(
    choice: KitChoice, ranges: Sequence[str], only: Sequence[str], games: int, seed: int, pool: Pool
) -> Tuned:
    """Returns the best values found. A range is like `numbers.days=20..30`, or `=20,25,30`."""
    kit, _ = open_game(choice)
    search = Search(
        choice,
        kit,
        _chosen(kit, only),
        [_read_range(kit, text) for text in ranges],
        games,
        seed,
        pool,
    )
    tried: set[tuple[str, ...]] = set()
    for attempt in range(1, _ATTEMPTS + 1):
        best = search.best()
        tried.update(search.losses)
        fresh = trials_for(search.choice_with(best), search.targets, game_seed(seed, -attempt))
        verdicts = [verdict for trial in fresh for verdict in trial.settle(pool)]
        tuned = Tuned(kit, search.changes(best), len(tried), verdicts)
        if not tuned.misses or search.loss(best):
            break
        # The values only looked good by luck, so search again with more games for each try.
        search.games, search.losses = 3 * search.games, {}
    return tuned


def counts_following(kit: Kit, changes: Sequence[Change]) -> Iterator[Change]:
    """Yields the changes to each component's `expect` that changes of `copies` make needed."""
    components = kit.tree["components"]
    for id, component in components.items() if isinstance(components, Fields) else ():
        path = rf"components\.{id}\.rows\..*\.copies"
        copies = (change for change in changes if re.fullmatch(path, change.path))
        more = sum(float(change.new) - float(change.old) for change in copies)
        expect = component.get("expect") if isinstance(component, Fields) else None
        if more and isinstance(expect, Scalar):
            yield Change(f"components.{id}.expect", expect, f"{float(expect) + more:g}")


def _chosen(kit: Kit, only: Sequence[str]) -> list[Target]:
    names = [target.name for target in kit.targets]
    if not names:
        raise fault(
            kit.span,
            "no-targets",
            "this kit has no `targets` to tune for",
            "add `targets:` to kit.yaml",
        )
    for name in set(only) - set(names):
        raise fault(
            Span(Option("target", name)),
            "unknown-name",
            "there is no such target",
            suggest(name, names),
        )
    return [target for target in kit.targets if target.name in (only or names)]


def _read_range(kit: Kit, text: str) -> NumberRange:
    path, _, given = text.partition("=")
    span = Span(text)
    now = value_at(kit.tree, Scalar(path, span))
    values = [value.strip() for value in given.split(",")]
    if match := _RANGE.fullmatch(given):
        values = [str(value) for value in range(int(match[1]), int(match[2]) + 1)]
    if (
        not isinstance(now, Scalar)
        or not values
        or not all(re.fullmatch(r"\d+(\.\d+)?", v) for v in values)
    ):
        hint = "write it like numbers.days=20..30, or like numbers.days=20,25,30"
        raise fault(span, "bad-value", "this must name one number, and the values to try", hint)
    return NumberRange(path, now, sorted(set(values), key=float))


class Search:
    """Changes one number at a time, for as long as that helps. All tries use the same seed."""

    def __init__(
        self,
        choice: KitChoice,
        kit: Kit,
        targets: list[Target],
        ranges: list[NumberRange],
        games: int,
        seed: int,
        pool: Pool,
    ) -> None:
        self.choice, self.kit, self.targets, self.ranges = choice, kit, targets, ranges
        self.games, self.seed, self.pool = games, seed, pool
        self.losses: dict[tuple[str, ...], float] = {}
        self.refusals = Report()

    def best(self) -> tuple[str, ...]:
        best = tuple(_nearest_first(number.values, number.now)[0] for number in self.ranges)
        while self.loss(best):
            before = best
            for at, number in enumerate(self.ranges):
                for value in _nearest_first(_spread(number.values, best[at]), number.now):
                    other = (*best[:at], value, *best[at + 1 :])
                    if self.loss(best) and self.loss(other) < self.loss(best):
                        best = other
            if best == before:
                break
        if math.isinf(self.loss(best)):
            raise InputError(self.refusals)
        return best

    def loss(self, values: tuple[str, ...]) -> float:
        """Returns how badly the targets are missed: 0 if each is met by a standard error."""
        if values not in self.losses:
            self.losses[values] = math.inf  # stays so if these values break one of the kit's checks
            with self.refusals.gathering():
                trials = trials_for(self.choice_with(values), self.targets, self.seed)
                for trial in trials:
                    trial.play_to(self.games, self.pool)
                loss = self.miss(verdict for trial in trials for verdict in trial.verdicts(z=1))
                if loss < min(self.losses.values()) and self.changes(values):
                    self.check_print(values)  # slow, so only for the best so far
                self.losses[values] = loss
        return self.losses[values]

    def miss(self, verdicts: Iterable[Verdict]) -> float:
        return sum(map(_shortfall, verdicts))

    def check_print(self, values: tuple[str, ...]) -> None:
        """Raises InputError if these values would cause new errors in the printed kit."""
        if errors := try_edit(check, self.choice, self.choice_with(values)):
            raise InputError(errors)

    def changes(self, values: tuple[str, ...]) -> list[Change]:
        pairs = zip(self.ranges, values, strict=True)
        changes = [
            Change(number.path, number.now, new) for number, new in pairs if new != number.now
        ]
        return [*changes, *counts_following(self.kit, changes)]

    def choice_with(self, values: tuple[str, ...]) -> KitChoice:
        settings = (f"{change.path}={change.new}" for change in self.changes(values))
        return replace(self.choice, settings=(*self.choice.settings, *settings))


def _nearest_first(values: Sequence[str], now: str) -> list[str]:
    """Sorts the values so that, of two equally good ones, the smaller change is chosen."""
    return sorted(values, key=lambda value: abs(float(value) - float(now)))


def _spread(values: Sequence[str], current: str) -> list[str]:
    """Returns a few values from across the range, and some ever closer to the current one."""
    last, here = len(values) - 1, values.index(current)
    picks = {round(n * last / (_TRIED_AT_ONCE - 1)) for n in range(_TRIED_AT_ONCE)}
    step = max(last // (2 * _TRIED_AT_ONCE - 2), 1)
    while step:
        picks |= {max(here - step, 0), min(here + step, last)}
        step //= 2
    return [values[pick] for pick in sorted(picks)]


def _shortfall(verdict: Verdict) -> float:
    """Returns the miss in standard errors, on a log scale so that no target outweighs the rest."""
    _, low, high = verdict.estimate
    outside = max(verdict.target.low - low, high - verdict.target.high, 0.0)
    return math.log1p(outside / max((high - low) / 2, 1e-9)) if math.isfinite(outside) else 100.0
