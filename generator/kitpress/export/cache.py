"""Keeps what was written recently, so that a rebuild need not write it again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock


class BytesCache:
    """Holds up to a number of bytes, and drops what was used longest ago. Threads may share it."""

    def __init__(self, limit: int) -> None:
        self._free = limit
        self._entries: OrderedDict[Hashable, bytes] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], bytes]) -> bytes:
        """Returns the bytes for this key, and calls `make` if they are not here."""
        with self._lock:
            if (data := self._entries.get(key)) is not None:
                self._entries.move_to_end(key)
                return data
        data = make()
        with self._lock:
            if key not in self._entries:
                self._entries[key] = data
                self._free -= len(data)
            while self._free < 0:
                self._free += len(self._entries.popitem(last=False)[1])
        return data
