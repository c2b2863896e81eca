"""A kit's aims: in question files, in picking, in checks, and in the guide."""

import json

import pytest
from kitmaker import edit, kitpress, load_kit, pdf_text, places, write

from kitpress import bundled
from kitpress.diagnostics import Report
from kitpress.kit.aims import with_aims_on
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.forms import form_of
from kitpress.quiz.in_kit import deck_of

KIT = """\
format: 1
id: tiny
language: en
aims: {go: Go at once., stay: Stay up high.}
components:
  questions:
    template: cards/quiz
    quiz: {bank: questions.yaml, count: 4}
"""
# Picking by topic alone would take the first four.
QUESTIONS = [
    ("rain", "adult", "go"),
    ("wind", "adult", "go"),
    ("tide", "adult", "go"),
    ("roar", "child", "go"),
    ("hill", "adult", "stay"),
    ("calm", "child", "stay"),
]


def tiny(tmp_path, kit=KIT, questions=QUESTIONS, **files):
    lines = [
        f"  - {{id: {id}, level: {level}, {f'aim: {aim}, ' * bool(aim)}text: {id}, answer: Up}}\n"
        for id, level, aim in questions
    ]
    bank = "questions:\n" + "".join(lines)
    return write(tmp_path / "tiny", {"kit.yaml": kit, "questions.yaml": bank, **files})


def picked(folder, variant=None, **options):
    kit = load_kit(folder, report := Report(), variant, deck=DeckOptions(**options))
    return [card.question for card in deck_of(kit).cards], report


def ids(questions):
    return [question.id for question in questions]


@pytest.mark.parametrize("seed", [None, 1, 2, 3])
def test_the_deck_covers_each_aim_at_each_level(tmp_path, seed):
    questions, report = picked(tiny(tmp_path), seed=seed)
    assert len({(q.aim, q.level) for q in questions}) == 4
    assert not list(report)


def test_a_small_deck_covers_the_easiest_level(tmp_path):
    questions, report = picked(tiny(tmp_path, KIT.replace("count: 4", "count: 2")))
    assert (ids(questions), list(report)) == (["roar", "calm"], [])


def test_a_deck_with_fewer_cards_than_aims_is_an_error_unless_the_user_asks(tmp_path):
    _, report = picked(tiny(tmp_path, KIT.replace("count: 4", "count: 1")))
    assert [error.code for error in report.errors] == ["aim-not-covered"]
    _, report = picked(tiny(tmp_path), count=1)
    assert ([found.code for found in report], report.errors) == (["aim-not-covered"], [])


def test_check_names_the_aim_and_level_that_have_no_card(tmp_path):
    result = kitpress("check", tiny(tmp_path, questions=QUESTIONS[:-1]))
    assert result.exit_code == 1
    assert "no card at the level 'child' for these aims: stay" in result.output


def test_a_misspelt_aim_is_reported_on_its_line(tmp_path):
    _, report = picked(tiny(tmp_path, questions=[*QUESTIONS, ("wait", "child", "stya")]))
    assert places(report) == [("unknown-aim", "questions.yaml", 8)]


def test_without_aims_the_first_questions_are_picked(tmp_path):
    plain = [(id, level, "") for id, level, _ in QUESTIONS]
    folder = tiny(tmp_path, questions=plain)
    questions, report = picked(folder)
    assert (ids(questions), report.errors) == (["rain", "wind", "tide", "roar"], [])
    assert [found.code for found in report] == ["no-aim"]
    edit(folder / "kit.yaml", "aims:", "# aims:")
    questions, report = picked(folder)
    assert (ids(questions), list(report)) == (["rain", "wind", "tide", "roar"], [])


def aims_in(file):
    listed = json.loads(kitpress("questions", "show", file, "--json").stdout)["questions"]
    return [question["aim"] for question in listed]


@pytest.mark.parametrize("ending", ["csv", "xlsx", "gift"])
def test_an_exported_question_keeps_its_aim(tmp_path, ending):
    file = tmp_path / f"out.{ending}"
    assert kitpress("questions", "export", tiny(tmp_path), "--out", file).exit_code == 0
    assert aims_in(file) == [aim for *_, aim in QUESTIONS]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.txt", "1. Where to?\nA. Up\nB. Down\nAnswer: A\nAim: go\n"),
        ("q.json", '[{"question": "Where to?", "answer": "Up", "aim": "go"}]'),
    ],
)
def test_other_files_can_give_an_aim(tmp_path, name, text):
    assert aims_in(write(tmp_path, {name: text}) / name) == ["go"]


def test_editing_a_question_keeps_its_aim(tmp_path):
    question = picked(tiny(tmp_path))[0][0]
    assert form_of(question).question("").aim == "go"


GUIDE = {
    "guide/aims.md": "# Aims\n\n{{ aims.go }}\n",
    "lesson/plan.md": "## Plan\n\nPlay first.\n",
    "guide/talk.md": "## Talk\n\nThen talk.\n",
}
WITH_GUIDE = KIT + f"guides: {{guide: [{', '.join(GUIDE)}]}}\n"


def test_a_guide_prints_its_parts_in_order_and_the_manifest_lists_the_aims(tmp_path):
    assert (
        kitpress("build", tiny(tmp_path, WITH_GUIDE, **GUIDE), "--out", tmp_path / "out").exit_code
        == 0
    )
    built = tmp_path / "out" / "tiny" / "en"
    assert "Aims Go at once. Plan Play first. Talk Then talk." in pdf_text(built / "guide.pdf")[0]
    assert json.loads((built / "manifest.json").read_text("utf-8"))["aims"] == [
        {"id": "go", "text": "Go at once.", "cards": ["rain", "roar"]},
        {"id": "stay", "text": "Stay up high.", "cards": ["hill", "calm"]},
    ]


def test_two_parts_cannot_give_their_texts_the_same_ids(tmp_path):
    result = kitpress("check", tiny(tmp_path, WITH_GUIDE, **GUIDE | {"guide/talk.md": "# Aims\n"}))
    assert "talk.md:1: error[repeated-id]" in result.output


def test_every_runami_edition_teaches_the_main_points_on_its_easy_cards():
    folder = bundled.kits()["runami"]
    kit = load_kit(folder, Report())
    assert all(card.question.aim in kit.aims for card in deck_of(kit).bank)
    for variant in (None, *kit.variants):
        easy = [question for question in picked(folder, variant)[0] if question.level == "child"]
        assert {question.aim for question in easy} == set(kit.aims)
        assert {"gentle-quake", "rising-sea", "at-school"} <= set(ids(easy))


def test_an_aim_with_a_topic_is_left_out_with_its_topic(tmp_path):
    kit = KIT.replace("stay: Stay up high.", "stay: {topic: After, text: Stay up high.}")
    folder = tiny(tmp_path, kit)
    whole = load_kit(folder, report := Report())
    assert whole.aims == {"go": "Go at once.", "stay": "Stay up high."}
    assert [found.code for found in report] == ["empty-topic"]
    assert list(with_aims_on(whole, ["before"]).aims) == ["go"]
    assert list(with_aims_on(whole, ["after"]).aims) == ["go", "stay"]


@pytest.mark.parametrize(("word", "is_said"), [("a flood", True), ("a Tsunami", False)])
def test_questions_on_another_subject_get_a_notice(tmp_path, word, is_said):
    folder = tiny(tmp_path, KIT + "subject: {name: tsunamis, words: tsunami}\n")
    write(tmp_path, {"own.csv": f"question,answer\nWhere do you go in {word}?,Uphill\n"})
    result = kitpress("check", folder, "--questions", tmp_path / "own.csv")
    assert result.exit_code == 0
    assert ("are still about tsunamis" in result.output) == is_said
