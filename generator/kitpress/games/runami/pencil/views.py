"""A game as sentences, as a picture of the board, and as text for the terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kitpress.engine import OVER, Action, Scene
from kitpress.engine.translatable import say
from kitpress.games.runami.pencil.town import SAFE

if TYPE_CHECKING:
    from kitpress.games.runami.pencil.state import PencilState

_KEY = "+3: a building's people   ###: a hazard   1: player 1 is here   o: a route"


def describe(state: "PencilState", action: Action) -> str:
    name, (verb, detail) = state.setup.names[state.player], action
    if verb == "ask":
        return say("The question is {0}.", f"'{str(detail).partition('.')[2]}'")
    if verb == "answer":
        gain = state.setup.numbers.safe_people
        if detail == "right" and state.tip == SAFE and gain:
            return say("{0} answers correctly in the safe zone, and adds {1}.", name, _people(gain))
        return say("{0} answers correctly." if detail == "right" else "{0} answers wrongly.", name)
    if verb == "roll":
        if reward := state.squares_left:
            return say("{0} rolls {1}, and adds {2} as a reward.", name, detail, reward)
        return say("{0} rolls {1}.", name, detail)
    if detail == SAFE.square:
        return say("{0} reaches the safe zone.", name)
    if people := state.town.people.get(str(detail)):
        return say("{0} rescues {1} at {2}.", name, _people(people), detail)
    return say("{0} enters {1}.", name, detail)


def wave(state: "PencilState") -> Iterator[str]:
    yield say("That was the last round, and the wave comes.")
    for player, name in enumerate(state.setup.names):
        if state.is_safe(player):
            yield say("{0} is safe with {1}.", name, _people(state.people[player]))
        else:
            yield say("{0} is not in the safe zone, and cannot win.", name)


def scene(state: "PencilState") -> Scene:
    rounds = state.setup.numbers.rounds
    notes = [
        say(
            "The wave has come." if state.mover == OVER else "Round {0} of {1}.",
            state.round,
            rounds,
        )
    ]
    for player, name in enumerate(state.setup.names):
        square = state.routes[player][-1].square
        where = say("safe") if state.is_safe(player) else say("at {0}", square)
        notes.append(say("{0}: {1}, {2}.", name, _people(state.people[player]), where))
    if state.stage == "draw":
        notes.append(say("Squares left to draw: {0}.", state.squares_left))
    # The board has a place in the safe zone above each column, so that routes end straight up.
    routes = (
        tuple(f"{route[-2].square[0]} safe" if tip == SAFE else tip.square for tip in route)
        for route in state.routes
        if len(route) > 1
    )
    return Scene(state.town.name, (), tuple(notes)).with_routes(routes)


def sketch(state: "PencilState") -> str:
    town = state.town
    drawn = {tip.square for route in state.routes for tip in route}
    width = max(3, min(6, 76 // len(town.rows[0])))

    def players_at(square: str) -> str:
        ends = (route[-1].square for route in state.routes)
        return "".join(str(number) for number, end in enumerate(ends, 1) if end == square)

    def cell(square: str) -> str:
        if square in town.hazards:
            return "###"
        people = f"+{town.people[square]}" if square in town.people else ""
        return players_at(square) + people or ("o" if square in drawn else ".")

    lines = [f"   Safe zone: {players_at(SAFE.square) or 'nobody yet'}"]
    for number, row in reversed(list(enumerate(town.rows, 1))):
        lines.append(f"{number:>2}" + "".join(cell(square).center(width) for square in row))
    lines.append("  " + "".join(square[0].center(width) for square in town.rows[0]))
    return "\n".join([*map(str.rstrip, lines), _KEY])


def _people(count: int) -> str:
    return say("{0} person" if count == 1 else "{0} people", count)
