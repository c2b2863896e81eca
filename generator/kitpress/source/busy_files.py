"""Waits for a file that is in use for a moment.

Windows refuses to replace, move or delete a file, or to move its folder, while anyone is reading
it. The reader may be another request of the studio, or an antivirus program.
"""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

_T = TypeVar("_T")

_PATIENCE = 2.0 if sys.platform == "win32" else 0.0  # seconds
_PAUSE = 0.01


def when_free(action: Callable[..., _T], *arguments: object) -> _T:
    """Calls the action. If Windows refuses it, tries again for a short time."""
    end = time.monotonic() + _PATIENCE
    while True:
        try:
            return action(*arguments)
        except PermissionError:
            if time.monotonic() >= end:
                raise
        time.sleep(_PAUSE)
