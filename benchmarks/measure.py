"""Times a whole process, as a user would wait for it."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

KITPRESS = (sys.executable, "-m", "kitpress")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu_seconds:.2f} s of CPU, {self.megabytes:.0f} MB"


def measure(command: Sequence[object], runs: int = 5) -> Cost:
    """The median of several runs."""
    costs = [_run([str(part) for part in command]) for _ in range(runs)]
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def least(command: Sequence[object], runs: int) -> Cost:
    """The best of several runs, for figures that are subtracted: noise only ever adds."""
    return Cost(*map(min, zip(*(measure(command, 1) for _ in range(runs)), strict=True)))


def verdict(met: bool, target: str) -> str:
    return f"({'meets' if met else 'MISSES'} the target: {target})"


def _run(command: list[str]) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        said = process.stderr.read() if process.stderr else b""
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.stderr.buffer.write(said)
        raise subprocess.CalledProcessError(process.returncode, command)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)
