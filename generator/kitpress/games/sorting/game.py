"""The rules of sorting. The group is the one player, and it wins if every card is right."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field

from kitpress.diagnostics import Report
from kitpress.engine import (
    CHANCE,
    OVER,
    Action,
    Bot,
    Chances,
    Commentary,
    Game,
    Measure,
    Outcome,
    State,
    Tally,
)
from kitpress.engine.translatable import joined, say
from kitpress.games.messages import plain_words, played_numbers
from kitpress.games.rows import needed, printed_rows
from kitpress.games.sorting.piles import CARDS, PILES, CardRow, Numbers, PileRow, sorting_rows
from kitpress.kit import Kit
from kitpress.source import Schema, validate


class Playtest(Schema):
    minutes_per_turn: Annotated[float, Field(gt=0, le=60)] = 1.0  # to agree on one card


class Card(NamedTuple):
    title: str
    pile: str


class Piles(State):
    def __init__(self, game: "Sorting") -> None:
        self.game, self.mover, self.turns = game, CHANCE, 0
        self.left = tuple(game.cards)
        self.held = ""
        self.placed: tuple[tuple[str, str], ...] = ()  # each card, with its pile

    @property
    def right(self) -> int:
        return sum(self.game.cards[card].pile == pile for card, pile in self.placed)

    def legal_actions(self) -> list[Action]:
        return [("put", pile) for pile in self.game.piles]

    def chance_outcomes(self) -> Chances:
        if not self.left:  # the key is read last, so that a list of moves does not give it away
            return [("check",)], [1]
        return [("draw", card) for card in self.left], [1] * len(self.left)

    def apply(self, action: Action) -> None:
        if action[0] == "check":
            self.mover = OVER
        elif action[0] == "draw":
            self.held, self.mover, self.turns = str(action[1]), 0, self.turns + 1
            self.left = tuple(card for card in self.left if card != self.held)
        else:
            self.placed += ((self.held, str(action[1])),)
            self.held, self.mover = "", CHANCE

    def copy(self) -> Self:
        return copy(self)

    def outcome(self) -> Outcome:
        won = self.right == len(self.game.cards)
        return Outcome((float(won),), "all right" if won else "some wrong", self.turns)

    def describe(self, action: Action) -> str:
        if action[0] == "draw":
            return say("The card is '{0}'.", self.game.cards[str(action[1])].title)
        if action[0] == "put":
            return say("The group puts it on '{0}'.", self.game.piles[str(action[1])])
        wrong = [
            say("'{0}' belongs on '{1}'.", card.title, self.game.piles[card.pile])
            for name, pile in self.placed
            if (card := self.game.cards[name]).pile != pile
        ]
        return joined(
            [say("The facilitator reads the key."), *(wrong or [say("Every card is right.")])]
        )

    def commentary(self, action: Action) -> Commentary:
        return Commentary(cards=(str(action[1]),) if action[0] == "draw" else ())

    def census(self) -> Mapping[str, int]:
        return Counter(filter(None, (*self.left, self.held, *(card for card, _ in self.placed))))

    def invariants(self) -> Iterator[str]:
        if bool(self.held) != (self.mover == 0):
            yield "the group must hold a card when it chooses, and only then"

    def sketch(self) -> str:
        counts = Counter(pile for _, pile in self.placed)
        lines = (say("  {0}: {1}", title, counts[id]) for id, title in self.game.piles.items())
        return joined(lines, "\n")


class SortingTally(Tally):
    def finish(self, state: Piles) -> None:
        self.measures = {"right": (state.right, len(state.placed))}


def _knowing(rng: Random) -> Bot:
    return lambda state: ("put", state.game.cards[state.held].pile)


@dataclass(frozen=True)
class Sorting(Game):
    cards: Mapping[str, Card]
    piles: Mapping[str, str]  # their titles, by their ids
    turn_minutes: float

    row_schemas: ClassVar = {CARDS: CardRow, PILES: PileRow}
    number_schema = Numbers
    cooperative = True
    bots: ClassVar = {"skilled": _knowing}
    measures: ClassVar = {"right": Measure("Cards on the right pile", is_share=True)}
    players = 1
    seat_names = ("The group",)

    @classmethod
    def work_out_rows(
        cls, kit: Kit, topics: Sequence[str], report: Report
    ) -> Mapping[str, Sequence[Mapping[str, object]]]:
        numbers = played_numbers(Numbers, kit, report)
        return sorting_rows(kit, numbers, report) if numbers else {}

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        numbers = validate(Numbers, kit.numbers, report, "numbers")
        playtest = validate(Playtest, kit.playtest, report, "playtest")
        deck, labels = (needed("sorting", kit, id, report) for id in (CARDS, PILES))
        rows = printed_rows(kit, deck, lambda row: row.read(CardRow, report))
        named = printed_rows(kit, labels, lambda row: row.read(PileRow, report))
        if not (numbers and playtest and rows and named):
            return None
        piles = {row.id: plain_words(pile.title) for row, pile in named}
        if lost := next((card.pile for _, card in rows if card.pile not in piles), None):
            message = f"the pile '{lost}' has no printed label"
            report.error(lost.span, "missing-component", message, "give its label `copies: 1`")
            return None
        cards = {row.name: Card(plain_words(card.title), str(card.pile)) for row, card in rows}
        return cls(cards, piles, playtest.minutes_per_turn)

    @property
    def max_moves(self) -> int:
        return 2 * len(self.cards) + 1

    @property
    def supply(self) -> Mapping[str, int]:
        return dict.fromkeys(self.cards, 1)

    @property
    def minutes_per_turn(self) -> float:
        return self.turn_minutes

    def start(self) -> Piles:
        return Piles(self)

    def tally(self) -> SortingTally:
        return SortingTally()
