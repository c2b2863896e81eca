"""Times a bundle from its start file to the studio's first answer: `bundle_start.py COMMAND...`.

It needs a bundle, so `make bench` does not run it. The installed kitpress is timed beside it.
"""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from tempfile import TemporaryDirectory
from urllib.request import urlopen

RUNS = 3


def seconds_to_start(command: Sequence[str], home: str) -> float:
    began = time.perf_counter()
    with subprocess.Popen(
        [*command, "--no-browser", "--port", "0"],
        env={**os.environ, "HOME": home, "TMPDIR": home},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        process_group=0,
    ) as studio:
        addresses = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in studio.stdout or ())
        with urlopen(next(filter(None, addresses))[0]) as answer:
            answer.read()
        seconds = time.perf_counter() - began
        os.killpg(studio.pid, signal.SIGINT)
    return seconds


def main(*command: str) -> None:
    with TemporaryDirectory() as home:
        installed = [sys.executable, "-m", "kitpress", "studio", home]
        print(f"The bundle's first start: {seconds_to_start(command, home):.1f} s")
        turns = [[seconds_to_start(one, home) for one in (command, installed)] for _ in range(RUNS)]
    bundle, plain = map(min, zip(*turns, strict=True))
    print(f"Later starts: {bundle:.1f} s. The installed kitpress: {plain:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
