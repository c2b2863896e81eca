"""A tiny cooperative game, and copies of it that each break the protocol in one way."""

import random
from copy import copy
from dataclasses import dataclass

from kitpress.engine import CHANCE, OVER, Game, Outcome, Scene, Standing, State


class Picking(State):
    """Two players draw five berries from a bag, and win by keeping two ripe ones."""

    def __init__(self):
        self.mover = CHANCE
        self.bag = {"berries.ripe": 3, "berries.sour": 6}
        self.drawn = []
        self.kept = 0

    def legal_actions(self):
        return [("keep",), ("drop",)]

    def chance_outcomes(self):
        return [("draw", name) for name in self.bag], self.bag.values()

    def apply(self, action):
        if action[0] == "draw":
            self.bag[action[1]] -= 1
            self.mover = len(self.drawn) % 2
            self.drawn.append(action[1])
        else:
            self.kept += action == ("keep",) and self.drawn[-1] == "berries.ripe"
            self.mover = OVER if len(self.drawn) == 5 else CHANCE

    def copy(self):
        twin = copy(self)
        twin.bag, twin.drawn = dict(self.bag), self.drawn[:]
        return twin

    def outcome(self):
        won = self.kept >= 2
        return Outcome((float(won),) * 2, "fed" if won else "hungry", len(self.drawn))

    def describe(self, action):
        return " ".join(action)

    def census(self):
        return {name: count + self.drawn.count(name) for name, count in self.bag.items()}

    def invariants(self):
        if self.kept > len(self.drawn):
            yield "more berries are kept than were drawn"


@dataclass
class Berries(Game):
    state: type = Picking

    players = 2
    max_moves = 10
    supply = {"berries.ripe": 3, "berries.sour": 6}  # noqa: RUF012
    bots = {"skilled": lambda rng: lambda state: ("keep",)}  # noqa: RUF012

    @classmethod
    def load(cls, kit, report):
        return cls()

    def start(self):
        return self.state()


class Endless(Picking):
    def apply(self, action):
        if self.mover == CHANCE:
            super().apply(action)


class Stuck(Picking):
    def legal_actions(self):
        return [] if len(self.drawn) == 3 else super().legal_actions()


class EmptyBag(Picking):
    def chance_outcomes(self):
        return [("draw", "berries.ripe")], [0]


class Leaky(Picking):
    def apply(self, action):
        super().apply(action)
        if self.mover == OVER:
            self.bag["berries.sour"] -= 1


class Greedy(Picking):
    def apply(self, action):
        super().apply(action)
        self.kept += 3


class Crashing(Picking):
    def outcome(self):
        raise ZeroDivisionError("no berries")


class Strict(Picking):
    """Its own bot breaks its rules."""

    def legal_actions(self):
        return [("drop",)]


class Entangled(Picking):
    def copy(self):
        twin = super().copy()
        twin.bag = self.bag
        return twin


class Forgetful(Picking):
    def copy(self):
        twin = super().copy()
        twin.drawn = []
        return twin


class OwnDice(Picking):
    def outcome(self):
        return super().outcome()._replace(turns=random.getrandbits(64))


class Opaque(Picking):
    def legal_actions(self):
        return [("keep", frozenset())]


class Repetitive(Picking):
    def legal_actions(self):
        return super().legal_actions() * 2


class Mute(Picking):
    def describe(self, action):
        return ""


class Pictured(Picking):
    def scene(self):
        names = [name.replace(".", "/") for name in self.drawn]
        return Scene("basket", tuple(Standing(name, str(n)) for n, name in enumerate(names, 1)))


class Unplaced(Picking):
    def scene(self):
        return Scene("basket", tuple(self.drawn))


class Blind(Picking):
    def scene(self):
        if self.drawn:
            raise KeyError("basket")


class Closing(Picking):
    """The player decides, and then chance closes the turn."""

    def __init__(self):
        super().__init__()
        self.mover, self.turns = 0, 1

    def apply(self, action):
        if action[0] == "draw":
            super().apply(action)
            self.turns += 1
        self.mover = OVER if len(self.drawn) == 5 else 0 if action[0] == "draw" else CHANCE


class Lopsided(Picking):
    def outcome(self):
        return super().outcome()._replace(wins=(1.0,))
