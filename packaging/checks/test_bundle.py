"""The Linux bundle, started from a read-only stick on a computer with no network."""

import shutil
import sys
from pathlib import Path

import pytest
from sandbox import CHECKOUT, Sandbox, bundled_editions, program, python_of, run
from systems import PYTHONS

_PROGRAMS = ".local/share/kitpress/programs"


@pytest.fixture(scope="module")
def stick(tmp_path_factory: pytest.TempPathFactory) -> Path:
    out = tmp_path_factory.mktemp("stick") / "USB (é) #1"
    (out / "kitpress-linux").mkdir(parents=True)
    (out / "kitpress-linux/notes.txt").write_bytes(b"mine")
    choices = ["--platform", "linux", "--python", PYTHONS[0], "--out", str(out)]
    run(sys.executable, CHECKOUT / "packaging/bundle.py", *choices)
    return out / "kitpress-linux"


def _computer(tmp_path: Path, **programs: str | Path) -> Sandbox:
    """One that has these programs, and what a shell script needs."""
    (folder := tmp_path / "bin").mkdir()
    programs |= {name: program(name) for name in ("sh", "dirname")}
    for name, file in programs.items():
        (folder / name).symlink_to(file)
    computer = Sandbox(tmp_path / "the user's home")
    computer.variables["PATH"] = str(folder)
    return computer


def test_it_has_every_kit_in_every_language(stick: Path) -> None:
    top = ["READ ME.txt", "kits", "notes.txt", "setup", "start.sh"]
    assert sorted(path.name for path in stick.iterdir()) == top
    kits = (file.parent.relative_to(stick / "kits") for file in stick.glob("kits/*/*/kit.pdf"))
    assert sorted(map(str, kits)) == bundled_editions()
    advice = (stick / "READ ME.txt").read_text("ascii")
    assert f"Python {PYTHONS[0]}" in advice
    assert "@" not in advice


def test_it_installs_once_and_opens_the_studio(stick: Path, tmp_path: Path) -> None:
    python = python_of(PYTHONS[0])
    computer = _computer(tmp_path, python3=python)
    computer.variables["PIP_REQUIRE_HASHES"] = "1"  # the user's own settings must not matter
    assert "Setting kitpress up" in computer.visit_studio(python, stick / "start.sh")
    installed = sorted((computer.home / _PROGRAMS).iterdir())
    assert "Setting kitpress up" not in computer.visit_studio(python, "sh", stick / "start.sh")
    assert sorted((computer.home / _PROGRAMS).iterdir()) == installed
    assert (computer.home / "kitpress-studio").is_dir()


def test_no_python(stick: Path, tmp_path: Path) -> None:
    done = _computer(tmp_path).attempt(stick / "start.sh")
    assert done.returncode == 1
    assert done.stderr.startswith(f"kitpress needs Python {PYTHONS[0]}, which is not on this")


def test_another_python(stick: Path, tmp_path: Path) -> None:
    done = _computer(tmp_path, python3=python_of(PYTHONS[-1])).attempt(stick / "start.sh")
    assert done.returncode == 1
    assert f"needs Python {PYTHONS[0]}, and found Python {PYTHONS[-1]}" in done.stderr


def test_a_double_click_opens_a_terminal(stick: Path, tmp_path: Path) -> None:
    computer = _computer(tmp_path, xterm=program("echo"))
    computer.variables["DISPLAY"] = "a desktop"
    assert computer.run(stick / "start.sh").endswith(f"sh {stick}/start.sh\n")


def test_a_damaged_copy_is_named_and_nothing_is_installed(stick: Path, tmp_path: Path) -> None:
    copy = shutil.copytree(stick, tmp_path / "copy", ignore=shutil.ignore_patterns("kits"))
    cut_short = next(copy.glob("setup/wheels/reportlab-*"))
    cut_short.write_bytes(cut_short.read_bytes()[:1000])
    computer = _computer(tmp_path, python3=python_of(PYTHONS[0]))
    done = computer.attempt(copy / "start.sh")
    assert done.returncode == 1
    assert f"{cut_short.name} is missing or damaged" in done.stderr
    assert not (computer.home / _PROGRAMS).exists()
