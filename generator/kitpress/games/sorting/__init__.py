"""Sorting cards: a group agrees which pile each card belongs on."""

from kitpress.games.sorting.game import Sorting

__all__ = ["Sorting"]
