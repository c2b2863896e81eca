"""Shares work among processes, and stops them all at the end."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Self, TypeAlias, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

# Called with how many more games have been played.
Progress: TypeAlias = Callable[[int], None]


class Pool:
    """Use it in a `with` block. With one job, no process is started."""

    def __init__(self, jobs: int = 1, progress: Progress | None = None) -> None:
        self.jobs = jobs
        self.progress: Progress = progress or (lambda games: None)
        self._executor: Executor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None

    def map(self, work: Callable[[_Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
        """Yields the results in the order of the tasks. Only a few tasks wait at a time."""
        if self.jobs == 1:
            yield from map(work, tasks)
            return
        self._executor = self._executor or _processes(self.jobs)
        waiting: deque[Future[_Result]] = deque()
        for task in tasks:
            waiting.append(self._executor.submit(work, task))
            if len(waiting) > 3 * self.jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _processes(jobs: int) -> "Executor":
    import multiprocessing  # slow to import, and most commands start no process
    from concurrent.futures import ProcessPoolExecutor

    # Spawning works alike on every system, and is safe in a program with threads.
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    """Makes the worker ignore Ctrl-C, which the parent handles, and stop when the parent stops."""
    import multiprocessing

    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
