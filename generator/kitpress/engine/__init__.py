"""All that a rules plug-in needs. These names are public; the modules beside this one are not."""

from kitpress.diagnostics import Report
from kitpress.engine.protocol import (
    CHANCE,
    OVER,
    Action,
    Bot,
    Chances,
    Commentary,
    Game,
    Measure,
    Outcome,
    Quiz,
    Scene,
    Standing,
    State,
    Tally,
)
from kitpress.kit import Kit, Row
from kitpress.source import Schema, locate, validate

__all__ = [
    "CHANCE",
    "OVER",
    "Action",
    "Bot",
    "Chances",
    "Commentary",
    "Game",
    "Kit",
    "Measure",
    "Outcome",
    "Quiz",
    "Report",
    "Row",
    "Scene",
    "Schema",
    "Standing",
    "State",
    "Tally",
    "locate",
    "validate",
]
