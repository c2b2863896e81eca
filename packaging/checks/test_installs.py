"""Each way to install gives a kitpress that works alone, offline, and without writing to itself."""

import json
from pathlib import Path

import pytest
from sandbox import CHECKOUT, Sandbox, bundled_editions, python_of, run
from systems import PYTHONS

_QUESTIONS = """\
question,A,B,answer
The sea draws back. Where do you go?,Uphill,To the beach,A
เมื่อน้ำทะเลลด ควรไปที่ไหน,ที่สูง,ชายหาด,A
"""
_STARTERS = sorted(file.parent.name for file in CHECKOUT.glob("templates/starters/*/kit.yaml"))


def test_the_sandbox_has_no_network_no_checkout_and_one_place_to_write(tmp_path: Path) -> None:
    sandbox, python = Sandbox(tmp_path / "home"), python_of(PYTHONS[0])
    devices = sandbox.run(
        python, "-c", "import socket; print(*dict(socket.if_nameindex()).values())"
    )
    assert devices.split() == ["lo"]
    assert sandbox.run("ls", "-A", CHECKOUT) == ""
    assert "Read-only file system" in sandbox.attempt("touch", tmp_path / "outside").stderr
    sandbox.run("touch", "inside")
    assert (sandbox.home / "inside").exists()


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
@pytest.mark.parametrize("version", [PYTHONS[0], PYTHONS[-1]])
def test_an_install_does_every_job(
    version: str, source: str, wheel: Path, sdist: Path, repository: Path, tmp_path: Path
) -> None:
    sources = {"wheel": str(wheel), "sdist": str(sdist), "git": f"git+{repository.as_uri()}"}
    environment = tmp_path / "é environment"
    python, kitpress = environment / "bin/python", environment / "bin/kitpress"
    run(python_of(version), "-m", "venv", environment)
    # With no compiler's help: only kitpress itself may be built.
    wheels_only = ["--only-binary=:all:", *["--no-binary=kitpress"] * (source != "wheel")]
    run(python, "-m", "pip", "install", *wheels_only, sources[source], cwd=tmp_path)

    sandbox = Sandbox(home := tmp_path / "บ้าน home", hidden=[repository])
    sandbox.run(kitpress, "build")
    for edition in bundled_editions():
        if edition.endswith("/en"):
            _assert_whole(home / "output" / edition)

    (home / "questions.csv").write_text(_QUESTIONS, "utf-8")
    sandbox.run(kitpress, "deck", "questions.csv", "--out", "deck.pdf")
    assert (home / "deck.pdf").read_bytes().startswith(b"%PDF")

    pictures = json.loads(sandbox.run(kitpress, "pictures", "--json"))["pictures"]
    assert len(pictures) == len(list(CHECKOUT.glob("templates/art/library/*.svg")))

    assert _STARTERS
    for starter in _STARTERS:
        sandbox.run(kitpress, "new", f"my-{starter}", "--starter", starter)
    sandbox.run(kitpress, "build", *(f"my-{starter}" for starter in _STARTERS))
    for starter in _STARTERS:
        _assert_whole(home / f"output/my-{starter}/en")

    sandbox.run(kitpress, "new", "copy", "--from", "runami")
    played = sandbox.run(kitpress, "simulate", "copy", "--games=8", "--jobs=2", "--json")
    assert json.loads(played)["games"] == 8

    sandbox.visit_studio(python, kitpress, "studio", "work")


def _assert_whole(folder: Path) -> None:
    files = json.loads((folder / "manifest.json").read_bytes())["files"]
    assert all((folder / name).stat().st_size for name in files)
    assert (folder / "kit.pdf").read_bytes().startswith(b"%PDF")
