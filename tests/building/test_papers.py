"""The before and after tests: what they ask, and what their papers show."""

import json
from pathlib import Path

import pytest
from kitmaker import edit, kitpress, load_kit, pdf_text, write

from kitpress import bundled
from kitpress.diagnostics import Report
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.deck.local import read_local_facts

CARDS = "".join(
    f"  - {{id: c{n}, aim: {'run' if n < 13 else 'wait'}, text: Why {'x' * n}?, "
    f"options: [Good{'o' * n}, Bad, Much worse than the others], answer: Good{'o' * n}}}\n"
    for n in range(14)
)
FILES = {
    "tiny/kit.yaml": """\
        format: 1
        id: tiny
        language: en
        aims: {run: Run., wait: Wait.}
        tests: {groups: [sex, age]}
        components:
          quiz: {template: cards/quiz, quiz: {bank: bank.yaml}}
        """,
    "tiny/bank.yaml": "questions:\n"
    "  - {id: own, aim: run, test_only: yes, text: Name your hill., answer: A real hill}\n"
    "  - {id: new, aim: run, test_only: yes, text: Which way?, options: [Up, Out], answer: Up}\n"
    + CARDS,
    "q.csv": "id,question,A,B,C,D,E,F,answer,Test only\n"
    "two,Why two?,Good,Bad,,,,,A,no\n"
    "five,Why five?,Red,Tan,Blue,Pink,Grey,,B,\n"
    "six,Why six?,Cat,Dog,Hen,Cow,Pig,Fox,B,yes\n",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, FILES))


def deck_in(kit="tiny", *, variant=None, language=None, **options):
    report = Report()
    made = load_kit(Path(kit), report, variant, deck=DeckOptions(**options), language=language)
    return made.deck, [found.code for found in report]


def ids(cards):
    return [card.question.id for card in cards]


def manifest(*options, out="d"):
    made = kitpress("deck", "q.csv", "--out", f"{out}.pdf", *options)
    assert not made.exit_code, made.output
    return json.loads(Path(f"{out}.manifest.json").read_text())


def test_tests_cover_the_aims_and_ask_what_is_on_no_card():
    deck, _ = deck_in()
    assert not {"own", "new"} & set(ids(deck.cards))
    for paper in (ids(deck.tests.before), ids(deck.tests.after)):
        assert len(paper) == 10
        assert {"new", "c13"} <= set(paper)
        assert paper[-1] == "own"


def test_a_kit_names_questions_and_a_facilitator_overrules_it():
    edit(Path("tiny/kit.yaml"), "groups:", "questions: [c1, new], groups:")
    deck, codes = deck_in()
    assert sorted(ids(deck.tests.before)) == ["c1", "new"]
    assert "aim-not-tested" in codes
    deck, _ = deck_in(test_questions=("c9", "c13"), count=2)
    assert sorted(ids(deck.tests.before)) == ["c13", "c9"]
    assert "unknown-question" in deck_in(test_questions=("c99",))[1]


def test_i_dont_know_comes_last_on_paper_and_in_the_manifest():
    record = manifest()["deck"]
    assert [card["id"] for card in record["cards"]] == ["two", "five"]
    for name, page in zip(("before", "after"), pdf_text("d-tests.pdf"), strict=False):
        letters = {question["id"]: question["dont_know"] for question in record["tests"][name]}
        assert letters == {"two": "C", "five": "F", "six": None}
        for question in record["tests"][name]:
            for letter, option in zip("ABCDEF", question["options"], strict=False):
                assert f"{letter} {option}" in page
        assert page.count("I don't know") == 3
        assert "C I don't know" in page
        assert "Pupil code" in page
        assert "Name" not in page


def test_the_marking_sheet_leaves_out_of_the_score_what_the_report_does():
    note = "The questions that the teacher ticks are not part of the score."
    manifest()
    assert note not in " ".join(pdf_text("d-tests.pdf"))
    assert not kitpress("build", "tiny").exit_code
    (sheet,) = (page for page in pdf_text("output/tiny/en/tests.pdf") if "Marking sheet" in page)
    assert f"wholly right. {note}" in sheet


def test_an_unclear_cell_does_not_put_a_question_on_a_card():
    edit(Path("q.csv"), "B,yes", "B,maybe")
    made = kitpress("deck", "q.csv")
    assert made.exit_code
    assert "'maybe' does not say" in made.output


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "gift"])
def test_an_export_keeps_what_is_only_for_tests(suffix):
    assert not kitpress("questions", "export", "tiny", "--out", f"e.{suffix}").exit_code
    found = json.loads(kitpress("questions", "show", f"e.{suffix}", "--json").stdout)["questions"]
    assert [question["id"] for question in found if question.get("test_only")] == ["own", "new"]


def test_local_facts_choose_other_groups():
    def groups(text):
        write(Path(), {"l.yaml": f"test_groups: {text}\n"})
        deck, codes = deck_in(local=read_local_facts(Path("l.yaml"), Report()))
        return [group.name for group in deck.groups], codes

    assert [group.name for group in deck_in()[0].groups] == ["site", "class", "sex", "age"]
    assert groups("[]")[0] == ["site", "class"]
    assert groups("[Sex, Home language]") == (["site", "class", "sex", "home_language"], [])
    assert groups("[name]")[1] == ["bad-group"]
    assert groups("[disabilty]")[1] == ["unknown-group"]


def test_an_update_keeps_named_questions_and_groups():
    write(Path(), {"l.yaml": "test_groups: [sex, Home language]\n"})
    first = manifest("--test-questions", "two,six", "--local", "l.yaml")["deck"]["tests"]
    assert "Female / Male Home language:" in pdf_text("d-tests.pdf")[0]
    since = ("--changed-since", "d.manifest.json")
    assert manifest(*since, out="e")["deck"]["tests"] == first
    other = manifest(*since, "--test-questions", "two", out="f")["deck"]["tests"]
    assert other["code"] != first["code"]
    assert len(other["before"]) == 1


def test_a_test_that_needs_a_second_sheet_gets_a_warning():
    rows = "".join(f"q{n},Why {'x' * n}?,Good,Bad,A\n" for n in range(60))
    write(Path(), {"q.csv": "id,question,A,B,answer\n" + rows})
    every = ",".join(f"q{n}" for n in range(60))
    assert "long-test" in kitpress("deck", "q.csv", "--count", 1, "--test-questions", every).output


def test_runamis_sites_and_editions_share_tests_that_cover_every_aim():
    runami = bundled.kits()["runami"]
    write(Path(), {"l.yaml": "place: North\nemergency_number: 112\n"})
    deck, _ = deck_in(runami)
    scored = [card.question for card in deck.tests.before if card.key]
    assert {question.aim for question in scored} == set(deck.in_print.kit.aims)
    assert len({question.answers for question in scored}) == len(deck.tests.before) - 2 == 10
    assert all(card.question.test_only for card in deck.tests.before)
    local = read_local_facts(Path("l.yaml"), Report())
    for other in ({"local": local}, {"variant": "class"}, {"language": "id"}):
        assert deck_in(runami, **other)[0].tests.code == deck.tests.code
    pictured = deck_in(runami, pictures_only=True)[0].tests.before
    assert len({card.question.answers for card in pictured}) == 10
