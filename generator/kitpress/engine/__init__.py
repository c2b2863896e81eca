"""What a rules plug-in implements, and the simulator that plays it."""

from kitpress.engine.protocol import CHANCE, OVER, Action, Bot, Chances, Game, Outcome, State
from kitpress.engine.simulation import Summary, simulate, trial

__all__ = [
    "CHANCE",
    "OVER",
    "Action",
    "Bot",
    "Chances",
    "Game",
    "Outcome",
    "State",
    "Summary",
    "simulate",
    "trial",
]
