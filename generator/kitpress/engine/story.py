"""One game, move by move. A game that goes wrong is kept up to the move where it did."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise, starmap
from typing import NamedTuple

from kitpress.engine import runner
from kitpress.engine.audit import audited, checked_step
from kitpress.engine.protocol import CHANCE, OVER, Action, Commentary, Game, Outcome, Scene, State
from kitpress.engine.runner import RulesError, action_text, as_rules_error, game_seed, offered

# Every build searches for its worked examples, so the search is kept short.
MOST_GAMES = 20
MOST_TURNS = 12


class Move(NamedTuple):
    action: Action
    mover: int
    turn: int  # 0 during set-up
    sentence: str
    commentary: Commentary = Commentary()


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
        """Returns where each turn lies in `moves`. Any set-up comes first."""
        runs = groupby(range(len(self.moves)), lambda at: self.moves[at].turn)
        return [range(run[0], run[-1] + 1) for run in (list(run) for _, run in runs)]

    def positions(self, moves: range | None = None) -> list[Position]:
        """Returns the position before the first of these moves, and after each of them."""
        moves = range(len(self.moves)) if moves is None else moves
        found: list[Position] = []
        with suppress(Exception) if self.fault else nullcontext():
            state = self.game.start()
            for at in range(moves.stop + 1):
                if at >= moves.start:
                    found.append(Position(state.scene(), state.sketch()))
                if at < moves.stop:
                    state.apply(self.moves[at].action)
        # After a crash, the last good position is repeated.
        last = found[-1] if found else Position(None, "")
        return found + [last] * (len(moves) + 1 - len(found))


class _EnoughError(Exception):
    """The turns that were asked for have been played."""


def record_played(game: Game, seed: int, bot: str) -> Story:
    """Records the game that bots play from this seed, with every check on."""
    runner.seat(game, bot)  # an unknown bot is the user's mistake, and not part of the story
    recorder = _Recorder(game)
    with recorder.watching():
        audited(game, seed, bot, recorder.step)
    return recorder.story


def record_saved(game: Game, actions: Sequence[Action]) -> Story:
    """Records the game that these actions make, with every check on."""
    recorder = _Recorder(game)
    with recorder.watching():
        state = game.start()
        for action in actions:
            recorder.step(state, action)
        if state.mover != OVER and not offered(state):
            raise RulesError("dead-end", "the game is not over, but no move can be made")
    return recorder.story


def record_opening(game: Game, seed: int, bot: str, turns: int) -> Story:
    """Records the first turns of a game between bots, played quickly and without checks."""
    seats, story = runner.seat(game, bot), Story(game)

    def step(state: State, action: Action) -> None:
        if story.moves and story.moves[-1].turn > turns:
            raise _EnoughError
        story.moves.append(Move(action, state.mover, state.turns, state.describe(action)))
        state.apply(action)

    try:
        runner.play(game, seed, seats, step)
    except _EnoughError:
        pass
    except Exception as error:
        story.fault, story.fault_move = as_rules_error(error), len(story.moves)
    _count_turns(story.moves)
    story.moves = [move for move in story.moves if move.turn <= turns]
    return story


class Example(NamedTuple):
    """The moves that a worked example shows."""

    story: Story
    panels: list[range]  # the moves that each picture comes after


def example_of_turns(game: Game, seed: int, bot: str, turns: Sequence[int]) -> Example | None:
    """Returns these turns of the seed's first game, or None if it ends before them."""
    story = record_opening(game, game_seed(seed, 0), bot, max(turns))
    played = {story.moves[turn.start].turn: turn for turn in story.turns()}
    if story.fault or not all(turn in played for turn in turns):
        return None
    return Example(story, [played[turn] for turn in turns])


def example_of_moves(
    game: Game, seed: int, bot: str, panels: Sequence[Sequence[str]]
) -> Example | None:
    """Finds these moves, one after another. Each is a verb, then any words of its sentence."""
    wanted = [move for panel in panels for move in panel]
    for index in range(MOST_GAMES):
        story = record_opening(game, game_seed(seed, index), bot, MOST_TURNS)
        for start in range(0 if story.fault else len(story.moves) - len(wanted) + 1):
            if all(map(_matches, story.moves[start : start + len(wanted)], wanted)):
                edges = accumulate(map(len, panels), initial=start)
                return Example(story, list(starmap(range, pairwise(edges))))
    return None


def _matches(move: Move, pattern: str) -> bool:
    verb, *words = pattern.casefold().split()
    sentence = move.sentence.casefold()
    return verb == str(move.action[0]).casefold() and all(word in sentence for word in words)


class _Recorder:
    def __init__(self, game: Game) -> None:
        self.story = Story(game, fault_move=1)
        self._apply = checked_step(game)
        self._tally = game.tally()  # a simulation may have stopped in here

    def step(self, state: State, action: Action) -> None:
        story = self.story
        runner.require_allowed(state, action)
        # The move is kept even if `describe` crashes.
        story.moves.append(Move(action, state.mover, state.turns, f"{action_text(action)}."))
        story.moves[-1] = story.moves[-1]._replace(sentence=state.describe(action))
        story.moves[-1] = story.moves[-1]._replace(commentary=state.commentary(action))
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
    """Gives each move its turn. A roll or draw that opens a turn belongs to that turn.

    If the rules do not count turns, a new turn begins whenever another player decides.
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
