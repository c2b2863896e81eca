"""One game, move by move. A game that goes wrong is kept up to the move where it did."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from kitpress.engine.audit import checked_step
from kitpress.engine.protocol import CHANCE, OVER, Action, Game, Outcome, State
from kitpress.engine.runner import RulesError, as_rules_error, offered, play, seat
from kitpress.engine.views import Scene


class Move(NamedTuple):
    action: Action
    mover: int
    turn: int  # 0 during set-up
    sentence: str


class Position(NamedTuple):
    scene: Scene | None
    sketch: str


@dataclass
class Story:
    game: Game
    moves: list[Move] = field(default_factory=list)
    outcome: Outcome | None = None  # None if the game was left unfinished, or went wrong
    fault: RulesError | None = None
    fault_move: int = 0  # counted from 1; one more than there are if no move was made

    def turns(self) -> list[range]:
        """Where each turn lies in `moves`. Any set-up comes first."""
        runs = groupby(range(len(self.moves)), lambda at: self.moves[at].turn)
        return [range(run[0], run[-1] + 1) for run in (list(run) for _, run in runs)]

    def positions(self, moves: range | None = None) -> list[Position]:
        """The table before the first of these moves, and after each of them."""
        moves = range(len(self.moves)) if moves is None else moves
        found: list[Position] = []
        with suppress(Exception) if self.fault else nullcontext():
            state = self.game.start()
            for at in range(moves.stop + 1):
                if at >= moves.start:
                    found.append(Position(state.scene(), state.sketch()))
                if at < moves.stop:
                    state.apply(self.moves[at].action)
        # After a crash there is only the last sound position to show.
        last = found[-1] if found else Position(None, "")
        return found + [last] * (len(moves) + 1 - len(found))


class _EnoughError(Exception):
    """The turns that were asked for have been played."""


def tell_played(game: Game, seed: int, bot: str) -> Story:
    """The game that bots play from this seed, with every check on."""
    seats, teller = seat(game, bot), _Teller(game)
    with teller.watching():
        if not play(game, seed, seats, teller.step).outcome:
            raise RulesError("unfinished-game", f"it had not ended after {game.max_moves:,} moves")
    return teller.story


def tell_saved(game: Game, actions: Sequence[Action]) -> Story:
    """The game that these actions make, with every check on."""
    teller = _Teller(game)
    with teller.watching():
        state = game.start()
        for action in actions:
            teller.step(state, action)
        if state.mover != OVER and not offered(state):
            raise RulesError("dead-end", "the game is not over, but no move can be made")
    return teller.story


def tell_opening(game: Game, seed: int, bot: str, turns: int) -> Story:
    """The first turns of a game between bots, played quickly and without checks."""
    seats, story = seat(game, bot), Story(game)

    def step(state: State, action: Action) -> None:
        if story.moves and story.moves[-1].turn > turns:
            raise _EnoughError
        story.moves.append(Move(action, state.mover, state.turns, state.describe(action)))
        state.apply(action)

    try:
        play(game, seed, seats, step)
    except _EnoughError:
        pass
    except Exception as error:
        story.fault, story.fault_move = as_rules_error(error), len(story.moves)
    _count_turns(story.moves)
    story.moves = [move for move in story.moves if move.turn <= turns]
    return story


def allows(state: State, action: Action) -> bool:
    """A person may give either answer to a question, whatever the bots' odds."""
    quiz = state.quiz() if state.mover == CHANCE else None
    return action in offered(state) or bool(quiz and action in (quiz.right, quiz.wrong))


def spelt(action: Action) -> str:
    return " ".join(map(str, action))


class _Teller:
    def __init__(self, game: Game) -> None:
        self.story = Story(game, fault_move=1)
        self._apply = checked_step(game)
        self._tally = game.tally()  # a simulation may have stopped in here

    def step(self, state: State, action: Action) -> None:
        story = self.story
        if not allows(state, action):
            if state.mover >= 0 and not offered(state):
                raise RulesError("dead-end", f"player {state.mover + 1} has no legal move")
            raise RulesError("illegal-move", f"the rules do not allow '{spelt(action)}' here")
        story.moves.append(Move(action, state.mover, state.turns, f"{spelt(action)}."))
        story.moves[-1] = story.moves[-1]._replace(sentence=state.describe(action))
        self._tally.before(state, action)
        self._apply(state, action)
        if state.mover == OVER:
            self._tally.finish(state)
            story.outcome = state.outcome()
        story.fault_move += 1

    @contextmanager
    def watching(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a plug-in is someone else's code, and may fail in any way
            self.story.fault = as_rules_error(error)
        else:
            self.story.fault_move = 0
        _count_turns(self.story.moves)


def _count_turns(moves: list[Move]) -> None:
    """The move of chance that opens the first turn, such as a roll, belongs to each turn it opens.

    Where the rules count no turns, one begins whenever another player decides.
    """
    first = next((at for at, move in enumerate(moves) if move.turn), None)
    if first is None:
        turn, player = 0, CHANCE
        for at, move in enumerate(moves):
            if move.mover not in (CHANCE, player):
                turn, player = turn + 1, move.mover
            moves[at] = move._replace(turn=turn)
    elif first:
        opener = (CHANCE, moves[first - 1].action[0])
        for at, (move, following) in enumerate(pairwise(moves[:])):
            if (move.mover, move.action[0]) == opener:
                moves[at] = move._replace(turn=following.turn)
