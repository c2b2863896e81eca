"""Where every piece and figure is, what each side has scored, and how far the turn has come."""

from copy import copy
from dataclasses import dataclass
from itertools import chain
from typing import Final, Self

from kitpress.games.runami.setup import OPEN_GROUND, Face, Piece, Setup


@dataclass(slots=True)
class Turn:
    player: int
    side: int
    figure: int
    walks: int  # left
    steps: int = 0  # left on the chip last spent
    tile_draws: int = 0  # still to make
    action_draws: int = 0
    moved: bool = False
    regrouped: bool = False
    # A piece is not passed back in the turn that it was passed, so that every turn ends.
    given: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()

    @property
    def partner(self) -> int:
        """The player who sits opposite."""
        return (self.player + 2) % 4


ACTION_BAG: Final = 2  # after the two sides' tile bags


class RunamiTable:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.board = board = setup.board
        self.faces: list[Face | None] = [*(None for _ in board.squares), OPEN_GROUND, OPEN_GROUND]
        self.figures = [board.coast] * setup.figures
        self.hands: list[list[Piece]] = [chips[:] for chips in setup.starting_chips]
        self.bags = [dict(bag) for bag in setup.bags]
        for chip in chain(*self.hands):
            self.bags[ACTION_BAG][chip.name] -= 1
        self.unbuilt = setup.buildings[:]
        self.deck = dict(setup.deck)
        self.used: list[str] = []  # the questions asked since the last shuffle
        self.people = [setup.numbers.start_people * setup.players // 2] * 2
        self.minutes = [0, 0]
        # Indexes into `faces`, so that a move need not search the board.
        self.sites: list[int] = []  # the squares of buildings
        self.routes: list[list[int]] = [[], []]  # of each side's tiles
        self.obstacles: list[int] = []  # of hazards and signs
        self.clear = [True for _ in board.squares]  # whether a hazard or sign may go there

    def copy(self) -> Self:
        other = copy(self)
        other.faces, other.figures, other.clear = self.faces[:], self.figures[:], self.clear[:]
        other.hands = [hand[:] for hand in self.hands]
        other.bags = [dict(bag) for bag in self.bags]
        other.deck, other.used = dict(self.deck), self.used[:]
        other.people, other.minutes = self.people[:], self.minutes[:]
        other.sites, other.obstacles = self.sites[:], self.obstacles[:]
        other.unbuilt = self.unbuilt[:]
        other.routes = [route[:] for route in self.routes]
        return other

    def put(self, square: int, face: Face) -> None:
        self.faces[square] = face
        self.clear[square] = False
        if face.side is not None:
            self.routes[face.side].append(square)
        elif face.kind == "building":
            self.sites.append(square)
        else:
            self.obstacles.append(square)
            for near in self.board.around[square]:
                self.clear[near] = False

    def pick_up(self, square: int) -> Piece:
        face = self.faces[square]
        assert face
        self.faces[square] = None
        (self.obstacles if face.side is None else self.routes[face.side]).remove(square)
        around, obstacles = self.board.around, set(self.obstacles)
        for near in around[square] if face.side is None else (square,):
            self.clear[near] = not self.faces[near] and obstacles.isdisjoint(around[near])
        return self.setup.pieces[face.piece]

    def bag(self, piece: Piece, side: int) -> None:
        self.bags[side if piece.kind == "tile" else ACTION_BAG][piece.name] += 1

    def excess(self, player: int) -> list[str]:
        """Returns the kinds of piece of which the player holds more than may be kept."""
        room = self.setup.limits.copy()
        over = []
        for piece in self.hands[player]:
            room[piece.kind] -= piece.size
            if room[piece.kind] < 0:
                over.append(piece.kind)
        return over

    def is_safe(self, side: int) -> bool:
        figures = self.figures[side::2]
        return figures.count(self.board.safe) == len(figures)

    def safe_figures(self, side: int) -> int:
        return self.figures[side::2].count(self.board.safe)

    def score(self, side: int) -> int:
        """Returns the side's people, with the bonus if all its figures are safe."""
        return self.people[side] + self.setup.numbers.safety_bonus * self.is_safe(side)

    def final_run(self, side: int) -> int:
        """Returns the minutes that the side's figures would now take to run to safety."""
        board = self.board
        rows = sum(max(board.rows - board.row[space], 0) for space in self.figures[side::2])
        return rows * self.setup.numbers.final_run_minutes
