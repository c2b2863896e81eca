"""Players that plan a new route each turn. They see only what people at the table would see."""

from random import Random

from kitpress.engine import Action
from kitpress.games.runami import moves, tactics
from kitpress.games.runami.pieces import Piece
from kitpress.games.runami.routes import UNREACHABLE, efforts, goals
from kitpress.games.runami.state import RunamiState
from kitpress.games.runami.table import RunamiTable, Turn


class Skilled:
    """Rescues until its lead is safe, blocks its rivals, and shares pieces with its partner."""

    def __init__(self, rng: Random) -> None:
        self.planned_for: object = None
        self.goal = 0
        self.effort: list[int] = []

    def goals(self, table: RunamiTable, figure: int) -> list[int]:
        return goals(table, figure)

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
                action := tactics.clear_the_way(table, turn, self.goal, self.effort[here], piece)
            ):
                return action
        return tactics.advance(table, turn, self.effort, pieces)

    def _plan(self, table: RunamiTable, turn: Turn) -> None:
        here = table.figures[turn.figure]
        starts = (here, *moves.regroup_spaces(table, turn))
        for goal in self.goals(table, turn.figure):
            self.goal, self.effort = goal, efforts(table, turn.side, goal, here)
            if any(self.effort[start] < UNREACHABLE for start in starts):
                return


class Rush(Skilled):
    """Plays like Skilled, but goes straight to safety and rescues only people on its way."""

    def goals(self, table: RunamiTable, figure: int) -> list[int]:
        return [table.board.safe]


def _on_offer(table: RunamiTable, turn: Turn) -> list[Piece]:
    """Returns the partner's pieces that may be taken."""
    hand = table.hands[turn.partner] if table.setup.teams else []
    return [piece for piece in hand if piece.name not in turn.given]


def _hinder(table: RunamiTable, turn: Turn, pieces: list[Piece]) -> Action | None:
    for piece in pieces:
        spare_sign = piece.kind == "sign" and "sign" in table.excess(turn.player)
        if (piece.kind == "hazard" or spare_sign) and (
            action := tactics.hinder(table, turn, piece)
        ):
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
