"""What must hold after every move."""

from collections import Counter
from collections.abc import Iterator

from kitpress.games.runami.moves import closed_surface
from kitpress.games.runami.table import RunamiTable, Turn


def census(table: RunamiTable) -> dict[str, int]:
    counts = Counter(table.deck | table.bags[0] | table.bags[1] | table.bags[2])
    loose = [piece.name for pile in (*table.hands, table.unbuilt) for piece in pile]
    laid = [face.piece for face in filter(None, table.faces[: table.board.coast])]
    counts.update(table.used + loose + laid)
    return counts


def broken(table: RunamiTable, turn: Turn, between_turns: bool) -> Iterator[str]:
    setup, board, faces = table.setup, table.board, table.faces
    if min(turn.steps, turn.walks, turn.tile_draws, turn.action_draws) < 0:
        yield "the player has used more steps, walks or draws than they had"
    if min(map(min, map(dict.values, (table.deck, *table.bags)))) < 0:
        yield "a piece was drawn that was not there"
    for figure, space in enumerate(table.figures):
        face = faces[space]
        if not face or face.kind == "hazard" or face.side == closed_surface(table, figure % 2):
            yield f"a figure stands on {board.names[space]}, where it may not be"
    for squares, what in ((table.obstacles, "hazards or signs"), (table.sites, "buildings")):
        others = set(squares)
        for square in squares:
            others.discard(square)
            if not others.isdisjoint(board.around[square]):
                yield f"two {what} touch at {board.names[square]}"
    rescued = sum(
        setup.pieces[face.piece].faces["occupied"].people - face.people
        for site in table.sites
        if (face := faces[site])
    )
    if sum(table.people) != setup.numbers.start_people * setup.players + rescued:
        yield "the sides' people are not those they began with and those they rescued"
    if between_turns and any(map(table.excess, range(setup.players))):
        yield "a player has kept more pieces than the limits allow"
