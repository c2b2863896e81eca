"""The plug-in's entry point, and the tally that watches a game for playtests."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Final, Self

from kitpress.diagnostics import Report
from kitpress.engine import Action, Game, Measure, Tally
from kitpress.engine.translatable import say
from kitpress.games.survivors.checks import KitChecks
from kitpress.games.survivors.contents import ROW_SCHEMAS, Numbers, Playtest, read_contents
from kitpress.games.survivors.moves import DONE, Moves
from kitpress.games.survivors.names import read_names
from kitpress.games.survivors.setup import Setup
from kitpress.games.survivors.skilled.bot import Skilled
from kitpress.games.survivors.state import SurvivorsState
from kitpress.kit import Kit
from kitpress.source import validate

_EARLY_DAY: Final = 7

MEASURES: Final[Mapping[str, Measure]] = {
    "survivors": Measure("Players alive at the end"),
    "win_day": Measure("Day of the escape, in games that are won"),
    "bought": Measure("Function cards bought"),
    "gathers": Measure("Turns in which the player gathers", True),
    "out_early": Measure(f"Games in which a player is out by day {_EARLY_DAY}", True),
}

# A function card counts as used when it is bought.
_PLAYS: Final = frozenset(("draw", "obey", "buy"))
_STOPS: Final = frozenset(("pay", "eat", "fast"))


class SurvivorsTally(Tally):
    def __init__(self) -> None:
        super().__init__()
        self.gathers = 0
        self.out_early: bool | None = None  # known once the early days are over

    def before(self, state: SurvivorsState, action: Action) -> None:
        verb = action[0]
        if self.out_early is None and state.table.day > _EARLY_DAY:
            self.out_early = 0 in state.table.health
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
        self.needs = {name: table.wanted[setup.item[name]] for name in setup.resource_cards}
        self.measures = {
            "survivors": (len(table.living()), 1),
            "bought": (sum(self.uses[card] for card in setup.function), 1),
            "gathers": (self.gathers, state.turns),
            "out_early": (int(0 in table.health if self.out_early is None else self.out_early), 1),
        }
        if table.ship_built:
            self.measures["win_day"] = (table.day, 1)


@dataclass(frozen=True)
class Survivors(Game):
    setup: Setup
    moves: Moves
    playtest: Playtest

    row_schemas = ROW_SCHEMAS
    number_schema = Numbers
    measures = MEASURES
    cooperative = True
    turn_ends = (DONE,)
    default_bot = "skilled"
    bots: ClassVar = {"skilled": Skilled}

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        found = Report()
        playtest = validate(Playtest, kit.playtest, found, "playtest")
        contents = read_contents(kit, found)
        numbers = KitChecks(kit, contents, found).run()
        report.extend(found)
        if found.errors or not (numbers and playtest and contents.whole):
            return None
        setup = Setup(numbers, contents, read_names(kit, contents))
        return cls(setup, Moves(setup), playtest)

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def max_moves(self) -> int:
        setup = self.setup
        # At each of two visits to Camp a card goes in and out; then it is used or discarded.
        cards = 6 * sum(setup.printed)
        offers = 2 * setup.players * len(setup.items)
        turn = 12 + len(setup.ship) + cards + offers
        return setup.island.hexes + setup.numbers.last_day * (2 + setup.players * turn)

    @property
    def supply(self) -> dict[str, int]:
        setup = self.setup
        supply = dict(zip(setup.items, setup.printed, strict=True))
        supply |= {card.name: card.copies for deck in setup.decks.values() for card in deck}
        return supply | {name: n for tiles in setup.tiles.values() for name, n in tiles.items()}

    @property
    def seat_names(self) -> list[str]:
        return [say("The {0}", profession) for profession in self.setup.professions]

    def start(self) -> SurvivorsState:
        return SurvivorsState(self.moves)

    @property
    def minutes_per_turn(self) -> float:
        return self.playtest.minutes_per_turn

    def length_numbers(self, minutes: int) -> dict[str, range]:
        return {"numbers.days": range(3, 2 * self.setup.numbers.days)}

    @property
    def stock(self) -> dict[str, int]:
        """Function cards are left out, because they are meant to sell out."""
        setup = self.setup
        return {name: setup.printed[setup.item[name]] for name in setup.resource_cards}

    @property
    def usable(self) -> list[str]:
        setup = self.setup
        return [*setup.function, *setup.cards, *dict.fromkeys(part.name for part in setup.ship)]

    def tally(self) -> SurvivorsTally:
        return SurvivorsTally()
