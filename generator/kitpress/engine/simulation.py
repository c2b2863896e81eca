"""Plays many games: quickly for statistics, or a few with every check on."""

from collections import Counter
from dataclasses import dataclass, field

from kitpress.diagnostics import Diagnostic, InputError, Report, Span
from kitpress.engine.audit import audited
from kitpress.engine.protocol import Game
from kitpress.engine.runner import Record, RulesError, game_seed, play, seat


@dataclass
class Summary:
    """Running totals, which take no more memory for more games."""

    bot: str
    seed: int
    games: int = 0
    decisions: int = 0
    unfinished: int = 0
    wins: float = 0.0  # the first mover's
    turns: int = 0
    endings: Counter[str] = field(default_factory=Counter)

    def add(self, record: Record) -> None:
        self.games += 1
        self.decisions += record.decisions
        if outcome := record.outcome:
            self.wins += outcome.wins[0]
            self.turns += outcome.turns
            self.endings[outcome.ending] += 1
        else:
            self.unfinished += 1

    @property
    def win_rate(self) -> float:
        """Of the first mover's side. A shared win counts half, and an unfinished game nothing."""
        return self.wins / max(self.games, 1)

    @property
    def mean_turns(self) -> float:
        """Of the games that finished."""
        return self.turns / max(self.games - self.unfinished, 1)

    def as_json(self) -> dict[str, str | float | dict[str, int]]:
        return {
            "bot": self.bot,
            "seed": self.seed,
            "games": self.games,
            "decisions": self.decisions,
            "unfinished": self.unfinished,
            "win_rate": self.win_rate,
            "mean_turns": self.mean_turns,
            "endings": dict(sorted(self.endings.items())),
        }


def simulate(game: Game, games: int, seed: int = 0, bot: str = "skilled") -> Summary:
    """Raises InputError for an unknown bot, and for rules that crash or reach a dead end."""
    seats = seat(game, bot)
    summary = Summary(bot, seed)
    for index in range(games):
        own_seed = game_seed(seed, index)
        try:
            summary.add(play(game, own_seed, seats))
        except Exception as error:
            span = Span(type(game).__module__)
            raise InputError([_failure(error, span, own_seed, bot)]) from error
    return summary


def trial(game: Game, span: Span, report: Report, games: int = 6) -> None:
    """Plays a few games, taking the bots in turn, and reports the first that goes wrong."""
    bots = [*game.bots, "random"]
    for index in range(games):
        seed, bot = game_seed(0, index), bots[index % len(bots)]
        try:
            audited(game, seed, bot)
        except Exception as error:
            report.extend([_failure(error, span, seed, bot)])
            return


def _failure(error: Exception, span: Span, seed: int, bot: str) -> Diagnostic:
    if not isinstance(error, RulesError):
        error = RulesError("rules-crash", f"the rules stopped with {error!r}")
    return Diagnostic(
        "error",
        error.code,
        span,
        f"a game between {bot} bots (game seed {seed}) went wrong: {error}",
        "undo your last change to the numbers or pieces, and tell the rules' author of this",
    )
