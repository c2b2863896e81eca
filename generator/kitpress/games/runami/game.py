"""The plug-in's entry point."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from kitpress.diagnostics import Report
from kitpress.engine import Bot, Game
from kitpress.games.runami import bots
from kitpress.games.runami.checks import KitChecks
from kitpress.games.runami.contents import ROW_SCHEMAS, Numbers, Playtest, read_contents
from kitpress.games.runami.moves import END
from kitpress.games.runami.setup import Setup
from kitpress.games.runami.state import RunamiState
from kitpress.games.runami.tally import MEASURES, RunamiTally
from kitpress.kit import Kit
from kitpress.source import validate


@dataclass(frozen=True)
class Runami(Game):
    setup: Setup

    row_schemas = ROW_SCHEMAS
    number_schema = Numbers
    measures = MEASURES
    turn_ends = (END,)
    default_bot = "skilled"
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = {
        "skilled": bots.Skilled,
        "rush": bots.Rush,
    }

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        found = Report()
        playtest = validate(Playtest, kit.playtest, found, "playtest")
        contents = read_contents(kit, found)
        numbers = KitChecks(kit, contents, found).run(playtest)
        report.extend(found)
        if found.errors or not (numbers and playtest and contents.whole):
            return None
        return cls(Setup(numbers, playtest, contents))

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def max_moves(self) -> int:
        setup = self.setup
        draws = max(card.tiles + card.actions for card in setup.cards.values())
        held = 2 * sum(setup.limits.values()) + draws
        # Ask, answer, regroup and end; each piece held is passed, then used or returned.
        turn = 4 + draws + setup.numbers.walks + 2 * held
        head_start = 3 * setup.numbers.head_start_tiles
        return setup.toss + setup.sites + head_start + setup.question_limit * turn

    @property
    def supply(self) -> dict[str, int]:
        return self.setup.deck | {name: piece.copies for name, piece in self.setup.pieces.items()}

    @property
    def seat_names(self) -> list[str]:
        return [name.capitalize() for name in self.setup.player_names]

    def start(self) -> RunamiState:
        return RunamiState(self.setup)

    @property
    def minutes_per_turn(self) -> float:
        return self.setup.minutes_per_question

    @property
    def stock(self) -> dict[str, int]:
        setup = self.setup
        bags = zip(setup.bag_names, setup.bags, strict=True)
        chips = {name: sum(pile.values()) for name, pile in setup.chips.items()}
        return {name: sum(bag.values()) for name, bag in bags} | chips

    @property
    def usable(self) -> list[str]:
        return list(self.supply)

    def tally(self) -> RunamiTally:
        return RunamiTally(self.setup)
