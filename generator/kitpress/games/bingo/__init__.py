"""Picture bingo. The boards are worked out from the caller's cards."""

from kitpress.games.bingo.game import Bingo

__all__ = ["Bingo"]
