"""Each page's commands run in order, in an empty folder, and produce what the page says."""

import json
import re
import shlex
from pathlib import Path

import click
import pytest
from kitmaker import SHARED_CACHE, edit, kitpress
from manual import reader
from manual.checks import CHECKS, names_for
from manual.pages import PAGES, ROOT, blocks, commands, pages, text_of
from manual.running import Run

from kitpress.building import jobs
from kitpress.building.card_sizes import no_progress
from kitpress.building.proof import make_proof
from kitpress.playtest import targets


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click, "get_app_dir", lambda name: "settings")


@pytest.fixture
def quickly(monkeypatch):
    """Unchanged pieces are reused, as with --watch, and targets are judged on a few games."""

    def with_the_cache(kit, request, report, progress=no_progress, cache=None):
        return make_proof(kit, request, report, progress, SHARED_CACHE)

    monkeypatch.setattr(jobs, "make_proof", with_the_cache)
    monkeypatch.setattr(targets, "LOOKS", (4,))


@pages(having=commands)
def test_every_command_and_flag_has_a_check(page):
    names = {name for words in commands(page) for name in names_for(Run(words))}
    assert names - set(CHECKS) == set(), "add a check to tests/manual/checks.py"


@pages(having=commands)
def test_the_commands_do_what_the_page_says(page, quickly):
    for run in map(Run, commands(page)):
        print(run.line)  # noqa: T201 - a failure then shows which command it was
        reader.prepare(run)
        with run.started():
            for check in dict.fromkeys(one for name in names_for(run) for one in CHECKS[name]):
                check(run)


def test_the_error_that_the_manual_shows_is_a_real_one():
    """It is the only output that a page shows. Another such block needs a test like this."""
    [shown] = (block for page in PAGES for block in blocks(page, "") if "hint:" in block)
    kitpress("new", "my-kit", "--starter", "quiz")
    question = "You find matches or a lighter."
    edit(Path("my-kit/questions.yaml"), question, question + " It lies on the kitchen table." * 20)
    said = kitpress("check", "my-kit").output.replace(str(ROOT), "…").replace("\\", "/")
    assert said == shown
    keys = re.search(r'`{"diagnostics": \[{(.*?)}', text_of("commands"))[1]
    [found] = json.loads(kitpress("check", "my-kit", "--json").stdout)["diagnostics"]
    assert list(found) == json.loads(f"[{keys}]")


def test_the_words_to_translate_are_as_many_as_the_page_says():
    scopes = json.loads(kitpress("translate", "status", "get-ready", "--json").stdout)["scopes"]
    shown = re.findall(r"(?m)^\| `(\w+)`.* about ([\d,]+) \|", text_of("translating"))
    words = {scope: size["words"] for scope, size in scopes.items()}
    assert {scope: int(n.replace(",", "")) for scope, n in shown} == pytest.approx(words, abs=100)


@pages(having=lambda page: blocks(page, "sh"))
def test_the_other_commands_are_those_that_install(page):
    """These need a network, so `.ci/run` and `make check-install` run them."""
    makefile = (ROOT / "Makefile").read_text("utf-8")
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    for words in filter(None, (shlex.split(line, comments=True) for line in lines)):
        if words[0] == "make":
            for word in words[1:]:
                name, _, value = word.partition("=")
                assert (f"$({name}" if value else f"\n{name}:") in makefile
        else:
            assert re.match(r"kitpress |python3? -m (pip|venv) |\. \.venv/", " ".join(words))
