"""A game in progress: set-up, then question, answer, draws, play and discards, to the end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import Final, Literal, Self, TypeAlias

from kitpress.engine import CHANCE, OVER, Action, Chances, Commentary, Outcome, Quiz, Scene, State
from kitpress.engine.translatable import say
from kitpress.games.runami import moves, views
from kitpress.games.runami.setup import Setup
from kitpress.games.runami.table import ACTION_BAG, RunamiTable, Turn
from kitpress.games.runami.village import Village

Phase: TypeAlias = Literal[
    "toss", "build", "ask", "answer", "draw", "lift", "play", "discard", "over"
]

_ANSWERS: Final = (("answer", "right"), ("answer", "wrong"))
_TOSSES: Final[Sequence[Action]] = (("toss", "first"), ("toss", "second"))
_EXPLAINED: Final[dict[str | int, str]] = {
    "block": say("Nobody can enter that square until it is cleared."),
    "point": say("A figure can leave that square only the way that the sign points."),
    "spend": say("Each step lays one tile."),
}


class RunamiState(State):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.table = RunamiTable(setup)
        self.turn = self._turn_of(0)
        self.phase: Phase = "toss" if setup.toss else "build"
        self.first_rate = 0  # the side that has the first of the rates of right answers
        self.mover = CHANCE
        self.turns = 0
        self.missed = False  # whether any answer has been wrong
        self.bag = 0  # the bag of the next draw
        self.finisher: int | None = None  # the side that ended the game

    def copy(self) -> Self:
        other = copy(self)
        other.table, other.turn = self.table.copy(), copy(self.turn)
        return other

    def legal_actions(self) -> Sequence[Action]:
        if self.phase == "play":
            return moves.turn_actions(self.table, self.turn)
        if self.phase == "discard":
            return moves.discard_actions(self.table, self.mover)
        return moves.lift_actions(self.table, self.turn.side) if self.phase == "lift" else ()

    def chance_outcomes(self) -> Chances:
        if self.phase == "draw":
            return self.setup.draws[self.bag], self.table.bags[self.bag].values()
        if self.phase == "ask":
            return self.setup.asks, self.table.deck.values()
        if self.phase == "answer":
            return _ANSWERS, self.setup.answer_odds[self.turn.side != self.first_rate]
        if self.phase == "toss":
            return _TOSSES, (1, 1)
        sites = moves.building_actions(self.table)
        return sites, [1] * len(sites)

    def apply(self, action: Action) -> None:
        table, turn, verb = self.table, self.turn, action[0]
        if effect := moves.EFFECTS.get(verb):
            effect(table, turn, *action[1:])
            if table.figures[turn.figure] == table.board.safe and table.is_safe(turn.side):
                self._finish(turn.side)
        elif verb == "draw":
            self._draw(str(action[1]))
        elif verb == "ask":
            self._ask(str(action[1]))
        elif verb == "answer":
            self._answer(action[1] == "right")
        elif verb == "end":
            self._discard_or_pass_on()
        elif verb == "discard":
            moves.discard(table, self.mover, str(action[1]))
            self._discard_or_pass_on()
        elif verb == "build":
            self._build(str(action[1]), str(action[2]))
        elif verb == "toss":
            self.phase, self.first_rate = "build", _TOSSES.index(action)
        else:
            self._lift(str(action[1]) if verb == "lift" else None)

    def _build(self, building: str, square: str) -> None:
        table, piece = self.table, self.setup.pieces[building]
        table.unbuilt.remove(piece)
        table.put(table.board.spaces[square], piece.faces["occupied"])
        if len(table.sites) == self.setup.sites:
            self.phase = "ask"

    def _turn_of(self, player: int) -> Turn:
        return Turn(player, player % 2, player % self.setup.figures, self.setup.walks)

    def _ask(self, question: str) -> None:
        self.table.deck[question] -= 1
        self.table.used.append(question)
        self.turns += 1
        self.phase = "answer"

    def reward(self) -> tuple[int, int]:
        """Returns the number of tiles and of action pieces for a right answer to this question."""
        card = self.setup.cards[self.table.used[-1]]
        behind = self.turns == 2 and not self.missed
        head_start = self.setup.numbers.head_start_tiles if behind else 0
        return card.tiles + head_start, card.actions

    def _answer(self, right: bool) -> None:
        if right:
            self.turn.tile_draws, self.turn.action_draws = self.reward()
            self._draw_or_play()
        else:
            self.missed = True
            self.table.minutes[self.turn.side] += self.setup.numbers.wrong_answer_minutes
            self._pass_on()

    def _draw(self, name: str) -> None:
        self.table.bags[self.bag][name] -= 1
        self.table.hands[self.turn.player].append(self.setup.pieces[name])
        if self.bag == ACTION_BAG:
            self.turn.action_draws -= 1
        else:
            self.turn.tile_draws -= 1
        self._draw_or_play()

    def _lift(self, square: str | None) -> None:
        if square:
            tile = self.table.pick_up(self.table.board.spaces[square])
            self.table.hands[self.turn.player].append(tile)
        self.turn.tile_draws -= 1
        self._draw_or_play()

    def _draw_or_play(self) -> None:
        turn, bags = self.turn, self.table.bags
        if turn.tile_draws and any(bags[turn.side].values()):
            self.phase, self.mover, self.bag = "draw", CHANCE, turn.side
        elif turn.action_draws and any(bags[ACTION_BAG].values()):
            self.phase, self.mover, self.bag = "draw", CHANCE, ACTION_BAG
        elif turn.tile_draws and moves.liftable(self.table, turn.side):
            self.phase, self.mover = "lift", turn.player
        else:
            self.phase, self.mover = "play", turn.player

    def _discard_or_pass_on(self) -> None:
        turn = self.turn
        if self.table.excess(turn.player):
            self.phase, self.mover = "discard", turn.player
        elif turn.given and self.table.excess(turn.partner):
            self.phase, self.mover = "discard", turn.partner
        else:
            self._pass_on()

    def _pass_on(self) -> None:
        setup, table = self.setup, self.table
        if self.turns >= setup.question_limit:
            self._finish(None)
            return
        if len(table.used) == setup.deck_size:
            table.deck, table.used = dict(setup.deck), []
        self.turn = self._turn_of((self.turn.player + 1) % setup.players)
        self.phase, self.mover = "ask", CHANCE

    def _finish(self, finisher: int | None) -> None:
        """Every figure still outside makes its final run."""
        for side in (0, 1):
            self.table.minutes[side] += self.table.final_run(side)
        self.phase, self.mover, self.finisher = "over", OVER, finisher

    def outcome(self) -> Outcome:
        table = self.table
        first, second = (
            (table.score(side), -table.minutes[side], side == self.finisher) for side in (0, 1)
        )
        win = 0.5 if first == second else float(first > second)
        ending = "wave" if self.finisher is None else "safe zone"
        return Outcome((win, 1 - win) * (self.setup.players // 2), ending, self.turns)

    def describe(self, action: Action) -> str:
        player = self.turn.player if self.mover == CHANCE else self.mover
        return views.narrate(self.table, player, action)

    def commentary(self, action: Action) -> Commentary:
        if action[0] == "ask":
            return Commentary(cards=(str(action[1]),))
        after = self.copy()
        after.apply(action)
        told = []
        if action[0] in _EXPLAINED:
            told.append(_EXPLAINED[action[0]])
        if action == _ANSWERS[1]:
            told.append(say("A wrong answer ends the turn."))
        if after.mover == OVER:
            told.append(views.ending(after.table, after.finisher))
        return Commentary(tuple(told))

    def census(self) -> dict[str, int]:
        return _census(self.table)

    def invariants(self) -> Iterator[str]:
        return _broken_rules(self.table, self.turn, between_turns=self.phase == "ask")

    def scene(self) -> Scene:
        return views.scene(self.table)

    def sketch(self) -> str:
        return views.sketch(self.table)

    def quiz(self) -> Quiz | None:
        if self.phase != "answer":
            return None
        return Quiz(self.turn.player, self.table.used[-1], *_ANSWERS)


def _census(table: RunamiTable) -> dict[str, int]:
    counts = Counter(table.deck | table.bags[0] | table.bags[1] | table.bags[2])
    loose = [piece.name for pile in (*table.hands, table.unbuilt) for piece in pile]
    laid = [face.piece for face in filter(None, table.faces[: table.board.coast])]
    counts.update(table.used + loose + laid)
    return counts


@lru_cache(maxsize=8)  # most moves leave these squares as they were
def _touching(village: Village, *squares: int) -> list[int]:
    """Returns the first of each two that touch. Two buildings with their own squares may."""
    around, fixed = village.board.around, set(village.fixed.values())
    return [
        at for at in squares if any(n in squares and {at, n} - fixed for n in around[at] if n > at)
    ]


def _broken_rules(table: RunamiTable, turn: Turn, between_turns: bool) -> Iterator[str]:
    setup, board, faces = table.setup, table.board, table.faces
    if min(turn.steps, turn.walks, turn.tile_draws, turn.action_draws) < 0:
        yield "the player has used more steps, walks or draws than they had"
    if min(map(min, map(dict.values, (table.deck, *table.bags)))) < 0:
        yield "a piece was drawn that was not there"
    for figure, space in enumerate(table.figures):
        face = faces[space]
        if (
            not face
            or face.kind == "hazard"
            or face.side == moves.closed_surface(table, figure % 2)
        ):
            yield f"a figure stands on {board.names[space]}, where it may not be"
    for squares, what in ((table.obstacles, "hazards or signs"), (table.sites, "buildings")):
        for square in _touching(setup.village, *squares):
            yield f"two {what} touch at {board.names[square]}"
    for square in board.blocked:
        if faces[square]:
            yield f"a piece lies on {board.names[square]}, which is blocked"
    rescued = sum(
        setup.pieces[face.piece].faces["occupied"].people - face.people
        for site in table.sites
        if (face := faces[site])
    )
    if sum(table.people) != setup.numbers.start_people * setup.players + rescued:
        yield "the sides' people are not those they began with and those they rescued"
    if between_turns and any(map(table.excess, range(setup.players))):
        yield "a player has kept more pieces than the limits allow"
