"""Pauses Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Layout makes many small objects and keeps them all, so looking for garbage is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            # This makes them all old at once, or the collector would start by visiting each.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
