"""What each action of a turn does. A function's name is the verb of its action."""

from collections.abc import Callable, Mapping

from kitpress.games.runami.pieces import Piece
from kitpress.games.runami.table import RunamiTable, Turn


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
