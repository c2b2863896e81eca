"""An import asks about conflicts, and never guesses the right answers."""

import io
import json
from base64 import b64encode

import pytest
from kitmaker import write
from openpyxl import Workbook
from openpyxl.styles import Font
from studio.test_deck_routes import COAST, TINY, upload
from studio.tiny import BANK, game_in

from kitpress.studio import create_app

ROWS = [
    ["The sea falls. What now?", "Collect fish", "Go uphill", "Take a photo"],
    ["The ground shakes. What now?", "Swim out", "Film it", "Take cover"],
    ["Who goes back first?", "Nobody yet", "Children", "Fishers"],
    ["What do you take?", "A sofa", "Water", "A boat"],
    ["Where do you wait?", "On the pier", "At home", "On the hill"],
]
RIGHT = [1, 2, 0, 1, 2]
ANSWERS = [row[1 + at] for row, at in zip(ROWS, RIGHT, strict=True)]


def workbook(heading=None, keys=(), bold=()):
    sheet = (book := Workbook()).active
    sheet.append(["question", "A", "B", "C", heading])
    for at, row in enumerate(ROWS):
        sheet.append([*row, *keys[at : at + 1]])
    for row, at in enumerate(bold, 2):
        sheet.cell(row, at + 2).font = Font(bold=True)
    book.save(data := io.BytesIO())
    return {"quiz.xlsx": data.getvalue()}


def answers(found):
    return [one["text"] for q in found["questions"] for one in q["options"] if one["right"]]


@pytest.mark.parametrize("key", ["", "first"])
@pytest.mark.parametrize(
    ("file", "way"),
    [
        (workbook(bold=RIGHT), {"key": "format", "column": None}),
        (workbook("Zzyx", list("BCABC")), {"key": "letter", "column": "Zzyx"}),
        (workbook("Zzyx", [2, 3, 1, 2, 3]), {"key": "from-1", "column": "Zzyx"}),
        (workbook("answer", list("BCABC")), {"key": "letter", "column": "answer"}),
    ],
    ids=["bold", "unknown heading", "numbers", "answer column"],
)
def test_the_file_s_own_answers_win_over_the_first_option(client, file, way, key):
    found = upload(client, "read", file, key=key).json
    assert (answers(found), found["read_as"]) == (ANSWERS, [way])
    assert found["is_key_refused"] == bool(key)


@pytest.mark.parametrize(
    ("file", "way"),
    [
        (workbook(bold=RIGHT[:4]), ("format", None)),
        (workbook("Zzyx", ["B", "C", "A", "?", "?"]), ("letter", "Zzyx")),
    ],
    ids=["bold, with a gap", "unknown heading, with gaps"],
)
def test_an_unclear_key_is_offered_with_several_questions(client, file, way):
    (offer,) = upload(client, "read", file).json["keys"]
    assert (offer["key"], offer["column"]) == way
    assert [row["answers"] for row in offer["rows"][:3]] == [[one] for one in ANSWERS[:3]]
    found = upload(client, "read", file, key=offer["key"], columns=offer["columns"] or "").json
    assert answers(found)[:3] == ANSWERS[:3]


@pytest.mark.parametrize("id", ["sea", "7"], ids=["same id", "same words"])
@pytest.mark.parametrize(
    ("choice", "expected"),
    [("keep", ["Go uphill"]), ("replace", ["Run"]), ("both", ["Go uphill", "Run"])],
)
def test_each_conflict_needs_a_choice(client, id, choice, expected):
    write(client.folder, {"decks/coast/questions.yaml": BANK})
    rows = f"{id},The sea falls. What now?,Collect fish,Run,B\nnew,Up or down?,Up,Down,A\n"
    files = {"more.csv": f"id,question,A,B,answer\n{rows}"}
    found = upload(client, "read", files, bank="decks/coast").json
    (conflict,) = found["conflicts"]
    assert (conflict["old"]["id"], conflict["choice"]) == ("sea", None)
    form = {"bank": "decks/coast", "revision": found["revision"]}
    assert upload(client, "add", files, **form).status_code == 400
    choices = json.dumps({conflict["new"]["id"]: choice})
    assert upload(client, "add", files, choices=choices, **form).status_code == 200
    assert sorted(answers(client.get(COAST).json)) == sorted([*expected, "Nobody", "Up"])


def test_the_list_knows_which_imported_questions_a_game_prints(client):
    game_in(client.folder)
    files = {"more.csv": "id,question,A,B,answer\nours,Ke mana kita lari?,Pantai,Bukit,B\n"}
    form = {"bank": "kits/tiny", "language": "id"}
    upload(
        client,
        "add",
        files,
        revision=upload(client, "read", files, **form).json["revision"],
        **form,
    )
    found = {
        tag: client.post(f"{TINY}/picked", json={"game": "tiny", "language": tag}).json["places"]
        for tag in ("en", "id")
    }
    assert (found["id"]["ours"], found["id"]["q1"]) == ("card", "spare")
    assert (found["en"]["ours"], found["en"]["q1"]) == ("other-language", "card")


def test_an_import_is_kept_until_it_is_used(client):
    def unfinished():
        return create_app(client.folder).test_client().get("/api/decks/unfinished?bank=").json

    files = {"quiz.csv": b"question,A,B,answer\nWhere?,Sea,Hill,1\n"}
    found = upload(client, "read", files, key="from-0").json
    assert unfinished()["files"] == [["quiz.csv", b64encode(files["quiz.csv"]).decode()]]
    assert unfinished()["choices"]["key"] == "from-0"
    upload(client, "add", files, key="from-0", revision=found["revision"])
    assert unfinished() == {}
    assert upload(client, "read", files | {"other.csv": b"a"}).status_code == 400
    assert unfinished() == {}
    assert list((client.folder / ".studio/imports").iterdir()) == []


def test_rows_with_no_headings_and_no_key_are_offered_as_first_is_right(client):
    rows = [[row[0], right, "Wait " + row[0][:9]] for row, right in zip(ROWS, ANSWERS, strict=True)]
    file = {"quiz.csv": "".join(",".join(row) + "\n" for row in rows)}
    found = upload(client, "read", file).json
    (offer,) = found["keys"]
    assert (found["questions"], offer["key"]) == ([], "first")
    found = upload(client, "read", file, key=offer["key"], columns=offer["columns"]).json
    assert answers(found) == ANSWERS


def notes(found):
    return [note["code"] for note in found["diagnostics"] if note["code"] != "key-convention"]


def test_bold_that_marks_the_answers_needs_no_note(client):
    assert notes(upload(client, "read", workbook(bold=RIGHT)).json) == []


@pytest.mark.parametrize(("first", "expected"), [("???? ???", ["lost-letters"]), ("Where?", [])])
def test_questions_that_lost_their_letters_are_noticed(client, first, expected):
    rows = f"question,A,B,answer\n{first},1,2,B\nFlow ?????,3,4,A\n"
    assert notes(upload(client, "read", {"quiz.csv": rows}).json) == expected


def test_what_is_left_out_is_told_once_with_its_cause(client):
    gift = "Up or down? {=Up ~Down}\n\nWrite about waves. {}\n\nUp or down? {=Up ~Down}\n"
    found = upload(client, "read", {"quiz.gift": gift}).json
    left_out = [(row["code"], row["cell"]) for row in found["left_out"]]
    assert left_out == [("not-for-a-card", ""), ("duplicate-question", "")]
    assert notes(found) == []
