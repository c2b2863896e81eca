"""Installs kitpress from the wheels beside this file, the first time, and opens the studio.

Nothing is written to the stick, which may be read-only. Any Python from 3.7 on can run this far
enough to say that it is the wrong one.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from contextlib import suppress
from pathlib import Path

_SETUP = Path(__file__).absolute().parent
_WHEELS = _SETUP / "wheels"
_COPY_AGAIN = "Copy the whole kitpress folder again, from where you got it."


def main() -> int:
    try:
        contents = json.loads((_SETUP / "contents.json").read_bytes())
    except (OSError, ValueError):
        sys.exit(f"The file setup/contents.json is missing or damaged. {_COPY_AGAIN}")
    _check_python(contents["pythons"])
    try:
        python = _python_with_kitpress(contents["wheels"])
    except OSError as error:
        sys.exit(f"kitpress cannot be installed in {_programs()}: {error.strerror or error}")
    work = Path.home() / "kitpress-studio"
    print(f"Your work is kept in {work}", flush=True)
    with suppress(KeyboardInterrupt):
        # From the home folder, so that the stick can be taken out.
        os.chdir(Path.home())
        return subprocess.call([python, "-I", "-m", "kitpress", "studio", str(work), *sys.argv[1:]])
    return 0


def _check_python(wanted: list[str]) -> None:
    found = "{}.{}".format(*sys.version_info)
    if found not in wanted:
        sys.exit(
            f"This copy of kitpress needs Python {' or '.join(wanted)}, and found Python {found}.\n"
            f"Install Python {wanted[-1]} beside it, as READ ME.txt says, and start again.\n"
            f"The kits in the folder 'kits' can be printed without Python."
        )
    if sys.maxsize < 2**32:
        sys.exit(f"kitpress needs the 64-bit Python {found}, and found the 32-bit one.")


def _programs() -> Path:
    variable, usual = {
        "win32": ("LOCALAPPDATA", "AppData/Local"),
        "darwin": ("XDG_DATA_HOME", "Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", ".local/share"))
    return Path(os.environ.get(variable) or Path.home() / usual) / "kitpress" / "programs"


def _python_of(environment: Path) -> str:
    return str(environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def _python_with_kitpress(wheels: dict[str, str]) -> str:
    """A note names the finished install, so one that was cut short is never used."""
    programs = _programs()
    edition = json.dumps([wheels, sys.executable, sys.version_info[:2]])
    note = programs / f"{hashlib.sha256(edition.encode()).hexdigest()[:16]}.txt"
    with suppress(OSError, ValueError):
        python = _python_of(programs / note.read_text("ascii"))
        if Path(python).exists():
            return python
    print("Setting kitpress up. This takes a minute or two, and only the first time.", flush=True)
    _check_wheels(wheels)
    programs.mkdir(parents=True, exist_ok=True)
    environment = Path(tempfile.mkdtemp(prefix="", dir=programs))
    try:
        _install(environment, pip=next(name for name in wheels if name.startswith("pip-")))
        note.write_text(environment.name, "ascii")
    except BaseException:
        shutil.rmtree(environment, ignore_errors=True)
        raise
    return _python_of(environment)


def _check_wheels(wheels: dict[str, str]) -> None:
    for name, digest in wheels.items():
        with suppress(OSError):
            if hashlib.sha256((_WHEELS / name).read_bytes()).hexdigest() == digest:
                continue
        sys.exit(f"The file setup/wheels/{name} is missing or damaged. {_COPY_AGAIN}")


def _install(environment: Path, pip: str) -> None:
    venv.create(environment, symlinks=os.name != "nt")
    command = [_python_of(environment), "-I", str(_WHEELS / pip / "pip"), "--isolated", "--quiet"]
    offline = ["--no-index", "--find-links", ".", "--no-cache-dir", "--disable-pip-version-check"]
    no_settings = {**os.environ, "PIP_CONFIG_FILE": os.devnull}
    if subprocess.call([*command, "install", *offline, "kitpress"], cwd=_WHEELS, env=no_settings):
        sys.exit(
            "kitpress could not be installed; the cause is above. Check that the disk has 300 MB\n"
            "free, and that this computer and its Python are of the kind that READ ME.txt names."
        )


if __name__ == "__main__":
    sys.exit(main())
