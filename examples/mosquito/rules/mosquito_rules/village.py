"""A game in progress."""

import copy
from typing import TYPE_CHECKING, Self

from pydantic import NonNegativeInt, PositiveInt

from kitpress.engine import CHANCE, OVER, Action, Chances, Outcome, Scene, Schema, Standing, State

if TYPE_CHECKING:
    from mosquito_rules.game import Mosquito

SHIELD = "tokens.shield"


class Numbers(Schema):
    actions: PositiveInt
    draws: PositiveInt
    puddles: PositiveInt
    first_larvae: NonNegativeInt
    swarm: PositiveInt


class Rain(Schema):
    yard: str
    number: PositiveInt


class Village(State):
    def __init__(self, game: "Mosquito") -> None:
        self.game = game
        self.larvae = dict.fromkeys(game.yards, game.numbers.first_larvae)
        self.shields: list[str] = []  # the yards that have one
        self.spare_shields = game.printed[SHIELD]
        self.mosquitoes = 0
        self.deck = {card: game.printed[card] for card in game.cards}
        self.used: tuple[str, ...] = ()
        self.at = game.yards[: game.players]
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.mover = self.player = self.turns % self.game.players
        self.turns += 1
        self.actions, self.draws = self.game.numbers.actions, self.game.numbers.draws

    def legal_actions(self) -> list[Action]:
        here, yards = self.at[self.player], self.game.yards
        actions: list[Action] = [
            ("walk", yards[(yards.index(here) + step) % len(yards)]) for step in (1, -1)
        ]
        if self.larvae[here]:
            actions.append(("tip", here))
        elif here not in self.shields and self.spare_shields:
            actions.append(("protect", here))
        return [*actions, ("end",)]

    def chance_outcomes(self) -> Chances:
        return [("rain", card) for card in self.deck], list(self.deck.values())

    def hatches(self, card: Rain) -> bool:
        room = self.game.numbers.puddles - self.larvae[card.yard]
        return card.yard not in self.shields and card.number > room

    def apply(self, action: Action) -> None:
        match action:
            case ("rain", str(name)):
                self._rain(name)
                return
            case ("walk", str(yard)):
                self.at[self.player] = yard
            case ("tip", str(yard)):
                self.larvae[yard] = 0
            case ("protect", str(yard)):
                self.shields.append(yard)
                self.spare_shields -= 1
        self.actions -= 1
        if action == ("end",) or not self.actions:
            self.mover = CHANCE

    def _rain(self, name: str) -> None:
        card, numbers = self.game.cards[name], self.game.numbers
        self.deck[name] -= 1
        self.used += (name,)
        self.mosquitoes += self.hatches(card)
        if card.yard in self.shields:
            self.shields.remove(card.yard)
            self.spare_shields += 1
        else:
            self.larvae[card.yard] = min(numbers.puddles, self.larvae[card.yard] + card.number)
        self.draws -= 1
        if self.mosquitoes == numbers.swarm or not any(self.deck.values()):
            self.mover = OVER
        elif not self.draws:
            self._begin_turn()

    def copy(self) -> Self:
        other = copy.copy(self)
        other.larvae, other.deck = dict(self.larvae), dict(self.deck)
        other.shields, other.at = list(self.shields), list(self.at)
        return other

    def outcome(self) -> Outcome:
        won = self.mosquitoes < self.game.numbers.swarm
        return Outcome((float(won),) * self.game.players, "safe" if won else "dengue", self.turns)

    def describe(self, action: Action) -> str:
        who = self.game.seat_names[self.player]
        match action:
            case ("rain", str(name)):
                card = self.game.cards[name]
                if card.yard in self.shields:
                    return f"Rain takes the shield off the {card.yard}."
                more = ", and a mosquito flies out" if self.hatches(card) else ""
                return f"Rain brings {card.number} larvae to the {card.yard}{more}."
            case ("walk", yard):
                return f"{who} walks to the {yard}."
            case ("tip", yard):
                return f"{who} tips out the {yard}."
            case ("protect", yard):
                return f"{who} protects the {yard}."
        return f"{who} rests."

    def census(self) -> dict[str, int]:
        cards = {name: left + self.used.count(name) for name, left in self.deck.items()}
        return {**cards, SHIELD: self.spare_shields + len(self.shields)}

    def invariants(self) -> list[str]:
        return [f"the {yard} has a shield and larvae" for yard in self.shields if self.larvae[yard]]

    def scene(self) -> Scene:
        figures = zip(self.game.figures, self.at, strict=True)
        pieces = [Standing(f"figures.{who}", f"{yard}-gate") for who, yard in figures]
        pieces += [Standing(SHIELD, f"{yard}-picture") for yard in self.shields]
        pieces += [Standing("tokens.mosquito", f"swarm-{n + 1}") for n in range(self.mosquitoes)]
        for yard, count in self.larvae.items():
            pieces += [Standing("tokens.larva", f"{yard}-{n + 1}") for n in range(count)]
        return Scene("board", tuple(pieces), (f"Rain cards left: {sum(self.deck.values())}",))
