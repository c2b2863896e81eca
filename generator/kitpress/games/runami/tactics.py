"""For bots: the best next move towards a goal, and the best way to block a rival."""

from collections.abc import Iterator
from typing import Final, TypeAlias

from kitpress.engine import Action
from kitpress.games.runami import moves
from kitpress.games.runami.board import COMPASS
from kitpress.games.runami.pieces import Face, Piece
from kitpress.games.runami.routes import (
    LAY,
    REPLACE,
    UNREACHABLE,
    WALK,
    effort_by_exit,
    efforts,
    goals,
)
from kitpress.games.runami.table import RunamiTable, Turn

_Option: TypeAlias = tuple[float, Action]  # the effort to the goal, and the move that starts it

_REGROUP: Final = 15  # it takes the whole turn's movement
_SIGN: Final = 8  # less than laying a tile: it needs no step


def advance(
    table: RunamiTable, turn: Turn, effort: list[int], pieces: list[Piece]
) -> Action | None:
    """Returns the cheapest move that brings the goal nearer, if these pieces allow one."""
    best = min(_options(table, turn, effort, pieces), default=None)
    now = effort[table.figures[turn.figure]]
    return best[1] if best and best[0] < min(now + LAY, UNREACHABLE) else None


def _options(
    table: RunamiTable, turn: Turn, effort: list[int], pieces: list[Piece]
) -> Iterator[_Option]:
    names, here = table.board.names, table.figures[turn.figure]
    underfoot, now = table.faces[here], effort[here]
    assert underfoot
    has_step = turn.steps or any(piece.kind == "steps" for piece in pieces)
    tiles = [piece for piece in pieces if piece.kind == "tile"] if has_step else []
    signs = [piece for piece in pieces if piece.kind == "sign"] if turn.walks else []
    for to, back, there in moves.reach(table, turn.side, here, underfoot.exits):
        if effort[to] >= now:
            continue
        if there and turn.walks:
            yield effort[to] + WALK, ("walk", names[to])
        elif not there and (tiles or signs):
            exits = effort_by_exit(table, turn.side, effort, to)
            exits.pop(back, None)
            for tile in tiles:
                for edges, face in tile.faces.items():
                    if face.entries & back:
                        onward = min(_onward(face, exits), effort[to] + REPLACE)
                        yield LAY + onward, ("lay", tile.name, edges, names[to])
            for sign in signs if table.clear[to] else ():
                for edge, onward in exits.items():
                    action = ("point", sign.name, COMPASS[edge], names[to])
                    if onward <= effort[to] and action in table.setup.placings[sign.name][to]:
                        yield _SIGN + onward, action
    if tiles and underfoot.side == turn.side:
        exits = effort_by_exit(table, turn.side, effort, here)
        if _onward(underfoot, exits) > min(exits.values(), default=UNREACHABLE) + LAY:
            for tile in tiles:
                for edges, face in tile.faces.items():
                    if (onward := _onward(face, exits)) < now:
                        yield REPLACE + onward, ("replace", tile.name, edges)
    if not turn.moved:
        for to in moves.regroup_spaces(table, turn):
            if effort[to] + _REGROUP < now:
                yield effort[to] + _REGROUP, ("regroup", names[to])


def _onward(face: Face, exits: dict[int, int]) -> float:
    """Returns the effort from a tile. In a tie, fewer minutes are better, then more exits."""
    best = min([effort for edge, effort in exits.items() if edge & face.exits], default=UNREACHABLE)
    return best + face.minutes / 4 - face.exits.bit_count() / 10


def clear_the_way(
    table: RunamiTable, turn: Turn, goal: int, now: int, opening: Piece
) -> Action | None:
    """Opens a hazard or sign close by, if the goal is then nearer."""
    here = table.figures[turn.figure]
    for square in moves.removable(table):
        if table.board.distance(here, square) <= 2:
            cleared = table.copy()
            cleared.pick_up(square)
            if efforts(cleared, turn.side, goal, here)[here] + WALK < now:
                return ("open", opening.name, table.board.names[square])
    return None


def hinder(table: RunamiTable, turn: Turn, piece: Piece) -> Action | None:
    """Puts a hazard, or a sign that points the wrong way, on the square that a rival needs next."""
    board, rival_side = table.board, 1 - turn.side
    options = []
    for figure in range(rival_side, len(table.figures), 2):
        start = table.figures[figure]
        underfoot = table.faces[start]
        if start in (board.coast, board.safe) or not underfoot:
            continue
        goal = goals(table, figure)[0]
        for to, back, there in moves.reach(table, rival_side, start, underfoot.exits):
            if (
                there
                or not table.clear[to]
                or board.distance(to, goal) > board.distance(start, goal)
            ):
                continue
            if any(board.distance(ours, to) <= 1 for ours in table.figures[turn.side :: 2]):
                continue
            # A sign that points back at the rival cannot be entered, so it blocks as a hazard does.
            for action in table.setup.placings[piece.name][to]:
                if piece.kind == "hazard" or action[2] == COMPASS[back]:
                    options.append((board.distance(to, goal), action))
    return min(options)[1] if options else None
