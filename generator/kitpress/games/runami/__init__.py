"""RUNAMI: answer questions to build a route from the coast to high ground, rescuing people.

The game is the UNESCO-IOC Indian Ocean Tsunami Information Centre's; this edition is independent.
"""

from kitpress.games.runami.game import Runami

__all__ = ["Runami"]
