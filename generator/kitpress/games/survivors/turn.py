"""What is remembered while one player takes a turn."""

from typing import Literal, TypeAlias

from kitpress.engine import Action

Phase: TypeAlias = Literal[
    # Moves of chance
    "place",
    "god",
    "roll",
    "draw",
    # Choices, in the order of a turn
    "move",
    "pay",
    "gather",
    "threat",
    "camp",
    "exchange",
    "consent",
    "use",
    "run",
    "discard",
]


class Turn:
    steps: int = 0  # to be paid for, or to be run
    resource: int = 0  # what was gathered
    gathered: int = 0
    deck: str = ""
    card: str = ""  # the chance card drawn
    offer: Action = ()  # the exchange that awaits consent
    ran: bool = False
    # These two keep cards from going to and fro for ever.
    withdrawn: tuple[int, ...] = ()
    offered: tuple[tuple[int, int], ...] = ()  # partners and items

    def __init__(self, player: int) -> None:
        self.player = player
