"""A race along a numbered track, with snakes, ladders and cards. The kit gives all its settings."""

from kitpress.games.race.game import Race

__all__ = ["Race"]
