"""Plays a kit until each of its targets is clearly met or missed."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from kitpress.building.checks.targets import empty_summary, measure_names
from kitpress.building.editions import editions_covered, new_in_edition
from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Diagnostic, Remedy, Report, Run
from kitpress.engine import Game, Measure
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match, play_on
from kitpress.engine.statistics import Estimate, z_for
from kitpress.engine.summary import Summary, estimate_as_json, usable_pieces
from kitpress.kit import Kit
from kitpress.kit.targets import Target
from kitpress.playtest.stated_time import check_stated_time

# The targets are judged after these numbers of games. Each look is another chance of a false
# result, so the intervals are wider.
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
        """Plays until all targets are clear. One miss ends it, because the kit must then change."""
        for games in LOOKS:
            self.play_to(games, pool)
            states = {verdict.state for verdict in self.verdicts()}
            if "missed" in states or "unclear" not in states:
                break
        return self.verdicts()


def trials_for(choice: KitChoice, targets: Iterable[Target], seed: int) -> list[Trial]:
    """Returns the trials. Targets that are played the same way share one. Raises InputError."""
    trials: dict[object, Trial] = {}
    opened: dict[object, tuple[Kit, Game]] = {}
    for target in targets:
        for variant in _variants(choice, target):
            if (version := (variant, repr(target.changes))) not in opened:
                opened[version] = open_game(replace(choice, variant=variant), target.changes)
            kit, game = opened[version]
            match = Match(target.bot, seed, target.rotate).for_game(game)
            if (key := (version, match)) not in trials:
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
        found = trial.settle(pool)
        cut_short = any(verdict.state == "missed" for verdict in found)
        for verdict in found:
            if verdict.state == "missed":
                report.error(verdict.target.span, "target-missed", *_explain(verdict, trial))
            elif verdict.state == "unclear" and not cut_short:
                report.warning(verdict.target.span, "target-unclear", *_explain(verdict, trial))
        verdicts += found
    _report_unused(trials, report)
    return verdicts


def _explain(verdict: Verdict, trial: Trial) -> tuple[str, Remedy]:
    where = f" in the variant {verdict.variant}" if verdict.variant else ""
    outcome = "is missed" if verdict.state == "missed" else "is too close to its limit to judge"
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
    hint = Run(
        "tune", "KIT", purpose="check the numbers that you last changed; to find better ones"
    )
    return f"{message}; games end by {', '.join(endings)}", hint


def _shortages(summary: Summary) -> Iterator[str]:
    for name, printed in summary.stock.items():
        if summary.need(name) > printed:
            yield f"{name} has {printed}, and games need up to {summary.need(name)}"


def _report_unused(trials: Sequence[Trial], report: Report) -> None:
    games = sum(trial.summary.games for trial in trials)
    usable = set(usable_pieces(trials[0].game)) if trials else set()
    for component in trials[0].kit.components.values() if trials else ():
        for row in component.rows:
            if row.name in usable and not any(trial.summary.uses[row.name] for trial in trials):
                message = f"{row.name} was never used in {games:,} games"
                report.warning(row.span, "unused-piece", message, "check its price and its effect")


def check_targets(
    choice: KitChoice, pool: Pool, seed: int = 0
) -> tuple[list[Verdict], list[Diagnostic]]:
    """Plays until each target of the kit and of its editions is clearly met or missed."""
    verdicts, found = _check_one(choice, pool, seed)
    for edition in editions_covered(choice):
        more, faults = _check_one(edition, pool, seed)
        verdicts += more
        found += new_in_edition(faults, found, edition)
    return verdicts, found


def _check_one(choice: KitChoice, pool: Pool, seed: int) -> tuple[list[Verdict], list[Diagnostic]]:
    report, verdicts = Report(), []
    with report.gathering():
        kit, game = open_game(choice)
        match = Match(None, seed).for_game(game)
        if not kit.targets:
            message = "this kit has no `targets`, so there is nothing for bots to check"
            report.warning(kit.span, "no-targets", message, "add some, such as a win rate")
        trials = trials_for(choice, kit.targets, seed)
        verdicts = judge(trials, pool, report)
        _check_times(trials, Trial(kit, game, match, match.empty_summary(game)), pool, report)
    return verdicts, list(report)


def _check_times(trials: Sequence[Trial], usual: Trial, pool: Pool, report: Report) -> None:
    """Checks each variant's cover against the games that its usual bots played unchanged."""
    as_printed = {
        trial.kit.variant: trial
        for trial in trials
        if trial.match.bot == trial.game.default_bot and not trial.aims[0][0].changes
    }
    if usual.kit.playing_time and usual.kit.variant not in as_printed:
        usual.play_to(LOOKS[0], pool)
        as_printed[usual.kit.variant] = usual
    for trial in as_printed.values():
        check_stated_time(trial.kit, trial.summary, report)
