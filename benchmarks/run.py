"""Runs every benchmark. Each can also be run by itself."""

import os
import platform
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(machine, flush=True)
    # Each in its own process, since a child's peak memory is never less than its parent's.
    for name in ("builds", "decks", "growth", "previews", "simulator"):
        subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")], check=True)
