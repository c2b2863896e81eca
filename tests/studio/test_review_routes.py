import io
import zipfile

import pytest
from PIL import Image
from studio.returning import BANK, deck_in, reviewed, saved_by_libreoffice
from studio.tiny import game_in
from studio.using import followed, undo

API = "/api/review/decks/mine"


def workbook(client, api=API, part="original"):
    made = followed(client, client.post(f"{api}/parts/{part}/export", json={}))["result"]
    assert client.get(f"/files/{made['sheet']}", buffered=True).data.startswith(b"%PDF")
    return client.get(f"/files/{made['workbook']}", buffered=True).data


def dropped(client, data, api=API):
    sent = client.post(f"{api}/returned", data={"file": (io.BytesIO(data), "back")})
    return f"{api}/returned/{sent.json['returned']}"


def apply(client, address):
    return client.post(address, json={"seen": client.get(address).json["seen"]}).json


def standing(client, api=API, part="original"):
    return client.get(f"{api}/parts/{part}").json


def states(client, *where):
    return [item["state"] for item in standing(client, *where)["items"]]


def test_decisions_are_shown_and_then_applied_and_can_lapse_or_be_undone(client):
    deck = deck_in(client.folder)
    said = {"ships": "reject: Not true here", "ports": ""}
    address = dropped(client, reviewed(workbook(client), said, farms="Who warns farmers?"))
    shown = client.get(address).json
    assert (shown["approved"], shown["total"]) == (3, 6)
    assert [(item["decision"], item["comment"]) for item in shown["items"][:2]] == [
        ("reject", "Not true here"),
        ("change", "The question was edited to 'Who warns farmers?'."),
    ]
    assert states(client) == ["waiting"] * 6
    assert apply(client, address) == {"is_applied": True}
    undo(client)
    assert not (deck / "questions.review.yaml").exists()
    undo(client, "redo")
    deck_in(client.folder, bank=BANK.replace("warns schools", "tells schools"))
    assert states(client) == ["reject", "change", "lapsed", "approve", "approve", "waiting"]
    assert client.get(address).json["items"] == []


def test_only_the_decisions_that_were_shown_are_applied(client):
    deck_in(client.folder)
    address = dropped(client, reviewed(workbook(client), {}))
    seen = client.get(address).json["seen"]
    deck_in(client.folder, bank=BANK.replace("warns ships", "tells ships"))
    assert client.post(address, json={"seen": seen}).json == {"is_applied": False}
    assert set(states(client)) == {"waiting"}


def test_a_bundled_kit_is_copied_and_is_signed_off_with_its_local_facts(client, shipped, tmp_path):
    shipped["tiny"] = kit = game_in(tmp_path / "bundled")
    (kit / "local.yaml").write_text("place: Padang\n")
    api = "/api/review/kits/tiny"
    apply(client, dropped(client, reviewed(workbook(client, api), {}), api))
    assert (set(states(client, api)), standing(client, api)["printed"]["reviewers"]) == (
        {"approve"},
        "",
    )
    apply(client, dropped(client, reviewed(workbook(client, api, "facts"), {}), api))
    assert standing(client, api)["printed"]["reviewers"] == "District office"
    assert sorted(states(client, api, "id")) == ["needed"] * 3 + ["untranslated"]
    assert not (kit / "questions.review.yaml").exists()


def test_a_sign_off_needs_the_code_of_the_answer_key_and_lapses(client):
    deck = deck_in(client.folder)
    (deck / "local.yaml").write_text("place: Padang  # ours\n")
    job = followed(
        client,
        client.post("/api/banks/decks/mine/build", json={"look": {}, "printer": {}}),
    )
    manifest = f"/files/{job['result']['pdf'].replace('deck.pdf', 'deck.manifest.json')}"
    code = client.get(manifest, buffered=True).json["deck"]["review_code"]
    address = f"{API}/parts/original/sign-off"
    for by, typed in (("Office", "AAAAAAAA"), (" ", code)):
        answer = client.post(address, json={"reviewed_by": by, "review_code": typed})
        assert answer.status_code == 400
    assert (deck / "local.yaml").read_text() == "place: Padang  # ours\n"
    client.post(address, json={"reviewed_by": "Office", "review_code": f" {code.lower()}"})
    assert standing(client)["printed"]["reviewers"] == "Office"
    deck_in(client.folder, bank=BANK.replace("warns ships", "tells ships"))
    assert standing(client)["printed"]["reviewers"] == ""


def test_a_second_language_keeps_the_first_ones_sign_off(client):
    game_in(client.folder)
    api = "/api/review/kits/tiny"
    for part, by in (("original", "Office"), ("id", "Kantor")):
        typed = {"reviewed_by": by, "review_code": standing(client, api, part)["printed"]["code"]}
        client.post(f"{api}/parts/{part}/sign-off", json=typed)
    assert standing(client, api)["printed"]["reviewers"] == "Office; Kantor"


def test_the_pictures_go_with_the_workbook(client):
    deck = deck_in(client.folder, bank=BANK.replace("id: ships,", "id: ships, picture: ship.png,"))
    Image.new("RGB", (9, 9)).save(deck / "ship.png")
    made = followed(client, client.post(f"{API}/parts/original/export", json={}))["result"]
    with zipfile.ZipFile(client.folder / "output" / made["pictures"]) as zipped:
        assert zipped.read("pictures/ship.png") == (deck / "ship.png").read_bytes()


def test_a_wrong_file_or_a_missing_name_is_refused(client):
    deck_in(client.folder)
    sent = client.post(f"{API}/returned", data={"file": (io.BytesIO(b"id,decision"), "a.csv")})
    assert [found["code"] for found in sent.json["diagnostics"]] == ["not-a-review"]
    data = workbook(client)
    shown = client.get(dropped(client, reviewed(data, {}, by="")))
    assert [found["code"] for found in shown.json["diagnostics"]] == ["no-reviewer"]


@pytest.mark.slow
def test_a_workbook_that_libreoffice_saved(client, tmp_path):
    deck_in(client.folder)
    data = saved_by_libreoffice(reviewed(workbook(client), {"ships": "reject"}), "ods", tmp_path)
    apply(client, dropped(client, data))
    assert states(client) == ["reject", *["approve"] * 5]


def test_the_facts_of_many_schools_are_reviewed_and_the_print_obeys(client, shipped, tmp_path):
    shipped["tiny"], api = game_in(tmp_path / "bundled"), "/api/review/kits/tiny"
    sheet = io.BytesIO(b"School,Emergency number\nSD Negeri 3,112\nHill,999\n")
    sites = client.post("/api/schools", data={"file": (sheet, "all.csv")}).json["sites"]
    assert states(client, api, "schools") == []
    started = client.post(f"{api}/parts/schools/export?sites={sites}", json={})
    sent = client.get(f"/files/{followed(client, started)['result']['workbook']}", buffered=True)
    address = dropped(client, reviewed(sent.data, {"Hill: emergency_number": "reject: No"}), api)
    assert "First choose their sheet" in client.get(address).json["problem"]
    assert client.get(f"{address}?sites={sites}").json["part"] == "schools"
    assert apply(client, f"{address}?sites={sites}") == {"is_applied": True}
    items = standing(client, api, f"schools?sites={sites}")["items"]
    assert [item["right"] for item in items if item["state"] != "approve"] == ["999"]
    order = {"language": "en", "printer": {}, "sites": sites}
    found = followed(client, client.post("/api/kits/tiny/build", json=order))["result"]
    rejected = [one["cell"] for one in found["diagnostics"] if one["code"] == "rejected"]
    assert rejected == ["B3"]
