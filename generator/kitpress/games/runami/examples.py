"""Finds legal positions in a village for the rulebook's pictures."""

from collections.abc import Collection, Iterator
from itertools import product
from random import Random
from typing import TypeAlias

from kitpress.games.rows import Rows
from kitpress.games.runami.board import NORTH, turned
from kitpress.games.runami.contents import BuildingRow
from kitpress.games.runami.village import Village

Position: TypeAlias = dict[str, object]


class Examples:
    def __init__(self, village: Village, buildings: Rows[BuildingRow]) -> None:
        self.village, self.board = village, village.board
        self.buildings = buildings
        fixed = village.fixed.values()
        reached = village.tiles_to()
        self.empty = {at for at in self.board.squares if at in reached and at not in fixed}

    def set_up(self) -> list[Position]:
        """Returns a square for each building that is on the board."""
        village, chance = self.village, Random(4)
        placed = list(village.fixed.items())
        dropped = [pair for pair in self.buildings for _ in range(pair[0].copies) if not pair[1].at]
        spares = [pair for pair in dropped if pair[1].people == village.numbers.spare_building]
        if spares:
            dropped.remove(spares[-1])
        for row, _ in dropped:
            if free := village.free_sites([square for _, square in placed]):
                placed.append((row.name, free[int(chance.random() * len(free))]))
        return [{"piece": piece, "at": self.board.names[square]} for piece, square in placed]

    def rescue(self) -> list[Position]:
        """Returns two straight tiles and a bend that lead into a building, if there is room."""
        village = self.village
        free = set(village.free_sites(village.fixed.values()))
        # A building with as many people as a player starts with would be a confusing example.
        start_people = village.numbers.start_people
        buildings = sorted(self.buildings, key=lambda pair: pair[1].people == start_people)
        for quarters, (row, _), side, site in product(
            (0, 1, 3, 2), buildings, (1, 3), self._nearest_first()
        ):
            if site not in ({village.fixed[row.name]} if row.name in village.fixed else free):
                continue
            heading = turned(NORTH, quarters)
            [bend] = self._line(site, turned(heading, (side + 2) % 4), 1)
            middle, start = self._line(bend, turned(heading, 2), 2)
            if found := self._position(site=site, bend=bend, middle=middle, start=start):
                bend_turn = 90 * ((quarters + (side == 3)) % 4)
                return [found | {"building": row.id, "turn": 90 * quarters, "bend_turn": bend_turn}]
        return []

    def hop(self) -> list[Position]:
        """Returns a path that crosses three of the other side's tiles, if there is room."""
        for middle in self._nearest_first():
            north, east, south, west = (
                self._line(middle, turned(NORTH, n), 1)[0] for n in range(4)
            )
            if found := self._position(
                middle=middle, north=north, east=east, south=south, west=west
            ):
                return [found]
        return []

    def _nearest_first(self) -> list[int]:
        board = self.board
        return sorted(
            board.squares, key=lambda at: abs(board.column[at] - 3) + abs(board.row[at] - 4)
        )

    def _line(self, square: int | None, direction: int, length: int) -> list[int | None]:
        squares = []
        for _ in range(length):
            on_board = square is not None and square in self.board.squares
            square = self.board.next(square or 0, direction) if on_board else None
            squares.append(square)
        return squares

    def _position(self, site: int | None = None, **tiles: int | None) -> Position | None:
        """Returns the squares' names and the area to show, or None if a tile cannot lie there."""
        named = {part: at for part, at in tiles.items() if at is not None and at in self.empty}
        if len(named) < len(tiles):
            return None
        named |= {} if site is None else {"site": site}
        board = self.board
        columns, rows = ([line[at] for at in named.values()] for line in (board.column, board.row))
        wider = site is not None  # its three pictures then fill the page's width
        left, right = max(min(columns) - wider, 0), min(max(columns) + wider, board.columns - 1)
        first, last = (
            (min(rows) - 1) * board.columns + left,
            (max(rows) - 1) * board.columns + right,
        )
        return {part: board.names[at] for part, at in named.items()} | {
            "corners": [board.names[first], board.names[last]],
            "others": list(self._fixed_except(named.values())),
        }

    def _fixed_except(self, squares: Collection[int]) -> Iterator[Position]:
        for piece, square in self.village.fixed.items():
            if square not in squares:
                yield {"piece": piece, "at": self.board.names[square]}
