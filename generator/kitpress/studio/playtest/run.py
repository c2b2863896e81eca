"""Has bots play a kit before and after a change, and gives the page its results and games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Any

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Report
from kitpress.engine.comparison import Comparison
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match
from kitpress.engine.statistics import Z_95, Estimate
from kitpress.engine.summary import Summary
from kitpress.kit.targets import Target
from kitpress.layout import Compositor
from kitpress.playtest.playtests import playtest
from kitpress.playtest.report import report_bytes
from kitpress.playtest.report.results import PlaytestResults
from kitpress.playtest.targets import Trial, Verdict, trials_for
from kitpress.studio.playtest.changes import Proposal
from kitpress.studio.playtest.numbers import spoken

_WORST_FIRST = ("missed", "unclear", "met")


class Run:
    """Lists of results have one entry for the kit as it is, and one for the change, if any."""

    def __init__(self, proposal: Proposal, games: int) -> None:
        self._games, self._described = games, proposal.described
        self._choices = [proposal.before, *([proposal.after] if proposal.described else [])]
        self.versions = [open_game(choice) for choice in self._choices]
        kit, game = self.versions[0]
        self.match = Match().for_game(game)
        targets = [aim for aim in kit.targets if not aim.variants or kit.variant in aim.variants]
        self._trials = [trials_for(choice, targets, self.match.seed) for choice in self._choices]
        apart = sum(not self._is_main(trial) for trials in self._trials for trial in trials)
        self.total_games = games * (len(self._choices) + apart + len(game.bots))

    def play(self, pool: Pool) -> dict[str, Any]:
        before, *after = self._choices
        test = playtest(before, self.match, self._games, pool, *after)
        summaries = [test.summary, *([test.comparison.after] if test.comparison else [])]
        for summary, trials in zip(summaries, self._trials, strict=True):
            for trial in trials:
                trial.summary = summary if self._is_main(trial) else trial.summary
                trial.play_to(self._games, pool)
        by_bot = test.reported.win_rates_by_bot(pool)
        self.report = _Report(
            self._choices[-1], summaries[-1], by_bot, test.comparison, self._described
        )
        self._names = PlaytestResults(
            Compositor(test.kit, Report()), test.game, test.summary, by_bot
        )
        real = test.comparison.differences() if test.comparison else []
        beyond_noise = {difference.name for difference in real if difference.beyond_noise}
        measures = [
            self._measure(name, test.summary)
            | {"values": [_value(s, name) for s in summaries], "real": name in beyond_noise}
            for name in test.summary.measures
            if all(name in summary.measures for summary in summaries)
        ]
        return {
            "games": self._games,
            "cooperative": test.game.cooperative,
            "measures": measures,
            "targets": list(self._targets()),
            "endings": [list(_endings(summary)) for summary in summaries],
        }

    def _is_main(self, trial: Trial) -> bool:
        return trial.match == self.match and not any(target.changes for target, _ in trial.aims)

    def _measure(self, name: str, summary: Summary) -> dict[str, Any]:
        label, is_share = summary.measures[name]
        kind, _, piece = name.partition(".")
        about_piece = kind in ("used", "short") and piece
        piece = self._names.full_name(piece) if about_piece else ""
        return {"name": name, "label": label, "share": is_share, "piece": piece}

    def _targets(self) -> Iterator[dict[str, Any]]:
        """Yields each target's results. A target for many pieces shows the worst of them."""
        worst: defaultdict[str, list[tuple[Verdict, Summary]]] = defaultdict(list)
        for trial in (trial for trials in self._trials for trial in trials):
            verdicts = sorted(trial.verdicts(Z_95), key=_room)
            for name, lowest in {v.target.name: v for v in reversed(verdicts)}.items():
                worst[name].append((lowest, trial.summary))
        for target in self.versions[0][0].targets:
            if found := worst.get(target.name):
                results = [
                    self._measure(verdict.name, summary)
                    | {"value": verdict.estimate.value, "state": verdict.state}
                    for verdict, summary in found
                ]
                yield {**_aim(target, self.match), "results": results}


@dataclass(frozen=True)
class _Report:
    """What the PDF is made from, in a form that can be sent to another process."""

    choice: KitChoice
    summary: Summary
    by_bot: Mapping[str, Estimate]
    comparison: Comparison | None
    changes: Sequence[str]

    def pdf(self, pool: Pool) -> bytes:
        (made,) = pool.map(_Report._draw, [self])
        return made

    def _draw(self) -> bytes:
        kit, game = open_game(self.choice)
        return report_bytes(
            kit, game, self.summary, self.by_bot, self.comparison, "pdf", self.changes
        )


def _value(summary: Summary, name: str) -> float | None:
    return summary.estimate(name).value if summary.samples[name].cases else None


def _room(verdict: Verdict) -> tuple[int, float]:
    value, target = verdict.estimate.value, verdict.target
    return _WORST_FIRST.index(verdict.state), min(value - target.low, target.high - value)


def _aim(target: Target, match: Match) -> dict[str, Any]:
    low, high = (bound if isfinite(bound) else None for bound in (target.low, target.high))
    return {
        "title": spoken(target.name),
        "low": low,
        "high": high,
        "bots": target.bot.replace(",", ", ") if target.bot and target.bot != match.bot else "",
        "own_settings": bool(target.changes),
    }


def _endings(summary: Summary) -> Iterator[dict[str, Any]]:
    for name, games in (*summary.endings.most_common(), ("unfinished", summary.unfinished)):
        if games:
            yield {"name": name, "share": games / summary.games, "game": summary.examples[name]}
