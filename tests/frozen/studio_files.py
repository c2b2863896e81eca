"""A studio's folder after some work, and the files that people take out of it."""

import io
import json
from pathlib import Path

import openpyxl
from frozen.kit_files import QUESTIONS
from frozen.making import Studio, done, store
from studio.returning import PLACES, as_csv, filled, papers, reviewed
from studio.using import followed

from kitpress.quiz.results.marking import read_marking

WARNINGS = "id,question,right,wrong,wrong\n" + "".join(
    f"{who},Who warns {who}?,The radio,Nobody,A rumour\n" for who in PLACES
)
MESSAGES = "Boil water\nWash your hands\nGo uphill\nKeep a torch\n"
BANK = "/api/banks/decks/warnings"


def result(studio, address, **sent):
    job = followed(studio.client, studio.post(address, json=sent))
    assert job["result"], job
    return job["result"]


def imported(studio, name, rows):
    revision = studio.send("/api/decks/read", name, rows.encode())["revision"]
    studio.send("/api/decks/add", name, rows.encode(), f"Import {name}", revision=revision)


def decks(studio):
    """A reviewer approves `warnings` in a workbook, and signs off `signed` with its code."""
    imported(studio, "warnings.csv", WARNINGS)
    base = studio.get(BANK).json["facts"]
    facts = base | {"place": "Teluk Biru", "emergency_number": "112"}
    studio.post(f"{BANK}/facts", "Change the facts", json={"base": base, "value": facts})
    studio.post(f"{BANK}/pick", "Leave out ports", json={"ids": ["ports"], "picked": False})
    review = "/api/review/decks/warnings"
    for part, decisions in (("original", {"farms": "reject: No farms."}), ("facts", {})):
        sent = result(studio, f"{review}/parts/{part}/export")["workbook"]
        back = reviewed(studio.get(f"/files/{sent}").data, decisions)
        id = studio.send(f"{review}/returned", "review.xlsx", back)["returned"]
        seen = studio.get(address := f"{review}/returned/{id}").json["seen"]
        assert studio.post(address, "Apply a review", json={"seen": seen}).json["is_applied"]

    imported(studio, "signed.csv", QUESTIONS)
    done("deck", "studio/decks/signed/questions.yaml", "--out", "scratch/signed.pdf")
    code = json.loads(Path("scratch/signed.manifest.json").read_bytes())["deck"]["review_code"]
    signed = {"reviewed_by": "Fire service", "review_code": code}
    studio.post("/api/review/decks/signed/parts/original/sign-off", "Sign off", json=signed)


def kobo_export(form, code, rows):
    """The answers as KoboToolbox exports them, with XML values and groups in the headings."""
    survey = openpyxl.load_workbook(io.BytesIO(form))["survey"]
    asked = [row[1] for row in survey.values if "_q" in (row[1] or "")]
    table = [["start", "code", "test", "pupil", *(f"{q.split('_')[0]}/{q}" for q in asked), "_id"]]
    for id, (pupil, test, *answers) in enumerate(rows[1:], 1):
        cells = {f"{test}_q{number}": answer for number, answer in enumerate(answers, 1)}
        table.append(["2026-05-02T09:00:00", code, test, pupil, *map(cells.get, asked), id])
    return as_csv(table)


def results(studio):
    """Six pupils know nothing before, and all but one answer after."""
    pdf = result(studio, f"{BANK}/build", look={}, printer={})["pdf"]
    studio.get(f"/files/{pdf}")
    [tests] = studio.get("/api/results/tests").json["tests"]
    manifest = Path(f"studio/printed-tests/{tests['id']}.manifest.json")
    marking = read_marking(manifest)
    rows = papers(marking)
    for row in rows[1:]:  # the form has a letter for "I don't know"
        for at, item in enumerate(marking.items(row[1]), 2):
            row[at] = row[at].replace("?", item.letters[-1])
    workbook, form = (
        studio.get(f"/api/results/tests/{tests['id']}/{name}").data
        for name in ("results.xlsx", "kobo-form.xlsx")
    )
    store("results/manifest.json", manifest.read_bytes())
    store("results/answers/results.xlsx", filled(workbook, rows))
    store("results/answers/kobo.csv", kobo_export(form, marking.code, rows))


def game(studio):
    """A game of the user's own, and a printing of another from which an update can start."""
    new = {"start": "memory", "title": "Pairs", "pasted": [{"text": MESSAGES}], "suggest": True}
    studio.post("/api/make", "Make a game", data={"game": json.dumps(new)})
    pdf = result(studio, "/api/kits/get-ready/build", language="en", printer={})["pdf"]
    studio.get(f"/files/{pdf}")
    for kind, name in (("decks", "warnings"), ("kits", "pairs")):
        store(f"shared/{name}.kitpress", studio.get(f"/api/shelf/{kind}/{name}/file").data)


def unfinished_work(studio):
    """Choices, a draft, an import that is not applied, a deck in the trash, and a step to redo."""
    sites = studio.send("/api/schools", "sites.xlsx", Path("sites/sites.xlsx").read_bytes())
    first = studio.get(BANK).json["questions"][0]
    draft = {"value": first | {"text": "Who warns the"}, "base": first, "sent": []}
    values = [
        {"name": "printer", "id": "paper", "value": "f4"},
        {"name": "schools", "id": "get-ready", "value": sites["sites"]},
        {"name": "drafts:decks/warnings", "id": first["id"], "value": draft}
        | {"action": {"name": "Type"}},
    ]
    studio.post("/api/kept", json={"values": values})
    imported(studio, "old.csv", QUESTIONS)
    studio.post("/api/shelf/decks/old/delete", "Delete old")
    studio.send("/api/decks/read", "later.csv", QUESTIONS.encode())
    studio.post(f"{BANK}/pick", "Leave out ships", json={"ids": ["ships"], "picked": False})
    step = studio.get("/api/history").json["undo"]
    studio.post("/api/history", json={"way": "undo", "id": step["id"]})


def write():
    studio = Studio("studio")
    for work in (decks, results, game, unfinished_work):
        work(studio)
    # The studio itself keeps only this much of an old printing.
    for file in list(Path("studio/output").rglob("*")):
        if file.is_file() and not file.name.endswith(("manifest.json", ".downloaded")):
            file.unlink()
