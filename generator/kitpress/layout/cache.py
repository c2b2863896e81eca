"""Keeps results from one build to the next."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import RLock
from typing import Any, TypeVar

_T = TypeVar("_T")
_BUILDS_BEFORE_CLEARING = 500  # a typesetter keeps every word that it has ever shaped


class LayoutCache:
    """Holds a limited amount, and drops what was used longest ago. Threads may share it.

    A piece has the weight 1, which is about 10 KB.
    """

    def __init__(self, limit: int = 15_000) -> None:
        self.lock = RLock()  # held while anything that came from this cache is in use
        self.weight = 0
        self._limit = limit
        self._builds = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()

    def start_build(self) -> None:
        with self.lock:
            self._builds += 1
            if self._builds % _BUILDS_BEFORE_CLEARING == 0:
                self.clear()

    def clear(self) -> None:
        with self.lock:
            self._entries.clear()
            self.weight = 0

    def get(self, key: Hashable) -> Any:
        """Returns the value for this key, or None."""
        with self.lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def put(self, key: Hashable, value: object, weight: int = 1) -> None:
        with self.lock:
            self.weight += weight - self._entries.pop(key, (None, 0))[1]
            self._entries[key] = value, weight
            while self.weight > self._limit:
                self.weight -= self._entries.popitem(last=False)[1][1]

    def keep(self, key: Hashable, make: Callable[[], _T], weight: int = 1) -> _T:
        """Returns the value for this key, and calls `make` if there is none."""
        with self.lock:
            value: _T | None = self.get(key)
            if value is None:
                self.put(key, value := make(), weight)
            return value
