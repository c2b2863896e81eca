"""Runs resvg in a process that can be stopped. It reads a job as JSON, and writes a PNG."""

import json
import sys
from contextlib import suppress

_MOST_MEMORY = 2_000_000_000  # bytes


def main() -> None:
    import resvg_py

    job = json.loads(sys.stdin.buffer.read())
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        with suppress(ValueError):  # this ends it even if kitpress is killed
            resource.setrlimit(resource.RLIMIT_CPU, (job["seconds"] + 1, job["seconds"] + 1))
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**job["options"]))


if __name__ == "__main__":
    main()
