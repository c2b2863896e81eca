"""What the player whose turn it is has drawn, spent and done so far."""

from dataclasses import dataclass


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
        """Sits opposite."""
        return (self.player + 2) % 4
