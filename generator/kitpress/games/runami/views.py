"""Shows a game: actions as sentences, and positions as printed pieces or as plain text."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from kitpress.engine import Action, Scene, Standing
from kitpress.engine.translatable import capitalised, joined, listed, say
from kitpress.games.runami.board import COMPASS, EAST, NORTH, SOUTH, WEST
from kitpress.games.runami.setup import Face
from kitpress.games.runami.table import RunamiTable

# {0}, {1} and {2} are the action's details, in words.
_SENTENCES: Mapping[str | int, str] = {
    "toss": "a coin gives {who}'s side the {0} rate of right answers",
    "build": "{1} gets {0}",
    "ask": "{who} is asked {0}",
    "answer": "{who} gives the {0} answer{delay}",
    "draw": "{who} draws {0}",
    "lift": "{who} finds the bag empty and lifts the tile from {0}",
    "forgo": "{who} finds the bag empty and lifts no tile",
    "spend": "{who} spends {0}",
    "lay": "{who} {crossing}lays {0} on {2}, open {1}",
    "replace": "{who} replaces the tile underfoot with {0}, open {1}",
    "walk": "{who} {crossing}walks to {0}{rescuing}",
    "regroup": "{who} regroups at {0}",
    "block": "{who} puts {0} on {1}",
    "point": "{who} puts {0} on {2}, pointing {1}",
    "open": "{who} uses {0} to clear {1}",
    "give": "{who} gives {0} to their partner",
    "take": "{who} takes {0} from their partner",
    "end": "{who} ends the turn",
    "discard": "{who} returns {0} to its bag",
}


def narrate(table: RunamiTable, player: int, action: Action) -> str:
    setup, board = table.setup, table.board
    verb, *details = map(str, action)
    who = setup.player_names[player]
    crossing = rescuing = delay = ""
    if action == ("answer", "wrong") and (minutes := setup.numbers.wrong_answer_minutes):
        delay = say(", and takes {0}", _minutes(minutes))
    if verb in ("lay", "walk"):
        to = board.spaces[details[-1]]
        crossed = board.crossed[table.figures[player % setup.figures]].get(to)
        if crossed is not None:
            crossing = say("crosses {0} and ", board.names[crossed])
        if (face := table.faces[to]) and face.people:
            rescuing = say(
                ", rescuing {0} people from {1}", face.people, setup.pieces[face.piece].label
            )
    words = (_in_words(table, detail) for detail in details)
    sentence = say(
        _SENTENCES[verb], *words, who=who, crossing=crossing, rescuing=rescuing, delay=delay
    )
    return capitalised(say("{0}.", sentence))


def _minutes(count: int) -> str:
    return say("{0} minute" if count == 1 else "{0} minutes", count)


def _in_words(table: RunamiTable, detail: str) -> str:
    if piece := table.setup.pieces.get(detail):
        return piece.label
    if detail in table.setup.cards:
        return say("the question {0}", f"'{detail.partition('.')[2]}'")
    if detail in ("coast", "safe zone"):
        return say("the {0}", detail)
    if set(detail) <= set("NESW"):
        return listed([word for word in COMPASS.values() if word[0].upper() in detail])
    return detail


def ending(table: RunamiTable, finisher: int | None) -> str:
    why = say("The questions have run out, and the wave comes.")
    if finisher is not None:
        why = say("{0} is safe, which ends the game.", capitalised(table.setup.surfaces[finisher]))
    surfaces = enumerate(table.setup.surfaces)
    scores = (say("{0} has {1}", name, table.score(side)) for side, name in surfaces)
    return say("{why} The side with more people wins: {0}, and {1}.", *scores, why=why)


def scene(table: RunamiTable) -> Scene:
    names = table.board.names
    faces = zip(table.faces[: table.board.coast], names, strict=False)
    lying = [_standing(face, name) for face, name in faces if face]
    figures = [
        Standing(piece, names[space])
        for piece, space in zip(table.setup.figure_pieces, table.figures, strict=True)
    ]
    return Scene("board", (*lying, *figures), notes(table))


@lru_cache(maxsize=256)  # most pieces stay where they are
def _standing(face: Face, square: str) -> Standing:
    emptied = face.kind == "building" and not face.people
    return Standing(face.piece + ("#back" if emptied else ""), square, face.turn)


def notes(table: RunamiTable) -> tuple[str, ...]:
    """Returns each side's score, then each player's hand."""
    setup = table.setup
    scores = (
        say("{0}: {1} people, {2}.", capitalised(surface), people, _minutes(minutes))
        for surface, people, minutes in zip(
            setup.surfaces, map(table.score, (0, 1)), table.minutes, strict=True
        )
    )
    hands = (
        say("{0} holds {1}.", capitalised(name), _hand(table, player))
        for player, name in enumerate(setup.player_names)
    )
    return (*scores, *hands)


def _hand(table: RunamiTable, player: int) -> str:
    pieces = sorted(table.hands[player], key=lambda piece: (piece.kind != "tile", piece.name))
    held = Counter(piece.label for piece in pieces)
    labels = [
        label if count == 1 else say("{0} (×{1})", label, count) for label, count in held.items()
    ]
    return joined(labels, ", ") or say("nothing")


# By the sum of the open edges. Dirt has single lines, and asphalt has double ones.
_ROADS: Final = {"dirt": "   └ │┌├ ┘─┴┐┤┬┼", "asphalt": "   ╚ ║╔╠ ╝═╩╗╣╦╬"}
_ARROWS: Final = {NORTH: "↑", EAST: "→", SOUTH: "↓", WEST: "←"}
_ROOM: Final = 70  # 80 columns, less the frame and the row numbers
_KEY: Final = (
    "─┼─ dirt   ═╬═ asphalt   [50] people waiting   [✓] rescued",
    " ×  hazard   ↑  sign   {figures}",
)


def sketch(table: RunamiTable) -> str:
    board = table.board
    cell = 5 if 5 * board.columns <= _ROOM else 3 if 3 * board.columns <= _ROOM else 2
    width = cell * board.columns
    letters = "    " + "".join(name[0].center(cell) for name in board.names[: board.columns])
    lines = [letters, f"   ╭{_band(table, board.safe, '▲', width)}╮"]
    for row in range(board.rows, 0, -1):
        squares = board.squares[(row - 1) * board.columns : row * board.columns]
        lines.append(f"{row:2} ┆{''.join(_square(table, at, cell) for at in squares)}┆ {row}")
    lines += [f"   ╰{_band(table, board.coast, '≈', width)}╯", letters, ""]
    names = table.setup.player_names if len(table.figures) > 2 else table.setup.surfaces
    figures = "   ".join(f"{_mark(table, figure)} {name}" for figure, name in enumerate(names))
    lines += [line.format(figures=f"figures: {figures}") for line in _KEY]
    if board.blocked:
        lines.append("≈≈≈ river, which nobody may enter")
    return "\n".join(line.rstrip() for line in lines)


def _mark(table: RunamiTable, figure: int) -> str:
    letter = table.setup.surfaces[figure % 2][0]
    return letter.upper() if figure < 2 else letter


def _figures(table: RunamiTable, space: int) -> str:
    return "".join(_mark(table, figure) for figure, at in enumerate(table.figures) if at == space)


def _band(table: RunamiTable, space: int, fill: str, width: int) -> str:
    words = [table.board.names[space], *_figures(table, space)]
    return f" {' '.join(words)} ".center(width, fill)


def _square(table: RunamiTable, square: int, cell: int) -> str:
    """Draws a square. Its figures are written at its left, as many as there is room for."""
    if square in table.board.blocked:
        return "≈" * cell
    face = table.faces[square]
    ground = _ground(table, face, cell) if face else "·".center(cell)
    figures = _figures(table, square)
    start = 0 if face and face.kind == "building" else max(cell // 2 - len(figures), 0)
    return (ground[:start] + figures + ground[start + len(figures) :])[:cell]


def _ground(table: RunamiTable, face: Face, cell: int) -> str:
    if face.side is not None:
        roads = _ROADS[table.setup.surfaces[face.side]]
        west, east = (roads[EAST | WEST] if face.exits & edge else " " for edge in (WEST, EAST))
        return west * (cell // 2) + roads[face.exits] + east * ((cell - 1) // 2)
    if face.kind == "building":
        people = str(face.people or "✓")
        fitting = (text for text in (f"[{people}]", people, "■") if len(text) <= cell)
        return next(fitting).center(cell)
    return _ARROWS.get(face.exits, "×").center(cell)
