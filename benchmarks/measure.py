"""Measures the time and memory of a whole process, and compares figures with their targets."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu_seconds:.2f} s of CPU, {self.megabytes:.0f} MB"


class Command(NamedTuple):
    arguments: Sequence[object]
    environment: Mapping[str, str] | None = None  # None keeps that of this process

    def cost(self) -> Cost:
        """Runs the command once, and returns what that took."""
        arguments = list(map(str, self.arguments))
        start = time.perf_counter()
        with subprocess.Popen(
            arguments, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as process:
            errors = process.stderr.read() if process.stderr else b""
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.stderr.buffer.write(errors)
            raise subprocess.CalledProcessError(process.returncode, arguments)
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)

    def output(self) -> str:
        """Runs the command once, and returns what it printed. For a script that times itself."""
        arguments = list(map(str, self.arguments))
        return subprocess.check_output(arguments, env=self.environment, text=True)


def least(*commands: Command, runs: int = 3) -> list[Cost]:
    """Returns the least cost of each command, because other work on a machine only adds time.

    The commands take turns, so that a slow minute does not fall on only one of them.
    """
    rounds = [[command.cost() for command in commands] for _ in range(runs)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def verdict(met: bool, target: str) -> str:
    return f"(target {target}: {'met' if met else 'MISSED'})"


def ratio(ours: float, theirs: float, target: float) -> str:
    """Returns the first figure as a share of the second, and whether that is within the target."""
    return f"ratio {ours / theirs:.2f} {verdict(ours / theirs <= target, f'{target:g}')}"
