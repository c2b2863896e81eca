"""Watches a game for playtests: what is used, where the players go, and what runs short."""

from collections.abc import Mapping
from typing import Final

from kitpress.engine import Action, Measure, Tally
from kitpress.games.survivors.state import SurvivorsState

MEASURES: Final[Mapping[str, Measure]] = {
    "survivors": Measure("Players alive at the end"),
    "win_day": Measure("Day of the escape, in games that are won"),
    "bought": Measure("Function cards bought"),
    "gathers": Measure("Turns in which the player gathers", True),
}

# A function card counts as used when it is bought.
_PLAYS: Final = frozenset(("draw", "obey", "buy"))
_STOPS: Final = frozenset(("pay", "eat", "fast"))


class SurvivorsTally(Tally):
    def __init__(self) -> None:
        super().__init__()
        self.gathers = 0

    def before(self, state: SurvivorsState, action: Action) -> None:
        verb = action[0]
        if verb in _STOPS:
            self.visits[state.setup.island.spots[state.table.places[state.mover]]] += 1
        elif verb in _PLAYS:
            self.uses[str(action[1])] += 1
        elif verb == "gather":
            self.gathers += 1
        elif verb == "run":
            island = state.setup.island
            self.visits[island.spots[island.points[str(action[1])]]] += 1

    def finish(self, state: SurvivorsState) -> None:
        setup, table = state.setup, state.table
        self.uses.update(part.name for part in setup.ship[: table.built])
        self.needs = dict(zip(setup.items[: setup.resources], table.wanted, strict=False))
        self.measures = {
            "survivors": (len(table.living()), 1),
            "bought": (sum(self.uses[card] for card in setup.function), 1),
            "gathers": (self.gathers, state.turns),
        }
        if table.ship_built:
            self.measures["win_day"] = (table.day, 1)
