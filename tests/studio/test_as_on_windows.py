"""The studio on a disk that behaves as a Windows disk does."""

import errno
import io
import os
import zipfile
from itertools import cycle
from pathlib import Path

import pytest
from kitmaker import write
from studio.tiny import BANK
from studio.using import undo

from kitpress.source import busy_files
from kitpress.source.watching import stamp

pytestmark = pytest.mark.usefixtures("shipped")
COAST = "/api/shelf/decks/coast"


@pytest.fixture
def deck(client):
    return write(client.folder / "decks/coast", {"questions.yaml": BANK})


def decks(client):
    return sorted(path.name for path in (client.folder / "decks").iterdir())


def refuse(monkeypatch, folder, refusals):
    """Each move or removal in the folder fails when the next of `refusals` is true."""
    monkeypatch.setattr(busy_files, "_PATIENCE", 0.5)

    def refusing(real):
        def step(path, *more, **named):
            if Path(path).is_relative_to(folder) and next(refusals):
                raise PermissionError(errno.EACCES, "Access is denied", str(path))
            return real(path, *more, **named)

        return step

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))


def test_changes_wait_for_a_file_that_is_being_read(client, deck, monkeypatch):
    shared = client.get(f"{COAST}/file").data
    refuse(monkeypatch, client.folder, cycle([True, False]))
    answers = [
        client.post("/api/kept", json={"values": [{"name": "drafts:decks/coast", "value": 1}]}),
        client.post("/api/shelf/open", data={"file": (io.BytesIO(shared), "a.kitpress")}),
        client.post(f"{COAST}/rename", json={"title": "bay"}),
    ]
    assert [answer.status_code for answer in answers] == [200] * 3
    assert decks(client) == ["bay", "coast-2"]
    assert [undo(client), undo(client)] == ["done"] * 2
    assert decks(client) == ["coast"]


def test_a_file_that_stays_open_gets_an_error(client, deck, monkeypatch):
    refuse(monkeypatch, deck, cycle([True]))
    answer = client.post(f"{COAST}/delete")
    assert [found["code"] for found in answer.json["diagnostics"]] == ["cannot-write"]
    assert decks(client) == ["coast"]


def test_a_new_name_may_differ_only_in_capitals(client, deck, monkeypatch):
    def as_stored(path, strict=False, resolve=Path.resolve):
        same = (one for one in path.parent.glob("*") if one.name.lower() == path.name.lower())
        return resolve(next(same, path), strict)

    monkeypatch.setattr(Path, "resolve", as_stored)
    client.post(f"{COAST}/rename", json={"title": "Coast"})
    assert decks(client) == ["Coast"]
    assert undo(client) == "done"
    assert decks(client) == ["coast"]


def test_what_windows_and_office_leave_is_no_part_of_a_deck(client, deck):
    before = stamp([deck])
    write(deck, dict.fromkeys(("desktop.ini", "pictures/Thumbs.db", "~$questions.xlsx"), "x"))
    assert stamp([deck]) == before
    with zipfile.ZipFile(io.BytesIO(client.get(f"{COAST}/file").data)) as shared:
        assert shared.namelist() == ["kitpress.json", "files/questions.yaml"]
