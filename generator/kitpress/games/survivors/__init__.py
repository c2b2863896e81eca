"""Survivors: gather food and materials as one team, and build a ship before the deadline."""

from kitpress.games.survivors.game import Survivors

__all__ = ["Survivors"]
