"""The ground that a kit describes: blocked squares, bridges, and where buildings may stand."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import Final

from kitpress.games.rows import Rows
from kitpress.games.runami.board import EAST, NORTH, Board, turned
from kitpress.games.runami.contents import BuildingRow, Numbers

_WIDEST_BRIDGE: Final = 3  # a wider gap is land between two rivers


class Village:
    """Names that are not squares of the board are left out here. The checks report them."""

    def __init__(self, numbers: Numbers, buildings: Rows[BuildingRow]) -> None:
        self.numbers = numbers
        size = numbers.board
        self.board = board = Board(size.columns, size.rows, size.blocked)
        # The squares of the buildings that have one, by the names of their pieces.
        self.fixed = {
            row.name: square
            for row, building in buildings
            if (square := board.square(building.at or "")) is not None
        }
        self.is_plain = not (board.blocked or self.fixed)

    @cached_property
    def bridges(self) -> dict[int, int]:
        """For each square in a gap of a river, the way that the water runs: EAST or NORTH."""
        found: dict[int, int] = {}
        for flow in (EAST, NORTH):
            for square in sorted(self.board.blocked):
                for direction in (flow, turned(flow, 2)):
                    for at in self._gap(square, direction):
                        found.setdefault(at, flow)
        return {at: flow for at, flow in found.items() if at not in self.fixed.values()}

    def _gap(self, bank: int, direction: int) -> list[int]:
        """Returns the free squares from the end of a river to where it goes on, if it does."""
        board, gap = self.board, list[int]()
        at = board.next(bank, direction)
        while at is not None and at in board.squares and at not in board.blocked:
            gap.append(at)
            at = board.next(at, direction)
        if at is None:  # the river leaves by the side of the board
            goes_on = len(gap) == 1 and board.next(bank, turned(direction, 2)) in board.blocked
        else:
            goes_on = at in board.blocked and self._points(at, turned(direction, 2))
        goes_on = goes_on and len(gap) <= _WIDEST_BRIDGE and self._points(bank, direction)
        return gap if goes_on and not any(self._water_beside(at, direction) for at in gap) else []

    def _points(self, square: int, direction: int) -> bool:
        behind = self.board.next(square, turned(direction, 2))
        in_line = behind is None or behind in self.board.blocked
        return in_line or not self._water_beside(square, direction)

    def _water_beside(self, square: int, direction: int) -> bool:
        board = self.board
        return any(board.next(square, turned(direction, turn)) in board.blocked for turn in (1, 3))

    @cached_property
    def _inland(self) -> list[int]:
        board = self.board
        shore = (self.numbers.first_building_row - 1) * board.columns
        wet = {*board.blocked, *self.bridges}
        return [square for square in board.squares[shore : -board.columns] if square not in wet]

    def free_sites(self, sites: Collection[int]) -> list[int]:
        """Returns where a dropped building may stand: inland, on land, and touching no other."""
        board = self.board
        taken = {near for site in sites for near in board.around[site]}
        if self.numbers.own_columns:
            for site in sites:
                taken.update(board.squares[board.column[site] :: board.columns])
        return [square for square in self._inland if square not in taken]

    def sure_sites(self) -> int:
        """Counts the dropped buildings that always find room, wherever the first ones fall."""
        board, apart = self.board, list[int]()
        # One building cannot touch two squares that are three apart.
        for square in self.free_sites(self.fixed.values()):
            if all(
                abs(board.column[square] - board.column[other]) > 2
                or (not self.numbers.own_columns and board.row[square] - board.row[other] > 2)
                for other in apart
            ):
                apart.append(square)
        return len(apart)

    def tiles_to(self, without: int | None = None) -> dict[int, int]:
        """Returns the fewest tiles from the coast to each space that can be reached."""
        board, free = self.board, {*self.fixed.values(), self.board.safe}
        tiles, waiting = {board.coast: 0}, deque([board.coast])
        while waiting:
            space = waiting.popleft()
            for way in board.ways[space] if space != board.safe else ():
                needed = tiles[space] + (way.to not in free)
                if way.to != without and needed < tiles.get(way.to, needed + 1):
                    tiles[way.to] = needed
                    waiting.append(way.to)
        return tiles

    def bottlenecks(self) -> Iterator[int]:
        """Yields the squares that every route to the safe zone needs a tile on."""
        board = self.board
        for square in board.squares if board.blocked else ():
            by_water = not board.blocked.isdisjoint(board.around[square])
            needs_tile = square not in board.blocked and square not in self.fixed.values()
            if by_water and needs_tile and board.safe not in self.tiles_to(square):
                yield square

    def named(self, squares: Iterable[int]) -> str:
        return ", ".join(self.board.names[square] for square in sorted(squares))
