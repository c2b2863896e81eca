"""Plays many games for statistics."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from kitpress.diagnostics import Option, Span
from kitpress.engine.audit import audited, check_tally
from kitpress.engine.pool import Pool
from kitpress.engine.protocol import Action, Game, State, in_one_spelling
from kitpress.engine.runner import deal_seats, game_failure, game_seed, play, seat
from kitpress.engine.summary import Played, Summary, measures_of, readings_of

# Games are added up in batches of a fixed size, so the sums do not depend on the number of jobs.
BATCH = 20


@dataclass(frozen=True)
class Match:
    """Who plays, and with which luck. Its games are numbered from 1."""

    bot: str | None = None  # one name, or several as in `skilled,rush`; None is the game's default
    seed: int = 0
    rotate: bool = False  # the bots move on by one seat after each game
    audit: bool = False  # checks every invariant after every move, which is slow

    def seed_of(self, number: int) -> int:
        return game_seed(self.seed, number - 1)

    def for_game(self, game: Game) -> "Match":
        """Returns the match with its bot named, so that it can be compared with another."""
        return replace(self, bot=self._named(game))

    def _named(self, game: Game) -> str:
        return game.default_bot if self.bot is None else str(self.bot)

    def bot_of(self, game: Game, number: int) -> str:
        names = [name.strip() for name in self._named(game).split(",")]
        first = (number - 1) % len(names) if self.rotate else 0
        return ",".join(names[first:] + names[:first])

    def seats_of(self, game: Game, number: int) -> tuple[str, ...]:
        """Returns the bot in each seat. Raises InputError for an unknown bot."""
        return deal_seats(game, self.bot_of(game, number), Span(Option("bot", self._named(game))))

    def empty_summary(self, game: Game) -> Summary:
        measures = measures_of(game, self.seats_of(game, 1))
        return Summary(self._named(game), self.seed, measures, in_one_spelling(game.stock))

    def play(self, game: Game, number: int) -> Played:
        """Plays one game of the match. Raises InputError if the rules go wrong."""
        seed, bot, tally = self.seed_of(number), self.bot_of(game, number), game.tally()
        last: list[State] = []

        def step(state: State, action: Action) -> None:
            if not last:
                last.append(state)
            tally.before(state, action)
            state.apply(action)

        try:
            if self.audit:
                audited(game, seed, bot)
            record = play(game, seed, seat(game, bot), step)
            if record.outcome and last:
                tally.finish(last[0])
            check_tally(game, tally)
        except Exception as error:
            raise game_failure(
                error, Span(type(game).__module__), self.seed, number, bot
            ) from error
        tally.uses, tally.needs = in_one_spelling(tally.uses), in_one_spelling(tally.needs)
        return Played(record, tally, readings_of(game, record, tally, self.seats_of(game, number)))


def batches(numbers: range) -> Iterator[range]:
    return (numbers[at : at + BATCH] for at in range(0, len(numbers), BATCH))


@lru_cache(maxsize=2)
def unpacked(game: bytes) -> Game:
    """Unpickles a game, once in each process."""
    loaded: Game = pickle.loads(game)
    return loaded


def simulate(game: Game, games: int, seed: int = 0, bot: str | None = None) -> Summary:
    """Plays games in this process. Raises InputError for an unknown bot or for broken rules."""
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
