"""The plug-in's entry point, and the tally that watches a game for playtests."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import ClassVar, Final, Self

from kitpress.diagnostics import Report
from kitpress.engine import Action, Game, Measure, Tally
from kitpress.engine.translatable import capitalised
from kitpress.games.runami import bots
from kitpress.games.runami.checks import KitChecks
from kitpress.games.runami.contents import ROW_SCHEMAS, Numbers, Playtest, read_contents
from kitpress.games.runami.moves import END
from kitpress.games.runami.printed import village_rows
from kitpress.games.runami.setup import Setup
from kitpress.games.runami.state import RunamiState
from kitpress.games.runami.table import ACTION_BAG, RunamiTable
from kitpress.kit import Kit
from kitpress.source import validate

MEASURES: Final = {
    # Walking back, regrouping, swapping a tile and not moving all count as nowhere new.
    # A figure that is already safe is not counted.
    "no_move": Measure("Right answers that take the figure nowhere new", True),
    "long_moves": Measure("Right answers that lay more than one tile", True),
    "outside_wins": Measure("Games won by a side with no figure in the safe zone", True),
    "minutes_decide": Measure("Games won on minutes", True),
    "first_rate_wins": Measure("Won by the side with the first answer rate", True),
    "questions_met": Measure("Different questions that a player is asked or reads"),
    "topics_met": Measure("Different topics that a player is asked or reads"),
}

_PLAYS: Final = frozenset(("spend", "lay", "replace", "block", "point", "open"))


class RunamiTally(Tally):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup = setup
        self.met: list[set[str]] = [set() for _ in range(setup.players)]
        self.visited = [{"coast"} for _ in range(setup.figures)]
        self.right_answers = 0
        self.advances: set[int] = set()  # the turns in which a figure got somewhere new
        self.laid: Counter[int] = Counter()  # the tiles laid in each turn

    def before(self, state: RunamiState, action: Action) -> None:
        verb = action[0]
        if verb in _PLAYS:
            self.uses[str(action[1])] += 1
        if verb == "lay":
            self.laid[state.turns] += 1
        if verb == "lay" or verb == "walk":
            self._enter(state, str(action[-1]))
        elif verb == "ask":
            card, player = str(action[1]), state.turn.player
            self.uses[card] += 1
            self.met[player].add(card)
            self.met[player - 1].add(card)  # the reader
        elif verb == "answer" and action[1] == "right":
            self._reward(state)

    def _enter(self, state: RunamiState, name: str) -> None:
        space = self.setup.board.spaces[name]
        if space < self.setup.board.coast:
            self.visits[name] += 1
        if (face := state.table.faces[space]) and face.people:
            self.uses[face.piece] += 1
        if name not in (visited := self.visited[state.turn.figure]):
            visited.add(name)
            self.advances.add(state.turns)

    def _reward(self, state: RunamiState) -> None:
        table, turn = state.table, state.turn
        self.right_answers += table.figures[turn.figure] != table.board.safe
        tiles, actions = state.reward()
        self._want(table, turn.side, tiles)
        self._want(table, ACTION_BAG, actions)

    def _want(self, table: RunamiTable, bag: int, draws: int) -> None:
        """Notes the need: the pieces out of the bag and the draws to come, even if it is empty."""
        name = self.setup.bag_names[bag]
        out = sum(self.setup.bags[bag].values()) - sum(table.bags[bag].values())
        self.needs[name] = max(self.needs.get(name, 0), out + draws)

    def finish(self, state: RunamiState) -> None:
        setup, table = self.setup, state.table
        # The final run is written on the score sheet, and takes no chips.
        minutes = [table.minutes[side] - table.final_run(side) for side in (0, 1)]
        self.needs["time"] = chips_needed(minutes, setup.chips["time"])
        self.needs["people"] = chips_needed(map(table.score, (0, 1)), setup.chips["people"])
        on_minutes = table.score(0) == table.score(1) and table.minutes[0] != table.minutes[1]
        topics = [{setup.cards[card].topic for card in cards} - {""} for cards in self.met]
        wins = state.outcome().wins
        self.measures = {
            "no_move": (self.right_answers - len(self.advances), self.right_answers),
            "long_moves": (sum(tiles > 1 for tiles in self.laid.values()), self.right_answers),
            "outside_wins": (sum(wins[side] for side in (0, 1) if not table.safe_figures(side)), 1),
            "minutes_decide": (on_minutes, 1),
            "first_rate_wins": (wins[state.first_rate], 1),
            "questions_met": (sum(map(len, self.met)), setup.players),
            "topics_met": (sum(map(len, topics)), setup.players),
        }


def chips_needed(amounts: Iterable[int], printed: Mapping[int, int]) -> int:
    """Counts the chips that pay each amount, largest first. It may be more than are printed."""
    owed, used = list(amounts), 0
    for value, copies in sorted(printed.items(), reverse=True):
        for side, amount in enumerate(owed):
            taken = min(amount // value, copies)
            owed[side] -= taken * value
            copies -= taken
            used += taken
    missing = sum(ceil(amount / max(printed)) for amount in owed)
    return sum(printed.values()) + missing if missing else used


@dataclass(frozen=True)
class Runami(Game):
    setup: Setup

    row_schemas = ROW_SCHEMAS
    number_schema = Numbers
    measures = MEASURES
    turn_ends = (END,)
    default_bot = "skilled"
    bots: ClassVar = {"skilled": bots.Skilled, "rush": bots.Rush, "outside": bots.Outside}

    @classmethod
    def work_out_rows(
        cls, kit: Kit, topics: Sequence[str], report: Report
    ) -> Mapping[str, Sequence[Mapping[str, object]]]:
        return village_rows(kit, report)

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
        turn = 4 + draws + setup.walks + 2 * held
        head_start = 3 * setup.numbers.head_start_tiles
        return setup.toss + setup.sites + head_start + setup.question_limit * turn

    @property
    def supply(self) -> dict[str, int]:
        return self.setup.deck | {name: piece.copies for name, piece in self.setup.pieces.items()}

    @property
    def seat_names(self) -> list[str]:
        return [capitalised(name) for name in self.setup.player_names]

    def length_numbers(self, minutes: int) -> dict[str, range]:
        return {"numbers.board.rows": range(6, 21), "numbers.deck_passes": range(1, 5)}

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
