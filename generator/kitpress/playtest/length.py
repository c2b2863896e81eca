"""Tunes a kit for one thing: how many minutes a game takes."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress

from kitpress.building.jobs import check
from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Diagnostic, InputError
from kitpress.engine import Game
from kitpress.engine.pool import Pool
from kitpress.kit import Kit
from kitpress.kit.overrides import value_at
from kitpress.kit.targets import Target
from kitpress.playtest.targets import Verdict
from kitpress.playtest.tuning import Change, NumberRange, Search
from kitpress.source import Scalar
from kitpress.source.trial import try_edit

_GAMES = 40  # for each try
_NEAR_ENOUGH = 0.04  # of the wanted length


def length_ranges(kit: Kit, game: Game, minutes: int) -> Iterator[NumberRange]:
    """Yields the numbers that set the length. One that the kit does not write is left out."""
    for path, values in game.length_numbers(minutes).items():
        with suppress(InputError):
            if isinstance(now := value_at(kit.tree, Scalar(path, kit.span)), Scalar):
                yield NumberRange(path, now, [str(value) for value in sorted(values)])


def tune_length(choice: KitChoice, minutes: int, pool: Pool) -> list[Change]:
    """Returns the changes that come nearest to these minutes, and that still play and print."""
    kit, game = open_game(choice)
    low, high = minutes * (1 - _NEAR_ENOUGH), minutes * (1 + _NEAR_ENOUGH)
    target = Target(
        "length", kit.span, Scalar("minutes", kit.span), low, high, (), None, False, None
    )
    ranges = list(length_ranges(kit, game, minutes))
    search = _LengthSearch(choice, kit, [target], ranges, _GAMES, 0, pool)
    while changes := search.changes(best := search.best()):
        (errors,) = pool.map(print_errors, [(choice, search.choice_with(best))])
        if not errors:
            break
        search.losses[best] = math.inf
        search.refusals.extend(errors)
    return changes


def print_errors(versions: tuple[KitChoice, KitChoice]) -> list[Diagnostic]:
    """Returns the errors that only the second version has."""
    return try_edit(check, *versions)


class _LengthSearch(Search):
    def miss(self, verdicts: Iterable[Verdict]) -> float:
        ((target, *_, estimate, _),) = verdicts
        return max(target.low - estimate.value, estimate.value - target.high, 0.0)

    def check_print(self, values: tuple[str, ...]) -> None:
        """Does nothing: this takes longer than the games, so only the result is checked."""
