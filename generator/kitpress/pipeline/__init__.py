"""Check, build and simulate a kit: what the command line calls."""

from kitpress.pipeline.jobs import Built, build, check, check_targets, simulate
from kitpress.pipeline.kits import KitChoice, KitListing, list_kits

__all__ = [
    "Built",
    "KitChoice",
    "KitListing",
    "build",
    "check",
    "check_targets",
    "list_kits",
    "simulate",
]
