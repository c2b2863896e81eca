import io
import json
import shutil

import openpyxl
import pytest
from PIL import Image
from studio.returning import BANK, as_csv, deck_in, filled, papers, saved_by_libreoffice
from studio.using import followed

from kitpress.quiz.results.marking import read_marking


def printed(client, name="mine", bank=BANK):
    """Builds and downloads a deck, and returns its tests as the page lists them, and their key."""
    deck_in(client.folder, name, bank)
    order, before = {"look": {}, "printer": {}}, listed(client)
    built = followed(client, client.post(f"/api/banks/decks/{name}/build", json=order))["result"]
    assert listed(client) == before  # it was only looked at
    client.get(f"/files/{built['pdf']}", buffered=True)
    marking = read_marking(client.folder / "output" / built["pdf"])
    shutil.rmtree(client.folder / "output")
    return next(one for one in listed(client) if one["code"] == marking.code), marking


def listed(client):
    return client.get("/api/results/tests").json["tests"]


def send(client, job, files, **choices):
    sent = [(io.BytesIO(data), name) for name, data in files.items()]
    return client.post(f"/api/results/{job}", data={"file": sent, "choices": json.dumps(choices)})


def blank(client, tests, name="results.xlsx"):
    return client.get(f"/api/results/tests/{tests['id']}/{name}", buffered=True).data


def codes(answer):
    return [found["code"] for found in answer["diagnostics"]]


def test_the_code_picks_the_tests_even_after_the_downloads_are_gone(client):
    tests, marking = printed(client)
    other, _ = printed(client, "other", BANK.replace("warns", "tells"))
    files = {"a.xlsx": filled(blank(client, tests), papers(marking))}
    for chosen in ("", other["id"]):
        scored = send(client, "score", files, tests=chosen).json
        assert scored["tests"] == tests["id"]
    figures, count = scored["figures"], len(marking.after)
    assert (figures["pairs"], figures["before"]) == (6, "0%")
    assert figures["after"] == f"{(count - 1) / count:.0%}"
    assert figures["teach_again"] == [
        {"text": marking.after[0].text, "right": "0%", "answer": ["The radio"]}
    ]
    form = openpyxl.load_workbook(io.BytesIO(blank(client, tests, "kobo-form.xlsx")))
    assert "survey" in form.sheetnames

    record = client.folder / "printed-tests" / f"{tests['id']}.manifest.json"
    manifest = record.read_bytes()
    record.unlink()
    assert codes(send(client, "score", files, tests=other["id"]).json) == ["unknown-tests"]
    assert codes(send(client, "tests", {"manifest.json": b"[]"}).json) == ["bad-manifest"]
    assert send(client, "tests", {"manifest.json": manifest}).json["id"] == tests["id"]


def test_mistakes_reports_and_what_is_kept(client):
    tests, marking = printed(client)
    rows, id = papers(marking), tests["id"]
    files = {"a.csv": as_csv(rows[:5]), "b.csv": as_csv([rows[0], *rows[5:]])}
    assert codes(send(client, "score", files).json) == ["choose-tests"]
    assert codes(send(client, "score", {**files, "c.csv": files["a.csv"]}, tests=id).json) == [
        "repeated-file"
    ]
    few = send(client, "score", {"a.csv": files["a.csv"]}, tests=id).json
    assert few["figures"] == {"pairs": 2, "unmatched": 0, "pass_mark": 70}
    rows[2][3] = "Z"
    [found] = send(client, "score", {"bad.csv": as_csv(rows)}, tests=id).json["diagnostics"]
    assert (found["file"], found["cell"], found["subject"]["words"]) == ("bad.csv", "D3", "Z")

    Image.new("RGB", (400, 200), "red").save(logo := io.BytesIO(), "PNG")
    logos = send(client, "logos", {"ours.png": logo.getvalue()}).json["logos"]
    for kind, sign in (("html", b"data:image/png"), ("pdf", b"/Image"), ("xlsx", b"PK")):
        chosen = {"tests": id, "kind": kind, "logo": [] if kind == "xlsx" else logos}
        made = followed(client, send(client, "report", files, **chosen))["result"]
        assert sign in client.get(f"/files/{made['file']}", buffered=True).data
    kept = [file for file in client.folder.rglob("*") if file.is_file()]
    assert not [file for file in kept if b"pupil-1" in file.read_bytes()]


@pytest.mark.slow
def test_answers_that_libreoffice_saved(client, tmp_path):
    tests, marking = printed(client)
    data = saved_by_libreoffice(filled(blank(client, tests), papers(marking)), "ods", tmp_path)
    assert send(client, "score", {"results.ods": data}).json["figures"]["pairs"] == 6
