"""Runs one of the manual's commands, and keeps what it printed and wrote."""

import json
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import openpyxl
from click.testing import CliRunner
from kitmaker import pdf_text
from manual.pages import find_command

from kitpress.cli import main

# These are added so that a test plays few games, and leaves the studio's usual port free.
ADDED = {
    "simulate": "--games 4",
    "tune my-race": "--games 20",
    "tune my-survivors": "--games 20 --target luck-is-not-enough",
    "studio": "--port 0",
}
WITHOUT_A_BROWSER = """
import signal, webbrowser
from kitpress.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
webbrowser.open = lambda address: print("A browser opens", address)
main()
"""


class Run:
    """`run["out"]` is the value of an argument or an option, as the command reads it."""

    def __init__(self, words):
        self.line = f"kitpress {shlex.join(words)}"
        self.saved_as = words[-1] if ">" in words else None
        words = words[:-2] if self.saved_as else words
        self.name, command, rest = find_command(words)
        self.flags = [word for word in rest if word.startswith("--")]
        added = (ADDED.get(self.name) or ADDED.get(" ".join(words[:2]), "")).split()
        self.words = [*words, *added]
        self._values = command.make_context(self.name, [*rest, *added]).params

    def __getitem__(self, name):
        return self._values[name]

    def get(self, name):
        return self._values.get(name)

    @contextmanager
    def started(self):
        """A command that never ends is still running inside this block."""
        self._before = _files()
        if self.name == "studio" or "--watch" in self.flags:
            with self._in_the_background():
                yield
            return
        typed = "quit\n" if self.name == "play" else "\n" * 200
        result = CliRunner().invoke(main, self.words, input=typed, catch_exceptions=False)
        self.said, self.stdout = result.output, result.stdout
        assert result.exit_code == 0, self.said
        if self.saved_as:
            Path(self.saved_as).write_text(self.stdout, "utf-8")
        yield

    @contextmanager
    def _in_the_background(self):
        command = [sys.executable, "-u", "-X", "utf8", "-c", WITHOUT_A_BROWSER, *self.words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        with subprocess.Popen(command, **pipes) as self._process:
            (patience := Timer(180, self._process.kill)).start()
            try:
                self.said = ""
                self.wait_for("Ctrl-C")
                yield
                self.stop()
            finally:
                patience.cancel()
                self._process.kill()

    def wait_for(self, words):
        for line in self._process.stdout:
            self.said += line
            if words in line:
                return
        raise AssertionError(f"it ended without saying '{words}':\n{self.said}")

    def stop(self):
        if self._process.poll() is None and sys.platform != "win32":
            self._process.send_signal(signal.SIGINT)
            self.said += self._process.stdout.read()
            assert self._process.wait() == 0, self.said

    @property
    def written(self):
        return {path for path, stamp in _files().items() if self._before.get(path) != stamp}

    def file(self, path):
        """This file, which the command must have written: one from an earlier command won't do."""
        assert self._before.get(Path(path)) != _stamp(Path(path)), f"{path} was not written"
        return Path(path)

    def pdf(self, path):
        return " ".join(pdf_text(self.file(path)))

    def json(self, path=None):
        return json.loads(self.file(path).read_text("utf-8") if path else self.stdout)

    def rows(self, path, sheet=None):
        return rows_of(self.file(path), sheet)


def rows_of(path, sheet=None):
    book = openpyxl.load_workbook(path)
    headings, *rows = (book[sheet] if sheet else book.worksheets[0]).values
    return [dict(zip(headings, row, strict=True)) for row in rows if any(row)]


def _files():
    return {path: _stamp(path) for path in Path().rglob("*") if path.is_file()}


def _stamp(path):
    return (stat := path.stat()).st_ino, stat.st_mtime_ns
