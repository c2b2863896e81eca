"""Each page's commands run in order, in an empty folder, and produce what the page says."""

import re

import click
import pytest
from kitmaker import SHARED_CACHE, edit, kitpress

from kitpress.building import jobs
from kitpress.playtest import targets
from manual import reader
from manual.checks import CHECKS, names_for
from manual.pages import PAGES, ROOT, blocks, commands, pages
from manual.running import Run


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click, "get_app_dir", lambda name: "settings")


@pytest.fixture
def quickly(monkeypatch):
    """Builds reuse unchanged pieces, as with --watch, and targets are judged on a few games."""
    build = jobs.build
    monkeypatch.setattr(
        jobs, "build", lambda *given, cache=None: build(*given, cache=cache or SHARED_CACHE)
    )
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
