"""Shuffles what is printed."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


def shuffled(items: Iterable[_T], rng: Random) -> list[_T]:
    """Uses only `random()`, which Python keeps the same in every version, so a reprint matches."""
    return sorted(items, key=lambda _: rng.random())
