"""A game as sentences, as a picture of the board, and as text for the terminal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kitpress.engine import OVER, Action, Scene
from kitpress.games.runami.pencil.town import SAFE

if TYPE_CHECKING:
    from kitpress.games.runami.pencil.state import PencilState

_KEY = "+3: a building's people   ###: a hazard   1: player 1 is here   o: a route"


def describe(state: "PencilState", action: Action) -> str:
    name, (verb, detail) = state.setup.names[state.player], action
    if verb == "ask":
        return f"The question is '{str(detail).partition('.')[2]}'."
    if verb == "answer":
        gain = state.setup.numbers.safe_people
        if detail == "right" and state.tip == SAFE and gain:
            return f"{name} answers correctly in the safe zone, and adds {_people(gain)}."
        return f"{name} answers {'correctly' if detail == 'right' else 'wrongly'}."
    if verb == "roll":
        added = f", and adds {state.squares_left} as a reward" if state.squares_left else ""
        return f"{name} rolls {detail}{added}."
    if detail == SAFE.square:
        return f"{name} reaches the safe zone."
    if people := state.town.people.get(str(detail)):
        return f"{name} rescues {_people(people)} at {detail}."
    return f"{name} enters {detail}."


def wave(state: "PencilState") -> Iterator[str]:
    yield "That was the last round, and the wave comes."
    for player, name in enumerate(state.setup.names):
        if state.is_safe(player):
            yield f"{name} is safe with {_people(state.people[player])}."
        else:
            yield f"{name} is not in the safe zone, and cannot win."


def scene(state: "PencilState") -> Scene:
    rounds = state.setup.numbers.rounds
    notes = ["The wave has come" if state.mover == OVER else f"Round {state.round} of {rounds}"]
    for player, name in enumerate(state.setup.names):
        square = state.routes[player][-1].square
        where = "safe" if state.is_safe(player) else f"at {square}"
        notes.append(f"{name}: {_people(state.people[player])}, {where}")
    if state.stage == "draw":
        notes.append(f"Squares left to draw: {state.squares_left}")
    # The board has a place in the safe zone above each column, so that routes end straight up.
    routes = (
        tuple(f"{route[-2].square[0]} safe" if tip == SAFE else tip.square for tip in route)
        for route in state.routes
        if len(route) > 1
    )
    return Scene(state.town.name, (), tuple(f"{note}." for note in notes)).with_routes(routes)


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
    return "1 person" if count == 1 else f"{count} people"
