"""Writes a folder and a zip that need nothing else: kits to print, and the studio."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import click
import licences
from kits import write_kits
from program import STICK, has_python, write_program
from systems import PYTHONS, SYSTEMS, THIS_PYTHON, THIS_SYSTEM

_LAUNCHERS = {"windows": "start.bat", "macos": "start.command", "linux": "start.sh"}
_UNIX = 3  # in a zip, says that the entry has Unix's permissions


@click.command()
@click.option("--platform", "system", type=click.Choice(list(SYSTEMS)), default=THIS_SYSTEM)
@click.option("--python", "pythons", type=click.Choice([*PYTHONS, "all"]), multiple=True)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="dist")
def main(system: str, pythons: Sequence[str], out: Path) -> None:
    """Write OUT/kitpress-PLATFORM/ and its zip, by default for this system and Python."""
    python = _choose_python(PYTHONS if "all" in pythons else pythons or [THIS_PYTHON], system)
    bundle = out / f"kitpress-{system}"
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out, prefix=".draft-") as folder, TemporaryDirectory() as scratch:
        draft = Path(folder).resolve() / bundle.name
        try:
            program, found = write_program(draft, SYSTEMS[system], python, Path(scratch))
            _write_front(draft, system, program.name, licences.as_text(found))
            click.echo("Building the kits")
            write_kits(draft / "kits")
        except subprocess.CalledProcessError as error:
            raise click.ClickException(f"{bundle} was not written; the cause is above") from error
        archive = _zip(draft).replace(bundle.with_suffix(".zip"))
        _move_into(bundle, draft)
    size = archive.stat().st_size / 1e6
    click.echo(f"Send {archive} ({size:.0f} MB), or copy {bundle} to a stick.")
    click.echo(f"It has its own Python {python}.")


def _choose_python(asked: Sequence[str], system: str) -> str:
    """Returns the newest that was asked for. One is enough, because the bundle brings it along."""
    wanted = [python for python in reversed(PYTHONS) if python in asked]
    for python in dict.fromkeys([*wanted, *reversed(PYTHONS)]):
        if has_python(python, SYSTEMS[system]):
            return python
        click.echo(f"conda-forge has no Python {python} for every {system} computer.", err=True)
    raise click.ClickException("no bundle was written")


def _write_front(bundle: Path, system: str, program: str, licence_texts: str) -> None:
    """Writes the files that a user sees first."""
    launcher = _LAUNCHERS[system]
    steps = (STICK / f"steps-{system}.txt").read_text("utf-8").rstrip()
    # A .command file is a shell script that a Mac opens in its Terminal.
    sources = {"READ ME.txt": "read-me.txt", launcher: launcher.replace(".command", ".sh")}
    texts = {
        name: (STICK / source)
        .read_text("utf-8")
        .replace("@STEPS@", steps)
        .replace("@PROGRAM@", program)
        for name, source in sources.items()
    }
    for name, text in {**texts, "LICENCES.txt": licence_texts}.items():
        (bundle / name).write_text(text, "utf-8", newline="\r\n" if system == "windows" else "\n")
    (bundle / launcher).chmod(0o755)


def _zip(folder: Path) -> Path:
    """Marks the programs by name, because a bundle that is made on Windows has no such marks."""
    target = folder.with_suffix(".zip")
    with ZipFile(target, "w") as archive:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            entry = ZipInfo.from_file(
                file, file.relative_to(folder.parent), strict_timestamps=False
            )
            runs = file.name in _LAUNCHERS.values() or file.match("bin/python")
            entry.create_system, entry.external_attr = _UNIX, (0o100755 if runs else 0o100644) << 16
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED)
    return target


def _move_into(bundle: Path, draft: Path) -> None:
    """Replaces an earlier bundle. Other files that were put in its folder stay."""
    bundle.mkdir(exist_ok=True)
    for listing in [*bundle.glob("program-*/contents.json"), *bundle.glob("setup/contents.json")]:
        shutil.rmtree(listing.parent)
    for new in sorted(draft.iterdir()):
        if (old := bundle / new.name).is_dir():
            shutil.rmtree(old)
        new.replace(old)


if __name__ == "__main__":
    main()
