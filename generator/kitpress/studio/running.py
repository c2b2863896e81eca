"""Finds the studio that is already running on a folder, so that a second start can open it."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from kitpress.source.locking import temp_file_for


class RunningStudio:
    """A studio holds a lock while it runs. The system frees it, however that studio ends."""

    def __init__(self, folder: Path) -> None:
        self.port: int | None = None  # of a studio that was running before this one
        self._port_file = temp_file_for(folder, ".port")
        self._starting = FileLock(temp_file_for(folder, ".starting"))
        self._running = FileLock(temp_file_for(folder, ".running"))
        self._held = ExitStack()

    def __enter__(self) -> Self:
        """Waits for a studio that is still starting, as after two quick double clicks."""
        self._held.enter_context(self._starting)
        try:
            self._held.enter_context(self._running.acquire(blocking=False))
        except Timeout:
            with suppress(OSError, ValueError):
                self.port = int(self._port_file.read_bytes())
        return self

    def announce(self, port: int) -> None:
        if self._running.is_locked:
            self._port_file.write_text(str(port), "ascii")
        self._starting.release()

    def __exit__(self, *_: object) -> None:
        self._held.close()
