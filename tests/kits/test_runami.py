import re
from collections import Counter

import pypdfium2
import pytest
from games.runami.scene import game
from kitmaker import SHARED_CACHE, lay_out, pdf_text, words_on

from kitpress import bundled
from kitpress.building import jobs
from kitpress.building.request import BuildRequest
from kitpress.diagnostics import Report
from kitpress.quiz.question import read_bank
from kitpress.source import read_yaml

FOLDER = bundled.kits()["runami"]


@pytest.fixture(scope="module")
def bank():
    tree = read_yaml((FOLDER / "questions.yaml").read_text("utf-8"), "questions.yaml", Report())
    return {one.id: one for one in read_bank(tree, Report()) if one.topic != "local"}


def test_the_box_holds_every_part(built):
    manifest = built("runami").manifest
    pieces = {component["id"]: component["pieces"] for component in manifest["components"]}
    stated = {"board": 1, "questions": 40, "buildings": 8, "figures": 4, "labels": 3}
    assert stated.items() <= pieces.items()
    assert pieces.keys() >= {"dirt", "asphalt", "actions", "time", "people", "aid", "score"}
    assert manifest["part_sheets"] <= 16


def test_the_printed_chips_are_as_many_as_the_manifest_says(built):
    kit = built("runami")
    words = Counter(" ".join(pdf_text(kit.folder / "parts/people.pdf")).split())
    [people] = [one["pieces"] for one in kit.manifest["components"] if one["id"] == "people"]
    rulers = words["mm"]
    assert words["50"] - rulers + words["100"] == people


def test_cards_lie_on_the_sheet_at_their_true_size(built):
    with pypdfium2.PdfDocument(built("runami").folder / "parts/questions.pdf") as pdf:
        text = pdf[0].get_textpage()
        starts = [
            m.start()
            for m in re.finditer(r"(?<=Chil)d|(?<=Tee)n|(?<=Adul)t", text.get_text_range())
        ]
        corners = [text.get_charbox(start, loose=True)[2:] for start in starts]
    xs, ys = (sorted({round(corner[axis]) for corner in corners}) for axis in (0, 1))
    assert len(corners) == 9
    assert [xs[1] - xs[0], xs[2] - xs[1], ys[1] - ys[0], ys[2] - ys[1]] == [180, 180, 252, 252]


def test_a_tile_opens_at_its_true_size_with_no_live_text(built):
    svg = (built("runami").folder / "svg/dirt/bend-1.svg").read_text("utf-8")
    assert all(part in svg for part in ('width="27mm"', 'height="27mm"', 'viewBox="0 0 27 27"'))
    assert "<text" not in svg


def test_each_card_is_printed_whole_and_gives_its_own_answer(built, bank):
    printed = " ".join(pdf_text(built("runami").folder / "parts/questions.pdf")).replace("- ", "-")
    cards, _ = lay_out(FOLDER, "questions")
    assert len({bank[card.id].topic for card in cards}) == 10
    for card in cards:
        question = bank[card.id]
        assert all(
            text in printed for text in (question.text, *question.options, question.explanation)
        )
        words = words_on(card.front).replace("- ", "-")
        [letter] = re.findall(rf" ([ABC]) {re.escape(question.answers[0])} ", words)
        assert f"{letter} – {question.explanation}" in words


def test_the_bank_is_fit_for_teaching(bank):
    questions = bank.values()
    assert len(bank) >= 80
    assert sum(question.level == "child" for question in questions) >= 40
    assert {question.level for question in questions if not question.test_only} == {
        "child",
        "teen",
        "adult",
    }
    for question in questions:
        assert question.sources
        assert len(question.text + "".join(question.options) + question.explanation) <= 240
    longest = sum(max(q.options, key=len) == q.answers[0] for q in questions if q.options)
    assert longest < len(bank) / 2


def test_the_rulebook_gives_its_warnings_and_credit(built):
    text = " ".join(pdf_text(built("runami").folder / "rulebook.pdf"))
    for said in (
        "nobody makes a detour",
        "Indian Ocean Tsunami Information Centre",
        "They have not endorsed it",
        "written by an AI model, and need review by your local disaster authority",
    ):
        assert said in text


def test_there_are_few_pieces_to_cut(built):
    components = built("runami").manifest["components"]
    uncut = ("board", "score", "time", "people")
    assert sum(one["pieces"] for one in components if one["id"] not in uncut) <= 150


EXTRA_RULES = {
    "walks=7": "only 7 free moves",
    "wrong_answer_minutes=4": "wrong answer adds 4 minutes",
    "final_run_minutes=5": "adds 5 minutes for each row",
    "spare_building=50": "one building of 50 people",
    "starting_steps=1": "with 1 one-step chip ",
    "head_start_tiles=3": "draws 3 tiles more",
    "own_columns=yes": "share a column",
}


def test_an_extra_rule_is_printed_only_when_it_is_played(built, tmp_path):
    settings = tuple(f"numbers.{change}" for change in (*EXTRA_RULES, "safety_bonus=0"))
    kit = jobs.build(BuildRequest("runami", settings=settings, out=tmp_path), cache=SHARED_CACHE)
    usual, changed = (
        " ".join(pdf_text(one.folder / "rulebook.pdf")).replace("- ", "-")
        for one in (built("runami"), kit)
    )
    for said in EXTRA_RULES.values():
        assert changed.count(said) == 2
    assert not re.search("make only|answer adds|each row|in the box|Everyone starts|column", usual)
    assert ("safety pays" in usual, "safety pays" in changed) == (True, False)
    assert "only 7 free moves" in " ".join(pdf_text(kit.folder / "parts/aid.pdf"))


def test_the_rulebooks_example_is_legal_and_adds_up(built):
    state = game(folder=FOLDER).start()
    table, pieces, spaces = state.table, state.setup.pieces, state.table.board.spaces
    table.put(spaces["D4"], pieces["buildings.housing-a"].faces["occupied"])
    table.put(spaces["C2"], pieces["dirt.straight-1"].faces["NS"])
    table.figures[0], state.phase, state.mover = spaces["C2"], "play", 0
    table.hands[0] = [pieces[id] for id in ("dirt.straight-2", "dirt.bend-1", "actions.steps-2")]
    for move in (
        "spend actions.steps-2",
        "lay dirt.straight-2 NS C3",
        "lay dirt.bend-1 ES C4",
        "walk D4",
    ):
        assert tuple(move.split()) in state.legal_actions()
        state.apply(tuple(move.split()))
    assert (table.people[0], table.minutes[0]) == (50 + 100, 2 + 1 + 3)
    text = " ".join(pdf_text(built("runami").folder / "rulebook.pdf"))
    assert "add 2 + 1 minutes" in text
    assert "add 100 people and 3 minutes" in text
