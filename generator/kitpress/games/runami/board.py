"""The board's geometry, worked out once. North is towards the safe zone.

A space is a number: the squares row by row from the coast, then the coast, then the safe zone.
Actions name a square by its column and row: A1 is at the western end of the row by the coast.
"""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import Final, NamedTuple

# A set of edges is the sum of its directions.
NORTH: Final = 1
EAST: Final = 2
SOUTH: Final = 4
WEST: Final = 8
ALL_EDGES: Final = 15
COMPASS: Final = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}

_OFFSETS: Final = {NORTH: (0, 1), EAST: (1, 0), SOUTH: (0, -1), WEST: (-1, 0)}


def turned(edges: int, quarters: int) -> int:
    """Returns the edges after some quarter turns clockwise."""
    return (edges << quarters | edges >> (4 - quarters)) & ALL_EDGES


class Way(NamedTuple):
    """A move from one space to the next."""

    out: int  # the edge that it leaves by
    back: int  # the edge that it enters by
    to: int
    beyond: int | None  # where a hop over `to` would land


class Board:
    def __init__(self, columns: int, rows: int, blocked: Iterable[str] = ()) -> None:
        self.columns, self.rows = columns, rows
        self.squares = range(columns * rows)
        self.coast, self.safe = columns * rows, columns * rows + 1
        self.column = [square % columns for square in self.squares]
        self.row = [*(square // columns + 1 for square in self.squares), 0, rows + 1]
        self.names = [f"{ascii_uppercase[self.column[at]]}{self.row[at]}" for at in self.squares]
        self.names += ["coast", "safe zone"]
        self.spaces = {name: space for space, name in enumerate(self.names)}
        # Nobody may enter these, so no way leads onto, off or over them.
        self.blocked = frozenset(at for name in blocked if (at := self.square(name)) is not None)
        self._distances: dict[int, dict[int, int]] = {}
        self.ways = [self._ways(square) for square in self.squares]
        self.ways += [
            tuple(self._way(NORTH, square) for square in self._open(self.squares[:columns])),
            tuple(self._way(SOUTH, square) for square in self._open(self.squares[-columns:])),
        ]
        # For each space, the square that a hop to each other space would cross.
        self.crossed = [
            {way.beyond: way.to for way in ways if way.beyond is not None} for ways in self.ways
        ]
        # Each square, and those that touch it even at a corner.
        self.around = [self._around(square) for square in self.squares]

    def square(self, name: str) -> int | None:
        space = self.spaces.get(name)
        return space if space in self.squares else None

    def distance(self, start: int, end: int) -> int:
        """Returns the number of moves between two spaces on an empty board."""
        if self.blocked:
            return self._distances_to(end).get(start, len(self.names))
        rows = abs(self.row[start] - self.row[end])
        if start >= self.coast or end >= self.coast:
            return rows
        return rows + abs(self.column[start] - self.column[end])

    def _distances_to(self, end: int) -> dict[int, int]:
        if end not in self._distances:
            found, waiting = {end: 0}, [end]
            for space in waiting:
                for way in self.ways[space] if space == end or space != self.safe else ():
                    if way.to not in found:
                        found[way.to] = found[space] + 1
                        waiting.append(way.to)
            self._distances[end] = found
        return self._distances[end]

    def _open(self, squares: Iterable[int]) -> list[int]:
        return [square for square in squares if square not in self.blocked]

    def next(self, square: int, direction: int) -> int | None:
        """Returns the space beside a square, blocked or not. Beyond the sides there is none."""
        across, up = _OFFSETS[direction]
        column, row = self.column[square] + across, self.row[square] + up
        if not 1 <= row <= self.rows:
            return self.safe if row else self.coast
        return (row - 1) * self.columns + column if 0 <= column < self.columns else None

    def _way(self, direction: int, to: int) -> Way:
        beyond = self.next(to, direction) if to in self.squares else None
        return Way(direction, turned(direction, 2), to, None if beyond in self.blocked else beyond)

    def _ways(self, square: int) -> tuple[Way, ...]:
        ends = ((direction, self.next(square, direction)) for direction in COMPASS)
        return tuple(
            self._way(direction, to)
            for direction, to in ends
            if to is not None and self.blocked.isdisjoint((square, to))
        )

    def _around(self, square: int) -> tuple[int, ...]:
        row, column = divmod(square, self.columns)
        return tuple(
            near_row * self.columns + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, self.rows))
            for near_column in range(max(column - 1, 0), min(column + 2, self.columns))
        )
