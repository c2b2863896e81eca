"""Plays one game with every check on."""

from collections.abc import Callable, Iterator

from kitpress.engine.protocol import CHANCE, Action, Game, State
from kitpress.engine.runner import Record, RulesError, offered, play, seat
from kitpress.engine.views import Tally


def audited(game: Game, seed: int, bot: str) -> Record:
    """The finished game. Raises RulesError at the first thing wrong with it."""
    record = play(game, seed, seat(game, bot), checked_step(game))
    if record.outcome is None:
        raise RulesError("unfinished-game", f"it had not ended after {game.max_moves:,} moves")
    return record


def checked_step(game: Game) -> Callable[[State, Action], None]:
    """Applies an action, and raises RulesError if it, or what it leads to, is not sound."""
    supply = {name: count for name, count in game.supply.items() if count}

    def step(state: State, action: Action) -> None:
        if state.mover != CHANCE and action not in (legal := offered(state)):
            if not legal:
                raise RulesError("dead-end", f"player {state.mover + 1} has no legal move")
            raise RulesError("illegal-move", f"the bot chose {action}, which is not legal")
        state.apply(action)
        if broken := [*_miscounts(state, supply), *state.invariants()]:
            raise RulesError("broken-invariant", f"after {action}, {'; '.join(broken)}")

    return step


def check_views(game: Game, record: Record) -> None:
    """Plays a finished game again, with all that pictures and playtests ask of the rules."""
    state, tally = game.start(), game.tally()
    _check_scene(state)
    for action in record.actions:
        tally.before(state, action)
        state.apply(action)
        _check_scene(state)
    tally.finish(state)
    check_tally(game, tally)


def check_tally(game: Game, tally: Tally) -> None:
    """A name that the game does not list would be dropped in silence."""
    for name, reading in tally.measures.items():
        if name not in game.measures:
            raise RulesError("bad-tally", f"'{name}' is measured, but is not in Game.measures")
        if not isinstance(reading, tuple) or len(reading) != 2:
            wanted = "a total and its number of cases, such as (3, 1)"
            raise RulesError("bad-tally", f"the measure '{name}' is {reading!r}, and not {wanted}")
    for name in tally.needs.keys() - game.stock.keys():
        raise RulesError("bad-tally", f"'{name}' is needed, but is not in Game.stock")


def _check_scene(state: State) -> None:
    scene = state.scene()
    for name in {scene.board, *(one.piece for one in scene.pieces)} if scene else ():
        if "." in name:
            problem = f"a scene shows '{name}', which it must spell '{name.replace('.', '/')}'"
            raise RulesError("bad-scene", problem)


def _miscounts(state: State, supply: dict[str, int]) -> Iterator[str]:
    if (census := state.census()) == supply:
        return
    for name in sorted({*supply, *census}):
        found, printed = census.get(name, 0), supply.get(name, 0)
        if found != printed:
            yield f"the game holds {found} of {name}, but the kit prints {printed}"
