"""Runs commands under a cap on memory and time, with no network, and notes the files they open.

One process loads kitpress, and forks for each command, so that many cases cost little.
"""

import gc
import json
import os
import subprocess
import sys
import traceback
from pathlib import Path
from typing import NamedTuple

MEGABYTES = 700
CPU_SECONDS = 10
_WAIT_SECONDS = 120  # for what hangs without working, as on a named pipe


class Outcome(NamedTuple):
    status: int | str  # the exit status, or how it crashed
    said: str
    touched: list[str]  # the real path of each file opened, and of each folder listed
    connections: list[str]


def run_capped(commands):
    """The outcome of each `name: (working folder, arguments)`."""
    asked = json.dumps(commands, default=str)
    done = subprocess.run(
        [sys.executable, __file__], input=asked, stdout=subprocess.PIPE, text=True, check=True
    )
    return {name: Outcome(*outcome) for name, outcome in json.loads(done.stdout).items()}


def _in_a_fork(folder, arguments):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writing, "w") as stream:
                json.dump(_watched(folder, arguments), stream)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as stream:
        told = stream.read()
    ended = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return json.loads(told) if told else Outcome(f"stopped by signal {-ended}", "", [], [])


def _watched(folder, arguments):
    import resource
    import signal
    import socket

    resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * 10**6,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
    signal.alarm(_WAIT_SECONDS)
    os.chdir(folder)
    touched, connections = set(), []

    def note(event, details):
        if event in ("open", "os.scandir", "os.listdir") and not isinstance(details[0], int):
            touched.add(os.path.realpath(os.fsdecode(details[0] or ".")))

    def refuse(*details, **_):
        connections.append(repr(details))
        raise OSError("these tests have no network")

    socket.socket.connect = socket.socket.connect_ex = socket.socket.sendto = refuse
    socket.getaddrinfo = socket.gethostbyname = refuse
    sys.addaudithook(note)
    try:
        result = kitpress(*arguments)
    except Exception:
        return Outcome("crashed", traceback.format_exc(-6), sorted(touched), connections)
    return Outcome(result.exit_code, result.output[:20_000], sorted(touched), connections)


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parent.parent)
    from tempfile import TemporaryDirectory

    from kitmaker import kitpress, tiny_kit
    from limits.samples import CSV

    with TemporaryDirectory() as scratch:  # so that every fork finds the modules loaded
        kit = tiny_kit(Path(scratch), files={"q.csv": CSV})
        kitpress("build", kit, "--out", kit / "output")
        kitpress("deck", kit / "q.csv", "--no-pack", "--out", kit / "deck.pdf")
    gc.freeze()
    json.dump({name: _in_a_fork(*own) for name, own in json.load(sys.stdin).items()}, sys.stdout)
