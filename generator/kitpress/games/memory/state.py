"""A game of memory. Chance decides what a card is when it is first turned over."""

from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from typing import NamedTuple, Self

from kitpress.engine import CHANCE, OVER, Action, Chances, Commentary, Outcome, State
from kitpress.engine.translatable import joined, say

_IN_A_ROW = 6


class Card(NamedTuple):
    pair: str
    words: str  # how a story names it
    copies: int


class Table(State):
    """Places count from 1."""

    def __init__(self, cards: Mapping[str, Card], players: int) -> None:
        self.cards, self.mover, self.player, self.turns = cards, 0, 0, 1
        self.unseen = {name: card.copies for name, card in cards.items()}
        self.size = sum(self.unseen.values())
        self.places = tuple(range(1, self.size + 1))  # those that still have a card
        self.seen: dict[int, str] = {}  # by place; the one that was seen last comes last
        self.face_up: tuple[int, ...] = ()
        self.won: tuple[tuple[str, ...], ...] = ((),) * players

    def legal_actions(self) -> list[Action]:
        return [("turn", place) for place in self.places if place not in self.face_up]

    def chance_outcomes(self) -> Chances:
        # A known card is shown in this way too, so that a list of moves does not give it away.
        if known := self.seen.get(self.face_up[-1]):
            return [("show", known)], [1]
        return [("show", name) for name in self.unseen], list(self.unseen.values())

    def apply(self, action: Action) -> None:
        if action[0] == "show":
            if not self.seen.pop(self.face_up[-1], None):
                self.unseen[str(action[1])] -= 1
            self._show(str(action[1]))
            return
        self.face_up += (int(action[1]),)
        self.mover = CHANCE

    def _show(self, name: str) -> None:
        self.seen[self.face_up[-1]] = name
        if len(self.face_up) == 2:
            if self._matches_first(name):
                pair = tuple(self.seen.pop(place) for place in self.face_up)
                self.won = tuple(
                    cards + pair if seat == self.player else cards
                    for seat, cards in enumerate(self.won)
                )
                self.places = tuple(place for place in self.places if place not in self.face_up)
            else:
                self.player = (self.player + 1) % len(self.won)
            self.face_up = ()
            self.turns += bool(self.places)
        self.mover = self.player if self.places else OVER

    def _matches_first(self, name: str) -> bool:
        return self.cards[self.seen[self.face_up[0]]].pair == self.cards[name].pair

    def copy(self) -> Self:
        other = copy(self)
        other.unseen, other.seen = dict(self.unseen), dict(self.seen)
        return other

    def outcome(self) -> Outcome:
        leads = [len(cards) == max(map(len, self.won)) for cards in self.won]
        share, ending = (0.5, "tie") if sum(leads) > 1 else (1.0, "one winner")
        return Outcome(tuple(share * lead for lead in leads), ending, self.turns)

    def describe(self, action: Action) -> str:
        if action[0] == "turn":
            return say("Player {0} turns over card {1}.", self.player + 1, action[1])
        told = say("It is {0}.", self.cards[name := str(action[1])].words)
        if len(self.face_up) == 1:
            return told
        return say("{0} A pair!" if self._matches_first(name) else "{0} They do not match.", told)

    def commentary(self, action: Action) -> Commentary:
        return Commentary(cards=(str(action[1]),) if action[0] == "show" else ())

    def census(self) -> Mapping[str, int]:
        won = (name for cards in self.won for name in cards)
        return Counter(self.unseen) + Counter([*self.seen.values(), *won])

    def invariants(self) -> Iterator[str]:
        if len(self.places) != len(self.seen) + sum(self.unseen.values()):
            yield "the cards on the table do not fill its places"
        for cards in self.won:
            if set(Counter(self.cards[name].pair for name in cards).values()) - {2}:
                yield "a player holds half of a pair"

    def sketch(self) -> str:
        marks = [f"[{at:>3}]" if at in self.places else "     " for at in range(1, self.size + 1)]
        rows = [" ".join(marks[at : at + _IN_A_ROW]) for at in range(0, self.size, _IN_A_ROW)]
        score = say("Pairs: {0}", joined((len(cards) // 2 for cards in self.won), ", "))
        return joined([*(f"  {row}".rstrip() for row in rows), say("  {0}", score)], "\n")
