"""What the wheel and the sdist hold."""

import re
import tarfile
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from sandbox import CHECKOUT, files_in, run
from systems import PYTHONS
from wheels import opened

_PLACES = {
    "generator/kitpress": "kitpress",
    "content": "kitpress/_data/content",
    "templates": "kitpress/_data/templates",
}
_GUIDES = ("docs/for-*.md", "docs/pictures/studio-*.png")
_LICENCES = ("LICENSE", "LICENSE-CONTENT")


def _names(wheel: Path) -> list[str]:
    with ZipFile(wheel) as archive:
        return archive.namelist()


def test_the_wheel_has_every_file_and_no_other(wheel: Path) -> None:
    # From the disk, not from git: a careless line in .gitignore drops files from both.
    expected = {
        f"{place}/{name}"
        for folder, place in _PLACES.items()
        for name in files_in(CHECKOUT / folder)
    }
    guides = (file for pattern in _GUIDES for file in CHECKOUT.glob(pattern))
    expected |= {f"kitpress/_data/{file.relative_to(CHECKOUT).as_posix()}" for file in guides}
    assert "kitpress/_data/docs/for-teachers.md" in expected
    assert {"kitpress/studio/static/main.js", "kitpress/studio/locales/id/common.po"} < expected
    assert {name for name in _names(wheel) if ".dist-info/" not in name} == expected


def test_the_wheel_has_our_licences_and_names_our_pythons(wheel: Path) -> None:
    own = opened(wheel)
    for name in _LICENCES:
        assert own.read_text(f"licenses/{name}") == (CHECKOUT / name).read_text("utf-8")
    assert own.metadata["Requires-Python"] == f">={PYTHONS[0]}"
    assert tuple(re.findall(r"Python :: (3\.\d+)", str(own.metadata))) == PYTHONS


def test_the_sdist_has_the_project_and_no_strays(sdist: Path, repository: Path) -> None:
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    committed = run("git", "ls-files", "-z", cwd=repository).strip("\0").split("\0")
    assert names - set(committed) == {"PKG-INFO"}
    assert {*_LICENCES, "README.md", "Makefile", "docs/installing.md", "tests/conftest.py"} < names
    assert {name for name in committed if name.startswith(tuple(_PLACES))} < names


def test_every_name_in_the_wheel_suits_windows_and_macos(wheel: Path) -> None:
    names = _names(wheel)
    paths = {str(path) for name in names for path in (name, *PurePosixPath(name).parents)}
    assert len({path.casefold() for path in paths}) == len(paths)
    unsafe = re.compile(r"[^\w./-]|\.(/|$)|/(con|prn|aux|nul|com\d|lpt\d)([./]|$)", re.A | re.I)
    assert [name for name in names if unsafe.search(name)] == []
    # Windows allows 260 characters, and the user's folder and the environment need their share.
    assert max(map(len, names)) <= 120
