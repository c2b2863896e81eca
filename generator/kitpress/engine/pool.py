"""Shares work among processes, and leaves none of them behind."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Self, TypeAlias, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

# Told how many more games have been played.
Progress: TypeAlias = Callable[[int], None]


class Pool:
    """Use it in a `with` block. With one job, no process is started."""

    def __init__(self, jobs: int = 1, progress: Progress | None = None) -> None:
        self.jobs = jobs
        self.progress: Progress = progress or (lambda games: None)
        self._executor: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None

    def map(self, work: Callable[[_Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
        """The results in the order of the tasks, of which only a few are taken up at a time."""
        if self.jobs == 1:
            yield from map(work, tasks)
            return
        # Spawning works alike on every system, and is safe in a program with threads.
        self._executor = self._executor or ProcessPoolExecutor(
            self.jobs, multiprocessing.get_context("spawn"), _start_worker
        )
        waiting: deque[Future[_Result]] = deque()
        for task in tasks:
            waiting.append(self._executor.submit(work, task))
            if len(waiting) > 3 * self.jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle; and if the parent is killed, the worker goes too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
