"""The plug-in's entry point."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from kitpress.diagnostics import Report
from kitpress.engine import Bot, Game
from kitpress.games.survivors.card_checks import CardChecks
from kitpress.games.survivors.checks import KitChecks
from kitpress.games.survivors.contents import ROW_SCHEMAS, Numbers, Playtest, read_contents
from kitpress.games.survivors.moves import DONE, Moves
from kitpress.games.survivors.setup import Setup
from kitpress.games.survivors.skilled import Skilled
from kitpress.games.survivors.state import SurvivorsState
from kitpress.games.survivors.tally import MEASURES, SurvivorsTally
from kitpress.kit import Kit
from kitpress.source import validate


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
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = {"skilled": Skilled}

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        found = Report()
        playtest = validate(Playtest, kit.playtest, found, "playtest")
        contents = read_contents(kit, found)
        numbers = KitChecks(kit, contents, found).run()
        CardChecks(kit, contents, found).run(numbers)
        report.extend(found)
        if found.errors or not (numbers and playtest and contents.whole):
            return None
        setup = Setup(numbers, contents)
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
        return [f"The {profession}" for profession in self.setup.professions]

    def start(self) -> SurvivorsState:
        return SurvivorsState(self.moves)

    @property
    def minutes_per_turn(self) -> float:
        return self.playtest.minutes_per_turn

    @property
    def stock(self) -> dict[str, int]:
        """Function cards are left out, because they are meant to sell out."""
        setup = self.setup
        return dict(zip(setup.items[: setup.resources], setup.printed, strict=False))

    @property
    def usable(self) -> list[str]:
        setup = self.setup
        return [*setup.function, *setup.cards, *dict.fromkeys(part.name for part in setup.ship)]

    def tally(self) -> SurvivorsTally:
        return SurvivorsTally()
