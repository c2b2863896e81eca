"""A copy of a bundled kit meets a newer kitpress, which has changed that kit."""

import zipfile
from pathlib import Path

import pytest
from kitmaker import edit, write
from studio.tiny import BUNDLED, INDONESIAN, QUESTIONS, game_in, saved
from studio.using import followed, undo

from kitpress import bundled
from kitpress.building.new_kit import copy_kit
from kitpress.studio.print.versions import Fingerprint, earlier_copy, files_of

CARDS = """
msgctxt "cards.first.text"
msgid "Run uphill"
msgstr "Lari"
"""


def offered(client):
    return client.get("/api/kits/tiny/printing").json


@pytest.fixture
def copy(client, shipped, tmp_path, monkeypatch):
    """The user's copy, untouched. The bundled kit has been corrected since."""
    shipped["tiny"] = kit = write(game_in(tmp_path / "new"), {"locales/id.po": INDONESIAN + CARDS})
    write(kit, {"art/old.txt": "a", "art/older.txt": "b"})
    copy_kit(kit, client.folder / "tiny")
    monkeypatch.setattr(bundled, "EARLIER", tmp_path / "earlier")
    write(bundled.EARLIER, {"tiny/1.json": Fingerprint.of(kit).model_dump_json()})
    write(kit, {"art/old.txt": "c", "art/older.txt": "d"})
    edit(kit / "kit.yaml", "days: 30", "days: 20")
    for file in ("questions.yaml", "locales/id.po"):
        edit(kit / file, "Where is it safe?", "Where is it safest?")
    edit(kit / "locales/id.po", "yang aman", "yang teraman")
    return client.folder / "tiny"


def test_what_kitpress_changed_is_not_listed_as_the_users(client, copy):
    assert (offered(client)["is_earlier"], offered(client)["changes"]) == (True, [])
    client.post("/api/kits/tiny/newer")
    assert not copy.exists()


def test_the_newer_version_keeps_the_users_work_in_one_step(client, copy):
    own = "  - {id: own, text: 'Which hill?', answer: Ours}\n"
    edit(copy / "questions.yaml", QUESTIONS, QUESTIONS + own)
    edit(copy / "questions.yaml", "  - {id: q1, text: 'Who warns farms?', answer: Radio}\n", "")
    edit(copy / "questions.yaml", "warns ships", "warns boats")
    edit(copy / "locales/id.po", "Lari", "Larilah")
    edit(copy / "locales/id.po", "Di mana", "Manakah")
    edit(copy / "kit.yaml", "days: 30", "days: 25")
    french = INDONESIAN.replace("Language: id", "Language: fr")
    write(copy, {"local.yaml": "place: Padang\n", "locales/fr.po": french})
    before = files_of(copy)
    assert sorted(offered(client)["changes"], key=lambda change: change["kind"]) == [
        {"kind": "added", "words": "Which hill?"},
        {"kind": "facts"},
        {"kind": "reworded", "words": "Who warns boats?"},
        {"kind": "settings", "stays_behind": True},
        {"kind": "some-removed", "count": 1},
        {"kind": "translation", "language": "fr", "count": 1},
        {"kind": "translation", "language": "id", "count": 2},
    ]
    client.post("/api/kits/tiny/newer", headers={"X-Action": '{"id": "one"}'})
    questions = client.get("/api/banks/kits/tiny").json["questions"]
    assert [(question["text"], question["first"]) for question in questions] == [
        ("Where is it safest?", False),
        ("Who warns boats?", False),
        ("Who warns {local.place}?", False),
        ("Which hill?", True),
    ]
    after = files_of(copy)
    assert all(after[name] == before[name] for name in ("local.yaml", "locales/fr.po"))
    assert saved(copy / "locales/id.po")["cards.first.text"][0] == "Larilah"
    assert b"yang teraman" in after["locales/id.po"]
    assert b"Manakah" in after["locales/id.po"]
    assert b"days: 20" in after["kit.yaml"]
    assert not offered(client)["is_earlier"]
    started = client.post("/api/kits/tiny/build", json={"language": "en", "printer": {}})
    assert followed(client, started)["state"] == "done"
    assert (undo(client), files_of(copy)) == ("done", before)


def test_a_copy_that_cannot_be_read_is_left_as_it_is(client, copy):
    before = files_of(write(copy, {"questions.yaml": "questions: ["}))
    assert offered(client)["changes"] == [{"kind": "other"}]
    assert client.post("/api/kits/tiny/newer").status_code == 422
    assert files_of(copy) == before


def test_the_shipped_fingerprints_know_the_first_releases_copy(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "frozen/format-1.zip") as frozen:
        frozen.extractall(tmp_path)
    copies = [file.parent for file in tmp_path.glob("**/runami/kit.yaml")]
    copy = earlier_copy(copies[0], BUNDLED["runami"])
    assert len(copy.own_questions()) < 3 < len(copy.origin.questions)
    assert not earlier_copy(BUNDLED["runami"], BUNDLED["runami"])
