"""Makes runs that change the same file take turns."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path

from filelock import FileLock

_HELD = ContextVar("held", default=frozenset[Path]())


@contextmanager
def lock(*paths: Path) -> Iterator[None]:
    """Waits until no other process or thread holds these files or folders, and holds them.

    Hold a file from before you read it until you have written it. The file need not exist, and
    code that holds it may lock it again.
    """
    names = {temp_file_for(path, ".lock") for path in paths}
    with ExitStack() as held:
        for name in sorted(names - _HELD.get()):  # in one order, so two runs never block each other
            held.enter_context(FileLock(name))
        held.callback(_HELD.reset, _HELD.set(_HELD.get() | names))
        yield


def temp_file_for(path: Path, suffix: str) -> Path:
    """Returns a file in the temp folder that stands for a path, however the path is spelled."""
    name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]
    return Path(tempfile.gettempdir()) / f"kitpress-{name}{suffix}"
