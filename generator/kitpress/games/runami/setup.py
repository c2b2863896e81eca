"""The pieces, and all that stays the same from game to game, as tables that play looks up."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import islice
from typing import Final, NamedTuple

from kitpress.engine import Action
from kitpress.engine.translatable import joined, say
from kitpress.games.rows import Rows
from kitpress.games.runami.board import ALL_EDGES, COMPASS, EAST, NORTH, SOUTH, WEST, turned
from kitpress.games.runami.contents import (
    SURFACES,
    ActionRow,
    BuildingRow,
    ChipRow,
    Contents,
    Numbers,
    Playtest,
    TileRow,
)
from kitpress.games.runami.village import Village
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


def _tile(row: Row, values: TileRow, side: int) -> Piece:
    name = row.name
    faces: dict[str, Face] = {}
    for quarters in range(4):
        edges = turned(_SHAPES[values.shape], quarters)
        letters = "".join(word[0].upper() for edge, word in COMPASS.items() if edge & edges)
        face = Face(name, "tile", edges, edges, values.minutes, side=side, turn=90 * quarters)
        faces.setdefault(letters, face)
    label = say("a {0}-minute {1}", values.minutes, values.shape)
    return Piece(name, "tile", label, row.copies, faces)


def _action_piece(row: Row, values: ActionRow) -> Piece:
    name, kind = row.name, str(values.kind)
    if kind == "steps":
        label = say("a {0}-step chip", values.steps)
        return Piece(name, kind, label, row.copies, size=values.steps or 0)
    if kind == "hazard":
        label = say("the {0} hazard", row.id.replace("-", " "))
        return Piece(name, kind, label, row.copies, {"up": Face(name, kind, 0, 0)})
    if kind == "sign":
        faces = {
            word: Face(name, kind, ALL_EDGES ^ edge, edge, turn=90 * quarters)
            for quarters, (edge, word) in enumerate(COMPASS.items())
        }
        return Piece(name, kind, say("a sign"), row.copies, faces)
    return Piece(name, kind, say("an opening"), row.copies)


def _building(row: Row, values: BuildingRow) -> Piece:
    name = row.name
    faces = {
        "occupied": Face(name, "building", minutes=values.minutes, people=values.people),
        "empty": Face(name, "building", minutes=values.empty_minutes),
    }
    return Piece(name, "building", say("the {0}", _spoken_name(row)), row.copies, faces)


def _spoken_name(row: Row) -> str:
    """Returns the printed name, in lower case unless it has a capital after its first letter."""
    name = row.fields.get("name")
    if not (isinstance(name, str) and name) or "{" in name:
        return row.id.replace("-", " ")
    return name.lower() if name[1:].islower() else str(name)


class Card(NamedTuple):
    topic: str
    copies: int
    tiles: int
    actions: int


class Setup:
    """Players sit clockwise from 0, who answers first; a player's side is their number modulo 2."""

    def __init__(self, numbers: Numbers, playtest: Playtest, contents: Contents) -> None:
        self.numbers = numbers
        self.players, self.figures = playtest.players, playtest.figures
        self.teams = playtest.players > 2
        self.surfaces = SURFACES if playtest.first == SURFACES[0] else SURFACES[::-1]
        self.player_names = [
            joined([self.surfaces[player % 2], *[player // 2 + 1] * self.teams])
            for player in range(self.players)
        ]
        self.figure_pieces = [
            _figures(contents, self.surfaces[figure % 2])[figure // 2]
            for figure in range(self.figures)
        ]
        self.minutes_per_question = playtest.minutes_per_question
        self.answer_odds = [(rate, 1 - rate) for rate in playtest.right_answers]
        self.toss = playtest.toss
        self.village = Village(numbers, contents.buildings)
        self.board = board = self.village.board
        # With no limit, a turn has enough walks to visit every space, and so it still ends.
        self.walks = numbers.walks or len(board.names)
        hand = numbers.hand
        self.limits = {
            "tile": hand.tiles,
            "steps": hand.steps,
            "hazard": hand.hazards,
            "opening": hand.openings,
            "sign": hand.signs,
        }

        self.cards = {
            row.name: Card(str(card.topic), row.copies, card.reward.tiles, card.reward.actions)
            for row, card in contents.questions
        }
        self.deck = {name: card.copies for name, card in self.cards.items()}
        self.deck_size = sum(self.deck.values())
        self.question_limit = numbers.deck_passes * self.deck_size

        buildings = [_building(*row) for row in contents.buildings]
        self.buildings = [building for building in buildings for _ in range(building.copies)]
        self.sites = len(self.buildings) - bool(numbers.spare_building)
        actions = [_action_piece(*row) for row in contents.actions]
        tiles = [
            [_tile(*row, side) for row in contents.tiles[surface]]
            for side, surface in enumerate(self.surfaces)
        ]
        self.pieces = {piece.name: piece for piece in (*buildings, *actions, *tiles[0], *tiles[1])}
        # Each side's tile bag, then the action bag.
        self.bags = [{piece.name: piece.copies for piece in bag} for bag in (*tiles, actions)]
        self.bag_names = (*self.surfaces, "actions")
        self.chips = {"time": _by_value(contents.time), "people": _by_value(contents.people)}

        one_step = [piece for piece in actions if piece.kind == "steps" and piece.size == 1]
        chips = (piece for piece in one_step for _ in range(piece.copies))
        self.starting_chips = [
            list(islice(chips, numbers.starting_steps)) for _ in range(self.players)
        ]

        self.asks: list[Action] = [("ask", name) for name in self.deck]
        self.draws: list[list[Action]] = [[("draw", name) for name in bag] for bag in self.bags]
        # For each hazard and sign, and each square, the actions that put it there.
        self.placings = {
            piece.name: [self._placings(piece, square) for square in board.squares]
            for piece in actions
            if piece.faces
        }

    def _placings(self, piece: Piece, square: int) -> list[Action]:
        board = self.board
        if piece.kind == "hazard":
            return [("block", piece.name, board.names[square])]
        arrows = [COMPASS[way.out] for way in board.ways[square] if way.to != board.coast]
        return [("point", piece.name, arrow, board.names[square]) for arrow in arrows]


def _figures(contents: Contents, surface: str) -> list[str]:
    rows = (row for row, figure in contents.figures if figure.surface == surface)
    return [row.name for row in rows for _ in range(row.copies)]


def _by_value(chips: Rows[ChipRow]) -> Counter[int]:
    return Counter(chip.value for row, chip in chips for _ in range(row.copies))
