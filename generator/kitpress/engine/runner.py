"""Plays one game. All randomness comes from here."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from itertools import accumulate
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import NamedTuple, TypeAlias

from kitpress.diagnostics import InputError, Option, Run, Span, fault, suggest
from kitpress.engine.protocol import CHANCE, OVER, Action, Bot, Chances, Game, Outcome, State

BotMaker: TypeAlias = Callable[[Random], Bot]
Step: TypeAlias = Callable[[State, Action], None]  # applies an action


class RulesError(Exception):
    """The rules, or a bot, broke the protocol."""

    def __init__(self, code: str, problem: str) -> None:
        super().__init__(code, problem)
        self.code = code
        self.problem = problem

    def __str__(self) -> str:
        return self.problem


def as_rules_error(error: Exception) -> RulesError:
    """Returns any error as a RulesError. A crash gets its file and line, for the rules' author."""
    if isinstance(error, RulesError):
        return error
    last = extract_tb(error.__traceback__)[-1:]
    place = "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in last)
    return RulesError("rules-crash", f"the rules stopped with {error!r}{place}")


def game_failure(error: Exception, span: Span, seed: int, number: int, bot: str) -> InputError:
    """Returns the error for game `number` of a run, with the way to see that game again."""
    error = as_rules_error(error)
    players = f"{bot} bots (game seed {game_seed(seed, number - 1)})"
    options = Option("seed", seed), Option("game", number), Option("bot", bot)
    hint = Run("replay", "KIT", options, "to see its moves")
    return fault(span, error.code, f"a game between {players} went wrong: {error}", hint)


class Record(NamedTuple):
    seed: int
    actions: list[Action]
    decisions: int  # the actions that players chose
    outcome: Outcome | None  # None if the game did not end within its `max_moves`


def game_seed(seed: int, index: int) -> int:
    """Returns the seed of one game of a run. It is the same whichever process plays the game."""
    return int.from_bytes(blake2b(f"{seed}/{index}".encode(), digest_size=6).digest())


def random_bot(rng: Random) -> Bot:
    fraction = rng.random

    def choose(state: State) -> Action:
        if not (actions := state.legal_actions()):
            raise RulesError("dead-end", f"player {state.mover + 1} has no legal move")
        return actions[int(fraction() * len(actions))]

    return choose


def deal_seats(game: Game, names: str, span: Span, others: Sequence[str] = ()) -> tuple[str, ...]:
    """Returns who plays each seat. Names such as `skilled,random` repeat round the table.

    Raises InputError for a name that is neither a bot nor one of `others`.
    """
    given, known = [name.strip() for name in names.split(",")], [*others, *game.bots, "random"]
    for name in given:
        if name not in known:
            raise fault(span, "unknown-bot", f"there is no bot '{name}'", suggest(name, known))
    if len(given) > game.players:
        message = f"this names {len(given)} players, but the game has {game.players}"
        raise fault(span, "bad-value", message, "give one name, or one for each player")
    return tuple(given[player % len(given)] for player in range(game.players))


def seat(game: Game, bot: str) -> list[BotMaker]:
    """Returns the function that makes the bot for each seat."""
    makers = {**game.bots, "random": random_bot}
    return [makers[name] for name in deal_seats(game, bot, Span(Option("bot", bot)))]


def draw(chances: Chances, fraction: float) -> Action:
    actions, weights = chances
    totals = [*accumulate(weights)]
    if not totals or totals[-1] <= 0:
        raise RulesError("dead-end", "chance is to move, but nothing can happen")
    return actions[bisect(totals, fraction * totals[-1])]


def play(game: Game, seed: int, seats: Sequence[BotMaker], step: Step | None = None) -> Record:
    """Plays one game. If `step` is given, it applies each action, and can watch or check it."""
    # Bots have their own random numbers, so that their choices never change what is drawn.
    luck, bot_rng = Random(2 * seed).random, Random(2 * seed + 1)
    bots = [make(bot_rng) for make in seats]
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
    """Returns every action that can come next, whoever moves."""
    if state.mover == CHANCE:
        return [action for action, weight in zip(*state.chance_outcomes(), strict=True) if weight]
    return [] if state.mover == OVER else list(state.legal_actions())


def require_allowed(state: State, action: Action) -> None:
    """Raises RulesError unless the action may come next. A question allows both of its answers."""
    actions, quiz = offered(state), state.quiz() if state.mover == CHANCE else None
    if action in actions or (quiz and action in (quiz.right, quiz.wrong)):
        return
    if state.mover >= 0 and not actions:
        raise RulesError("dead-end", f"player {state.mover + 1} has no legal move")
    raise RulesError("illegal-move", f"the rules do not allow '{action_text(action)}' here")


def action_text(action: Action) -> str:
    return " ".join(map(str, action))


def replay(game: Game, actions: Iterable[Sequence[str | int]]) -> State:
    """Returns the state after these actions. They may be lists, as they are in JSON."""
    state = game.start()
    for action in map(tuple, actions):
        require_allowed(state, action)
        state.apply(action)
    return state
