"""Updates and reprints follow what is printed on each card."""

import json
import re
from pathlib import Path

import pytest
from kitmaker import edit, kitpress, pdf_text, write

from kitpress.building import jobs
from kitpress.building.request import BuildRequest
from kitpress.layout import LayoutCache

NAMES = ("run", "bag", "meet", "wait")
KIT = {
    "tiny/kit.yaml": """\
        format: 1
        id: tiny
        language: en
        numbers: {days: 3}
        words: {quiz: {reward: "Take {reward.steps}"}}
        components:
          quiz:
            template: cards/quiz
            quiz: {bank: bank.yaml, rewards: [{copies: 3, steps: 1}, {copies: 1, steps: 2}]}
        """,
    "tiny/bank.yaml": """\
        questions:
          - {id: run, text: "Run where?", options: [Up, Down], answer: Up, explanation: Higher.}
          - {id: bag, text: "Pack for {numbers.days} days?", options: [Rice, Sand], answer: Rice}
          - {id: meet, text: "Meet where?", answer: "{local.place}"}
          - {id: wait, text: "Wait for what?", options: [News, Fish], answer: News}
          - {id: call, text: "Call whom?", options: [Rescuers, Cats], answer: Rescuers}
        """,
    "tiny/locales/id.po": "\n".join(
        f'msgctxt "{id}"\nmsgid "{source}"\nmsgstr "{text}"\n'
        for id, source, text in (
            ("quiz.run.text", "Run where?", "Lari ke mana?"),
            ("quiz.run.option1", "Up", "Naik"),
            ("quiz.wait.text", "Wait for what?", "Menunggu apa?"),
            ("quiz.wait.option2", "Fish", "Ikan"),
            ("words.quiz.reward", "Take {reward.steps}", "Ambil {reward.steps}"),
        )
    ),
    "local.yaml": "place: The {old} hill\nemergency_number: 112\n",
    "four.csv": "id,question,A,B,answer\n"
    + "".join(f"{name},Why {name}?,Good{name},Bad{name},A\n" for name in NAMES),
}
LOCAL = ("--local", "local.yaml")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, KIT))


def change(old, new):
    edit(next(file for file in map(Path, KIT) if old in file.read_text()), old, new)


def build(out, *options, language="id", since=None):
    since = ("--changed-since", since.folder) if since else ()
    made = kitpress(
        "build", "tiny", "--fallback", "--lang", language, "--out", out, *since, *options
    )
    made.folder = Path(out, "tiny", language)
    return with_manifest(made, made.folder / "manifest.json")


def deck(*options, out="d"):
    made = kitpress("deck", "four.csv", "--out", f"{out}.pdf", *options)
    return with_manifest(made, Path(f"{out}.manifest.json"))


def with_manifest(made, path):
    if not made.exit_code and path.exists():
        made.manifest = json.loads(path.read_text())
        made.marks = {card["id"]: card["edition"] for card in made.manifest["deck"]["cards"]}
        made.code = made.manifest["deck"]["tests"]["code"]
    return made


def new_marks(before, after):
    return {id for id, mark in after.marks.items() if before.marks.get(id) != mark}


def marks_in(*pages):
    return re.findall(r"\b([A-Z\d]{3}) · ([a-z]+)\b", " ".join(pages))


def as_from_an_older_version(made):
    older = made.manifest["deck"]
    del made.manifest["tests"], older["tests"], older["local"], older["earlier_editions"]
    for card in older["cards"]:
        del card["labels"], card["words"]
    (made.folder / "manifest.json").write_text(json.dumps(made.manifest))
    return made


@pytest.mark.parametrize(
    ("language", "old", "new", "changed"),
    [
        ("id", "Naik", "Turun", {"run"}),
        ("en+id", "Naik", "Turun", {"run"}),
        ("en", "Naik", "Turun", set()),
        ("en", "days: 3", "days: 7", {"bag"}),
        ("en", '"Take {', '"Lose {', set(NAMES)),
        ("id", "Ambil", "Buang", set(NAMES)),
        ("en", "112", "911", set()),
    ],
)
def test_a_card_whose_print_changes_is_replaced_with_a_new_mark(language, old, new, changed):
    first = build("a", *LOCAL, language=language)
    change(old, new)
    second = build("b", *LOCAL, language=language, since=first)
    assert new_marks(first, second) == changed
    assert f"{len(changed)} of 4 cards" in second.stderr
    assert (second.folder / "changes.pdf").exists() == bool(changed)


def test_a_new_deck_with_another_translation_has_another_mark():
    first = build("a")
    change("Naik", "Turun")
    assert new_marks(first, build("b")) == first.marks.keys()


@pytest.mark.parametrize("option", [("--lang", "id"), ("--card", "tarot"), ("--answers", "back")])
def test_another_language_size_or_answer_place_replaces_every_card(option):
    first, second = deck(), deck("--changed-since", "d.pdf", *option, out="b")
    assert new_marks(first, second) == set(NAMES)
    assert "nothing to print" in deck("--changed-since", "b.pdf", out="c").stdout


def test_a_mark_is_never_used_again_for_other_print():
    made = [build("0", language="en")]
    for old, new in (('"Take {', '"Lose {'), ('"Lose {', '"Give {')):
        change(old, new)
        made.append(build(str(len(made)), language="en", since=made[-1]))
    assert len({one.marks["run"] for one in made}) == 3


def test_after_three_updates_every_card_in_the_box_matches_the_newest_key():
    made = build("0", *LOCAL)
    box = set(marks_in(*pdf_text(made.folder / "parts/quiz.pdf")))
    edits = (("Naik", "Mendaki"), ("days: 3", "days: 7"), ("id: wait,", "id: stay,"))
    for number, (old, new) in enumerate(edits, 1):
        change(old, new)
        made = build(str(number), since=made)
        page, *sheets = pdf_text(made.folder / "changes.pdf")
        take_out, put_in = map(marks_in, page.split("Masukkan"))
        assert (len(take_out), put_in) == (1, marks_in(*sheets))
        assert box >= set(take_out)
        box = box - set(take_out) | set(put_in)
    assert "· wait Menunggu apa?" in page
    assert box == set(marks_in(*pdf_text(made.folder / "key.pdf")))
    assert (len(box), len({mark for mark, _ in box})) == (4, 4)
    assert "The {old} hill" in pdf_text(made.folder / "key.pdf")[0]


def test_facts_that_were_named_are_kept_and_those_beside_the_bank_are_read_again():
    named = build("a", *LOCAL)
    beside = write(Path(), {"tiny/local.yaml": "place: The mosque\n"}) / "tiny/local.yaml"
    assert new_marks(named, build("b", since=named)) == set()
    first = build("c")
    edit(beside, "mosque", "school")
    assert new_marks(first, second := build("d", since=first)) == {"meet"}
    beside.unlink()
    assert build("e", since=second).marks == second.marks


@pytest.mark.parametrize(("language", "changed"), [("id", set(NAMES)), ("en", {"bag"})])
def test_an_older_manifest_says_what_it_cannot_show(language, changed):
    first = as_from_an_older_version(build("a", *LOCAL, language=language))
    assert "error[local-facts-needed]" in build("b", language=language, since=first).stderr
    second = build("b", *LOCAL, language=language, since=first)
    assert new_marks(first, second) == changed
    assert "cannot show whether a translation" in second.stderr
    assert "cannot show whether the tests" in second.stderr


def test_unchanged_tests_of_an_older_version_keep_their_code():
    change("{numbers.days}", "three")
    first = as_from_an_older_version(build("a", *LOCAL, language="en"))
    assert build("b", *LOCAL, language="en", since=first).code == "MY6P"  # as it printed


@pytest.mark.parametrize(
    ("old", "new", "hold"),
    [
        ("Higher.", "It is higher.", True),
        ("Lari ke mana?", "Lari ke mana ya?", True),
        ("Ikan", "Udang", True),
        ("Lari ke mana?", "Siapa yang terbang?", False),
        ("Naik", "Turun", False),
        ("answer: News", "answer: Fish", False),
        ("id: wait,", "id: stay,", False),
    ],
)
def test_an_update_keeps_the_tests_while_their_answers_hold(old, new, hold):
    first = build("a")
    change(old, new)
    second = build("b", since=first)
    assert (second.code == first.code) == hold
    assert ("warning[tests-changed]" in second.stderr) != hold
    assert (first.code in pdf_text(second.folder / "changes.pdf")[0]) != hold
    assert second.code in pdf_text(second.folder / "tests.pdf")[2]
    assert not hold or second.manifest["tests"] == first.manifest["tests"]


def test_a_new_card_leaves_the_tests_alone():
    first = deck()
    change("run,Why", "new,Why now?,Soon,Late,A\nrun,Why")
    second = deck("--changed-since", "d.pdf", out="b")
    assert new_marks(first, second) == {"new"}
    assert pdf_text("b-tests.pdf") == pdf_text("d-tests.pdf")


def test_local_facts_do_not_change_the_test_code():
    first = build("a", *LOCAL)
    change("112", "911")
    assert build("b", *LOCAL).code == first.code
    change("hill", "school")
    assert build("c", *LOCAL).code == first.code


def test_the_manifest_lists_the_tests_as_they_are_printed():
    made = build("a", *LOCAL, language="en")
    sheet = pdf_text(made.folder / "tests.pdf")[2]
    for name, entries in made.manifest["tests"].items():
        printed = re.findall(rf"{name.title()} \d: (?:([AB])|[^(]+) \((\w+)\)", sheet)
        assert entries == [{"id": id, "answer": letter or None} for letter, id in printed]
        assert len(entries) == 4
    assert "tests" not in deck("--no-pack").manifest


def test_cards_that_are_only_withdrawn_get_the_page_too():
    first = deck()
    change("bag,Why bag?,Goodbag,Badbag,A\n", "")
    assert "none to put in" in deck("--changed-since", "d.pdf", out="b").stdout
    [page] = pdf_text("b.pdf")
    assert f"Take these cards out {first.marks['bag']} · bag Why bag?" in page
    assert "Put" not in page


def test_a_list_that_is_not_cut_is_replaced_whole():
    change("cards/quiz\n", "cards/quiz-list\n")
    first = build("a", *LOCAL, language="en")
    assert not (build("same", language="en", since=first).folder / "changes.pdf").exists()
    first_pages = pdf_text(first.folder / "parts/quiz.pdf")
    change("Rice, Sand", "Rice, Mud")
    second = build("b", language="en", since=first)
    page, *listed = pdf_text(second.folder / "changes.pdf")
    assert "Throw away the old question list" in page
    assert "Take these cards out" not in page
    assert {id for _, id in marks_in(page)} == new_marks(first, second) == {"bag"}
    assert len(marks_in(*listed)) == len(marks_in(*first_pages)) == len(second.marks) == 4
    assert "replace the whole list" in second.stderr


def test_the_page_keeps_fronts_and_backs_in_step():
    two_sided = ("--layout", "duplex", "--answers", "back", "--split")
    deck(*two_sided)
    change("Goodbag", "Finebag")
    deck(*two_sided, "--changed-since", "d.pdf", out="b")
    (page, front), (blank, back) = pdf_text("b-fronts.pdf"), pdf_text("b-backs.pdf")
    assert "Take these cards out" in page
    assert (blank, "Why bag?" in front, "Finebag" in back) == ("", True, True)


def test_a_reprint_goes_beside_the_full_deck_and_has_its_marks():
    deck(out="first")
    change("Goodrun", "Finerun")
    full = deck("--changed-since", "first.pdf")
    before = {path: path.read_bytes() for path in Path().glob("d[.-]*")}
    for id in ("bag", "run"):
        assert "d-reprint.pdf: 1 card" in deck("--only", id).stdout
        assert marks_in(*pdf_text("d-reprint.pdf")) == [(full.marks[id], id)]
    change("Goodbag", "Finebag")
    assert "error[changed-cards]" in deck("--only", "bag").stderr
    assert {path: path.read_bytes() for path in before} == before
    written = {path.name for path in Path().glob("d[.-]*") if path not in before}
    assert written == {"d-reprint.pdf", "d-reprint.manifest.json"}


def test_a_reprint_replaces_no_other_deck():
    deck()
    deck(out="d-reprint")
    assert "would-overwrite" in deck("--only", "bag").stderr
    assert len(marks_in(*pdf_text("d-reprint.pdf"))) == 4


def test_with_no_manifest_an_old_key_and_unknown_marks_are_reported():
    deck()
    Path("d.manifest.json").unlink()
    assert "warning[no-manifest]" in deck("--only", "bag").stderr
    said = deck("--no-pack", "--seed", 2).stderr
    assert re.findall(r"(\S+): warning\[old-key", said) == ["d-key.pdf", "d-tests.pdf"]


def test_an_update_that_reuses_layout_has_the_same_bytes():
    def update(out, cache):
        options = {"language": "id", "fallback": True, "changed_since": first.folder}
        folder = jobs.build(BuildRequest("tiny", out=Path(out), **options), cache=cache).folder
        return {path.name: path.read_bytes() for path in folder.glob("*.*")}

    first, cache = build("a", *LOCAL), LayoutCache()
    for old, new in (("Naik", "Turun"), ("Menunggu", "Menanti")):
        change(old, new)
        assert update("b", cache) == update("c", None)
