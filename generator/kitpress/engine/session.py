"""A game that people play with bots. They can undo moves, save the game and resume it.

The seed and the people's moves decide all that happens. Each kind of chance has its own random
numbers, so the fifth roll of the die is the same whatever was chosen or drawn before it.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final

from kitpress.engine.protocol import CHANCE, OVER, Action, Game, Quiz
from kitpress.engine.runner import RulesError, draw, offered, require_allowed, seat
from kitpress.engine.story import Move

PERSON: Final = "you"


class Session:
    def __init__(self, game: Game, seed: int, seats: Sequence[str]) -> None:
        self.game = game
        self.seed = seed
        self.seats = tuple(seats)
        self.restore(())

    def restore(self, actions: Sequence[Action]) -> None:
        """Starts again and makes these moves. Raises RulesError at one that is not allowed."""
        self.state = self.game.start()
        self.actions: list[Action] = []
        self._chosen: list[int] = []  # where people's own moves are among the actions
        self._draws: Counter[str | int] = Counter()
        self._bots = {
            player: seat(self.game, name)[0](Random(f"{self.seed}/player/{player}"))
            for player, name in enumerate(self.seats)
            if name != PERSON
        }
        for action in actions:
            if self.state.mover != OVER and not self.waits:
                self.next_action()  # bots remember what they planned, and luck is used up
            self.make(action)

    @property
    def quiz(self) -> Quiz | None:
        return self.state.quiz() if self.state.mover == CHANCE else None

    @property
    def waits(self) -> bool:
        """Whether a person has a question to answer, or a move to make."""
        if quiz := self.quiz:
            return self.seats[quiz.player] == PERSON
        mover = self.state.mover
        if mover < 0 or self.seats[mover] != PERSON:
            return False
        actions = offered(self.state)
        return len(actions) > 1 or any(action in self.game.waits_for for action in actions)

    def next_action(self) -> Action:
        """Returns the move of chance or a bot, or a person's only move. Call it once per move."""
        state = self.state
        if len(self.actions) >= self.game.max_moves:
            raise RulesError("unfinished-game", f"it has not ended in {len(self.actions):,} moves")
        if not (actions := offered(state)):
            raise RulesError("dead-end", "the game is not over, but no move can be made")
        if state.mover == CHANCE:
            verb = actions[0][0]
            self._draws[verb] += 1
            luck = Random(f"{self.seed}/{verb}/{self._draws[verb]}")
            return draw(state.chance_outcomes(), luck.random())
        return self._bots[state.mover](state) if state.mover in self._bots else actions[0]

    def make(self, action: Action) -> Move:
        state = self.state
        require_allowed(state, action)
        told = state.describe(action), state.commentary(action)
        move = Move(action, state.mover, state.turns, *told)
        if self.waits:
            self._chosen.append(len(self.actions))
        self.actions.append(action)
        state.apply(action)
        return move

    def undo(self) -> str | None:
        """Goes back to before a person's last move or answer, and returns its sentence."""
        if not self._chosen:
            return None
        *kept, undone = self.actions[: self._chosen[-1] + 1]
        try:
            self.restore(kept)
        finally:
            self.actions = kept  # even after Ctrl-C, these are what is saved
        return self.state.describe(undone)

    def hint(self) -> Action:
        """Returns what the game's default bot would do now."""
        make = seat(self.game, self.game.default_bot)[0]
        return make(Random(f"{self.seed}/hint/{len(self.actions)}"))(self.state.copy())
