"""One board, and the ways in which a route can go on across it."""

from collections.abc import Iterator
from functools import cached_property
from string import ascii_uppercase
from typing import Final, NamedTuple

from kitpress.games.runami.pencil.contents import BoardRow, BoardSize, Numbers


class Tip(NamedTuple):
    """The end of a route. A route never goes down or turns back, so nothing else limits it."""

    square: str
    heading: int = 0  # how it came here: -1 going left, 1 going right, 0 going up


SAFE: Final = Tip("safe zone")


def square_names(size: BoardSize) -> list[list[str]]:
    """Returns the rows from the coast up. A1 is at the bottom left."""
    letters = ascii_uppercase[: size.columns]
    return [[f"{letter}{row}" for letter in letters] for row in range(1, size.rows + 1)]


class Town:
    def __init__(self, name: str, board: BoardRow, numbers: Numbers) -> None:
        self.name = name
        self.starts, self.buildings, self.hazards = board.starts, board.buildings, board.hazards
        self.people = {square: numbers.people[kind] for square, kind in board.buildings.items()}
        self.rows = square_names(numbers.board)
        # For each tip that some route can reach, the tips that are one square further on.
        self.ways: dict[Tip, tuple[Tip, ...]] = {}
        waiting = [Tip(square) for square in self.starts]
        while waiting:
            if (tip := waiting.pop()) != SAFE and tip not in self.ways:
                self.ways[tip] = tuple(self._next(tip))
                waiting += self.ways[tip]

    def _next(self, tip: Tip) -> Iterator[Tip]:
        column, row = ascii_uppercase.index(tip.square[0]), int(tip.square[1:]) - 1
        if row + 1 == len(self.rows):
            yield SAFE
        elif (above := self.rows[row + 1][column]) not in self.hazards:
            yield Tip(above)
        for heading in (tip.heading,) if tip.heading else (-1, 1):
            on_board = 0 <= column + heading < len(self.rows[row])
            if on_board and (beside := self.rows[row][column + heading]) not in self.hazards:
                yield Tip(beside, heading)

    def dead_ends(self) -> list[str]:
        return sorted({tip.square for tip, ways in self.ways.items() if not ways})

    @cached_property
    def distances(self) -> dict[Tip, int]:
        """The fewest squares from each tip to the safe zone. There must be no dead end."""
        found = {SAFE: 0}

        def distance(tip: Tip) -> int:
            if tip not in found:
                found[tip] = 1 + min(map(distance, self.ways[tip]))
            return found[tip]

        for tip in self.ways:
            distance(tip)
        return found
