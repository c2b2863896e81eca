"""Bots. Each rates the squares that its route can go on to, and takes one of the best."""

from abc import ABC, abstractmethod
from random import Random

from kitpress.engine import Action
from kitpress.games.runami.pencil.state import PencilState
from kitpress.games.runami.pencil.town import SAFE, Tip


class _Bot(ABC):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    @abstractmethod
    def rate(self, state: PencilState, tip: Tip) -> float: ...

    def __call__(self, state: PencilState) -> Action:
        rated = {tip.square: self.rate(state, tip) for tip in state.town.ways[state.tip]}
        best = max(rated.values())
        return "draw", self._rng.choice([square for square in rated if rated[square] == best])


class Skilled(_Bot):
    """Rescues as many people as the time allows."""

    def rate(self, state: PencilState, tip: Tip) -> float:
        rounds_left = state.setup.numbers.rounds - state.round
        return tip in state.setup.plan.best(state.tip, state.squares_left, rounds_left)


class Rush(_Bot):
    """Takes a shortest way to the safe zone."""

    def rate(self, state: PencilState, tip: Tip) -> float:
        return -state.town.distances[tip]


class Greedy(_Bot):
    """Takes the route with the most people, and forgets the wave."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._most: dict[Tip, float] = {SAFE: 0}

    def rate(self, state: PencilState, tip: Tip) -> float:
        if tip not in self._most:
            onward = max(self.rate(state, way) for way in state.town.ways[tip])
            # Of two routes with the same people, the shorter is a little better.
            self._most[tip] = state.town.people.get(tip.square, 0) + onward - 1 / 1024
        return self._most[tip]
