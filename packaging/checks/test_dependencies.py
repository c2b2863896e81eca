"""Every dependency has a wheel for every supported computer, under a licence that we accept."""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from licences import of_wheel
from systems import PYTHONS, SYSTEMS, Machine
from wheels import download, needs, opened

_MACHINES = [machine for machines in SYSTEMS.values() for machine in machines]
_FREE = re.compile(r"\b(MIT|0?BSD|Apache|OFL|PSFL?|ZPL|ISC)\b")
_COPYLEFT = re.compile(r"GPL|General Public")


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("machine", _MACHINES, ids=str)
def test_wheels_and_licences(machine: Machine, python: str, wheel: Path, tmp_path: Path) -> None:
    wheels = download(wheel, machine, python, tmp_path)
    licences = {file.name: of_wheel(file).name for file in wheels}
    assert len(licences) > len([one for one in opened(wheel).requires or () if ";" not in one])
    assert {
        name: licence
        for name, licence in licences.items()
        if _COPYLEFT.search(licence) or not _FREE.search(licence)
    } == {}


def _made_up(folder: Path, name: str, *requires: str) -> Path:
    lines = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1"]
    with ZipFile(file := folder / f"{name}-1-py3-none-any.whl", "w") as archive:
        text = "\n".join([*lines, *(f"Requires-Dist: {one}" for one in requires)])
        archive.writestr(f"{name}-1.dist-info/METADATA", text)
        archive.writestr(f"{name}-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    return file


def test_conditions_are_judged_for_the_other_computer(tmp_path: Path) -> None:
    top = _made_up(tmp_path, "top", "middle[more]", 'tester; extra == "test"')
    middle = _made_up(
        tmp_path,
        "middle",
        'colours; platform_system == "Windows"',
        'signals; sys_platform == "linux"',
        'backport; python_version < "3.12" and extra == "more"',
    )
    signals = _made_up(tmp_path, "signals")
    windows, linux, at_hand = SYSTEMS["windows"][0], SYSTEMS["linux"][0], [top, middle, signals]
    assert needs(top, at_hand, windows.markers("3.11")) == ([middle, top], {"colours", "backport"})
    assert needs(top, at_hand, linux.markers("3.12")) == ([middle, signals, top], set())


def test_what_pip_leaves_out_is_fetched(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    top = _made_up(tmp_path, "top", 'colours; os_name == "nt"', 'signals; os_name == "posix"')
    _made_up(tmp_path, "colours")
    _made_up(tmp_path, "signals")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    (into := tmp_path / "wheels").mkdir()
    download(top, SYSTEMS["windows"][0], PYTHONS[0], into)
    assert sorted(opened(file).name for file in into.iterdir()) == ["colours", "top"]
