"""Every command that writes, with a kill, a full disk or a file held open at each of its steps."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
from kitmaker import KIT, kitpress, tiny_kit, write
from limits import samples

from kitpress.building.output.beside import write_beside
from kitpress.building.output.folder import write_folder
from kitpress.diagnostics import InputError, Report
from kitpress.source import busy_files, write_atomically, write_together
from kitpress.source.file_names import of_any_length

GAME = (Path(__file__).parent.parent / "games/runami/kit.yaml").read_text("utf-8")
TARGET = "targets: {long: {measure: turns, min: 32, set: {playtest.right_answers: [0, 0]}}}\n"
QUIZ = f"{KIT}  quiz: {{template: cards/quiz, quiz: {{bank: bank.yaml}}}}\n"
OLD = b"an earlier file"
FILES = {
    "tiny/locales/id.po": samples.PO,
    "quiz/kit.yaml": QUIZ,
    "quiz/bank.yaml": samples.BANK,
    "game/kit.yaml": GAME.replace("deck_passes: 8", "deck_passes: 2") + TARGET,
    "q.csv": "question,a,b,answer,picture\nWhich sign?,Red,Green,B,a.png\n",
    "a.png": samples.picture(),
    "x.po": samples.PO.replace("Lari", "Naik"),
    "output/tiny/en/manifest.json": json.dumps({"kit": "tiny", "files": ["kit.pdf"]}),
    "output/tiny/en/kit.pdf": OLD,
    "output/tiny/en/notes.txt": OLD,
    "deck.manifest.json": json.dumps({"deck": {}, "files": ["deck.pdf", "deck-key.pdf"]}),
    **dict.fromkeys(("deck.pdf", "deck-key.pdf", "old.pdf", "old.gift", "old.json"), OLD),
}
COMMANDS = [
    "build tiny",
    "deck q.csv --card poker",
    "translate export tiny --lang id --out new.csv",
    "translate import tiny x.po --on-conflict replace",
    "translate proof tiny --lang id --out old.pdf",
    "questions add q.csv --to quiz",
    "questions export quiz --out old.gift",
    "questions template --out new.xlsx",
    "tune game numbers.deck_passes=2..4 --games 20 --write",
    "calibrate --out old.pdf",
    "simulate runami --games 1 --bot random --report old.pdf",
    "play runami --seed 1 --save new.json",
    "replay game --bot random --save old.json",
    "new mine",
]


def contents(folder, hidden=True):
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    shown = (name for name in files if hidden or not any(step[0] == "." for step in name.parts))
    return {name.as_posix(): (folder / name).read_bytes() for name in shown}


def each_step(monkeypatch, folder, act):
    """Calls `act(kind, path)` before each rename or removal, and after each opening to write."""

    def is_ours(path):
        if isinstance(path, int):
            return False
        return of_any_length(Path(path).absolute()).is_relative_to(of_any_length(folder))

    def before(kind, real):
        def step(path, *more, **named):
            if is_ours(path):
                act(kind, Path(path))
            return real(path, *more, **named)

        return step

    def opening(path, mode="r", *more, real=io.open, **named):
        stream = real(path, mode, *more, **named)
        if is_ours(path) and set(mode) & set("wxa+"):
            try:
                act("write", Path(path))
            except BaseException:
                stream.close()
                raise
        return stream

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, before(name, getattr(os, name)))
    monkeypatch.setattr(io, "open", opening)


def failing(kinds, number, error):
    """Fails at that step of these kinds, counted from 0."""
    steps = iter(range(1000))

    def act(kind, path):
        if kind in kinds and next(steps) == number:
            raise error

    return act


FULL = ("write",), OSError(errno.ENOSPC, "No space left on device"), "free some disk space"
HELD = ("rename", "replace"), PermissionError(errno.EACCES, "Access is denied"), "close"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(busy_files, "_PATIENCE", 0)  # or Windows would get past a single refusal
    tiny_kit(tmp_path)
    monkeypatch.chdir(write(tmp_path, FILES))
    return tmp_path


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_leaves_whole_files_whatever_stops_it(folder, monkeypatch, command):
    before = contents(folder)
    for kinds, error, advice in (FULL, HELD):
        with monkeypatch.context() as patch:
            each_step(patch, folder, failing(kinds, 0, error))
            result = kitpress(*command.split())
        assert (result.exit_code, contents(folder)) == (1, before)
        assert "error[cannot-write]" in result.stderr
        assert error.strerror in result.stderr
        assert advice in result.stderr or command == "new mine"

    moments = []  # what a kill would have left
    with monkeypatch.context() as patch:
        each_step(patch, folder, lambda *_: moments.append(contents(folder, hidden=False)))
        result = kitpress(*command.split())
    after = contents(folder)
    assert result.exit_code == 0, result.output
    assert after != before
    assert after == contents(folder, hidden=False)
    for moment in moments:
        changed = {name for name in moment if moment[name] != before.get(name)}
        assert all(moment[name] == after[name] or is_saved_game(moment[name]) for name in changed)
        stale = {name for name in moment if moment[name] == OLD != after.get(name)}
        assert not (changed and stale)
        assert all(name.startswith(("deck", "output")) for name in before.keys() - moment.keys())


def is_saved_game(data):
    """It is saved after every move, so it may be an earlier one than the last."""
    return "actions" in json.loads(data)


def write_a_kit(folder, data):
    write_folder(folder / "output/tiny/en", [("kit.pdf", data), ("svg/a.svg", data)], {"kit": "a"})


def write_a_deck(folder, data):
    files = dict.fromkeys(("deck.pdf", "deck-key.pdf", "deck-tests.pdf"), data)
    write_beside(folder / "deck.pdf", files, {"deck": {}, "files": list(files)}, Report())


def write_sources(folder, data):
    write_together(dict.fromkeys((folder / "q.csv", folder / "b.png", folder / "x.po"), data))


WRITERS = [write_a_kit, write_a_deck, write_sources]


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(("kinds", "error"), [FULL[:2], HELD[:2], (HELD[0], KeyboardInterrupt())])
def test_a_fault_at_any_step_undoes_the_earlier_ones(folder, monkeypatch, writer, kinds, error):
    before = contents(folder)
    for step in range(20):
        with monkeypatch.context() as patch:
            each_step(patch, folder, failing(kinds, step, error))
            try:
                writer(folder, b"new")
                break
            except (InputError, KeyboardInterrupt):
                assert contents(folder) == before
    assert 2 <= step < 19


@pytest.mark.parametrize("writer", [write_a_kit, write_a_deck])
def test_runs_into_one_place_take_turns(folder, writer):
    start, versions = Barrier(4), [f"version {number}".encode() for number in range(4)]

    def run(data):
        start.wait()
        for _ in range(3):
            writer(folder, data)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(run, versions))
    assert len(set(contents(folder).values()) & set(versions)) == 1
    assert contents(folder) == contents(folder, hidden=False)


KILLED = """
import os, signal
from pathlib import Path
from kitpress.building.output.folder import write_folder

def files():
    yield "kit.pdf", b"half"
    os.kill(os.getpid(), signal.SIGKILL)

write_folder(Path("output/tiny/en"), files(), {})
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
def test_a_killed_build_holds_no_lock_and_is_cleared_away(folder):
    before = contents(folder)
    assert subprocess.run([sys.executable, "-c", KILLED], check=False).returncode == -signal.SIGKILL
    assert contents(folder, hidden=False) == before != contents(folder)
    write_a_kit(folder, b"new")
    assert contents(folder) == contents(folder, hidden=False)


def test_an_abandoned_draft_is_cleared_away_but_not_another_runs(tmp_path):
    write(tmp_path, {".a.1.kitpress-draft": b"half", ".a.2.kitpress-draft": b"half"})
    os.utime(tmp_path / ".a.1.kitpress-draft", (0, 0))
    write_atomically(tmp_path / "a", b"new")
    assert set(contents(tmp_path)) == {"a", ".a.2.kitpress-draft"}


def test_a_deck_knows_every_kind_of_file_that_it_wrote_before(folder):
    options = "--layout duplex --split --booklet --large-print --cut-files --shop --dpi 20 --zip"
    for more in (options, "--no-pack"):
        assert kitpress("deck", "q.csv", "--card", "poker", *more.split()).exit_code == 0
    assert {name for name in contents(folder) if name[:4] == "deck"} == {
        "deck.pdf",
        "deck.manifest.json",
    }
