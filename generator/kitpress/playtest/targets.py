"""Plays a kit until each of its targets is clearly met or missed."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from kitpress.building.checks.targets import empty_summary, measure_names
from kitpress.building.kits import KitChoice
from kitpress.building.plugins import open_game
from kitpress.diagnostics import Diagnostic, Report
from kitpress.engine import Game, Measure
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match, play_on
from kitpress.engine.statistics import Estimate, z_for
from kitpress.engine.summary import Summary, estimate_as_json
from kitpress.kit import Kit
from kitpress.kit.targets import Target

# The totals at which the games so far are judged. Looking often must not make noise convincing.
LOOKS = (100, 200, 400, 800, 1600, 3200, 6400, 12800)
_Z = z_for(len(LOOKS))


class Verdict(NamedTuple):
    target: Target
    variant: str | None
    name: str  # of the measure
    measure: Measure
    estimate: Estimate
    games: int

    @property
    def state(self) -> Literal["met", "missed", "unclear"]:
        _, low, high = self.estimate
        if high < self.target.low or low > self.target.high:
            return "missed"
        return "met" if self.target.low <= low and high <= self.target.high else "unclear"

    @property
    def wanted(self) -> str:
        low, high, show = self.target.low, self.target.high, self.measure.show
        if math.isinf(low) or math.isinf(high):
            return f"at most {show(high)}" if math.isinf(low) else f"at least {show(low)}"
        return f"{show(low)} to {show(high)}"

    def as_json(self) -> dict[str, Any]:
        names = {"target": self.target.name, "variant": self.variant, "measure": self.name}
        return {
            **names,
            "state": self.state,
            "games": self.games,
            **estimate_as_json(self.estimate),
        }


@dataclass
class Trial:
    """One way of playing the kit, and the targets that are measured on it."""

    kit: Kit
    game: Game
    match: Match
    summary: Summary
    aims: list[tuple[Target, str]] = field(default_factory=list)

    def play_to(self, games: int, pool: Pool) -> None:
        play_on(self.summary, self.game, self.match, games - self.summary.games, pool)

    def verdicts(self, z: float = _Z) -> list[Verdict]:
        summary = self.summary
        return [
            Verdict(
                target,
                self.kit.variant,
                name,
                summary.measures[name],
                summary.estimate(name, z),
                summary.games,
            )
            for target, name in self.aims
        ]

    def settle(self, pool: Pool) -> list[Verdict]:
        """A clear miss ends it early: the kit must change, and the other results will with it."""
        for games in LOOKS:
            self.play_to(games, pool)
            states = {verdict.state for verdict in self.verdicts()}
            if "missed" in states or "unclear" not in states:
                break
        return self.verdicts()


def trials_for(choice: KitChoice, targets: Iterable[Target], seed: int) -> list[Trial]:
    """Targets that are played alike share their games. Raises InputError."""
    trials: dict[object, Trial] = {}
    for target in targets:
        for variant in _variants(choice, target):
            key = (variant, repr(target.changes), target.bot, target.rotate)
            if key not in trials:
                kit, game = open_game(replace(choice, variant=variant), target.changes)
                match = Match(str(target.bot), seed, target.rotate)
                trials[key] = Trial(kit, game, match, empty_summary(game, match, target))
            trial = trials[key]
            trial.aims += [(target, name) for name in measure_names(target, trial.summary)]
    return list(trials.values())


def _variants(choice: KitChoice, target: Target) -> Sequence[str | None]:
    if choice.variant and target.variants:
        return [choice.variant] if choice.variant in target.variants else []
    return target.variants or [choice.variant]


def judge(trials: Sequence[Trial], pool: Pool, report: Report) -> list[Verdict]:
    verdicts = []
    for trial in trials:
        own = trial.settle(pool)
        cut_short = any(verdict.state == "missed" for verdict in own)
        for verdict in own:
            if verdict.state == "missed":
                report.error(verdict.target.span, "target-missed", *_explain(verdict, trial))
            elif verdict.state == "unclear" and not cut_short:
                report.warning(verdict.target.span, "target-unclear", *_explain(verdict, trial))
        verdicts += own
    _report_unused(trials, report)
    return verdicts


def _explain(verdict: Verdict, trial: Trial) -> tuple[str, str]:
    where = f" in the variant {verdict.variant}" if verdict.variant else ""
    outcome = "is missed" if verdict.state == "missed" else "is too close to call"
    found = f"{verdict.measure.label.lower()}: {verdict.measure.show_estimate(verdict.estimate)}"
    message = (
        f"'{verdict.target.name}' {outcome}{where}; {found} in {verdict.games:,} games, "
        f"but wanted {verdict.wanted}"
    )
    summary = trial.summary
    if verdict.name.startswith("short") and (short := list(_shortages(summary))):
        return f"{message}; {'; '.join(short)}", "print more of them"
    if verdict.name.startswith("used."):
        return message, "make it cheaper or stronger, or remove it"
    endings = (
        f"{ending} {games / summary.games:.0%}" for ending, games in summary.endings.most_common()
    )
    hint = (
        "check the numbers that were last changed, or search for better ones with `kitpress tune`"
    )
    return f"{message}; games end by {', '.join(endings)}", hint


def _shortages(summary: Summary) -> Iterator[str]:
    for name, printed in summary.stock.items():
        if summary.need(name) > printed:
            yield f"{name} has {printed}, and games need up to {summary.need(name)}"


def _report_unused(trials: Sequence[Trial], report: Report) -> None:
    games = sum(trial.summary.games for trial in trials)
    for name in trials[0].game.usable if trials else ():
        component, _, id = name.partition(".")
        rows = [row for row in trials[0].kit.components[component].rows if row.id == id]
        if rows and not any(trial.summary.uses[name] for trial in trials):
            message = f"{name} was never used in {games:,} games"
            report.warning(rows[0].span, "unused-piece", message, "check its price and its effect")


def check_targets(
    choice: KitChoice, pool: Pool, seed: int = 0
) -> tuple[list[Verdict], list[Diagnostic]]:
    """Plays until each of the kit's targets is clearly met or missed."""
    report, verdicts = Report(), []
    with report.gathering():
        kit, _ = open_game(choice)
        if not kit.targets:
            message = "this kit has no `targets`, so there is nothing to play for"
            report.warning(kit.span, "no-targets", message, "add some, such as a win rate")
        verdicts = judge(trials_for(choice, kit.targets, seed), pool, report)
    return verdicts, list(report)
