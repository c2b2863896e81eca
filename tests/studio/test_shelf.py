import io
import json
import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from kitmaker import write
from studio.tiny import BANK, kit_in
from studio.using import undo

from kitpress.studio import sharing

pytestmark = pytest.mark.usefixtures("shipped")
COAST = "/api/shelf/decks/coast"
DECK = {"questions.yaml": BANK, "pictures/ทะเล.svg": "<svg/>", "left-out.txt": "sea\n"}


@pytest.fixture
def deck(client):
    return write(client.folder / "decks/coast", {**DECK, "originals/a.csv": "", ".notes": "x"})


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def opening(client, data):
    return client.post("/api/shelf/open", data={"file": (io.BytesIO(data), "a.kitpress")})


def titles(client):
    return sorted(item["title"] for item in client.get("/api/shelf").json["items"])


def zipped(*parts, main="files/questions.yaml", **label):
    stream = io.BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as file:
        file.writestr(
            "kitpress.json", json.dumps({"format": 1, "kind": "decks", "name": "x"} | label)
        )
        for name, data in ((main, BANK), *parts):
            file.writestr(name, data)
    return stream.getvalue()


def part(mode=0, method=ZIP_DEFLATED):
    info = ZipInfo("files/a")
    info.external_attr, info.compress_type = mode << 16, method
    return info, "../../../outside"


def test_a_deck_is_renamed_and_deleted_with_its_drafts_and_comes_back(client, deck):
    before, draft = files_in(deck), {"name": "drafts:decks/coast", "id": "a", "value": 1}
    client.post("/api/kept", json={"values": [draft]})
    write(client.folder, {"decks/hill/questions.yaml": BANK})
    assert client.post(f"{COAST}/rename", json={"title": "Hill"}).status_code == 400
    client.post(f"{COAST}/rename", json={"title": "../Our bay"})
    assert titles(client) == ["Our bay", "hill"]
    assert client.get("/api/kept").json == {"drafts:decks/Our bay": {"a": 1}}
    client.post("/api/shelf/decks/Our bay/delete")
    assert (titles(client), client.get("/api/kept").json) == (["hill"], {})
    assert [undo(client), undo(client)] == ["done", "done"]
    assert files_in(deck) == before
    assert client.get("/api/kept").json == {"drafts:decks/coast": {"a": 1}}


def test_a_clash_of_names_loses_nothing(client, deck):
    before = files_in(deck)
    assert opening(client, client.get(f"{COAST}/file").data).json["has_new_name"]
    assert (files_in(deck), files_in(deck.with_name("coast-2"))) == (before, DECK)
    undo(client)
    assert titles(client) == ["coast"]
    undo(client, "redo")
    assert files_in(deck.with_name("coast-2")) == DECK


def test_a_game_is_renamed_and_shared(client):
    kit = kit_in(client.folder)
    client.post("/api/shelf/kits/tiny/rename", json={"title": "No: 1"})
    saved = client.get("/api/shelf/kits/tiny/file")
    assert "No-1.kitpress" in saved.headers["Content-Disposition"]
    opening(client, saved.data)
    assert titles(client) == ["No: 1", "No: 1 (2)"]
    assert files_in(client.folder / "content/tiny-2") == files_in(kit)


def test_only_the_users_own_can_be_deleted(client, shipped, tmp_path):
    shipped["tiny"] = kit_in(tmp_path)
    write(client.folder, {"kit.yaml": "title: All"})
    for address in ("kits/tiny", "kits/work", "decks/.."):
        assert client.post(f"/api/shelf/{address}/delete").status_code == 404


def test_a_link_out_of_the_deck_is_not_saved(client, deck, tmp_path):
    (deck / "secret.txt").symlink_to(write(tmp_path, {"secret": "x"}) / "secret")
    assert client.get(f"{COAST}/file").json["diagnostics"][0]["code"] == "outside-kit"


NAMES = ["../a", "/a", "a/../../b", "..\\a", "C:/a", ".studio/a", "NUL.txt", "a.", "a" * 201]
NAMES += ["Questions.yaml", "questions.yaml/a"]
BAD = {
    "bad-shared-name": [
        *(zipped((f"files/{name}", "")) for name in NAMES),
        zipped(("../a", "")),
        zipped(part(stat.S_IFLNK)),
        zipped(part(stat.S_IFIFO)),
    ],
    "bad-shared-file": [
        *(b"", zipped()[:-30], zipped(kind="output"), zipped(name=3), zipped(main="files/a")),
        zipped(part(method=ZIP_BZIP2)),
    ],
    "newer-shared-file": [zipped(format=2)],
}


@pytest.mark.parametrize("code", BAD)
def test_a_bad_file_is_refused_and_writes_nothing(client, tmp_path, code):
    for data in BAD[code]:
        assert opening(client, data).json["diagnostics"][0]["code"] == code
    assert files_in(tmp_path) == {}


def test_size_and_count_have_limits(client):
    many = ((f"files/{number}", "") for number in range(sharing.MAX_FILES))
    large = ((f"files/{number}", bytes(34_000_000)) for number in range(3))
    for parts in (many, large):
        assert opening(client, zipped(*parts)).json["diagnostics"][0]["code"] == "large-shared-file"
    assert titles(client) == []


def test_the_name_in_a_file_cannot_choose_its_place(client):
    assert opening(client, zipped(name="../../.studio")).json["name"] == "studio"
    assert titles(client) == ["studio"]
