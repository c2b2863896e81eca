"""The Windows bundle, under Wine. Nothing here can run the macOS bundle, so it is only read."""

import re
import shutil
from functools import partial
from pathlib import Path

import pytest
from bundles import damaged_copy, do_the_main_jobs, make_bundle, unzip
from program import write_program
from sandbox import Sandbox, program, python_of, run
from systems import PYTHONS, SYSTEMS

# Wine's server outlives a command, and must save its settings before the sandbox ends.
_WINE = ("sh", "-c", 'wine "$@"; status=$?; wineserver --kill; exit $status', "wine")


@pytest.fixture(scope="module")
def archive(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return make_bundle("windows", tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def stick(archive: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    return unzip(archive, tmp_path_factory.mktemp("stick") / "USB (é) #1")


@pytest.fixture(scope="module")
def windows(tmp_path_factory: pytest.TempPathFactory) -> Sandbox:
    home = tmp_path_factory.mktemp("windows") / "home é"
    computer = Sandbox(home, hidden=[Path("/usr/share/fonts")])
    computer.variables |= {
        "PATH": f"{Path(program('wine')).parent}:/usr/bin:/bin",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or else Wine offers to download them
    }
    computer.run("sh", "-c", "wine winecfg -v win10 && wineserver --wait")
    _complete_old_wine(home / ".wine/drive_c/windows/system32/bcryptprimitives.dll")
    return computer


def _complete_old_wine(library: Path) -> None:
    """Rust's libraries get random numbers from a DLL that Windows 10 has, but Wine 8.0 lacks."""
    if not library.exists():
        exports = library.with_suffix(".def")
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", "ascii")
        run(program("x86_64-w64-mingw32-ld"), "--shared", "--entry=0", "-o", library, exports)


def _on_windows(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


def test_the_zip_is_small_and_its_names_are_short(archive: Path, stick: Path) -> None:
    assert archive.stat().st_size < 150e6
    # Windows allows 260 characters, and "Extract All" adds a folder inside Downloads.
    assert max(len(str(file.relative_to(stick.parent))) for file in stick.rglob("*")) <= 170


def test_it_opens_the_studio(stick: Path, windows: Sandbox) -> None:
    start = ("wine", "cmd", "/c", "call", _on_windows(stick / "start.bat"))
    assert "kitpress-studio" in windows.visit_studio(python_of(PYTHONS[0]), *start)


def test_it_does_the_main_jobs(stick: Path, windows: Sandbox) -> None:
    (python,) = stick.glob("program-*/AMD64/python.exe")
    do_the_main_jobs(partial(windows.run, *_WINE, python, "-m", "kitpress"), windows.home)


def test_a_failed_start_says_what_to_do_and_waits(
    stick: Path, windows: Sandbox, tmp_path: Path
) -> None:
    (in_the_zip := tmp_path / "alone").mkdir()
    shutil.copy(stick / "start.bat", in_the_zip)
    damaged = damaged_copy(stick, tmp_path / "copy")
    for folder, advice in ((in_the_zip, "Extract All"), (damaged, "questions.yaml is missing or")):
        done = windows.attempt(
            *_WINE, "cmd", "/c", "call", _on_windows(folder / "start.bat"), typed="\n"
        )
        assert done.returncode == 1
        assert advice in done.stdout + done.stderr
        assert "Press any key" in done.stdout


def test_a_macs_python_has_the_libraries_that_it_names(tmp_path: Path) -> None:
    machines = SYSTEMS["macos"]
    folder, _ = write_program(tmp_path / "bundle", machines, PYTHONS[0], tmp_path / "scratch")
    for python in (folder / machine.processor for machine in machines):
        binaries = [python / "bin/python", *python.glob("lib/*.dylib")]
        binaries += python.glob("lib/*/lib-dynload/*.so")
        content = b"".join(file.read_bytes() for file in binaries)
        named = {name.decode() for name in re.findall(rb"@rpath/([\w.+-]+\.dylib)\0", content)}
        assert "libz.1.dylib" in named
        assert {name for name in named if not (python / "lib" / name).is_file()} == set()
        assert list(python.glob("lib/*/site-packages/uharfbuzz/*.so"))
