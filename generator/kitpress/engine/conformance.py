"""The test that every game must pass. Call `check_conformance` from a plug-in's own tests."""

import json
import pickle
from random import Random

from kitpress.engine.audit import audited, check_views
from kitpress.engine.protocol import CHANCE, OVER, Game, State
from kitpress.engine.runner import Record, RulesError, game_seed, offered, play, replay, seat

__all__ = ["check_conformance"]

_STRAY_MOVES = 4


def check_conformance(game: Game, games: int = 2) -> None:
    """Plays this many games with each bot. Raises AssertionError at the first mistake."""
    for bot in ["random", *game.bots]:
        for index in range(games):
            seed = game_seed(0, index)
            try:
                record = audited(game, seed, bot)
                _check_outcome(game, record)
                check_views(game, record)
                _check_replay(game, record, bot)
                _check_copies(game, record, _views(game, record))
            except RulesError as error:
                message = f"{error.code}: {error} ({bot} bots, game seed {seed})"
                raise AssertionError(message) from error


def _require(holds: object, code: str, problem: str) -> None:
    if not holds:
        raise RulesError(code, problem)


def _check_outcome(game: Game, record: Record) -> None:
    wins = record.outcome.wins if record.outcome else ()
    valid = len(wins) == game.players and all(0 <= win <= 1 for win in wins)
    _require(valid, "bad-outcome", f"{wins} is not a share from 0 to 1 for each player")


def _check_replay(game: Game, record: Record, bot: str) -> None:
    """Checks that another process would get the same game from the seed, or from the actions."""
    try:
        unpickled = pickle.loads(pickle.dumps(game))
        saved = json.loads(json.dumps(record.actions))
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise RulesError("not-plain-data", str(error)) from error
    for version in (game, unpickled):
        again = play(version, record.seed, seat(version, bot))
        _require(again == record, "replay-differs", "the same seed gave another game")
    end = replay(unpickled, saved)
    same = end.mover == OVER and end.outcome() == record.outcome
    _require(same, "replay-differs", "the same actions gave another outcome")


def _views(game: Game, record: Record) -> list[object]:
    """Returns what can be seen of the state before each action, and at the end."""
    state, views = game.start(), []
    for action in record.actions:
        actions = offered(state)
        _require(CHANCE <= state.mover < game.players, "bad-mover", f"{state.mover} is no player")
        _require(len(set(actions)) == len(actions), "repeated-move", "an action is offered twice")
        _require(state.describe(action).strip(), "undescribed-move", f"{action} has no words")
        views.append(_view(state))
        state.apply(action)
    return [*views, _view(state)]


def _view(state: State) -> object:
    if state.mover == OVER:
        return state.outcome(), dict(state.census())
    weights = list(state.chance_outcomes()[1]) if state.mover == CHANCE else None
    return state.mover, offered(state), weights, dict(state.census())


def _check_copies(game: Game, record: Record, views: list[object]) -> None:
    """Checks that random moves in a copy do not change the original, and the other way round."""
    rng = Random(record.seed)
    state = game.start()
    for number, action in enumerate(record.actions):
        stray = state.copy()
        if number % 2:
            state, stray = stray, state
        for _ in range(_STRAY_MOVES):
            if actions := offered(stray):
                stray.apply(rng.choice(actions))
        problem = f"at move {number + 1}, a copy is incomplete or shares data with its original"
        _require(_view(state) == views[number], "bad-copy", problem)
        state.apply(action)
    _require(_view(state) == views[-1], "bad-copy", "a game played through copies ends differently")
