"""The two versions of kitpress that are compared: this checkout, and an earlier commit."""

import compileall
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from measure import Command

BASELINE_COMMIT = "acf4280"


class Version(NamedTuple):
    name: str
    root: Path

    @property
    def content(self) -> Path:
        return self.root / "content"

    def python(self, *arguments: object) -> Command:
        """Returns a Python command in which `import kitpress` finds this version."""
        environment = {**os.environ, "PYTHONPATH": str(self.root / "generator")}
        return Command([sys.executable, *arguments], environment)

    def kitpress(self, *arguments: object) -> Command:
        return self.python("-m", "kitpress", *arguments)


CURRENT = Version("this version", Path(__file__).resolve().parent.parent)


@contextmanager
def baseline() -> Iterator[Version]:
    """Unpacks the earlier commit into a temporary folder. Stops if git cannot supply it."""
    folders = ("generator", "content", "templates")
    git = ["git", "-C", str(CURRENT.root), "archive", "--format=zip", BASELINE_COMMIT, *folders]
    try:
        archive = subprocess.run(git, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        sys.exit(
            f"Not measured: this benchmark compares with commit {BASELINE_COMMIT}, and git cannot "
            "find it. Install git, and run the benchmark in a clone that has the full history."
        )
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(BytesIO(archive)).extractall(folder)
        earlier = Version(BASELINE_COMMIT, Path(folder))
        # An installed program is compiled, so neither version should pay for that in a run.
        for version in (earlier, CURRENT):
            compileall.compile_dir(version.root / "generator", quiet=1)
        yield earlier
