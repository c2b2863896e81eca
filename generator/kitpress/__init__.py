"""kitpress turns YAML content into checked, playtested print-and-play game kits."""

from importlib import import_module
from typing import TYPE_CHECKING

from kitpress.diagnostics import Diagnostic, InputError

if TYPE_CHECKING:
    from kitpress.api import Printed, build, check, deck, load_game, results, simulate

__all__ = [
    "Diagnostic",
    "InputError",
    "Printed",
    "build",
    "check",
    "deck",
    "load_game",
    "results",
    "simulate",
]


def __getattr__(name: str) -> object:
    """The jobs need most of kitpress, so they are loaded only when one is asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("kitpress.api"), name)
