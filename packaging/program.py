"""Writes the part of a bundle that runs: a Python for each processor, and the packages."""

import hashlib
import json
import os
import shutil
import sys
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import click
import conda_forge
import licences
from fonts import write_fonts
from interpreter import Interpreter, compile_python
from licences import Licence
from systems import THIS_PYTHON, Machine
from wheels import download, pip

CHECKOUT = Path(__file__).resolve().parent.parent
STICK = CHECKOUT / "packaging" / "stick"

# reportlab's sample font is under the GPL, and kitpress never loads it.
_NOT_SHIPPED = ("reportlab/fonts/DarkGarden",)
# Each supported system has these libraries. GCC's are under the GPL.
_SYSTEMS_OWN = ("libgcc", "libstdcxx", "libgomp", "ucrt")


def write_program(
    bundle: Path, machines: Sequence[Machine], python: str, scratch: Path
) -> tuple[Path, list[Licence]]:
    """Returns the folder that it wrote, and the licences of what is in it.

    The folder is named after its contents. So when a newer bundle is unzipped over an older one,
    their files do not mix.
    """
    folder = bundle / "program"
    compiler = sys.executable
    if python != THIS_PYTHON:
        compiler = conda_forge.program(_conda_python(python), "python", scratch / "compiler")
    wheels = _fetch_wheels(machines, python, scratch / "wheels")
    shared = {wheel for wheel in set.intersection(*wheels.values()) if wheel.match("*-any.whl")}
    packages = folder / "packages"
    _install(shared, packages, machines[0], python, compiler)
    found = [
        licences.of_wheel(wheel, _NOT_SHIPPED) for wheel in sorted(set.union(*wheels.values()))
    ]
    found += write_fonts(packages / "kitpress/_data/fonts", scratch / "fonts")
    for machine in machines:
        click.echo(f"Adding Python {python} for {machine}")
        interpreter = Interpreter(folder / machine.processor, machine, python)
        site = interpreter.site_packages
        _install(wheels[machine] - shared, site, machine, python, compiler)
        way = Path(os.path.relpath(packages, site)).as_posix()
        (site / "packages.pth").write_text(f"{way}\n", "ascii", newline="\n")
        unpacked = [
            conda_forge.unpack(package, scratch / str(machine))
            for package in conda_forge.find(_conda_python(python), machine)
            if package.name.normalized not in _SYSTEMS_OWN
        ]
        found += map(licences.of_conda_package, sorted(interpreter.write(unpacked, compiler)))
    shutil.copyfile(STICK / "start.py", folder / "start.py")
    return _seal(folder), found


def has_python(python: str, machines: Iterable[Machine]) -> bool:
    return all(conda_forge.find(_conda_python(python), machine) for machine in machines)


def _conda_python(version: str) -> str:
    # The build without the GIL, which ends in "t", cannot load our wheels.
    build = "*_cpython" if version in ("3.11", "3.12") else f"*_cp{version.replace('.', '')}"
    return f"python {version}.* {build}"


def _fetch_wheels(machines: Iterable[Machine], python: str, into: Path) -> dict[Machine, set[Path]]:
    pip("wheel", "--no-deps", "--wheel-dir", into, CHECKOUT)
    (own,) = into.iterdir()
    click.echo("Fetching the wheels")
    return {machine: set(download(own, machine, python, into)) for machine in machines}


def _install(wheels: set[Path], into: Path, machine: Machine, python: str, compiler: str) -> None:
    options = ["--no-deps", "--no-index", "--no-compile", "--root-user-action=ignore"]
    pip("install", *options, *machine.pip_options(python), "--target", into, *sorted(wheels))
    # The scripts and these records hold this computer's paths.
    shutil.rmtree(into / "bin", ignore_errors=True)
    for pattern in ("*.dist-info/direct_url.json", *(f"{start}*" for start in _NOT_SHIPPED)):
        for file in into.glob(pattern):
            file.unlink()
    compile_python(compiler, into, str(into))


def _seal(folder: Path) -> Path:
    """Lists each file's checksum, for start.py to catch a bad copy, and names the folder."""
    sums = {
        file.relative_to(folder).as_posix(): zlib.crc32(file.read_bytes())
        for file in sorted(folder.rglob("*"))
        if file.is_file()
    }
    listing = json.dumps(sums, indent=0).encode()
    (folder / "contents.json").write_bytes(listing)
    return folder.rename(folder.with_name(f"program-{hashlib.sha256(listing).hexdigest()[:8]}"))
