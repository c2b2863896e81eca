"""Plays one game with every check on."""

from collections.abc import Callable, Iterator

from kitpress.engine.protocol import CHANCE, Action, Game, State
from kitpress.engine.runner import Record, RulesError, offered, play, seat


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


def _miscounts(state: State, supply: dict[str, int]) -> Iterator[str]:
    if (census := state.census()) == supply:
        return
    for name in sorted({*supply, *census}):
        found, printed = census.get(name, 0), supply.get(name, 0)
        if found != printed:
            yield f"the game holds {found} of {name}, but the kit prints {printed}"
