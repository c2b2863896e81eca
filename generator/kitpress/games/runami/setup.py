"""All that stays the same from game to game, as tables that play only has to look up."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from kitpress.engine import Action
from kitpress.games.rows import Rows
from kitpress.games.runami import pieces
from kitpress.games.runami.board import COMPASS, Board
from kitpress.games.runami.contents import SURFACES, ChipRow, Contents, Numbers, Playtest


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
            self.surfaces[player % 2] + (f" {player // 2 + 1}" if self.teams else "")
            for player in range(self.players)
        ]
        self.figure_pieces = [
            _figures(contents, self.surfaces[figure % 2])[figure // 2]
            for figure in range(self.figures)
        ]
        self.minutes_per_question = playtest.minutes_per_question
        self.answer_odds = [(rate, 1 - rate) for rate in playtest.right_answers]
        self.toss = playtest.toss
        self.board = board = Board(numbers.board.columns, numbers.board.rows)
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

        buildings = [pieces.building(*row) for row in contents.buildings]
        self.buildings = [building for building in buildings for _ in range(building.copies)]
        self.sites = len(self.buildings) - bool(numbers.spare_building)
        actions = [pieces.action(*row) for row in contents.actions]
        tiles = [
            [pieces.tile(*row, side) for row in contents.tiles[surface]]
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

    def _placings(self, piece: pieces.Piece, square: int) -> list[Action]:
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
