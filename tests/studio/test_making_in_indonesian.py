"""A game that is made in the Indonesian studio is written in Indonesian."""

import csv
import json

import pytest

import kitpress
from kitpress import bundled
from kitpress.diagnostics import Report
from kitpress.kit.languages.stock import is_stock
from kitpress.source.library import search_library
from kitpress.studio.words import studio_words
from kitpress.translation.texts import open_source, printable_messages

INDONESIAN = {"X-Studio-Language": "id"}


def made(client, start, **more):
    game = json.dumps({"start": start, "title": "Kita", **more})
    answer = client.post("/api/make", data={"game": game}, headers=INDONESIAN)
    return client.folder / answer.json["name"]


def own_texts(folder):
    kit = open_source(folder, Report())
    return {str(one) for one in printable_messages(kit, Report()) if not is_stock(one, kit.files)}


@pytest.mark.slow
@pytest.mark.parametrize("start", ["race", "bingo", "memory", "sorting"])
def test_an_example_has_no_english_left_and_can_be_printed(client, start):
    folder = made(client, start, example=True)
    assert open_source(folder, Report()).source_language == "id"
    assert own_texts(folder) & own_texts(bundled.starters()[start]) <= {"Radio"}
    assert [one.message for one in kitpress.check(folder) if one.severity != "notice"] == []


def test_typed_messages_stay_as_they_are_and_get_pictures(client):
    pasted = [{"text": "Water\nCuci tangan sebelum makan\nMencuci tangan lagi\nSiapkan tas siaga"}]
    folder = made(client, "memory", pasted=pasted, suggest=True)
    _, *rows = csv.reader((folder / "messages.csv").read_text("utf-8-sig").splitlines())
    assert rows == [
        ["Water", ""],
        ["Cuci tangan sebelum makan", "library/wash-hands"],
        ["Mencuci tangan lagi", ""],
        ["Siapkan tas siaga", "library/emergency-bag"],
    ]
    assert "## Saat giliranmu" in (folder / "rulebook.md").read_text("utf-8")


@pytest.mark.parametrize("typed", ["banjir", "flood"])
def test_the_library_is_searched_in_both_languages(client, typed):
    found = client.get(f"/api/make/library?search={typed}", headers=INDONESIAN).json["pictures"]
    assert found[0] == ["library/flood", "Rumah kebanjiran"]
    assert ["library/walk-in-flood", "Berjalan menerobos banjir"] in found


def test_every_picture_has_a_title_and_words():
    wanted = {text for picture in search_library() for text in (picture.name, picture.title)}
    assert studio_words("id", "library/*.po").keys() == wanted


@pytest.mark.slow
def test_a_village_is_shown_and_printed_in_indonesian(client):
    folder, path = made(client, "runami"), "/api/make/games/kita"
    game = client.get(path, headers=INDONESIAN).json
    assert (game["translation"], game["building_names"]["school"]) == ("id", "Sekolah")
    assert client.get(path).json["translation"] is None
    typed = {"title": "Desa", "tagline": "Ayo lari!", "disclaimer": "Dibuat oleh warga."}
    edit = {"revision": game["revision"], "content": game["content"] | typed}
    assert client.post(path, json=edit, headers=INDONESIAN).status_code == 200
    assert [one for one in kitpress.check(folder, language="id") if one.severity == "error"] == []
