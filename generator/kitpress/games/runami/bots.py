"""Bots that plan a new route each turn. They see only what people at the table would see."""

from collections.abc import Iterator
from random import Random
from typing import Final, TypeAlias

from kitpress.engine import Action
from kitpress.games.runami import moves, routes
from kitpress.games.runami.board import COMPASS
from kitpress.games.runami.routes import LAY, REPLACE, UNREACHABLE, WALK
from kitpress.games.runami.setup import Face, Piece
from kitpress.games.runami.state import RunamiState
from kitpress.games.runami.table import RunamiTable, Turn


class Skilled:
    """Rescues until its lead is safe, blocks its rivals, and shares pieces with its partner."""

    def __init__(self, rng: Random) -> None:
        self.planned_for: object = None
        self.goal = 0
        self.effort: list[int] = []

    def goals(self, table: RunamiTable, figure: int) -> list[int]:
        return routes.goals(table, figure)

    def __call__(self, state: RunamiState) -> Action:
        table, turn = state.table, state.turn
        if state.phase == "discard":
            return _discard(table, state.mover)
        if state.phase == "lift":
            here, squares = table.figures[turn.figure], moves.liftable(table, turn.side)
            furthest = max(squares, key=lambda square: table.board.distance(here, square))
            return ("lift", table.board.names[furthest])
        pieces = list(dict.fromkeys(table.hands[turn.player] + _on_offer(table, turn)))
        action = self._move(state, pieces) or _hinder(table, turn, pieces)
        return _prepared(table, turn, action, pieces) if action else _share(table, turn)

    def _move(self, state: RunamiState, pieces: list[Piece]) -> Action | None:
        table, turn = state.table, state.turn
        here = table.figures[turn.figure]
        if turn.regrouped or here == table.board.safe:
            return None
        situation = state.turns, table.people[turn.side], len(table.obstacles)
        if situation != self.planned_for:
            self.planned_for = situation
            self._plan(table, turn)
        for piece in pieces:
            if piece.kind == "opening" and (
                action := _clear_the_way(table, turn, self.goal, self.effort[here], piece)
            ):
                return action
        return _advance(table, turn, self.effort, pieces)

    def _plan(self, table: RunamiTable, turn: Turn) -> None:
        here = table.figures[turn.figure]
        starts = (here, *moves.regroup_spaces(table, turn))
        for goal in self.goals(table, turn.figure):
            self.goal, self.effort = goal, routes.efforts(table, turn.side, goal, here)
            if any(self.effort[start] < UNREACHABLE for start in starts):
                return


class Rush(Skilled):
    """Plays like Skilled, but goes straight to safety and rescues only people on its way."""

    def goals(self, table: RunamiTable, figure: int) -> list[int]:
        return [table.board.safe]


class Outside(Skilled):
    """Plays like Skilled, but never enters the safe zone. It rescues for as long as it can."""

    def goals(self, table: RunamiTable, figure: int) -> list[int]:
        sites = [goal for goal in routes.goals(table, figure) if goal != table.board.safe]
        return sites or [table.figures[figure]]


def _on_offer(table: RunamiTable, turn: Turn) -> list[Piece]:
    """Returns the partner's pieces that may be taken."""
    hand = table.hands[turn.partner] if table.setup.teams else []
    return [piece for piece in hand if piece.name not in turn.given]


def _hinder(table: RunamiTable, turn: Turn, pieces: list[Piece]) -> Action | None:
    for piece in pieces:
        spare_sign = piece.kind == "sign" and "sign" in table.excess(turn.player)
        if (piece.kind == "hazard" or spare_sign) and (action := _block_rival(table, turn, piece)):
            return action
    return None


def _prepared(table: RunamiTable, turn: Turn, action: Action, pieces: list[Piece]) -> Action:
    """Returns the action, or what must come first: taking its piece, or spending a step chip."""
    hand = table.hands[turn.player]
    if (piece := table.setup.pieces.get(str(action[1]))) and piece not in hand:
        return ("take", piece.name)
    if action[0] in ("lay", "replace") and not turn.steps:
        tiles = sum(piece.kind == "tile" for piece in hand + _on_offer(table, turn))
        chips = (piece for piece in pieces if piece.kind == "steps")
        chip = min(chips, key=lambda chip: (max(chip.size - tiles, 0), -chip.size))
        return ("spend" if chip in hand else "take", chip.name)
    return action


def _share(table: RunamiTable, turn: Turn) -> Action:
    """Ends the turn, after handing the partner what would otherwise go back in a bag."""
    over = table.excess(turn.player) if table.setup.teams else []
    for piece in table.hands[turn.player]:
        if piece.kind in over and piece.name not in turn.taken:
            held = sum(p.size for p in table.hands[turn.partner] if p.kind == piece.kind)
            if held + piece.size <= table.setup.limits[piece.kind]:
                return ("give", piece.name)
    return moves.END


def _discard(table: RunamiTable, player: int) -> Action:
    hand, over = table.hands[player], table.excess(player)

    def worth(piece: Piece) -> tuple[int, int, int]:
        """Ranks a piece. Small chips are lowest, then tiles with few exits, copies, slow ones."""
        if piece.kind != "tile":
            return piece.size, 0, 0
        face = next(iter(piece.faces.values()))
        alike = sum(other.faces.keys() == piece.faces.keys() for other in hand)
        return face.exits.bit_count(), -alike, -face.minutes

    return ("discard", min((piece for piece in hand if piece.kind in over), key=worth).name)


_Option: TypeAlias = tuple[float, Action]  # the effort to the goal, and the move that starts it

_REGROUP: Final = 15  # it takes the whole turn's movement
_SIGN: Final = 8  # less than laying a tile: it needs no step


def _advance(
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
            exits = routes.effort_by_exit(table, turn.side, effort, to)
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
        exits = routes.effort_by_exit(table, turn.side, effort, here)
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


def _clear_the_way(
    table: RunamiTable, turn: Turn, goal: int, now: int, opening: Piece
) -> Action | None:
    """Opens a hazard or sign close by, if the goal is then nearer."""
    here = table.figures[turn.figure]
    for square in moves.removable(table):
        if table.board.distance(here, square) <= 2:
            cleared = table.copy()
            cleared.pick_up(square)
            if routes.efforts(cleared, turn.side, goal, here)[here] + WALK < now:
                return ("open", opening.name, table.board.names[square])
    return None


def _block_rival(table: RunamiTable, turn: Turn, piece: Piece) -> Action | None:
    """Puts a hazard, or a sign that points the wrong way, on the square that a rival needs next."""
    board, rival_side = table.board, 1 - turn.side
    options = []
    for figure in range(rival_side, len(table.figures), 2):
        start = table.figures[figure]
        underfoot = table.faces[start]
        if start in (board.coast, board.safe) or not underfoot:
            continue
        goal = routes.goals(table, figure)[0]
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
