"""Searches a kit's numbers for values that meet its targets."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from kitpress import bundled
from kitpress.building.jobs import check
from kitpress.building.kits import KitChoice
from kitpress.building.plugins import open_game
from kitpress.diagnostics import InputError, Option, Report, Span, fault, suggest
from kitpress.engine.pool import Pool
from kitpress.engine.runner import game_seed
from kitpress.kit import Kit
from kitpress.kit.overrides import value_at
from kitpress.kit.targets import Target
from kitpress.playtest.targets import Verdict, trials_for
from kitpress.source import Fields, Scalar, replace_values, scalars

_RANGE = re.compile(r"(\d{1,6})\.\.(\d{1,6})")
_ATTEMPTS = 3
_TRIED_AT_ONCE = 5  # values of one number; later rounds look between them


class Knob(NamedTuple):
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
            message = "this kit is part of the installed package, which is never edited"
            raise fault(self.kit.span, "read-only-kit", message, "tune a copy of its folder")
        written = list(scalars(self.kit.tree))
        for path, old, _ in self.changes:
            if not Path(old.span.file).is_file() or sum(value is old for value in written) > 1:
                message = f"{path} does not stand by itself in a file, so nothing was changed"
                raise fault(old.span, "shared-value", message, "make these changes by hand")
        replace_values((old, new) for _, old, new in self.changes)


def tune(
    choice: KitChoice, ranges: Sequence[str], only: Sequence[str], games: int, seed: int, pool: Pool
) -> Tuned:
    """Each range is like `numbers.days=20..30` or `numbers.days=20,25,30`."""
    kit, _ = open_game(choice)
    search = _Search(
        choice, kit, _chosen(kit, only), [_knob(kit, text) for text in ranges], games, seed, pool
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
        # It looked good by luck, so the search starts again with more games to each try.
        search.games, search.losses = 3 * search.games, {}
    return tuned


def counts_following(kit: Kit, changes: Sequence[Change]) -> Iterator[Change]:
    """A change of a row's `copies` brings one of its component's `expect`."""
    components = kit.tree["components"]
    for id, component in components.items() if isinstance(components, Fields) else ():
        own = (c for c in changes if re.fullmatch(rf"components\.{id}\.rows\..*\.copies", c.path))
        more = sum(float(change.new) - float(change.old) for change in own)
        expect = component.get("expect") if isinstance(component, Fields) else None
        if more and isinstance(expect, Scalar):
            yield Change(f"components.{id}.expect", expect, f"{float(expect) + more:g}")


def _chosen(kit: Kit, only: Sequence[str]) -> list[Target]:
    names = [target.name for target in kit.targets]
    if not names:
        raise fault(kit.span, "no-targets", "this kit has no `targets` to tune for", "add some")
    for name in set(only) - set(names):
        raise fault(
            Span(Option("target", name)),
            "unknown-name",
            "there is no such target",
            suggest(name, names),
        )
    return [target for target in kit.targets if target.name in (only or names)]


def _knob(kit: Kit, text: str) -> Knob:
    path, _, given = text.partition("=")
    now = value_at(kit.tree, Scalar(path, Span(text)))
    values = [value.strip() for value in given.split(",")]
    if match := _RANGE.fullmatch(given):
        values = [str(value) for value in range(int(match[1]), int(match[2]) + 1)]
    if (
        not isinstance(now, Scalar)
        or not values
        or not all(re.fullmatch(r"\d+(\.\d+)?", v) for v in values)
    ):
        hint = "name one number and its range, as numbers.days=20..30 or numbers.days=20,25,30"
        raise fault(Span(text), "bad-value", "this cannot be searched", hint)
    return Knob(path, now, sorted(set(values), key=float))


class _Search:
    """Changes one number at a time, for as long as that helps. Every try has the same luck."""

    def __init__(
        self,
        choice: KitChoice,
        kit: Kit,
        targets: list[Target],
        knobs: list[Knob],
        games: int,
        seed: int,
        pool: Pool,
    ) -> None:
        self.choice, self.kit, self.targets, self.knobs = choice, kit, targets, knobs
        self.games, self.seed, self.pool = games, seed, pool
        self.losses: dict[tuple[str, ...], float] = {}
        self.refusals = Report()

    def best(self) -> tuple[str, ...]:
        best = tuple(_nearest_first(knob.values, knob.now)[0] for knob in self.knobs)
        while self.loss(best):
            before = best
            for at, knob in enumerate(self.knobs):
                for value in _nearest_first(_spread(knob.values, best[at]), knob.now):
                    other = (*best[:at], value, *best[at + 1 :])
                    if self.loss(best) and self.loss(other) < self.loss(best):
                        best = other
            if best == before:
                break
        if math.isinf(self.loss(best)):
            raise InputError(self.refusals)
        return best

    def loss(self, values: tuple[str, ...]) -> float:
        """0 when every target is met with a standard error to spare."""
        if values not in self.losses:
            self.losses[values] = math.inf  # stays so if these values break one of the kit's checks
            with self.refusals.gathering():
                trials = trials_for(self.choice_with(values), self.targets, self.seed)
                for trial in trials:
                    trial.play_to(self.games, self.pool)
                loss = sum(_shortfall(v) for t in trials for v in t.verdicts(z=1))
                if loss < min(self.losses.values()) and self.changes(values):
                    self._check_print(values)  # slow, so only for the best so far
                self.losses[values] = loss
        return self.losses[values]

    def _check_print(self, values: tuple[str, ...]) -> None:
        """Raises InputError for the errors that the kit does not have without these values."""
        errors = [one for one in check(self.choice_with(values)) if one.severity == "error"]
        old = {(one.code, one.span) for one in check(self.choice)} if errors else set()
        if new := [one for one in errors if (one.code, one.span) not in old]:
            raise InputError(new)

    def changes(self, values: tuple[str, ...]) -> list[Change]:
        pairs = zip(self.knobs, values, strict=True)
        changes = [Change(knob.path, knob.now, new) for knob, new in pairs if new != knob.now]
        return [*changes, *counts_following(self.kit, changes)]

    def choice_with(self, values: tuple[str, ...]) -> KitChoice:
        settings = (f"{change.path}={change.new}" for change in self.changes(values))
        return replace(self.choice, settings=(*self.choice.settings, *settings))


def _nearest_first(values: Sequence[str], now: str) -> list[str]:
    """So that of two equally good values, the smaller change wins."""
    return sorted(values, key=lambda value: abs(float(value) - float(now)))


def _spread(values: Sequence[str], current: str) -> list[str]:
    """A few values from end to end, and some at halving distances from the current one."""
    last, here = len(values) - 1, values.index(current)
    picks = {round(n * last / (_TRIED_AT_ONCE - 1)) for n in range(_TRIED_AT_ONCE)}
    step = max(last // (2 * _TRIED_AT_ONCE - 2), 1)
    while step:
        picks |= {max(here - step, 0), min(here + step, last)}
        step //= 2
    return [values[pick] for pick in sorted(picks)]


def _shortfall(verdict: Verdict) -> float:
    """In standard errors, flattened so that one hopeless target does not drown the others."""
    _, low, high = verdict.estimate
    outside = max(verdict.target.low - low, high - verdict.target.high, 0.0)
    return math.log1p(outside / max((high - low) / 2, 1e-9)) if math.isfinite(outside) else 100.0
