"""Memory: turn over two cards, and keep them if they are a pair."""

from kitpress.games.memory.game import Memory

__all__ = ["Memory"]
