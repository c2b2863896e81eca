"""The Linux bundle, on a read-only stick, and a computer with no Python, fonts or network."""

import re
import shutil
import sysconfig
from functools import partial
from pathlib import Path
from zipfile import ZipFile

import pytest
from bundles import damaged_copy, do_the_main_jobs, make_bundle, unzip
from sandbox import CHECKOUT, Sandbox, bundled_editions, files_in, program, run
from systems import PYTHONS

_TOOLS = ("sh", "dirname", "uname", "cp", "mv", "rm", "mkdir", "chmod")
# What any wheel may expect of Linux.
_LIBRARIES = ("c.so.6", "m.so.6", "dl.so.2", "pthread.so.0", "rt.so.1", "util.so.1", "z.so.1")
_COMPILER_LIBRARIES = ("gcc_s.so.1", "stdc++.so.6")


@pytest.fixture(scope="module")
def archive(tmp_path_factory: pytest.TempPathFactory) -> Path:
    out = tmp_path_factory.mktemp("dist")
    for name in ("notes.txt", "setup/contents.json", "program-00000000/contents.json"):
        (file := out / "kitpress-linux" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"earlier")
    return make_bundle("linux", out, "--python", PYTHONS[0], "--python", PYTHONS[2])


@pytest.fixture(scope="module")
def stick(archive: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    return unzip(archive, tmp_path_factory.mktemp("stick") / "USB (é) & #1")


def _computer(tmp_path: Path, *folders: Path, **programs: str) -> Sandbox:
    """One that has these folders and programs, what a shell script needs, and nothing else."""
    (tools := tmp_path / "bin").mkdir()
    needed = {Path("/bin/sh"), tools, *folders}
    for name, file in {**programs, **{name: program(name) for name in _TOOLS}}.items():
        shutil.copy(file, tools / name)
        needed.update(map(Path, re.findall(r"(/\S+) \(", run("ldd", file))))
    libraries = Path("/lib", sysconfig.get_config_var("MULTIARCH"))
    needed.update(libraries / f"lib{name}" for name in (*_LIBRARIES, *_COMPILER_LIBRARIES))
    computer = Sandbox(tmp_path / "the user's บ้าน", only=sorted(needed))
    computer.variables["PATH"] = str(tools)
    return computer


def _python(bundle: Path) -> Path:
    return next(bundle.glob(f"program-*/{run('uname', '-m')}/bin/python"))


def test_the_folder_and_the_zip_hold_the_same(archive: Path, stick: Path) -> None:
    folder = archive.with_suffix("")
    assert files_in(folder) == sorted([*files_in(stick), "notes.txt"])
    assert not any(file.is_symlink() for file in folder.rglob("*"))
    top = ["LICENCES.txt", "READ ME.txt", "kits", _python(stick).parents[2].name, "start.sh"]
    assert sorted(path.name for path in stick.iterdir()) == top
    assert "@" not in (stick / "READ ME.txt").read_text("ascii")
    assert len(list(stick.glob("program-*/*/bin/python"))) == 2


def test_it_has_every_kit_in_every_language(stick: Path) -> None:
    index = (stick / "kits/index.html").read_text("utf-8")
    for edition in bundled_editions():
        assert (stick / "kits" / edition / "kit.pdf").is_file()
        assert f"{edition}/kit.pdf" in index


def test_it_has_no_path_of_the_computer_that_made_it(archive: Path) -> None:
    paths = [bytes(CHECKOUT), bytes(archive.parent)]
    with ZipFile(archive) as opened:
        names = [name for name in opened.namelist() if any(map(opened.read(name).count, paths))]
    assert names == []


def test_all_that_it_holds_has_a_licence_and_none_is_the_gpl(stick: Path) -> None:
    text = (stick / "LICENCES.txt").read_text("utf-8")
    listed = dict(re.findall(r"(?m)^  (\S.*?): (.*)$", text.partition("\n=====")[0]))
    names = {re.sub(r"[-_]", "", part.rpartition(" ")[0].lower()) for part in listed}
    packages = (folder.name.partition("-")[0] for folder in stick.rglob("*.dist-info"))
    assert {name.replace("_", "").lower() for name in packages} | {"python", "openssl"} <= names
    assert "Noto Nastaliq Urdu" in listed
    assert "Bitstream" in text.partition("\nziafont ")[2]
    assert [part for part, licence in listed.items() if "GPL" in licence] == []
    assert [*stick.rglob("*readline*.so*"), *stick.rglob("DarkGarden*")] == []


def test_it_opens_the_studio_and_finds_earlier_work(stick: Path, tmp_path: Path) -> None:
    computer = _computer(tmp_path, stick)
    assert computer.attempt("sh", "-c", "command -v python3 || command -v python").stdout == ""
    computer.variables["PYTHONHOME"] = "/another/python"
    (work := computer.home / "kitpress-studio/decks/mine").mkdir(parents=True)
    (work / "questions.yaml").write_bytes(b"# mine\n")
    first = computer.visit_studio(_python(stick), stick / "start.sh")
    assert "Checking this copy" in first
    assert f"Your work is kept in {computer.home / 'kitpress-studio'}" in first
    assert "Checking" not in computer.visit_studio(_python(stick), "sh", stick / "start.sh")
    assert (work / "questions.yaml").read_bytes() == b"# mine\n"
    assert not (computer.home / ".local").exists()


def test_it_does_the_main_jobs_with_the_python_asked_for(stick: Path, tmp_path: Path) -> None:
    computer = _computer(tmp_path, stick)
    assert computer.run(_python(stick), "-V").startswith(f"Python {PYTHONS[2]}.")
    do_the_main_jobs(partial(computer.run, _python(stick), "-m", "kitpress"), computer.home)


def test_unzipped_over_another_it_uses_only_its_own_files(archive: Path, tmp_path: Path) -> None:
    older = unzip(archive, tmp_path / "Downloads")
    earlier = _python(older).parents[2].rename(older / "program-00000000")
    (earlier / "packages/kitpress/_data/content/runami").rename(earlier / "gone")
    newer = unzip(archive, tmp_path / "Downloads")
    _computer(tmp_path, newer).visit_studio(_python(newer), newer / "start.sh")


def test_from_a_stick_that_runs_no_program_it_copies_itself(stick: Path, tmp_path: Path) -> None:
    copy = shutil.copytree(stick, tmp_path / "FAT", copy_function=shutil.copyfile)
    computer = _computer(tmp_path, stick, copy)
    assert "copies itself" in computer.visit_studio(_python(stick), "sh", copy / "start.sh")
    assert "copies itself" not in computer.visit_studio(_python(stick), "sh", copy / "start.sh")


def test_a_double_click_opens_a_terminal(stick: Path, tmp_path: Path) -> None:
    computer = _computer(tmp_path, stick, xterm=program("echo"))
    computer.variables["DISPLAY"] = "a desktop"
    assert computer.run(stick / "start.sh").endswith(f"sh {stick}/start.sh\n")


def test_a_damaged_copy_is_named(stick: Path, tmp_path: Path) -> None:
    copy = damaged_copy(stick, tmp_path / "copy")
    done = _computer(tmp_path, copy).attempt(copy / "start.sh")
    assert done.returncode == 1
    assert "runami/questions.yaml is missing or damaged.\nUnzip or copy" in done.stderr


def test_work_that_cannot_be_opened_is_explained(stick: Path, tmp_path: Path) -> None:
    computer = _computer(tmp_path, stick)
    computer.variables["HOME"] = str(stick)  # which is read-only
    done = computer.attempt(stick / "start.sh", "--no-browser")
    assert done.returncode == 1
    assert "Read-only file system" in done.stderr
    assert "send a photo of this window" in done.stderr


def test_the_window_stays_open_after_a_failure(stick: Path, tmp_path: Path) -> None:
    (alone := tmp_path / "alone").mkdir()
    shutil.copy(stick / "start.sh", alone)
    in_a_terminal = "import pty, sys; pty.spawn(sys.argv[1:])"
    computer = _computer(tmp_path, stick, alone)
    said = computer.run(_python(stick), "-c", in_a_terminal, alone / "start.sh", typed="\n")
    assert "Unzip or copy the whole folder" in said
    assert "Press Enter to close." in said
