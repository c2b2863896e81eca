"""The game protocol, and the plain data with which rules show a game.

Rules never roll a die or shuffle. Each draw is a move of CHANCE, made when the piece is drawn. So a
state holds no secret that a bot could look at, and a list of actions replays exactly.

A piece is named `component.row` or `component/row`. Both mean the same everywhere.
"""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from textwrap import fill
from typing import Any, ClassVar, Final, NamedTuple, Self, TypeAlias

from kitpress.diagnostics import Report
from kitpress.kit import Kit, PieceName
from kitpress.source import Schema


@lru_cache(maxsize=4096)
def dotted(piece: str) -> str:
    return str(PieceName.read(piece))


def in_one_spelling(counts: Mapping[str, int]) -> Counter[str]:
    """Returns the counts with each piece named `component.row`."""
    merged: Counter[str] = Counter()
    for name, count in counts.items():
        merged[dotted(name)] += count
    return merged


class Standing(NamedTuple):
    piece: str  # its name, with `#back` after it for its back; `#2` is a plain counter marked 2
    at: str  # one of the places that the board's template names
    turn: int = 0  # degrees clockwise


class Scene(NamedTuple):
    """A position, in terms of the printed pieces."""

    board: str
    pieces: tuple[Standing, ...]  # from the bottom up
    notes: tuple[str, ...] = ()  # what the board does not show: scores, hands, the date

    # Not a field, because programs unpack a scene into three values.
    @property
    def routes(self) -> tuple[tuple[str, ...], ...]:
        """The lines that players have drawn, each through two or more places."""
        return ()

    def with_routes(self, routes: Iterable[tuple[str, ...]]) -> "Scene":
        return self._with(routes=tuple(routes))

    def path(self, start: str, end: str) -> Sequence[str]:
        """Returns the places that a piece goes through, with both ends."""
        return start, end

    def with_paths(self, path: Callable[[str, str], Sequence[str]]) -> "Scene":
        return self._with(path=path)

    def _with(self, **more: object) -> "Scene":
        scene = _SceneWithRoutes(*self)
        vars(scene).update(getattr(self, "__dict__", {}), **more)
        return scene

    def as_text(self) -> str:
        """Returns a line for each piece, with the places where it stands."""
        places: dict[str, list[str]] = {}
        for standing in self.pieces:
            component, row = PieceName.read(standing.piece)
            places.setdefault(row or component, []).append(standing.at)
        return "\n".join(
            fill(f"  {name}: {', '.join(at)}", 80, subsequent_indent="    ", break_on_hyphens=False)
            for name, at in places.items()
        )


class _SceneWithRoutes(Scene):
    routes: tuple[tuple[str, ...], ...] = ()


class Commentary(NamedTuple):
    """What someone who watches a move needs to know, besides the move itself."""

    sentences: tuple[str, ...] = ()  # what it leads to, such as a card's effect
    cards: tuple[str, ...] = ()  # the names of the pieces that it turns face up


class Quiz(NamedTuple):
    """A move of chance that stands for a player's answer, so that a person can give it instead."""

    player: int
    card: str  # the piece's name
    right: tuple[str | int, ...]
    wrong: tuple[str | int, ...]


class Measure(NamedTuple):
    label: str
    is_share: bool = False  # shown in per cent

    def show(self, value: float) -> str:
        return f"{value:.1%}" if self.is_share else f"{value:.1f}"

    def show_estimate(self, estimate: tuple[float, float, float]) -> str:
        value, low, high = estimate
        known = math.isfinite(high - low)
        return self.show(value) + (f" ({self.show(low)} to {self.show(high)})" if known else "")


class Tally:
    """Watches one game, and counts what happens in it."""

    def __init__(self) -> None:
        self.uses: Counter[str] = Counter()
        self.visits: Counter[str] = Counter()  # by place on the board
        # The most that was wanted at one time, by the names of `Game.stock`. It may be more than
        # is printed: that is a shortage.
        self.needs: dict[str, int] = {}
        # By the names of `Game.measures`: a total, and how many cases it is over. Give (1, 1) or
        # (0, 1) for a thing that happens or not, and (3, 20) for three turns in twenty.
        self.measures: dict[str, tuple[float, float]] = {}

    def before(self, state: Any, action: tuple[str | int, ...]) -> None:
        """Called as each action is about to be applied."""

    def finish(self, state: Any) -> None:
        """Called once, when the game is over."""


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

    def commentary(self, action: Action) -> Commentary:
        """Tells what an action will lead to. It is told only once the action is chosen."""
        return Commentary()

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
    # The actions that wait for a person even when there is no other, such as rolling the die.
    waits_for: ClassVar[Collection[Action]] = ()
    # Whether `work_out_rows` obeys its `topics`, so that a kit with no questions may be given some.
    picks_topics: ClassVar[bool] = False

    @classmethod
    def work_out_rows(
        cls, kit: Kit, topics: Sequence[str], report: Report
    ) -> Mapping[str, Sequence[Mapping[str, object]]]:
        """Returns new rows for some components, by their ids. They are printed and played.

        It is called when the kit is read, before `load`, and before a quiz has its cards. The same
        kit must always give the same rows. A new row with `copies: 0` is a spare: it is checked and
        translated, but not printed.
        """
        return {}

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

    def length_numbers(self, minutes: int) -> Mapping[str, Iterable[int]]:
        """Returns the numbers that set a game's length, with values to try for these minutes."""
        return {}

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
