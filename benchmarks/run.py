"""Runs the benchmarks that are named, or all of them: `run.py [NAME...]`."""

import os
import platform
import subprocess
import sys
from pathlib import Path

BENCHMARKS = (
    "builds",
    "decks",
    "large_decks",
    "rebuilds",
    "sites",
    "results",
    "growth",
    "previews",
    "studio_save",
    "simulator",
)


def main(*names: str) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        sys.exit(f"There is no benchmark '{unknown[0]}'. Choose from: {', '.join(BENCHMARKS)}")
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(machine, flush=True)
    # Each gets its own process, because a child's peak memory is never less than its parent's.
    scripts = [Path(__file__).with_name(f"{name}.py") for name in names or BENCHMARKS]
    statuses = [subprocess.call([sys.executable, script]) for script in scripts]
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
