"""What rules can show of a game, as plain data. Others do the drawing."""

import math
from collections import Counter
from textwrap import fill
from typing import Any, NamedTuple

from kitpress.kit import PieceName


class Standing(NamedTuple):
    piece: str  # its name, with `#back` after it to show its back
    at: str  # one of the places that the board's template names
    turn: int = 0  # degrees clockwise


class Scene(NamedTuple):
    """A position, in terms of the printed pieces."""

    board: str
    pieces: tuple[Standing, ...]  # from the bottom up
    notes: tuple[str, ...] = ()  # what the board does not show: scores, hands, the date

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
