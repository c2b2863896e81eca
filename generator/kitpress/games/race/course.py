"""A race's board, cards and numbers, and how a figure moves."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kitpress.games.race.contents import Numbers, Playtest


class Square(NamedTuple):
    """It has at most one effect."""

    title: str = ""
    to: int = 0
    move: int = 0
    skip: int = 0
    draw: str = ""


class Card(NamedTuple):
    name: str
    title: str
    copies: int
    move: int = 0
    skip: int = 0


class Pile(NamedTuple):
    cards: tuple[Card, ...]
    is_quiz: bool


PLAIN = Square()


@dataclass(frozen=True)
class Course:
    numbers: Numbers
    playtest: Playtest
    last: int
    columns: int
    squares: Mapping[int, Square]
    piles: Mapping[str, Pile]  # by component

    def square(self, number: int) -> Square:
        return self.squares.get(number, PLAIN)

    def step(self, at: int, steps: int) -> int | None:
        """Returns where a roll or a card takes a figure, or None if the figure stays."""
        to = at + steps
        if to > self.last:
            if self.numbers.finish == "exact":
                return None
            to = self.last if self.numbers.finish == "reach" else 2 * self.last - to
        if not steps or (steps < 0 and at == 1):
            return None
        return max(to, 1)

    def onward(self, at: int) -> int | None:
        """Returns the square that this one sends a figure to, if any."""
        square = self.square(at)
        return square.to or (at + square.move if square.move else None)
