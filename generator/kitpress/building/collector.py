"""Pauses Python's garbage collector."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class _Sweeper:
    """What a pause makes old, Python may never look at again: a studio would grow with each job."""

    def __init__(self) -> None:
        self._due = 1_000_000  # blocks of memory: more than one ordinary job leaves

    def sweep_if_due(self) -> None:
        if sys.getallocatedblocks() > self._due:
            gc.collect()
            self._due = max(self._due, 2 * sys.getallocatedblocks())


_SWEEPER = _Sweeper()


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Layout makes many small objects and keeps them all, so looking for garbage is wasted time."""
    was_on = gc.isenabled()
    if was_on:
        _SWEEPER.sweep_if_due()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            # This makes them all old at once, or the collector would start by visiting each.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
