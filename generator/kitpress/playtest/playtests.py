"""Has bots play a kit, by itself or against another version of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Diagnostic, Report
from kitpress.engine import Game
from kitpress.engine.comparison import Comparison, compare
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match, play_on
from kitpress.engine.statistics import Estimate
from kitpress.engine.summary import Summary
from kitpress.kit import Kit
from kitpress.playtest.stated_time import check_stated_time


@dataclass(frozen=True)
class Playtest:
    kit: Kit
    game: Game
    match: Match
    summary: Summary
    comparison: Comparison | None = None
    other: tuple[Kit, Game] | None = None  # the version that it is compared with

    @property
    def reported(self) -> "Playtest":
        """The version that a report is about: the changed one, if there are two."""
        if not (self.other and self.comparison):
            return self
        return Playtest(*self.other, self.match, self.comparison.after, self.comparison)

    @property
    def warnings(self) -> list[Diagnostic]:
        report = Report()
        if self.match.for_game(self.game).bot == self.game.default_bot:
            check_stated_time(self.kit, self.summary, report)
        return list(report)

    def win_rates_by_bot(self, pool: Pool) -> dict[str, Estimate]:
        """Plays each bot as the whole team, or against the default bot from every seat in turn."""
        game, rates = self.game, {}
        alone, rival = game.cooperative or game.players == 1, game.default_bot
        for bot in (*game.bots, "random"):
            if bot == rival and not alone:
                continue  # the win rates of the seats already show this
            match = Match(bot if alone else f"{bot},{rival}", self.match.seed, rotate=not alone)
            summary = self.summary
            if match != self.match.for_game(game):
                summary = match.empty_summary(game)
                play_on(summary, game, match, self.summary.games, pool)
            rates[bot] = summary.estimate("win_rate" if alone else f"win_rate.{bot}")
        return rates


def playtest(
    choice: KitChoice, match: Match, games: int, pool: Pool, against: KitChoice | None = None
) -> Playtest:
    """Plays the kit, and the other version if there is one. Raises InputError."""
    kit, game = open_game(choice)
    if against:
        other = open_game(against)
        comparison = compare(game, other[1], match, games, pool)
        return Playtest(kit, game, match, comparison.before, comparison, other)
    summary = match.empty_summary(game)
    play_on(summary, game, match, games, pool)
    return Playtest(kit, game, match, summary)


def versions_to_compare(choice: KitChoice, others: Sequence[str]) -> tuple[KitChoice, KitChoice]:
    """Returns the two versions. Each of `others` is a setting, a variant or a kit.

    With none, the versions are the kit without its chosen settings, and with them.
    """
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
