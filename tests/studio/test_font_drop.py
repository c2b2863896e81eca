import io
import json
import zipfile

import pytest
import uharfbuzz
from kitmaker import tiny_kit
from outside import system_file
from playwright.sync_api import expect
from studio.tiny import KIT, RULEBOOK
from studio.using import undo, undo_button

import kitpress
from kitpress import bundled
from kitpress.studio.sharing import pack
from kitpress.text import system_fonts

NOTO = "/usr/share/fonts/truetype/noto"
SEA = "ކަނޑު"
BANK = f"questions:\n  - {{id: sea, text: {SEA}, options: [Up, Down], answer: Up}}\n"


@pytest.fixture(autouse=True)
def _no_fonts_installed(monkeypatch, tmp_path):
    monkeypatch.setattr(system_fonts, "_system_folders", list)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def noto(name="NotoSansThaana-Regular.ttf"):
    return system_file(f"{NOTO}/{name}", "fonts-noto-core")


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def restricted(data):
    record = data.index(b"OS/2")
    at = int.from_bytes(data[record + 8 : record + 12]) + 8
    return data[:at] + b"\0\2" + data[at + 2 :]


def drop(client, name, data, to="decks/ours"):
    return client.post(f"/api/fonts/{to}", data={"file": (io.BytesIO(data), name), "letters": SEA})


@pytest.fixture
def deck(client):
    (folder := client.folder / "decks/ours").mkdir(parents=True)
    (folder / "questions.yaml").write_text(BANK, "utf-8")
    return folder


def test_a_dropped_font_prints_travels_and_can_be_undone(client, deck, tmp_path):
    def remedies():
        question = client.get("/api/banks/decks/ours").json["questions"][0]
        card = client.post("/api/banks/decks/ours/card", json={"question": question, "look": {}})
        return [one for found in card.json["diagnostics"] for one in found["remedies"]]

    assert remedies() == [{"kind": "GetFont", "letters": SEA, "family": "Noto Sans Thaana"}]
    font = noto().read_bytes()
    download = zipped({"Thaana.ttf": font, "static/Thin.ttf": font, "OFL.txt": "Free", "x.md": ""})
    assert drop(client, "Thaana.zip", download).status_code == 200
    assert remedies() == []
    names = zipfile.ZipFile(io.BytesIO(pack("decks", deck))).namelist()
    assert [name.split("-")[0] for name in names if "fonts" in name] == [
        "files/fonts/OFL",
        "files/fonts/Thaana",
    ]
    kitpress.deck(deck / "questions.yaml", out=tmp_path / "d.pdf", pack=False)
    manifest = json.loads((tmp_path / "d.manifest.json").read_bytes())
    assert "NotoSansThaana-Regular" in manifest["fonts"]
    assert client.get(f"/api/fonts/decks/ours/letter/{ord(SEA[0])}").data == font
    assert undo(client) == "done"
    assert len(remedies()) == 1
    assert client.get(f"/api/fonts/decks/ours/letter/{ord(SEA[0])}").status_code == 204


@pytest.mark.parametrize(
    ("name", "spoil", "code"),
    [
        ("a.ttf", lambda font: font[:2000], "damaged-font"),
        ("a.ttf", lambda font: font.replace(b"GDEF", b"COLR", 1), "picture-font"),
        ("a.ttf", restricted, "restricted-font"),
        ("a.ttf", lambda font: noto("NotoSansLao-Regular.ttf").read_bytes(), "font-lacks-letters"),
        ("a.woff2", lambda font: font, "not-a-font"),
        ("a.zip", lambda font: zipped({"a.txt": font}), "not-a-font"),
        ("a.zip", lambda font: zipped({"a.ttf": font})[:900], "bad-font-zip"),
    ],
)
def test_a_font_that_would_not_help_is_refused(client, deck, name, spoil, code):
    answer = drop(client, name, spoil(noto().read_bytes()))
    assert [found["code"] for found in answer.json["diagnostics"]] == [code]
    assert not (deck / "fonts").exists()


def test_a_font_for_a_bundled_kit_goes_into_its_copy(client):
    assert drop(client, "../../a.ttf", noto().read_bytes(), "kits/runami").status_code == 200
    assert len(list(client.folder.glob("runami/fonts/a-*.ttf"))) == 1
    assert not (bundled.kits()["runami"] / "fonts").exists()


def test_a_browser_gets_its_languages_face_of_a_collection(client, monkeypatch, tmp_path):
    cjk = system_file("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", "fonts-noto-cjk")
    (tmp_path / cjk.name).symlink_to(cjk)
    monkeypatch.setattr(bundled, "FONTS", tmp_path)
    lent = client.get(f"/api/fonts/letter/{ord('海')}?language=zh-Hant").data
    face = uharfbuzz.Face(uharfbuzz.Blob(lent))
    assert (face.count, face.get_name(1)) == (1, "Noto Sans CJK TC")


def test_a_translator_adds_a_font(page, running, usable):
    tiny_kit(running.folder, KIT, files={"rulebook.md": RULEBOOK})
    page.goto("/#translate/tiny/dv/text/cards.first.text")
    page.locator("textarea:focus").fill(SEA)
    expect(page.get_by_role("link", name="Noto Sans Thaana")).to_be_visible()
    usable()
    page.get_by_label("Choose a font file").set_input_files(noto("NotoSansLao-Regular.ttf"))
    expect(page.get_by_text("This font does not have these letters")).to_be_visible()
    page.get_by_label("Choose a font file").set_input_files(noto())
    expect(undo_button(page)).to_contain_text("Add the font")
    expect(page.get_by_text("It fits.")).to_be_visible()
    expect(page.locator(".current textarea")).to_have_value(SEA)
