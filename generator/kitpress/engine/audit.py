"""Plays games with every check on."""

from collections.abc import Iterator, Mapping
from itertools import repeat

from kitpress.diagnostics import Report, Span
from kitpress.engine import runner
from kitpress.engine.protocol import (
    CHANCE,
    Action,
    Game,
    Standing,
    State,
    Tally,
    dotted,
    in_one_spelling,
)
from kitpress.engine.runner import Record, RulesError


def trial(game: Game, span: Span, report: Report, games: int = 6) -> None:
    """Plays a few games, with each bot in turn, and reports the first that goes wrong."""
    bots = [*game.bots, "random"]
    for number in range(1, games + 1):
        bot = bots[(number - 1) % len(bots)]
        try:
            record = audited(game, runner.game_seed(0, number - 1), bot)
            if number == 1:  # scenes are slow, and one game is enough to find a mistake in them
                check_views(game, record)
        except Exception as error:
            report.extend(runner.game_failure(error, span, 0, number, bot).diagnostics)
            return


def audited(game: Game, seed: int, bot: str, step: runner.Step | None = None) -> Record:
    """Plays one game to its end. Raises RulesError at the first thing that is wrong."""
    record = runner.play(game, seed, runner.seat(game, bot), step or checked_step(game))
    if record.outcome is None:
        raise RulesError("unfinished-game", f"it had not ended after {game.max_moves:,} moves")
    return record


def checked_step(game: Game) -> runner.Step:
    """Returns a function that applies an action, and raises RulesError if a rule is broken."""
    supply = {name: count for name, count in game.supply.items() if count}

    def step(state: State, action: Action) -> None:
        if state.mover != CHANCE:
            runner.require_allowed(state, action)
        state.apply(action)
        if broken := [*_miscounts(state, supply), *state.invariants()]:
            raise RulesError("broken-invariant", f"after {action}, {'; '.join(broken)}")

    return step


def check_views(game: Game, record: Record) -> None:
    """Plays a finished game again, and checks the optional parts of the protocol."""
    if game.default_bot not in (*game.bots, "random"):
        raise RulesError("unknown-bot", f"the default bot '{game.default_bot}' is not in Game.bots")
    if len(game.seat_names) not in (0, game.players):
        problem = f"Game.seat_names has {len(game.seat_names)} names for {game.players} players"
        raise RulesError("bad-names", problem)
    state, tally = game.start(), game.tally()
    _check_scene(state)
    for action in record.actions:
        tally.before(state, action)
        state.apply(action)
        _check_scene(state)
    tally.finish(state)
    check_tally(game, tally)


def check_tally(game: Game, tally: Tally) -> None:
    """Checks that the game lists each name in the tally. Any other name would be ignored."""
    for name, reading in tally.measures.items():
        if name not in game.measures:
            raise RulesError("bad-tally", f"'{name}' is measured, but is not in Game.measures")
        if not isinstance(reading, tuple) or len(reading) != 2:
            wanted = "a total and its number of cases, such as (3, 1)"
            raise RulesError("bad-tally", f"the measure '{name}' is {reading!r}, and not {wanted}")
    for name in {*map(dotted, tally.needs)} - {*map(dotted, game.stock)}:
        raise RulesError("bad-tally", f"'{name}' is needed, but is not in Game.stock")


def _check_scene(state: State) -> None:
    if (scene := state.scene()) and not all(map(isinstance, scene.pieces, repeat(Standing))):
        raise RulesError("bad-scene", "each piece of a scene must be a Standing")


def _miscounts(state: State, supply: Mapping[str, int]) -> Iterator[str]:
    if (census := state.census()) == supply:
        return
    census, supply = in_one_spelling(census), in_one_spelling(supply)
    for name in sorted({*supply, *census}):
        found, printed = census.get(name, 0), supply.get(name, 0)
        if found != printed:
            yield f"the game holds {found} of {name}, but the kit prints {printed}"
