"""Runs long jobs in threads, so that the page stays usable."""

import logging
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from kitpress.diagnostics import Diagnostic, InputError, Span

_MOST_KEPT = 50


class CancelledError(Exception):
    pass


@dataclass
class Job:
    total: int | None = None
    done: int = 0
    state: str = "running"  # then done, failed or cancelled
    result: dict[str, Any] = field(default_factory=dict)
    diagnostics: tuple[Diagnostic, ...] = ()
    cancelled: bool = False

    def progress(self, more: int) -> None:
        """Counts work that is done. Raises CancelledError if the job was cancelled."""
        if self.cancelled:
            raise CancelledError
        self.done += more


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def get(self, id: str) -> Job | None:
        return self._jobs.get(id)

    def start(
        self, work: Callable[[Job], dict[str, Any]], total: int | None = None
    ) -> dict[str, str]:
        """Returns the answer for the page, which then follows the job."""
        id, job = secrets.token_hex(8), Job(total)
        finished = [old for old, other in list(self._jobs.items()) if other.state != "running"]
        for old in finished[:-_MOST_KEPT]:
            self._jobs.pop(old, None)
        self._jobs[id] = job
        threading.Thread(target=_run, args=(work, job), daemon=True).start()
        return {"job": id}


def _run(work: Callable[[Job], dict[str, Any]], job: Job) -> None:
    try:
        job.result, job.state = work(job), "done"
    except CancelledError:
        job.state = "cancelled"
    except InputError as error:
        job.diagnostics, job.state = error.diagnostics, "failed"
    except Exception as error:  # without an answer, the page would wait for ever
        logging.getLogger(__name__).exception("a job failed")
        crash = Diagnostic("error", "crash", Span("the studio"), f"kitpress has a bug: {error!r}")
        job.diagnostics, job.state = (crash,), "failed"
