import io
import json
import re

import pytest
from click.testing import CliRunner
from kitmaker import edit, pdf_text, write
from limits.samples import picture
from studio.tiny import BANK, game_in
from studio.using import followed, undo
from wordmaker import PICTURE, docx

from kitpress import bundled
from kitpress.cli import main
from kitpress.diagnostics import Report
from kitpress.quiz.deck.local import read_local_facts

COAST, RUNAMI, TINY = (f"/api/banks/{at}" for at in ("decks/coast", "kits/runami", "kits/tiny"))
HEAD = "id,question,A,B,answer,picture\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'


@pytest.fixture
def bank(client):
    return write(client.folder, {"decks/coast/questions.yaml": BANK}) / "decks/coast/questions.yaml"


def change(client, base, address=COAST, **changes):
    value = {**base, **changes} if changes else None
    return client.post(f"{address}/question", json={"id": base["id"], "value": value, "base": base})


def upload(client, verb, files, **form):
    data = (text.encode() if isinstance(text, str) else text for text in files.values())
    sent = list(zip(map(io.BytesIO, data), files, strict=True))
    return client.post(f"/api/decks/{verb}", data={"file": sent, **form})


def test_an_edit_changes_its_own_lines_and_keeps_the_line_ends(client, bank):
    bank.write_bytes(BANK.replace("\n", "\r\n").encode())
    sea = client.get(COAST).json["questions"][0]
    edit_elsewhere = bank.read_bytes().replace(b"Nobody", b"No one")
    bank.write_bytes(edit_elsewhere)
    assert change(client, sea, explanation="").status_code == 200
    assert bank.read_bytes() == edit_elsewhere.replace(
        b"    explanation: A wave may follow.\r\n", b""
    )


def test_a_changed_or_deleted_question_is_a_conflict(client, bank):
    sea, who = client.get(COAST).json["questions"]
    edit(bank, "answer: Go uphill", "answer: Collect fish")
    for answer in (change(client, sea, text="Now what?"), change(client, sea)):
        assert answer.status_code == 409
        assert [one["right"] for one in answer.json["theirs"]["options"]] == [True, False]
    change(client, who)
    assert change(client, who, text="Who?").json == {"conflict": "questions.yaml", "theirs": None}


def test_every_question_can_be_deleted_and_brought_back(client, bank):
    for question in client.get(COAST).json["questions"]:
        state = change(client, question).json
    assert (state["questions"], state["diagnostics"]) == ([], [])
    assert "# keep this short" in bank.read_text()
    assert [undo(client), undo(client)] == ["done", "done"]
    assert bank.read_text() == BANK


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"text": "who goes back first", "is_open": True}, "duplicate-question"),
        ({"options": [{"text": "Up", "right": False}] * 2}, "missing-answer"),
        ({"options": [{"text": "Up", "right": True}]}, "too-few-options"),
        ({"options": [{"text": "Up", "right": one} for one in (True, False)]}, "repeated-option"),
    ],
)
def test_a_faulty_question_is_not_saved(client, bank, changes, code):
    answer = change(client, client.get(COAST).json["questions"][0], **changes)
    assert [one["code"] for one in answer.json["diagnostics"]] == [code]
    assert bank.read_text() == BANK


def test_a_bundled_kit_is_copied_on_its_first_edit(client):
    original = (bundled.kits()["runami"] / "questions.yaml").read_text("utf-8")
    local = next(q for q in client.get(RUNAMI).json["questions"] if q["id"] == "our-agency")
    assert not (client.folder / "runami").exists()
    change(client, local, RUNAMI, text="Who warns {local.place}?")
    old = "Who gives the official tsunami warnings for {local.place}?"
    expected = original.replace(old, "Who warns {local.place}?")
    assert (client.folder / "runami/questions.yaml").read_text("utf-8") == expected
    assert (bundled.kits()["runami"] / "questions.yaml").read_text("utf-8") == original


def test_local_facts_keep_comments_and_see_conflicts(client, bank):
    file = write(bank.parent, {"local.yaml": "# From the district.\nplace: Biru\n"}) / "local.yaml"
    base = client.get(COAST).json["facts"]
    value = {**base, "place": "", "emergency_number": "112", "assembly_points": "Hill\n\nMarket "}
    client.post(f"{COAST}/facts", json={"value": value, "base": base})
    lines = ["# From the district.", 'emergency_number: "112"', "assembly_points:", "  - Hill"]
    assert file.read_text().splitlines() == [*lines, "  - Market"]
    assert client.post(f"{COAST}/facts", json={"value": base, "base": base}).status_code == 409


def test_logos_a_disclaimer_and_groups_reach_the_flipchart_and_its_tests(client, bank):
    sent = ({"file": (io.BytesIO(SVG.encode()), name)} for name in ("a.svg", "b.svg"))
    logos = [client.post(f"{COAST}/picture", data=data).json["picture"] for data in sent]

    def save(**changes):
        base = client.get(COAST).json["facts"]
        client.post(f"{COAST}/facts", json={"value": {**base, **changes}, "base": base})
        return read_local_facts(bank.with_name("local.yaml"), Report())

    facts = save(logo="\n".join(logos), disclaimer="Not our donor's view.", test_groups="")
    assert (list(facts.logos), facts.disclaimer) == (logos, "Not our donor's view.")
    assert (facts.test_groups, save(test_groups=None).test_groups) == ([], None)
    save(test_groups="age\nHome island")
    look, question = {"card": "flipchart"}, client.get(COAST).json["questions"][0]
    card = client.post(f"{COAST}/card", json={"question": question, "look": look}).json
    assert (len(card["faces"]), card["diagnostics"]) == (2, [])
    done = followed(client, client.post(f"{COAST}/build", json={"look": look, "printer": {}}))
    pdf = client.folder / "output" / done["result"]["pdf"]
    assert ["A wave may follow" in page for page in pdf_text(pdf)[:2]] == [False, True]
    assert "Home island" in " ".join(pdf_text(next(pdf.parent.glob("*tests.pdf"))))


def test_each_row_that_is_left_out_has_its_reason_and_no_key(client, bank):
    bank.write_text(BANK + "  - {id: when, text: 'When?', options: [Now, Later], answer: Now}\n")
    rows = [
        "sea,Is the sea safe?,It is,It is not,B,",
        "b,Up or down?,Up,Down,A,",
        "c,Up or down?,Up,Down,B,",
        "d,Which sign?,This,That,A,lost.png",
        "e,Far or near?,Far,Near,F,",
        "6,When?,Soon,Now,A,",
        "g,Which way?,Left,Right,A,way.svg",
    ]
    files = {"more.csv": HEAD + "\n".join(rows), "Way.svg": SVG}
    found = upload(client, "read", files, bank="decks/coast").json
    assert [one["id"] for one in found["questions"]] == ["sea", "6", "g"]
    assert [one["old"]["id"] for one in found["conflicts"]] == ["sea", "when"]
    reasons = ["another right", "another right", "lost.png", "names no option"]
    for line, (row, reason) in enumerate(zip(found["left_out"], reasons, strict=True), 3):
        assert (row["line"], reason in row["reason"]) == (line, True)
        assert [one["right"] for one in row["draft"]["options"]] == [False, False]

    form = {"bank": "decks/coast", "choices": '{"sea": "replace", "6": "keep"}'}
    assert upload(client, "add", files, revision="old", **form).status_code == 409
    upload(client, "add", files, revision=found["revision"], **form)
    added = client.get(COAST).json["questions"][-1]
    assert (bank.parent / added["picture"]).read_text() == SVG
    card = client.post(f"{COAST}/card", json={"question": added, "look": {"answers": "back"}}).json
    assert (len(card["faces"]), card["diagnostics"]) == (2, [])


def test_a_picture_inside_a_word_file_is_kept(client, bank):
    files = {
        "q.docx": docx("1. What is this?", PICTURE, "A. Sea*\nB. Sand", picture=picture("PNG"))
    }
    found = upload(client, "read", files, bank="decks/coast").json
    upload(client, "add", files, bank="decks/coast", revision=found["revision"])
    added = client.get(COAST).json["questions"][-1]
    assert (bank.parent / added["picture"]).read_bytes() == picture("PNG")


def test_repeats_on_one_line_are_told_apart(client):
    asked = [("Up?", "Far"), ("Down?", "Far"), ("Up?", "Far"), ("Up?", "Near")]
    entries = [
        {"question": text, "correct_answer": "Go", "incorrect_answers": [wrong]}
        for text, wrong in asked
    ]
    found = upload(client, "read", {"trivia.json": json.dumps({"results": entries})}).json
    assert [one["text"] for one in found["questions"]] == ["Up?", "Down?", "Up?"]
    assert [bool(row["draft"]) for row in found["left_out"]] == [False]


@pytest.mark.parametrize("job", ["deck", "print"])
def test_a_game_prints_its_ticks_facts_and_logo_in_translation(client, job):
    game_in(client.folder)
    logo = client.post(f"{TINY}/picture", data={"file": (io.BytesIO(SVG.encode()), "our.svg")})
    base = client.get(TINY).json["facts"]
    value = {**base, "place": "Teluk Biru", "logo": logo.json["picture"]}
    client.post(f"{TINY}/facts", json={"value": value, "base": base})
    client.post(f"{TINY}/pick", json={"ids": ["q0"], "picked": False})
    translate_the_rest(client)
    address, order = {
        "deck": (TINY, {"look": {"game": "tiny", "language": "id"}}),
        "print": ("/api/kits/tiny", {"language": "id"}),
    }[job]
    done = followed(client, client.post(f"{address}/build", json={**order, "printer": {}}))
    assert done["diagnostics"] == []
    text = " ".join(pdf_text(client.folder / "output" / done["result"]["pdf"]))
    assert "Di mana yang aman?" in text
    assert set(re.findall(r"Who warns (.*?)\?", text)) == {"farms", "Teluk Biru"}


def translate_the_rest(client):
    address = "/api/kits/tiny/translations/id"
    units = client.get(address).json["units"]
    edits = [
        {"id": one["id"], "source": own, "based_on": one["text"], "text": own, "state": "draft"}
        for one in units
        if one["state"] in ("missing", "stale") and (own := one["source"])
    ]
    assert client.post(f"{address}/save", json={"edits": edits}).status_code == 200


def test_no_two_readings_of_a_key_look_alike(client):
    rows = "Minutes?,1,2,3,2\nWaves?,3,2,1,1\nWhere?,Beach,Hill,Tower,1\n"
    found = upload(client, "read", {"quiz.csv": f"question,A,B,C,answer\n{rows}"}).json
    shown = {one["key"]: [row["answers"] for row in one["rows"]] for one in found["keys"]}
    assert shown == {
        "text": [["2"], ["1"], []],
        "from-1": [["2"], ["3"], ["Beach"]],
        "from-0": [["3"], ["2"], ["Hill"]],
    }
    assert not any("--" in one["hint"] for one in found["diagnostics"])


def test_a_key_is_never_guessed(client):
    files = {"quiz.csv": "question,A,B,C\nWhere to?,Uphill,The beach,Home\n"}
    found = upload(client, "read", files).json
    assert (found["doubt"], found["questions"]) == ("key", [])
    assert [(one["key"], one["rows"]) for one in found["keys"]] == [
        ("first", [{"text": "Where to?", "answers": ["Uphill"]}])
    ]
    assert upload(client, "add", files, revision=found["revision"]).status_code == 422
    assert client.get("/api/decks").json == {"decks": []}


def test_the_live_card_and_the_build_agree_on_what_fits(client, bank):
    change(client, client.get(COAST).json["questions"][0], text="Run uphill now. " * 14)
    for card, faulty in (("mini", {"sea": "text-overflow"}), ("tarot", {})):
        look = {"card": card}
        assert (
            followed(client, client.post(f"{COAST}/fit", json=look))["result"]["faulty"] == faulty
        )
        job = followed(client, client.post(f"{COAST}/build", json={"look": look, "printer": {}}))
        assert job["state"] == ("failed" if faulty else "done")
    assert "Run uphill" in pdf_text(client.folder / "output" / job["result"]["pdf"])[0]


def test_names_stay_inside_the_folder(client, bank):
    assert client.post("/api/decks", json={"title": "../../x"}).json == {"address": "decks/x"}
    assert client.get("/api/banks/decks/..").status_code == 404
    question = {**client.get(COAST).json["questions"][0], "picture": "../../../secret.svg"}
    card = client.post(f"{COAST}/card", json={"question": question, "look": {}}).json
    assert [one["code"] for one in card["diagnostics"]] == ["outside-kit"]


@pytest.mark.parametrize("address", [COAST, TINY])
def test_the_command_line_prints_the_studio_s_cards_from_its_folder(
    client, bank, address, tmp_path
):
    game_in(client.folder)
    state, is_game = client.get(address).json, address == TINY
    first, facts = state["questions"][0], {**state["facts"], "place": "Teluk Biru"}
    change(client, state["questions"][1], address, text="Who leaves {local.place} last?")
    client.post(f"{address}/facts", json={"value": facts, "base": state["facts"]})
    client.post(f"{address}/pick", json={"ids": [first["id"]], "picked": False})
    # An earlier release wrote this file, and it may be out of date.
    write(bank.parent, {"picked.yaml": BANK})
    order = {"look": {"game": "tiny" if is_game else None}, "printer": {}}
    result = followed(client, client.post(f"{address}/build", json=order))["result"]
    pdf = client.folder / "output" / result["pdf"]

    out = tmp_path / "terminal"
    command = ["deck", bank, "--card", "poker", "--pack", "--out", out / "deck.pdf"]
    command = ["build", client.folder / "tiny", "--out", out] if is_game else command
    said = CliRunner().invoke(main, list(map(str, command)), catch_exceptions=False).stderr
    assert "notice[left-out]" in said
    assert "notice[local-facts]" in said
    assert next(out.rglob(pdf.name)).read_bytes() == pdf.read_bytes()
    text = " ".join(" ".join(pdf_text(pdf)).split())
    assert "Who leaves Teluk Biru last?" in text
    assert first["text"] not in text


@pytest.mark.parametrize("address", [COAST, TINY])
def test_a_build_leaves_out_what_a_reviewer_rejected(client, bank, address):
    game_in(client.folder)
    first, second, *_ = client.get(address).json["questions"]
    entry = f"{{id: {first['id']}, decision: reject, by: Ana, date: today}}"
    folder = client.folder / "tiny" if address == TINY else bank.parent
    write(
        folder,
        {"questions.review.yaml": f"format: 1\ndecisions: [{entry}]"},
    )
    order = {"look": {"game": "tiny" if address == TINY else None}, "printer": {}}
    result = followed(client, client.post(f"{address}/build", json=order))["result"]
    text = " ".join(pdf_text(client.folder / "output" / result["pdf"]))
    assert (first["text"] in text, second["text"] in text) == (False, True)


def test_the_live_card_names_a_size_only_if_every_question_fits_on_it(client, bank):
    def hint():
        question = {**client.get(COAST).json["questions"][0], "text": "Run uphill now. " * 14}
        asked = {"question": question, "look": {"card": "mini"}}
        return client.post(f"{COAST}/card", json=asked).json["diagnostics"][0]["remedies"][-1]

    assert hint()["option"] == "card"
    change(client, client.get(COAST).json["questions"][1], text="Run.\n" * 60)
    assert hint() == {"kind": "NoCardFits"}
