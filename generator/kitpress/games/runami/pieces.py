"""The pieces, and the ways that each can lie on the board."""

from dataclasses import dataclass, field
from typing import Final

from kitpress.games.runami.board import ALL_EDGES, COMPASS, EAST, NORTH, SOUTH, WEST, turned
from kitpress.games.runami.contents import ActionRow, BuildingRow, TileRow
from kitpress.kit import Row

_SHAPES: Final = {
    "straight": NORTH | SOUTH,
    "bend": SOUTH | EAST,
    "tee": WEST | EAST | SOUTH,
    "cross": ALL_EDGES,
}


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """A piece as it lies on the board. Movement reads only faces, so all kinds work the same."""

    piece: str
    kind: str
    entries: int = ALL_EDGES
    exits: int = ALL_EDGES
    minutes: int = 0
    people: int = 0
    side: int | None = None  # whose surface, for a tile
    turn: int = 0  # degrees clockwise from the way that it is printed


OPEN_GROUND: Final = Face("", "ground")  # the coast and the safe zone


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    name: str  # `component.row`
    kind: str  # tile, steps, hazard, opening, sign or building
    label: str  # in a sentence
    copies: int
    # The key is a tile's open edges ("NS"), a sign's arrow, or a building's state.
    faces: dict[str, Face] = field(default_factory=dict)
    size: int = 1  # what it counts for in a hand: a step chip counts its steps


def tile(row: Row, values: TileRow, side: int) -> Piece:
    name = row.name
    faces: dict[str, Face] = {}
    for quarters in range(4):
        edges = turned(_SHAPES[values.shape], quarters)
        letters = "".join(word[0].upper() for edge, word in COMPASS.items() if edge & edges)
        face = Face(name, "tile", edges, edges, values.minutes, side=side, turn=90 * quarters)
        faces.setdefault(letters, face)
    return Piece(name, "tile", f"a {values.minutes}-minute {values.shape}", row.copies, faces)


def action(row: Row, values: ActionRow) -> Piece:
    name, kind = row.name, str(values.kind)
    if kind == "steps":
        return Piece(name, kind, f"a {values.steps}-step chip", row.copies, size=values.steps or 0)
    if kind == "hazard":
        label = f"the {row.id.replace('-', ' ')} hazard"
        return Piece(name, kind, label, row.copies, {"up": Face(name, kind, 0, 0)})
    if kind == "sign":
        faces = {
            word: Face(name, kind, ALL_EDGES ^ edge, edge, turn=90 * quarters)
            for quarters, (edge, word) in enumerate(COMPASS.items())
        }
        return Piece(name, kind, "a sign", row.copies, faces)
    return Piece(name, kind, "an opening", row.copies)


def building(row: Row, values: BuildingRow) -> Piece:
    name = row.name
    faces = {
        "occupied": Face(name, "building", minutes=values.minutes, people=values.people),
        "empty": Face(name, "building", minutes=values.empty_minutes),
    }
    return Piece(name, "building", f"the {_spoken_name(row)}", row.copies, faces)


def _spoken_name(row: Row) -> str:
    """Returns the printed name, in lower case unless it has a capital after its first letter."""
    name = row.fields.get("name")
    if not (isinstance(name, str) and name) or "{" in name:
        return row.id.replace("-", " ")
    return name.lower() if name[1:].islower() else str(name)
