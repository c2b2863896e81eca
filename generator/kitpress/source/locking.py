"""Makes runs that change the same file take turns."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path

from filelock import FileLock

_HELD = ContextVar("held", default=frozenset[str]())


@contextmanager
def lock(*paths: Path) -> Iterator[None]:
    """Waits until no other process or thread holds these files or folders, and holds them.

    Hold a file from before you read it until you have written it. The file need not exist, and
    code that holds it may lock it again.
    """
    names = {hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16] for path in paths}
    with ExitStack() as held:
        for name in sorted(names - _HELD.get()):  # in one order, so two runs never block each other
            held.enter_context(FileLock(Path(tempfile.gettempdir()) / f"kitpress-{name}.lock"))
        held.callback(_HELD.reset, _HELD.set(_HELD.get() | names))
        yield
