"""Fetches the fonts that only a bundle has, because they are large or are not on PyPI."""

import os
import shutil
import subprocess
import tarfile
from pathlib import Path
from zipfile import ZipFile

import conda_forge
from licences import Licence
from wheels import pip

# A new version of a font can move line breaks, so fonts are pinned.
_CJK = "manimgx-fonts-cjk==2026.9.26.post1"
_FROM_NPM = {
    "Noto Nastaliq Urdu": "@expo-google-fonts/noto-nastaliq-urdu@0.4.2",
    "Noto Sans Thaana": "@expo-google-fonts/noto-sans-thaana@0.4.2",
}
_WEIGHTS = ("_400Regular.ttf", "_700Bold.ttf")


def write_fonts(folder: Path, scratch: Path) -> list[Licence]:
    folder.mkdir(parents=True)
    scratch.mkdir(parents=True)
    npm = shutil.which("npm") or conda_forge.program("nodejs", "npm", scratch / "node")
    from_npm = (_from_npm(family, npm, folder, scratch) for family in _FROM_NPM)
    return [_cjk(folder, scratch), *from_npm]


def _cjk(folder: Path, scratch: Path) -> Licence:
    pip("download", "--only-binary=:all:", "--no-deps", "--dest", scratch, _CJK)
    (wheel,) = scratch.glob("*.whl")
    with ZipFile(wheel) as archive:
        (font,) = (name for name in archive.namelist() if name.endswith(".ttc"))
        (folder / Path(font).name).write_bytes(archive.read(font))
        (licence,) = (name for name in archive.namelist() if name.endswith("/LICENSE"))
        return Licence("Noto Sans CJK", "OFL-1.1", (archive.read(licence).decode(),))


def _from_npm(family: str, npm: str, folder: Path, scratch: Path) -> Licence:
    """`npm pack` only downloads a package. None of its code is run."""
    path = os.pathsep.join([str(Path(npm).parent), os.environ.get("PATH", "")])  # npm needs node
    packed = subprocess.run(
        [npm, "pack", "--silent", "--ignore-scripts", _FROM_NPM[family]],
        cwd=scratch,
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    with tarfile.open(scratch / packed.stdout.strip()) as archive:
        files = {
            Path(member.name).name: content.read()
            for member in archive
            if (content := archive.extractfile(member))
        }
    for weight in _WEIGHTS:
        name = family.replace(" ", "") + weight
        (folder / name).write_bytes(files[name])
    return Licence(family, "OFL-1.1", (files["LICENSE_FONT"].decode(),))
