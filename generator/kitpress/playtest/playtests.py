"""Has bots play a kit, by itself or against another version of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kitpress.building.kits import KitChoice
from kitpress.building.plugins import open_game
from kitpress.engine import Game
from kitpress.engine.comparison import Comparison, compare
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match, play_on
from kitpress.engine.statistics import Estimate
from kitpress.engine.summary import Summary
from kitpress.kit import Kit


@dataclass(frozen=True)
class Playtest:
    kit: Kit
    game: Game
    match: Match
    summary: Summary
    comparison: Comparison | None = None

    def win_rates_by_bot(self, pool: Pool) -> dict[str, Estimate]:
        """Each bot as the whole team, or against skilled bots from every seat in turn."""
        return dict(self._win_rates(pool))

    def _win_rates(self, pool: Pool) -> Iterator[tuple[str, Estimate]]:
        game = self.game
        rival = "skilled" if "skilled" in game.bots else "random"
        for bot in (*game.bots, "random"):
            alone = game.cooperative or game.players == 1 or bot == rival
            match = Match(bot if alone else f"{bot},{rival}", self.match.seed, rotate=not alone)
            if bot == rival and not (game.cooperative or game.players == 1):
                continue  # against itself, its result is that of the seats
            summary = self.summary
            if match != self.match:
                summary = match.empty_summary(game)
                play_on(summary, game, match, self.summary.games, pool)
            yield bot, summary.estimate("win_rate" if alone else f"win_rate.{bot}")


def playtest(
    choice: KitChoice, match: Match, games: int, pool: Pool, against: KitChoice | None = None
) -> Playtest:
    """Raises InputError."""
    kit, game = open_game(choice)
    if against:
        comparison = compare(game, open_game(against)[1], match, games, pool)
        return Playtest(kit, game, match, comparison.before, comparison)
    summary = match.empty_summary(game)
    play_on(summary, game, match, games, pool)
    return Playtest(kit, game, match, summary)


def versions_to_compare(choice: KitChoice, others: Sequence[str]) -> tuple[KitChoice, KitChoice]:
    """Each of `others` is a setting, a variant or a kit. With none, `--set` is the change."""
    if not any(others):
        return replace(choice, settings=()), choice
    other = choice
    variants = open_game(choice)[0].variants
    for name in filter(None, others):
        if "=" in name:
            other = replace(other, settings=(*other.settings, name))
        else:
            other = replace(other, variant=name) if name in variants else replace(other, kit=name)
    return choice, other
