"""Writes a folder for a USB stick: kits to print, and kitpress to install with no network."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from systems import PYTHONS, SYSTEMS, THIS_PYTHON, THIS_SYSTEM
from wheels import download, pip

_CHECKOUT = Path(__file__).resolve().parent.parent
_STICK = _CHECKOUT / "packaging" / "stick"
_LAUNCHERS = {"windows": "start.bat", "macos": "start.command", "linux": "start.sh"}


@click.command()
@click.option("--platform", "system", type=click.Choice(list(SYSTEMS)), default=THIS_SYSTEM)
@click.option("--python", "pythons", type=click.Choice([*PYTHONS, "all"]), multiple=True)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="dist")
def main(system: str, pythons: Sequence[str], out: Path) -> None:
    """Write OUT/kitpress-PLATFORM/. The default is this computer's system and Python."""
    pythons = PYTHONS if "all" in pythons else sorted(set(pythons or [THIS_PYTHON]))
    bundle = out / f"kitpress-{system}"
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out, prefix=".draft-") as folder:
        draft = Path(folder)
        try:
            _write_setup(draft / "setup", system, pythons)
            build = ["kitpress", "build", "--lang", "all", "--out", "kits"]
            subprocess.run([sys.executable, "-m", *build], cwd=draft, check=True)
        except subprocess.CalledProcessError as error:
            raise click.ClickException(f"{bundle} was not written; the cause is above") from error
        _write_front(draft, system, pythons)
        _move_into(bundle, draft)
    click.echo(f"Copy {bundle} to the stick. It needs Python {_either(pythons)}.")


def _write_setup(setup: Path, system: str, pythons: Sequence[str]) -> None:
    wheels = setup / "wheels"
    pip("wheel", "--no-deps", "--wheel-dir", wheels, _CHECKOUT)
    (own,) = wheels.iterdir()
    for machine, python in product(SYSTEMS[system], pythons):
        click.echo(f"Fetching wheels for Python {python} on {machine}")
        download(own, machine, python, wheels)
    # Debian's and Ubuntu's Python comes without pip.
    pip("download", "--only-binary=:all:", f"--python-version={pythons[0]}", "-d", wheels, "pip")
    contents = {
        "pythons": pythons,
        "wheels": {
            file.name: hashlib.sha256(file.read_bytes()).hexdigest()
            for file in sorted(wheels.iterdir())
        },
    }
    (setup / "contents.json").write_text(json.dumps(contents, indent=2), "utf-8")
    shutil.copyfile(_STICK / "start.py", setup / "start.py")
    for licence in _CHECKOUT.glob("LICENSE*"):
        shutil.copyfile(licence, setup / f"{licence.name}.txt")


def _write_front(bundle: Path, system: str, pythons: Sequence[str]) -> None:
    """The two files that a user sees first."""
    launcher = _LAUNCHERS[system]
    steps, removing = (_STICK / f"steps-{system}.txt").read_text("utf-8").rstrip().split("\n\n")
    blanks = {
        "@STEPS@": steps,
        "@REMOVING@": removing,
        "@VERSIONS@": " ".join(reversed(pythons)),
        "@PYTHON@": f"Python {_either(pythons)}",
    }
    # A .command file is a shell script that a Mac opens in its Terminal.
    sources = {"READ ME.txt": "read-me.txt", launcher: launcher.replace(".command", ".sh")}
    for name, source in sources.items():
        text = (_STICK / source).read_text("utf-8")
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        (bundle / name).write_text(text, "utf-8", newline="\r\n" if system == "windows" else "\n")
    (bundle / launcher).chmod(0o755)


def _move_into(bundle: Path, draft: Path) -> None:
    """What else has been put in the bundle, such as Python's installer, stays."""
    bundle.mkdir(exist_ok=True)
    for new in sorted(draft.iterdir()):
        if (old := bundle / new.name).is_dir():
            shutil.rmtree(old)
        new.replace(old)


def _either(versions: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(versions[:-1]), versions[-1]]))


if __name__ == "__main__":
    main()
