"""Programs and data that some tests need and `make test` does not install."""

import shutil
import subprocess
from pathlib import Path

import pytest


def require(program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")


def run(program, *arguments):
    """What the program prints. It must succeed without a word on standard error."""
    require(program)
    done = subprocess.run(
        [program, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def system_file(path, package):
    if not Path(path).exists():
        pytest.skip(f"{package} is not installed")
    return Path(path)
