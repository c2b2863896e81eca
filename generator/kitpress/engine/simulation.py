"""Plays many games: quickly for statistics, or a few with every check on."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from kitpress.diagnostics import Diagnostic, InputError, Report, Span
from kitpress.engine.audit import audited, check_tally, check_views
from kitpress.engine.pool import Pool
from kitpress.engine.protocol import Action, Game, State
from kitpress.engine.runner import as_rules_error, game_seed, play, seat
from kitpress.engine.summary import Played, Summary, measures_of, readings_of

# Games are added up in batches of a fixed size, so the sums do not depend on the number of jobs.
BATCH = 20


@dataclass(frozen=True)
class Match:
    """Who plays, and with which luck. Its games are numbered from 1."""

    bot: str = "skilled"  # several names, as in `skilled,rush`, are dealt round the table
    seed: int = 0
    rotate: bool = False  # the bots move on by one seat after each game
    audit: bool = False  # checks every invariant after every move, which is slow

    def seed_of(self, number: int) -> int:
        return game_seed(self.seed, number - 1)

    def bot_of(self, number: int) -> str:
        names = [name.strip() for name in self.bot.split(",")]
        first = (number - 1) % len(names) if self.rotate else 0
        return ",".join(names[first:] + names[:first])

    def empty_summary(self, game: Game) -> Summary:
        """Raises InputError for an unknown bot."""
        seat(game, self.bot)
        measures = measures_of(game, self.bot_of(1).split(","))
        return Summary(self.bot, self.seed, measures, dict(game.stock))

    def play(self, game: Game, number: int) -> Played:
        """Raises InputError if the rules go wrong."""
        seed, bot, tally = self.seed_of(number), self.bot_of(number), game.tally()
        watch = tally.before
        last: list[State] = []

        def step(state: State, action: Action) -> None:
            if not last:
                last.append(state)
            watch(state, action)
            state.apply(action)

        try:
            if self.audit:
                audited(game, seed, bot)
            record = play(game, seed, seat(game, bot), step)
            if record.outcome and last:
                tally.finish(last[0])
            check_tally(game, tally)
        except Exception as error:
            span = Span(type(game).__module__)
            raise InputError([_failure(error, span, self, number)]) from error
        names = bot.split(",")
        seats = [names[player % len(names)] for player in range(game.players)]
        return Played(record, tally, readings_of(game, record, tally, seats))


def batches(numbers: range) -> Iterator[range]:
    return (numbers[at : at + BATCH] for at in range(0, len(numbers), BATCH))


@lru_cache(maxsize=2)
def unpacked(game: bytes) -> Game:
    """A game is pickled once for a whole run, and unpickled once in each process."""
    loaded: Game = pickle.loads(game)
    return loaded


def simulate(game: Game, games: int, seed: int = 0, bot: str = "skilled") -> Summary:
    """Raises InputError for an unknown bot, and for rules that crash or reach a dead end."""
    match = Match(bot, seed)
    summary = match.empty_summary(game)
    play_on(summary, game, match, games, Pool())
    return summary


def play_on(summary: Summary, game: Game, match: Match, games: int, pool: Pool) -> None:
    """Adds the match's next games to the summary."""
    sent = game if pool.jobs == 1 else pickle.dumps(game)
    numbers = range(summary.games + 1, summary.games + games + 1)
    for part in pool.map(_play_batch, ((sent, match, batch) for batch in batches(numbers))):
        summary.merge(part)
        pool.progress(part.games)


def _play_batch(task: tuple[Game | bytes, Match, range]) -> Summary:
    sent, match, numbers = task
    game = unpacked(sent) if isinstance(sent, bytes) else sent
    summary = match.empty_summary(game)
    for number in numbers:
        summary.add(match.play(game, number), number)
    return summary


def trial(game: Game, span: Span, report: Report, games: int = 6) -> None:
    """Plays a few games, taking the bots in turn, and reports the first that goes wrong."""
    bots = [*game.bots, "random"]
    for number in range(1, games + 1):
        match = Match(bots[(number - 1) % len(bots)])
        try:
            record = audited(game, match.seed_of(number), match.bot)
            if number == 1:  # one is enough to show a slip, and scenes are slow
                check_views(game, record)
        except Exception as error:
            report.extend([_failure(error, span, match, number)])
            return


def _failure(error: Exception, span: Span, match: Match, number: int) -> Diagnostic:
    error = as_rules_error(error)
    bot = match.bot_of(number)
    return Diagnostic(
        "error",
        error.code,
        span,
        f"a game between {bot} bots (game seed {match.seed_of(number)}) went wrong: {error}",
        f"see how with `kitpress replay KIT --seed {match.seed} --game {number} --bot {bot}`",
    )
