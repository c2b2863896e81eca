"""Runs commands as on a user's computer: no checkout, no network, and one folder to write in."""

import json
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from subprocess import CompletedProcess

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Outside the sandbox. The command must succeed."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def program(name: str) -> str:
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH; .ci/run installs it")


def python_of(version: str) -> Path:
    """The interpreter itself, not a version manager's stand-in or an environment's link."""
    return Path(
        run(program(f"python{version}"), "-c", "import sys;print(sys.executable)")
    ).resolve()


class Sandbox:
    """Mounts hold even for root, whom a file's permissions do not stop."""

    def __init__(self, home: Path, hidden: Iterable[Path] = (), only: Iterable[Path] = ()) -> None:
        """It sees all of this computer except `hidden`, or else nothing but `only`."""
        (home / "tmp").mkdir(parents=True)
        self.home = home
        self.variables = {"HOME": str(home), "TMPDIR": str(home / "tmp"), "PATH": "/usr/bin:/bin"}
        self.variables["LANG"] = "C.UTF-8"
        self._walls = [
            *(word for path in map(str, only or [Path("/")]) for word in ("--ro-bind", path, path)),
            *("--dev", "/dev", "--proc", "/proc"),
            *(word for folder in (CHECKOUT, *hidden) for word in ("--tmpfs", str(folder))),
            *("--bind", str(home), str(home), "--chdir", str(home)),
            *("--unshare-net", "--unshare-pid", "--cap-drop", "ALL", "--die-with-parent"),
        ]

    def attempt(self, *command: str | Path, typed: str = "") -> CompletedProcess[str]:
        return subprocess.run(
            [program("bwrap"), *self._walls, *command],
            env=self.variables,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",  # Windows writes to a pipe in its own code page
            timeout=600,
            check=False,
        )

    def run(self, *command: str | Path, typed: str = "") -> str:
        done = self.attempt(*command, typed=typed)
        assert done.returncode == 0, done.stdout + done.stderr
        assert "Warning:" not in done.stderr
        assert "Traceback" not in done.stderr
        return done.stdout

    def visit_studio(self, python: Path, *command: str | Path) -> str:
        """Starts the studio twice, and fetches all that its pages load. Returns what it said."""
        expected = _studio_files()
        visitor = Path(__file__).with_name("visitor.py").read_text("utf-8")
        arguments = [json.dumps(list(expected)), *command, "--no-browser"]
        visit = json.loads(self.run(python, "-I", "-c", visitor, *arguments))
        for path, start in expected.items():
            assert bytes.fromhex(visit["bodies"][path]).startswith(start), path
        assert len(visit["bodies"]["/api/words/id"]) > 1000
        assert visit["address"] in visit["said_again"]
        assert "already running" in visit["said_again"]
        return str(visit["said"])


def files_in(folder: Path) -> list[str]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return sorted(f.relative_to(folder).as_posix() for f in files if "__pycache__" not in f.parts)


def bundled_editions() -> list[str]:
    """Such as runami/en, for each kit and each of its languages."""
    kits = [file.parent for file in CHECKOUT.glob("content/*/kit.yaml")]
    translated = (f"{kit.name}/{po.stem}" for kit in kits for po in kit.glob("locales/*.po"))
    return sorted([*(f"{kit.name}/en" for kit in kits), *translated])


def _studio_files() -> dict[str, bytes]:
    """Each address, and how its answer starts."""
    static = CHECKOUT / "generator/kitpress/studio/static"
    kits = {edition.partition("/")[0] for edition in bundled_editions()}
    return {
        "/": b"<!doctype html>",
        "/api/words/id": b"{",
        "/api/help/teachers": b"{",
        "/help/pictures/studio-print.png": b"\x89PNG",
        **{f"/static/{name}": (static / name).read_bytes()[:100] for name in files_in(static)},
        **{f"/fonts/{name}": b"\0\1\0\0" for name in ("titles", "text", "arabic", "thai")},
        **{f"/api/kits/{kit}/cover.png": b"\x89PNG" for kit in kits},
    }
