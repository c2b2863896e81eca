"""A second start on the same folder opens the studio that is running."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack
from urllib.request import urlopen

import pytest


@pytest.fixture
def start():
    with ExitStack() as running:

        def start(folder, *options):
            command = [sys.executable, "-m", "kitpress", "studio", folder, "--no-browser", *options]
            process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
            running.enter_context(process)
            running.callback(process.kill)
            return process

        yield start


def said(process):
    address = re.search(r"http://\S+", process.stdout.readline())[0]
    return address, "already running" in process.stdout.readline()


def folder_at(address):
    with urlopen(f"{address}api/session") as answer:
        return json.load(answer)["folder"]


def test_two_starts_at_once_give_one_studio(start, tmp_path):
    both = [start(tmp_path / "work"), start(tmp_path / "work/../work")]
    (first, first_left), (second, second_left) = map(said, both)
    assert first == second
    assert first_left != second_left
    assert both[second_left].wait(60) == 0
    assert folder_at(first) == str(tmp_path / "work")


def test_a_port_another_folder_or_a_killed_studio_starts_a_new_one(start, tmp_path):
    first = start(tmp_path / "work", "--port", "0")
    address, _ = said(first)
    for other in (start(tmp_path / "work", "--port", "0"), start(tmp_path / "other")):
        other_address, left = said(other)
        assert other_address != address
        assert not left
    first.kill()
    first.wait()
    address, left = said(start(tmp_path / "work"))
    assert not left
    assert folder_at(address) == str(tmp_path / "work")
