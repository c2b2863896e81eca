"""The rules of bingo. Every printed board is in play, and nobody has a choice to make."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from pydantic import Field

from kitpress.diagnostics import Report
from kitpress.engine import (
    CHANCE,
    OVER,
    Action,
    Chances,
    Commentary,
    Game,
    Measure,
    Outcome,
    State,
    Tally,
)
from kitpress.engine.translatable import joined, say
from kitpress.games.bingo.boards import BOARDS, CALLS, Numbers, bingo_rows
from kitpress.games.bingo.dealing import lines
from kitpress.games.messages import MessageRow, plain_words, played_numbers
from kitpress.games.rows import needed, printed_rows
from kitpress.kit import Kit
from kitpress.source import Located, Schema, validate

CALL = ("call",)


class Playtest(Schema):
    minutes_per_turn: Annotated[float, Field(gt=0, le=60)] = 1.0  # a call, and a talk about it


class BoardRow(Schema):
    number: int
    side: Annotated[int, Field(ge=2, le=5)]
    cells: list[Located]


class Calling(State):
    """The class is the one player. It asks for a card until some board has won."""

    def __init__(self, game: "Bingo") -> None:
        self.game, self.mover, self.turns = game, 0, 1
        self.left = tuple(game.titles)
        self.called: frozenset[str] = frozenset()
        self.winners: tuple[int, ...] = ()

    def legal_actions(self) -> list[Action]:
        return [CALL]

    def chance_outcomes(self) -> Chances:
        return [("draw", card) for card in self.left], [1] * len(self.left)

    def apply(self, action: Action) -> None:
        if action == CALL:
            self.mover = CHANCE
            return
        card = str(action[1])
        self.winners = self._winners_with(card)
        self.left = tuple(other for other in self.left if other != card)
        self.called |= {card}
        self.mover = OVER if self.winners else 0
        self.turns += not self.winners

    def _winners_with(self, card: str) -> tuple[int, ...]:
        called = self.called | {card}
        return tuple(sorted({board for board, goal in self.game.goals[card] if goal <= called}))

    def copy(self) -> Self:
        return copy(self)

    def outcome(self) -> Outcome:
        return Outcome((1.0,), "tie" if len(self.winners) > 1 else "one winner", self.turns)

    def describe(self, action: Action) -> str:
        if action == CALL:
            return say("The caller takes a card.")
        told = say("It is '{0}'.", self.game.titles[str(action[1])])
        if not (winners := list(self._winners_with(str(action[1])))):
            return told
        boards = joined(winners, ", ")
        return say(
            "{0} Bingo on boards {1}!" if winners[1:] else "{0} Bingo on board {1}!", told, boards
        )

    def commentary(self, action: Action) -> Commentary:
        return Commentary(cards=(str(action[1]),) if action[0] == "draw" else ())

    def census(self) -> Mapping[str, int]:
        return {card: self.left.count(card) + (card in self.called) for card in self.game.titles}

    def invariants(self) -> Iterator[str]:
        goals = (pair for card in self.called for pair in self.game.goals[card])
        if {board for board, goal in goals if goal <= self.called} != set(self.winners):
            yield "a board has won, and play went on"

    def sketch(self) -> str:
        return say(
            "  {0}", say("Cards called: {0} of {1}", len(self.called), len(self.game.titles))
        )


class BingoTally(Tally):
    def finish(self, state: Calling) -> None:
        winners = len(state.winners)
        self.measures = {
            "calls": (state.turns, 1),
            "tie": (winners > 1, 1),
            "winners": (winners, 1),
        }


@dataclass(frozen=True)
class Bingo(Game):
    titles: Mapping[str, str]  # by the name of the caller's card
    # For each card, the sets of cards that it is in and that win, each with its board's number.
    goals: Mapping[str, Sequence[tuple[int, frozenset[str]]]]
    minutes_per_call: float

    row_schemas: ClassVar = {CALLS: MessageRow, BOARDS: BoardRow}
    number_schema = Numbers
    cooperative = True
    turn_ends = waits_for = (CALL,)
    bots: ClassVar = {"skilled": lambda rng: lambda state: CALL}
    measures: ClassVar = {
        "calls": Measure("Calls until the first bingo"),
        "tie": Measure("Chance of a tie", is_share=True),
        "winners": Measure("Boards that win on that call"),
    }
    players = 1
    seat_names = ("The caller",)

    @classmethod
    def work_out_rows(
        cls, kit: Kit, topics: Sequence[str], report: Report
    ) -> Mapping[str, Sequence[Mapping[str, object]]]:
        numbers = played_numbers(Numbers, kit, report)
        return bingo_rows(kit, numbers, report) if numbers else {}

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        numbers = validate(Numbers, kit.numbers, report, "numbers")
        playtest = validate(Playtest, kit.playtest, report, "playtest")
        calls, boards = (needed("bingo", kit, id, report) for id in (CALLS, BOARDS))
        cards = printed_rows(kit, calls, lambda row: row.read(MessageRow, report))
        printed = printed_rows(kit, boards, lambda row: row.read(BoardRow, report))
        if not (numbers and playtest and cards and printed):
            return None
        goals: dict[str, list[tuple[int, frozenset[str]]]] = {row.name: [] for row, _ in cards}
        for row, board in printed:
            cells = [f"{CALLS}.{cell.get('id')}" for cell in board.cells]
            if len(goals.keys() & cells) != board.side**2:
                message = f"board {board.number} does not match the caller's cards"
                report.error(row.span, "bad-value", message, "start a new game")
                return None
            for goal in lines(cells, board.side) if numbers.win == "line" else [frozenset(cells)]:
                for card in goal:
                    goals[card].append((board.number, goal))
        titles = {row.name: plain_words(card.title) for row, card in cards}
        return cls(titles, goals, playtest.minutes_per_turn)

    @property
    def max_moves(self) -> int:
        return 2 * len(self.titles)

    @property
    def supply(self) -> Mapping[str, int]:
        return dict.fromkeys(self.titles, 1)

    @property
    def minutes_per_turn(self) -> float:
        return self.minutes_per_call

    def start(self) -> Calling:
        return Calling(self)

    def tally(self) -> BingoTally:
        return BingoTally()
