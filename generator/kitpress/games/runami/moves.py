"""What a player may do, and what each action does."""

from collections.abc import Callable, Mapping
from itertools import chain, compress
from typing import Final

from kitpress.engine import Action
from kitpress.games.runami.setup import Face, Piece
from kitpress.games.runami.table import RunamiTable, Turn

END: Final = ("end",)
FORGO: Final = ("forgo",)


def closed_surface(table: RunamiTable, side: int) -> int:
    """Returns the side whose tiles this side may only cross. In teams there is none: -1."""
    return -1 if table.setup.teams else 1 - side


def reach(
    table: RunamiTable, side: int, start: int, exits: int
) -> list[tuple[int, int, Face | None]]:
    """Returns each space that one move can reach, the edge it enters by, and what lies there."""
    faces, closed = table.faces, closed_surface(table, side)
    found: list[tuple[int, int, Face | None]] = []
    for out, back, to, beyond in table.board.ways[start]:
        if not out & exits:
            continue
        face = faces[to]
        if face and face.side == closed and beyond is not None:
            to, face = beyond, faces[beyond]
        if not face or (face.entries & back and face.side != closed):
            found.append((to, back, face))
    return found


def turn_actions(table: RunamiTable, turn: Turn) -> list[Action]:
    """Returns the choices after a right answer and its draws."""
    actions: list[Action] = [END]
    hand = dict.fromkeys(table.hands[turn.player])
    tiles, chips = [], []
    for piece in hand:
        if piece.kind == "tile":
            tiles.append(piece)
        elif piece.kind == "steps":
            chips.append(piece)
        elif piece.kind == "opening":
            actions += [("open", piece.name, table.board.names[at]) for at in removable(table)]
        else:
            actions += chain.from_iterable(compress(table.setup.placings[piece.name], table.clear))
    if not turn.regrouped and table.figures[turn.figure] != table.board.safe:
        _add_movement(actions, table, turn, tiles if turn.steps else [])
        if tiles and chips and not turn.steps:
            actions += [("spend", chip.name) for chip in chips]
    if table.setup.teams:
        theirs = dict.fromkeys(table.hands[turn.partner])
        actions += [("give", piece.name) for piece in hand if piece.name not in turn.taken]
        actions += [("take", piece.name) for piece in theirs if piece.name not in turn.given]
    return actions


def _add_movement(
    actions: list[Action], table: RunamiTable, turn: Turn, tiles: list[Piece]
) -> None:
    names, start = table.board.names, table.figures[turn.figure]
    underfoot = table.faces[start]
    assert underfoot
    if tiles or turn.walks:
        for to, back, there in reach(table, turn.side, start, underfoot.exits):
            if there and turn.walks:
                actions.append(("walk", names[to]))
            elif tiles and not there:
                actions += [
                    ("lay", tile.name, edges, names[to])
                    for tile in tiles
                    for edges, face in tile.faces.items()
                    if face.entries & back
                ]
    if tiles and underfoot.side == turn.side:
        actions += [("replace", tile.name, edges) for tile in tiles for edges in tile.faces]
    if not turn.moved:
        actions += [("regroup", names[to]) for to in regroup_spaces(table, turn)]


def regroup_spaces(table: RunamiTable, turn: Turn) -> list[int]:
    start, row = table.figures[turn.figure], table.board.row
    spaces = (table.board.coast, *table.routes[turn.side])
    return [to for to in spaces if row[to] <= row[start] and to != start]


def removable(table: RunamiTable) -> list[int]:
    return [square for square in table.obstacles if square not in table.figures]


def liftable(table: RunamiTable, side: int) -> list[int]:
    return [square for square in table.routes[side] if square not in table.figures]


def lift_actions(table: RunamiTable, side: int) -> list[Action]:
    """Returns the choices for a draw from an empty tile bag."""
    return [FORGO, *(("lift", table.board.names[square]) for square in liftable(table, side))]


def discard_actions(table: RunamiTable, player: int) -> list[Action]:
    over, hand = table.excess(player), dict.fromkeys(table.hands[player])
    return [("discard", piece.name) for piece in hand if piece.kind in over]


def building_actions(table: RunamiTable) -> list[Action]:
    """Returns where the next building may stand. Those with a square of their own come first."""
    village, names = table.setup.village, table.board.names
    for building in table.unbuilt:
        if building.name in village.fixed:
            return [("build", building.name, names[village.fixed[building.name]])]
    free = [names[square] for square in village.free_sites(table.sites)]
    return [("build", name, square) for name in _next_buildings(table) for square in free]


def _next_buildings(table: RunamiTable) -> list[str]:
    """Returns the next building. Those that could be the spare come last, in any order."""
    people = table.setup.numbers.spare_building
    for building in table.unbuilt:
        if building.faces["occupied"].people != people:
            return [building.name]
    return list(dict.fromkeys(building.name for building in table.unbuilt))


# The effects. A function's name is the verb of its action.


def spend(table: RunamiTable, turn: Turn, chip: str) -> None:
    piece = _from_hand(table, turn.player, chip)
    turn.steps += piece.size
    table.bag(piece, turn.side)


def lay(table: RunamiTable, turn: Turn, tile: str, edges: str, square: str) -> None:
    to = table.board.spaces[square]
    table.put(to, _from_hand(table, turn.player, tile).faces[edges])
    turn.steps -= 1
    _enter(table, turn, to)


def replace(table: RunamiTable, turn: Turn, tile: str, edges: str) -> None:
    square = table.figures[turn.figure]
    table.bag(table.pick_up(square), turn.side)
    lay(table, turn, tile, edges, table.board.names[square])


def walk(table: RunamiTable, turn: Turn, space: str) -> None:
    turn.walks -= 1
    _enter(table, turn, table.board.spaces[space])


def regroup(table: RunamiTable, turn: Turn, space: str) -> None:
    table.figures[turn.figure] = table.board.spaces[space]
    table.minutes[turn.side] += table.setup.numbers.regroup_minutes
    turn.regrouped = True


def block(table: RunamiTable, turn: Turn, hazard: str, square: str) -> None:
    table.put(table.board.spaces[square], _from_hand(table, turn.player, hazard).faces["up"])


def point(table: RunamiTable, turn: Turn, sign: str, arrow: str, square: str) -> None:
    table.put(table.board.spaces[square], _from_hand(table, turn.player, sign).faces[arrow])


def open_(table: RunamiTable, turn: Turn, opening: str, square: str) -> None:
    table.bag(_from_hand(table, turn.player, opening), turn.side)
    table.bag(table.pick_up(table.board.spaces[square]), turn.side)


def give(table: RunamiTable, turn: Turn, piece: str) -> None:
    table.hands[turn.partner].append(_from_hand(table, turn.player, piece))
    turn.given += (piece,)


def take(table: RunamiTable, turn: Turn, piece: str) -> None:
    table.hands[turn.player].append(_from_hand(table, turn.partner, piece))
    turn.taken += (piece,)


def discard(table: RunamiTable, player: int, piece: str) -> None:
    table.bag(_from_hand(table, player, piece), player % 2)


def _from_hand(table: RunamiTable, player: int, name: str) -> Piece:
    piece = table.setup.pieces[name]
    table.hands[player].remove(piece)
    return piece


def _enter(table: RunamiTable, turn: Turn, to: int) -> None:
    crossed = table.board.crossed[table.figures[turn.figure]].get(to)
    if crossed is not None and (tile := table.faces[crossed]):
        table.minutes[turn.side] += tile.minutes
    face = table.faces[to]
    assert face
    table.minutes[turn.side] += face.minutes
    if face.people:
        table.people[turn.side] += face.people
        table.faces[to] = table.setup.pieces[face.piece].faces["empty"]
    table.figures[turn.figure] = to
    turn.moved = True


EFFECTS: Mapping[str | int, Callable[..., None]] = {
    effect.__name__.rstrip("_"): effect
    for effect in (spend, lay, replace, walk, regroup, block, point, open_, give, take)
}
