"""The game protocol.

Rules never roll a die or shuffle. Each draw is a move of CHANCE, made when the piece is drawn, so a
state holds no secret for a bot to peek at, and a list of actions replays exactly.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Final, NamedTuple, Self, TypeAlias

from kitpress.diagnostics import Report
from kitpress.engine.views import Measure, Quiz, Scene, Tally
from kitpress.kit import Kit
from kitpress.source import Schema

CHANCE: Final = -1
OVER: Final = -2

# A verb and its details, such as ("walk", "C4").
Action: TypeAlias = tuple[str | int, ...]
# Actions, and the weight of each: a bag's counts will do as they are. Weight 0 never happens.
Chances: TypeAlias = tuple[Sequence[Action], Iterable[float]]
# Chooses a move in its own game's State, which it must leave unchanged.
Bot: TypeAlias = Callable[[Any], Action]


class Outcome(NamedTuple):
    wins: tuple[float, ...]  # for each player: 1 for a win, 0.5 for a shared one, 0 for a loss
    ending: str  # a word or two, such as "wave"
    turns: int


class State(ABC):
    """A game in progress."""

    __slots__ = ()

    mover: int  # a player (0 moves first), CHANCE or OVER

    @abstractmethod
    def legal_actions(self) -> Sequence[Action]:
        """What the player to move may do: at least one action, each once, in a repeatable order."""

    @abstractmethod
    def chance_outcomes(self) -> Chances:
        """What may happen when CHANCE moves."""

    @abstractmethod
    def apply(self, action: Action) -> None:
        """Changes this state. The action is one that it offered, and need not be checked again."""

    @abstractmethod
    def copy(self) -> Self:
        """A state that can be played on without changing this one."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """The result, once the mover is OVER."""

    @abstractmethod
    def describe(self, action: Action) -> str:
        """An action that is about to be applied, as a sentence of plain English."""

    @abstractmethod
    def census(self) -> Mapping[str, int]:
        """The pieces of `Game.supply`, counted wherever they now are."""

    @abstractmethod
    def invariants(self) -> Iterable[str]:
        """A sentence for each thing that must always hold and does not. Normally none."""

    # The rest is optional. It gives pictures to stories and reports, and a board to the terminal.

    turns: int = 0  # how many have begun, counted as in `Outcome`; 0 during set-up

    def scene(self) -> Scene | None:
        return None

    def sketch(self) -> str:
        """The board in plain text, up to 80 characters wide. By default, the scene as a list."""
        scene = self.scene()
        return scene.as_text() if scene else ""

    def quiz(self) -> Quiz | None:
        """The question that CHANCE is about to answer for a player, if any."""
        return None


class Game(ABC):
    """A game's rules with one kit's numbers and pieces: plain data that can be pickled."""

    # The fields that the rules read from each component's rows.
    row_schemas: ClassVar[Mapping[str, type[Schema]]] = {}
    number_schema: ClassVar[type[Schema] | None] = None
    # What `tally` measures besides wins, length, shortages and use.
    measures: ClassVar[Mapping[str, Measure]] = {}
    cooperative: ClassVar[bool] = False
    # Each makes a bot for one player of one game. The engine adds `random`.
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = {}

    @classmethod
    @abstractmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        """The game that the kit prints, or None if it cannot be played. Reports every fault."""

    @property
    @abstractmethod
    def players(self) -> int: ...

    @property
    @abstractmethod
    def max_moves(self) -> int:
        """No game has more moves than this, those of chance included."""

    @property
    @abstractmethod
    def supply(self) -> Mapping[str, int]:
        """How many are printed of each piece that play must conserve, by `component.row`."""

    @abstractmethod
    def start(self) -> State: ...

    # The rest is optional, and feeds playtests.

    @property
    def minutes_per_turn(self) -> float:
        return 1.0

    @property
    def stock(self) -> Mapping[str, int]:
        """How much is printed of whatever can run short, by `component` or `component.row`."""
        return {}

    @property
    def usable(self) -> Sequence[str]:
        """The pieces whose uses `tally` counts, by `component.row`."""
        return ()

    def tally(self) -> Tally:
        """A watcher for one game."""
        return Tally()
