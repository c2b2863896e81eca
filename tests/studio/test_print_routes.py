import io
import threading
import zipfile

import pytest
from kitmaker import edit, pdf_text, write
from studio.tiny import INDONESIAN, game_in
from studio.using import followed

from kitpress.building.new_kit import copy_kit
from kitpress.studio import made
from kitpress.studio.print import routes

WORDS = {"flip": "Read the spot", "long": "Book", "short": "Notepad", "offset": "Type X and Y"}

LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'


@pytest.fixture
def kit(client, shipped):
    return game_in(client.folder)


def start(client, printer=None, **order):
    order = {"language": "en", "printer": printer or {}, **order}
    return client.post("/api/kits/tiny/build", json=order)


def built(client, printer=None, **order):
    job = followed(client, start(client, printer, **order))
    assert job["state"] == "done", job
    return job["result"]


def fetched(client, file):
    with client.get(f"/files/{file}") as answer:
        assert answer.status_code == 200
        return answer.data


def pages(client, file):
    return pdf_text(client.folder / "output" / file)


def test_a_build_that_is_cancelled_stops_and_leaves_nothing(client, kit, monkeypatch):
    go, build, finished = threading.Event(), routes.build, []
    monkeypatch.setattr(routes, "build", lambda *all: go.wait(30) and finished.append(build(*all)))
    started = start(client)
    client.post(f"/api/jobs/{started.json['job']}/cancel")
    go.set()
    assert followed(client, started)["state"] == "cancelled"
    assert finished == list(client.folder.glob("output/made/*")) == []


def test_old_results_go_but_a_downloaded_one_can_still_be_updated(client, kit, monkeypatch):
    monkeypatch.setattr(made, "MOST_KEPT", 2)
    printed, looked_at = built(client), built(client)
    fetched(client, printed["pdf"])
    [earlier] = client.get("/api/kits/tiny/printings").json["printings"]
    assert built(client, changed_since=earlier["id"])["kind"] == "unchanged"
    built(client)
    assert [client.get(f"/files/{r['pdf']}").status_code for r in (printed, looked_at)] == [404] * 2
    edit(kit / "questions.yaml", "Who warns ships?", "Who warns boats?")
    text = " ".join(pages(client, built(client, changed_since=earlier["id"])["pdf"]))
    assert "boats" in text
    assert "farms" not in text


def test_a_lost_key_can_be_printed_again_after_an_update(client, kit):
    def since_the_last_download():
        latest = client.get("/api/kits/tiny/printings").json["printings"][0]
        return built(client, changed_since=latest["id"])

    def key_of(result):
        return pages(client, next(file for file in result["files"] if file.endswith("key.pdf")))

    fetched(client, built(client)["pdf"])
    edit(kit / "questions.yaml", "Who warns ships?", "Who warns boats?")
    fetched(client, (update := since_the_last_download())["pdf"])
    assert (again := since_the_last_download())["kind"] == "unchanged"
    assert key_of(again) == key_of(update) != key_of(built(client))


def test_old_exports_for_translators_go_too(client, kit, monkeypatch):
    def export():
        started = client.post("/api/kits/tiny/translations/id/export", json={"format": "csv"})
        return followed(client, started)["result"]["file"]

    monkeypatch.setattr(made, "MOST_KEPT", 2)
    *_, newest = (export() for _ in range(3))
    assert len(list(client.folder.glob("output/**/*.csv"))) == 2
    with client.get(f"/files/{newest}") as answer:
        assert answer.headers["Content-Disposition"].endswith("=tiny-id.csv")


def test_by_hand_is_two_files_and_labels_have_their_own_sheets(client, kit):
    result = built(client, {"sides": "by-hand", "copies": 14})
    fronts, backs = (pages(client, file) for file in result["by_hand"])
    assert len(fronts) == len(backs) == result["sheets"]
    first = next(at for at, page in enumerate(fronts) if "Box labels" in page)
    assert "Packing list" in fronts[first - 1]
    assert "14" in fronts[first + 1]
    assert [page.strip() for page in backs[first - 1 : first + 2]] == [""] * 3
    assert not {result["pdf"], *result["by_hand"]} & {*result["files"]}


def test_a_shop_gets_no_offset(client, kit):
    moved, plain = (
        fetched(client, built(client, {"sides": "long", "offset": offset}, shop=True)["zip"])
        for offset in ([1.8, 0], [0, 0])
    )
    assert moved == plain
    inside = zipfile.ZipFile(io.BytesIO(plain)).namelist()
    assert "shop/pdf/cards.pdf" in inside
    assert [name for name in inside if not name.startswith("shop/pdf/")] == ["shop/order.pdf"]


def test_a_corrected_sheet_keeps_its_logos_and_another_sheet_does_not(client):
    def send(earlier, **files):
        sent = [(io.BytesIO(data), name.replace("_", ".")) for name, data in files.items()]
        return client.post("/api/schools", data={"file": sent, "earlier": earlier}).json["sites"]

    def beside(sites):
        return {file.name for file in (client.folder / ".studio/schools" / sites).parent.iterdir()}

    with_logo = send(send("", north_csv=b"School\nHill\n"), logo_svg=LOGO)
    assert beside(send(with_logo, north_csv=b"School\nHall\n")) == {"north.csv", "logo.svg"}
    assert beside(send(with_logo, south_csv=b"School\nBay\n")) == {"south.csv"}


def test_a_workbook_about_something_else_is_not_taken_for_the_schools(client):
    sheet = io.BytesIO(b"id,fact,decision\nHill: place,Hill,approve\n")
    refused = client.post("/api/schools", data={"file": (sheet, "review.csv")})
    assert refused.status_code == 400
    assert "This is not a sheet of schools" in refused.text
    assert not (client.folder / ".studio/schools").exists()


def test_each_school_gets_its_own_kit(client, kit):
    def send(name):
        sheet = io.BytesIO("School,Copies\nSD Négeri 3,2\nHill,1\n".encode())
        return client.post("/api/schools", data={"file": (sheet, name)})

    assert send("logo.png").status_code == 400
    result = built(client, sites=send("../all.csv").json["sites"])
    assert [(s["site"], s["copies"]) for s in result["sites"]] == [("SD Négeri 3", 2), ("Hill", 1)]
    with client.get(f"/files/{result['sites'][1]['files'][0]}") as answer:
        assert "tiny-en-a4-sites-Hill-kit.pdf" in answer.headers["Content-Disposition"]
    inside = zipfile.ZipFile(io.BytesIO(fetched(client, result["zip"])))
    assert inside.read("kits/SD Négeri 3/kit.pdf") == fetched(
        client, result["sites"][0]["files"][0]
    )
    assert client.get("/api/kits/tiny/printings").json["printings"][0]["sites"] == 2
    assert start(client, sites="../../../elsewhere.csv").status_code == 422


def test_each_test_sheet_is_its_own_and_names_no_flag(client):
    def sheet(language, **printer):
        order, headers = {"printer": printer, "words": WORDS}, {"X-Studio-Language": language}
        job = followed(client, client.post("/api/calibration", json=order, headers=headers))
        return job["result"]["file"]

    files = sheet("en", sides="long", offset=[1.8, 0]), sheet("id", sides="long", paper="letter")
    first, second = (" ".join(pages(client, file)) for file in files)
    assert all(words in first for words in ("1.8,0", "A4", *WORDS.values()))
    assert all(words in second for words in ("Letter", "Lembar ini dibuat"))
    assert "--" not in first + second


def test_changes_are_listed_and_going_back_can_be_undone(client, shipped, tmp_path):
    def changes():
        return client.get("/api/kits/tiny/printing").json["changes"]

    shipped["tiny"] = game_in(tmp_path / "bundled")
    copy_kit(shipped["tiny"], kit := client.folder / "tiny")
    assert changes() == []
    edit(kit / "kit.yaml", "days: 30", "days: 25")
    edit(kit / "kit.yaml", "Run uphill", "Walk uphill")
    edit(kit / "questions.yaml", "answer: On the hill", "answer: On the beach")
    edit(kit / "locales/id.po", "Di mana", "Manakah")
    french = INDONESIAN.replace("Language: id", "Language: fr")
    write(kit, {"left-out.txt": "q0", "rulebook.md": "# Rules\n", "locales/fr.po": french})
    listed, added = changes(), {"kind": "language", "language": "fr"}
    assert sorted(listed, key=lambda change: change["kind"]) == [
        {"kind": "documents"},
        added,
        {"kind": "number", "words": "Days", "was": "30", "now": "25"},
        {"kind": "reworded", "words": "Where is it safe?"},
        {"kind": "text", "was": "Run uphill", "now": "Walk uphill"},
        {"kind": "translation", "language": "id", "count": 1},
        {"kind": "unticked", "words": "Who warns ships?"},
    ]
    assert client.post("/api/kits/tiny/original").status_code == 200
    assert changes() == [added]
    step = client.get("/api/history").json["undo"]
    client.post("/api/history", json={"way": "undo", "id": step["id"]})
    assert changes() == listed
    write(kit, {"kit.yaml": "format: ["})
    assert {"kind": "other"} in changes()
