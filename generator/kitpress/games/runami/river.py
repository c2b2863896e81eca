"""Chooses the picture for each square of a river, so that the water joins up."""

from collections.abc import Iterator
from typing import Final

from kitpress.games.runami.board import ALL_EDGES, COMPASS, EAST, NORTH, SOUTH, WEST, turned
from kitpress.games.runami.village import Village

# The edges that the water reaches, as each picture is drawn.
_SHAPES: Final = {
    "pond": 0,
    "end": SOUTH,
    "straight": NORTH | SOUTH,
    "bend": SOUTH | EAST,
    "tee": WEST | EAST | SOUTH,
    "open": ALL_EDGES,
}
_TURNED: Final = {
    turned(edges, quarters): {"shape": shape, "turn": 90 * quarters}
    for shape, edges in _SHAPES.items()
    for quarters in (3, 2, 1, 0)
}


def water(village: Village) -> Iterator[dict[str, object]]:
    """Yields the blocked squares, and those under bridges."""
    board = village.board
    wet = {*board.blocked, *village.bridges}
    for square in sorted(wet):
        beside = {edge: board.next(square, edge) for edge in COMPASS}
        edges = sum(edge for edge, space in beside.items() if space in wet)
        for edge, space in beside.items():  # a river runs on beyond the board
            if space not in board.squares and beside[turned(edge, 2)] in wet:
                edges |= edge
        yield {"at": board.names[square], **_TURNED[edges]}


def bridges(village: Village) -> Iterator[dict[str, object]]:
    for square, flow in sorted(village.bridges.items()):
        yield {"at": village.board.names[square], "turn": 0 if flow == EAST else 90}
