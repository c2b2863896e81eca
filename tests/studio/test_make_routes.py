import io
import json

import pytest
from openpyxl import Workbook
from PIL import Image
from studio.using import followed

import kitpress

LINES = "- Wash your hands\n2. Boil your water, always\n\nCover the well\n+5 minutes of rest"


def photo(colour="red"):
    Image.new("RGB", (600, 600), colour).save(stream := io.BytesIO(), "PNG")
    return io.BytesIO(stream.getvalue())


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def start(client, kind="memory", text=LINES, sheet=None, **more):
    game = {"start": kind, "title": "Our game", "pasted": [{"text": text}], **more}
    files = {"sheet": (io.BytesIO(sheet), "mine.xlsx")} if sheet else {}
    return client.post("/api/make", data={"game": json.dumps(game), **files})


class Game:
    def __init__(self, client, name="our-game"):
        self.client, self.path, self.folder = (
            client,
            f"/api/make/games/{name}",
            client.folder / name,
        )
        self.state = client.get(self.path).json
        self.content = self.state["content"]

    def save(self):
        edit = {"revision": self.state["revision"], "content": self.content}
        answer = self.client.post(self.path, json=edit)
        self.state |= answer.json
        return answer

    def check(self):
        return followed(self.client, self.client.post(f"{self.path}/check"))["result"]

    def found(self):
        diagnostics = self.check()["diagnostics"]
        return [(one["code"], one["place"]) for one in diagnostics if one["severity"] != "notice"]

    def add_picture(self, name, data):
        return self.client.post(f"{self.path}/pictures", data={"file": (data, name)})


def undo(client):
    step = client.get("/api/history").json["undo"]
    assert (
        client.post("/api/history", json={"way": "undo", "id": step["id"]}).json["outcome"]
        == "done"
    )


def test_pasted_lines_become_an_ordinary_kit(client, shipped):
    assert start(client, suggest=True).json == {"name": "our-game", "diagnostics": []}
    game = Game(client)
    assert game.content["messages"] == [
        {"title": "Wash your hands", "picture": "library/wash-hands"},
        {"title": "Boil your water, always", "picture": "library/boil-water"},
        {"title": "Cover the well", "picture": "library/well"},
        {"title": "+5 minutes of rest", "picture": "library/rest"},
    ]
    assert "AI model" not in (game.folder / "kit.yaml").read_text("utf-8")
    (listed,) = client.get("/api/kits").json["kits"]
    assert (listed["title"], listed["has_rules"], listed["diagnostics"]) == ("Our game", True, [])
    first, second = (client.get(f"{game.path}/drawings/{at}").json["drawings"] for at in (0, 1))
    assert len(first) == 1
    assert first != second
    assert 1 < game.check()["minutes"] < 5
    assert start(client).json["name"] == "our-game-2"
    undo(client)
    assert [one["name"] for one in client.get("/api/make").json["games"]] == ["our-game"]


def test_a_sheet_keeps_every_column_and_finds_its_photos(client):
    sheet = workbook(
        ["Our messages"],
        ["Message", "Photo", "Who said it"],
        ["Shut the gate", "photos/GATE.png", "Class 4"],
        ["Our well"],
        ["Sweep", "lost.jpg"],
    )
    made = start(client, text="", sheet=sheet, photos=["gate.png", "our_well.png"])
    assert [one["code"] for one in made.json["diagnostics"]] == ["title-row"]
    game = Game(client)
    for name in ("gate.png", "our_well.png"):
        game.add_picture(name, photo())
    assert game.add_picture("gate.png", photo("blue")).json == {"picture": "pictures/gate-2.png"}
    assert game.add_picture("notes.txt", photo()).status_code == 400
    assert game.found() == [
        ("unknown-key", {"heading": "Who said it"}),
        ("missing-file", {"message": 2}),
    ]
    game.content["messages"][2]["picture"] = "library/broom"
    game.save()
    assert (game.folder / "messages.csv").read_text("utf-8-sig").splitlines() == [
        "Message,Picture,Who said it",
        "Shut the gate,pictures/gate.png,Class 4",
        "Our well,pictures/our_well.png,",
        "Sweep,library/broom,",
    ]
    assert (game.folder / "originals/mine.xlsx").read_bytes() == sheet
    assert client.get(f"{game.path}/picture?name=gate").data == photo().read()
    assert client.get(f"{game.path}/picture?name=kit.yaml").status_code == 404


@pytest.mark.parametrize(
    "asked",
    [{"text": " \n"}, {"title": " "}, {"text": "Wash\tsoap"}, {"photos": ["a.png", "A.png"]}],
)
def test_what_cannot_be_read_makes_no_game(client, asked):
    assert start(client, **asked).status_code == 400
    assert not list(client.folder.glob("*/kit.yaml"))


def test_a_save_can_be_undone_and_never_overwrites_another(client):
    start(client)
    game, other_tab = Game(client), Game(client)
    before = (game.folder / "kit.yaml").read_text("utf-8")
    logo = game.add_picture("fund, 1.png", photo()).json["picture"]
    game.content |= {"logos": [logo], "disclaimer": "Paid for by: the Fund #1"}
    game.content["numbers"]["players"] = "2"
    assert game.save().status_code == 200
    assert Game(client).content == game.content
    assert "players: 2                  # 1 to 6" in (game.folder / "kit.yaml").read_text("utf-8")
    other_tab.content["messages"].pop()
    assert other_tab.save().status_code == 409
    undo(client)
    assert (game.folder / "kit.yaml").read_text("utf-8") == before


def test_a_workbook_is_kept_when_its_messages_are_edited(client):
    start(client)
    folder, sheet = client.folder / "our-game", workbook(["Message"], ["One"], ["Two"], ["Three"])
    (folder / "messages.csv").unlink()
    (folder / "messages.xlsx").write_bytes(sheet)
    (folder / "kit.yaml").write_text(
        (folder / "kit.yaml").read_text("utf-8").replace(".csv", ".xlsx"), "utf-8"
    )
    game = Game(client)
    game.content["messages"].append({"title": "Four"})
    game.save()
    assert Game(client).content == game.content
    assert (folder / "originals/messages.xlsx").read_bytes() == sheet
    assert not (folder / "messages.xlsx").exists()


@pytest.mark.slow
def test_a_race_takes_the_minutes_that_are_asked_for(client):
    boxes = [{"text": "Wash\nBoil\nSweep", "kind": "good"}, {"text": "Litter\nWade", "kind": "bad"}]
    start(client, "race", pasted=boxes)
    game = Game(client)
    game.content["numbers"]["minutes"] = "10"
    game.save()
    assert game.check()["minutes"] == pytest.approx(10, rel=0.2)


@pytest.mark.slow
def test_a_village_is_checked_and_prints_in_another_language(client):
    (name,) = (
        one["name"] for one in client.get("/api/make").json["starts"] if one["kind"] == "village"
    )
    start(client, name, text="")
    game = Game(client)
    village = game.content["village"]
    village["blocked"] = [f"{letter}6" for letter in "ABCDEFGHIJKL"]
    village["buildings"][0] = {**village["buildings"][0], "id": "", "name": "Pos, RT 3", "at": "C9"}
    village["buildings"].pop()
    village["map"] = game.add_picture("map.png", photo()).json["picture"]
    game.save()
    assert ("no-way-across", {"river": True}) in game.found()
    village["blocked"] = [square for square in village["blocked"] if square not in ("C6", "J6")]
    game.save()
    assert Game(client).content["village"]["buildings"][0]["id"] == "pos-rt-3"
    lines = client.get("/api/kits/our-game/numbers").json["groups"][0]["lines"]
    assert not any(line["about"].startswith("Ours") for line in lines)
    assert "  expect: 7\n" in (game.folder / "kit.yaml").read_text("utf-8")
    assert [
        one for one in kitpress.check(game.folder, language="id") if one.severity == "error"
    ] == []


@pytest.mark.parametrize(
    ("typed", "photos", "used"),
    [
        ("Caf\u00e9.jpg", ["cafe\u0301.JPG"], "pictures/cafe\u0301.jpg"),
        ("IMG_13.JPEG", ["img_13.jpg"], "pictures/img_13.jpg"),
        ("Foto\\well [2]", ["Well  [2].png"], "pictures/Well 2.png"),
        ("well.png", ["well.jpg", "well.png"], "pictures/well.png"),
        ("well", ["well.jpg", "well.png"], "well"),
        ("library/well", ["well.jpg"], "library/well"),
    ],
)
def test_a_photo_is_found_by_its_name_as_people_type_it(client, typed, photos, used):
    start(client, text="", sheet=workbook(["Message", "Picture"], ["Wash", typed]), photos=photos)
    assert Game(client).content["messages"][0]["picture"] == used
