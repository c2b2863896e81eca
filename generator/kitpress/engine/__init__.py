"""What a rules plug-in implements, and the simulator that plays it."""

from kitpress.engine.protocol import CHANCE, OVER, Action, Bot, Chances, Game, Outcome, State
from kitpress.engine.simulation import simulate, trial
from kitpress.engine.summary import Summary
from kitpress.engine.views import Measure, Quiz, Scene, Standing, Tally

__all__ = [
    "CHANCE",
    "OVER",
    "Action",
    "Bot",
    "Chances",
    "Game",
    "Measure",
    "Outcome",
    "Quiz",
    "Scene",
    "Standing",
    "State",
    "Summary",
    "Tally",
    "simulate",
    "trial",
]
