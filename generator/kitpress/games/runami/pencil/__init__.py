"""RUNAMI for a classroom: answer, roll, and draw a route to high ground before the wave comes.

These rules are kitpress's own, and not the original game's.
"""

from kitpress.games.runami.pencil.game import PencilRunami

__all__ = ["PencilRunami"]
