"""Check, build and simulate a kit: what the command line calls."""

from importlib import import_module
from typing import TYPE_CHECKING

from kitpress.building.kits import KitChoice

if TYPE_CHECKING:
    from kitpress.building.jobs import Built, build, check

__all__ = [
    "Built",
    "KitChoice",
    "build",
    "check",
]


def __getattr__(name: str) -> object:
    """The jobs need most of kitpress, so they are loaded only when one is asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("kitpress.building.jobs"), name)
