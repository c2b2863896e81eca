"""The totals of many games. More games take no more memory."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, NamedTuple, TypeAlias

from kitpress.engine.protocol import Game, Measure, Tally, dotted, in_one_spelling
from kitpress.engine.runner import Record
from kitpress.engine.statistics import Z_95, Estimate, Sample

Readings: TypeAlias = dict[str, tuple[float, float]]


class Played(NamedTuple):
    record: Record
    tally: Tally
    readings: Readings


def usable_pieces(game: Game) -> list[str]:
    return list(map(dotted, game.usable))


def measures_of(game: Game, bots: Sequence[str]) -> dict[str, Measure]:
    """Returns everything that is measured, by the name that targets use for it."""
    whose = "the team" if game.cooperative else "the first player's side"
    measures = {"win_rate": Measure(f"Won by {whose}", True)}
    if not game.cooperative:
        for seat in range(1, game.players + 1):
            measures[f"win_rate.seat{seat}"] = Measure(f"Won from seat {seat}", True)
        if len(set(bots)) > 1:
            measures |= {f"win_rate.{bot}": Measure(f"Won by {bot} bots", True) for bot in bots}
    measures |= {"turns": Measure("Turns"), "minutes": Measure("Minutes, estimated")}
    measures |= game.measures
    if game.stock:  # without a stock, a target for shortages could never be missed
        measures["shortage"] = Measure("Games in which a piece runs short", True)
    for name in map(dotted, game.stock):
        measures[f"short.{name}"] = Measure(f"Games short of {name}", True)
    for name in usable_pieces(game):
        measures[f"used.{name}"] = Measure(f"Games that use {name}", True)
    return measures


def readings_of(game: Game, record: Record, tally: Tally, bots: Sequence[str]) -> Readings:
    outcome = record.outcome
    wins = outcome.wins if outcome else (0.0,) * game.players
    readings: Readings = {"win_rate": (wins[0], 1), **tally.measures}
    for seat, (win, bot) in enumerate(zip(wins, bots, strict=True), 1):
        readings[f"win_rate.seat{seat}"] = (win, 1)
        readings[f"win_rate.{bot}"] = (max(win, readings.get(f"win_rate.{bot}", (0, 1))[0]), 1)
    if outcome:
        readings["turns"] = (outcome.turns, 1)
        readings["minutes"] = (outcome.turns * game.minutes_per_turn, 1)
    stock = in_one_spelling(game.stock)
    short = {name: tally.needs.get(name, 0) > printed for name, printed in stock.items()}
    readings["shortage"] = (any(short.values()), 1)
    readings |= {f"short.{name}": (is_short, 1) for name, is_short in short.items()}
    readings |= {f"used.{name}": (tally.uses[name] > 0, 1) for name in usable_pieces(game)}
    return readings


@dataclass
class Summary:
    bot: str
    seed: int
    measures: Mapping[str, Measure]
    stock: Mapping[str, int]
    games: int = 0
    decisions: int = 0
    unfinished: int = 0
    samples: defaultdict[str, Sample] = field(default_factory=lambda: defaultdict(Sample))
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # games, by their number of turns
    uses: Counter[str] = field(default_factory=Counter)
    visits: Counter[str] = field(default_factory=Counter)
    # For each name of the stock: games, by the most that they needed at once.
    needs: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    examples: dict[str, int] = field(default_factory=dict)  # the first game with each ending

    def add(self, played: Played, number: int) -> None:
        record, tally, readings = played
        self.games += 1
        self.decisions += record.decisions
        for name in self.measures.keys() & readings.keys():
            self.samples[name].add(*readings[name])
        if outcome := record.outcome:
            self.endings[outcome.ending] += 1
            self.lengths[outcome.turns] += 1
        else:
            self.unfinished += 1
        self.examples.setdefault(outcome.ending if outcome else "unfinished", number)
        self.uses.update(tally.uses)
        self.visits.update(tally.visits)
        for name in self.stock:
            self.needs[name][tally.needs.get(name, 0)] += 1

    def merge(self, later: "Summary") -> None:
        self.games += later.games
        self.decisions += later.decisions
        self.unfinished += later.unfinished
        for name, sample in later.samples.items():
            self.samples[name].merge(sample)
        for name, needs in later.needs.items():
            self.needs[name].update(needs)
        self.endings.update(later.endings)
        self.lengths.update(later.lengths)
        self.uses.update(later.uses)
        self.visits.update(later.visits)
        self.examples = later.examples | self.examples

    def measures_like(self, pattern: str) -> list[str]:
        """Returns the names that fit a pattern, such as `used.function/*`."""
        kind, _, piece = pattern.partition(".")
        patterns = pattern, f"{kind}.{dotted(piece)}"
        return [name for name in self.measures if any(fnmatchcase(name, p) for p in patterns)]

    def estimate(self, measure: str, z: float = Z_95) -> Estimate:
        return self.samples.get(measure, Sample()).estimate(self.measures[measure].is_share, z)

    @property
    def win_rate(self) -> float:
        """How often the first player's side wins. A shared win counts as half."""
        return self.estimate("win_rate").value

    @property
    def mean_turns(self) -> float:
        """The mean length of the games that finished."""
        return self.estimate("turns").value

    def turns_within(self, share: float) -> int:
        """Returns the number of turns within which this share of the finished games ended."""
        ended, wanted = 0, share * self.lengths.total()
        for turns, games in sorted(self.lengths.items()):
            ended += games
            if ended >= wanted:
                return turns
        return 0

    def need(self, name: str, share: float = 1.0) -> int:
        """Returns how many pieces are enough for this share of the games."""
        covered = 0
        for need, games in sorted(self.needs[name].items()):
            covered += games
            if covered >= share * self.games:
                return need
        return 0

    def as_json(self) -> dict[str, Any]:
        return {
            "bot": self.bot,
            "seed": self.seed,
            "games": self.games,
            "decisions": self.decisions,
            "unfinished": self.unfinished,
            "win_rate": self.win_rate,
            "mean_turns": self.mean_turns,
            "spread": {f"turns_{p}": self.turns_within(p / 100) for p in (10, 50, 90)},
            "endings": dict(sorted(self.endings.items())),
            "measures": {name: estimate_as_json(self.estimate(name)) for name in self.measures},
            "lengths": {str(turns): games for turns, games in sorted(self.lengths.items())},
            "uses": dict(sorted(self.uses.items())),
            "visits": dict(sorted(self.visits.items())),
            "supply": {
                name: {
                    "printed": printed,
                    "needed_99": self.need(name, 0.99),
                    "peak": self.need(name),
                }
                for name, printed in self.stock.items()
            },
            "examples": dict(sorted(self.examples.items())),
        }


def estimate_as_json(estimate: Estimate) -> dict[str, float | None]:
    """Returns the estimate with None for infinity, which is the interval of a single game."""
    return {key: n if math.isfinite(n) else None for key, n in estimate._asdict().items()}
