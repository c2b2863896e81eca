"""Plays one game. All randomness comes from here."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from itertools import accumulate
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import NamedTuple

from kitpress.diagnostics import Option, Span, fault, suggest
from kitpress.engine.protocol import CHANCE, OVER, Action, Bot, Chances, Game, Outcome, State


class RulesError(Exception):
    """The rules, or a bot, broke the protocol."""

    def __init__(self, code: str, problem: str) -> None:
        super().__init__(code, problem)
        self.code = code
        self.problem = problem

    def __str__(self) -> str:
        return self.problem


def as_rules_error(error: Exception) -> RulesError:
    """A crash is told with its place, which the plug-in's author needs."""
    if isinstance(error, RulesError):
        return error
    last = extract_tb(error.__traceback__)[-1:]
    place = "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in last)
    return RulesError("rules-crash", f"the rules stopped with {error!r}{place}")


class Record(NamedTuple):
    seed: int
    actions: list[Action]
    decisions: int  # the actions that players chose
    outcome: Outcome | None  # None if the game outran its own bound


def game_seed(seed: int, index: int) -> int:
    """Depends on nothing else, so that games can be shared among processes in any way."""
    return int.from_bytes(blake2b(f"{seed}/{index}".encode(), digest_size=6).digest())


def random_bot(rng: Random) -> Bot:
    fraction = rng.random

    def choose(state: State) -> Action:
        if not (actions := state.legal_actions()):
            raise RulesError("dead-end", f"player {state.mover + 1} has no legal move")
        return actions[int(fraction() * len(actions))]

    return choose


def seat(game: Game, bot: str) -> list[Callable[[Random], Bot]]:
    """Who plays each seat. Several names, as in `skilled,random`, are dealt round the table."""
    known = {**game.bots, "random": random_bot}
    names = [name.strip() for name in bot.split(",")]
    span = Span(Option("bot", bot))
    for name in names:
        if name not in known:
            raise fault(span, "unknown-bot", f"there is no bot '{name}'", suggest(name, known))
    if len(names) > game.players:
        message = f"this names {len(names)} bots for {game.players} players"
        raise fault(span, "bad-value", message, "name one bot, or one for each player")
    return [known[names[player % len(names)]] for player in range(game.players)]


def draw(chances: Chances, fraction: float) -> Action:
    actions, weights = chances
    totals = [*accumulate(weights)]
    if not totals or totals[-1] <= 0:
        raise RulesError("dead-end", "chance is to move, but nothing can happen")
    return actions[bisect(totals, fraction * totals[-1])]


def play(
    game: Game,
    seed: int,
    seats: Sequence[Callable[[Random], Bot]],
    step: Callable[[State, Action], None] | None = None,
) -> Record:
    """`step` applies each action in the state's place, to watch or to check the game."""
    # Two streams, so that a bot's own dice never change what is drawn.
    luck, whim = Random(2 * seed).random, Random(2 * seed + 1)
    bots = [make(whim) for make in seats]
    state = game.start()
    step = step or type(state).apply
    actions: list[Action] = []
    decisions = 0
    for _ in range(game.max_moves):
        mover = state.mover
        if mover == CHANCE:
            action = draw(state.chance_outcomes(), luck())
        elif mover == OVER:
            break
        else:
            action = bots[mover](state)
            decisions += 1
        step(state, action)
        actions.append(action)
    return Record(seed, actions, decisions, state.outcome() if state.mover == OVER else None)


def offered(state: State) -> list[Action]:
    """Every action that can come next, whoever moves."""
    if state.mover == CHANCE:
        return [action for action, weight in zip(*state.chance_outcomes(), strict=True) if weight]
    return [] if state.mover == OVER else list(state.legal_actions())


def replay(game: Game, actions: Iterable[Sequence[str | int]]) -> State:
    """The state after these actions, which may have come back from JSON as lists."""
    state = game.start()
    for number, action in enumerate(map(tuple, actions), 1):
        if action not in offered(state):
            raise RulesError("illegal-move", f"move {number}, {action}, is not legal")
        state.apply(action)
    return state
