"""Check, build and simulate a kit: what the command line calls."""

from importlib import import_module
from typing import TYPE_CHECKING

from kitpress.pipeline.kits import KitChoice, KitListing, list_kits

if TYPE_CHECKING:
    from kitpress.pipeline.jobs import Built, build, check, check_targets

__all__ = [
    "Built",
    "KitChoice",
    "KitListing",
    "build",
    "check",
    "check_targets",
    "list_kits",
]


def __getattr__(name: str) -> object:
    """The jobs need most of kitpress, so they are loaded only when one is asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("kitpress.pipeline.jobs"), name)
