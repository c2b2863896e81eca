"""The game protocol.

Rules never roll a die or shuffle. Each draw is a move of CHANCE, made when the piece is drawn. So a
state holds no secret that a bot could look at, and a list of actions replays exactly.

A piece is named `component.row` or `component/row`. Both mean the same everywhere.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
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
# Actions, and the weight of each, such as the counts in a bag. Weight 0 never happens.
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
        """Returns the player's choices: at least one, each once, in a repeatable order."""

    @abstractmethod
    def chance_outcomes(self) -> Chances:
        """Returns what may happen when CHANCE moves."""

    @abstractmethod
    def apply(self, action: Action) -> None:
        """Changes this state. The action is one that it offered, and need not be checked again."""

    @abstractmethod
    def copy(self) -> Self:
        """Returns a state that can be played on without changing this one."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """Returns the result, once the mover is OVER."""

    @abstractmethod
    def describe(self, action: Action) -> str:
        """Returns a sentence of plain English for an action that is about to be applied."""

    @abstractmethod
    def census(self) -> Mapping[str, int]:
        """Counts the pieces of `Game.supply`, wherever they now are."""

    @abstractmethod
    def invariants(self) -> Iterable[str]:
        """Returns a sentence for each rule that this position breaks. Normally there are none."""

    # The rest is optional. It gives pictures to stories and reports, and a board to the terminal.

    turns: int = 0  # how many have begun, counted as in `Outcome`; 0 during set-up

    def scene(self) -> Scene | None:
        return None

    def sketch(self) -> str:
        """Returns the board as text, up to 80 characters wide. By default, it lists the scene."""
        scene = self.scene()
        return scene.as_text() if scene else ""

    def quiz(self) -> Quiz | None:
        """Returns the question that CHANCE is about to answer for a player, if any."""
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
    # The actions that only pass play on. Stories leave them out.
    turn_ends: ClassVar[Collection[Action]] = (("end",), ("done",))

    @classmethod
    @abstractmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        """Returns the kit's game, or None if it cannot be played. Reports every mistake."""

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
        """The printed count of each piece that play must never lose or add."""

    @abstractmethod
    def start(self) -> State: ...

    # The rest is optional. Playtests and stories use it.

    @property
    def default_bot(self) -> str:
        """The bot that plays when the user names none."""
        return "skilled" if "skilled" in self.bots else next(iter(self.bots), "random")

    @property
    def seat_names(self) -> Sequence[str]:
        """Each player's name, as it starts their sentences in `State.describe`."""
        return ()

    @property
    def minutes_per_turn(self) -> float:
        return 1.0

    @property
    def stock(self) -> Mapping[str, int]:
        """The printed count of each piece, or whole component, that can run short."""
        return {}

    @property
    def usable(self) -> Sequence[str]:
        """The pieces whose uses `tally` counts."""
        return ()

    def tally(self) -> Tally:
        """Returns a new Tally, to watch one game."""
        return Tally()
