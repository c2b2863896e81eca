"""Mistakes that an editor could make, each told at its line."""

from functools import partial

import pytest
from games.editing import check_edited
from games.runami.scene import FOLDER

from kitpress.diagnostics import AddMore
from kitpress.games.runami import Runami

check = partial(check_edited, Runami, FOLDER)


def test_a_sound_kit_has_nothing_to_report(tmp_path):
    game, found = check(tmp_path)
    assert (game.players, found) == (2, [])


@pytest.mark.parametrize(
    ("edit", "code", "line", "words"),
    [
        (("  asphalt:", "  tarmac:"), "missing-component", "rules:", "'asphalt'"),
        (("  board: {.*\n", ""), "missing-component", "rules:", "'board'"),
        ((r"(empty_minutes: 1)", r"\1, copies: 0"), "missing-component", "buildings:", "no pieces"),
        ((r"reward: {tiles: \d", "reward: {tiles: 0"), "useless-rewards", "plain", "path tile"),
        ((r"actions: \d", "actions: 0"), "useless-rewards", "plain", "step chip"),
        ((r", reward: {.*?}", ""), "no-rewards", "questions:", "no question"),
        (("tiles: 2, actions", "tile: 2, actions"), "unknown-key", "rich", "'tile'"),
        ((r"(steps: \d, copies:) \d+", r"\1 0"), "no-steps", "actions:", "no step chips"),
        (("steps: 2, ", ""), "missing-key", "id: two", "how many steps"),
        (("kind: sign", "kind: sign, steps: 1"), "bad-value", "id: sign", "never gives"),
        (("kind: hazard", "kind: hazzard"), "bad-value", "landslide", "hazzard"),
        (("rows: 8", "rows: 22"), "board-too-long", "rows: 22", "21 of the board's 22 rows"),
        (("(?s)columns: 7.*?8", "columns: 3\n    rows: 8"), "board-too-small", "board:", "3 × 8"),
        (("columns: 7", "columns: 70"), "bad-value", "columns", "26"),
        (("deck_passes: 8", "deck_passes: 1"), "too-few-questions", "deck_passes", "6 tiles"),
        (("walks: 3", "walks: -1"), "bad-value", "walks", "numbers.walks"),
        (("safety_bonus: 0", "safety_bonus: 75"), "unpayable", "safety_bonus", "is 75"),
        (("people: 150", "people: 120"), "unpayable", "market", "50 or 100"),
        (("start_people: 50", "start_people: 5"), "unpayable", "start_people", "is 5"),
        ((" *- {id: grey.*\n", ""), "too-few-figures", "figures:", "asphalt has 0"),
        (("mode: duel", "mode: team"), "bad-value", "playtest", "'team'"),
        ((r"\[0.7,", "[70,"), "bad-value", "playtest", "right_answers.1"),
        ((r"\[0.7, ", "["), "bad-value", "playtest", "at least 2"),
    ],
)
def test_an_unplayable_kit_is_refused(tmp_path, edit, code, line, words):
    game, found = check(tmp_path, edit)
    assert game is None
    assert {(one.severity, one.code) for one, _ in found} == {("error", code)}
    assert any(line in text and words in one.message for one, text in found)


@pytest.mark.parametrize(
    ("edit", "code", "line"),
    [
        (("tiles: 2, actions", "tiles: 0, actions"), "weak-reward", "rich"),
        ((" *- {id: opening.*\n", ""), "no-openings", "actions:"),
        ((" *- {id: (sign|landslide).*\n", ""), "useless-openings", "actions:"),
        (("people: 200", "people: 2000"), "too-few-chips", "people:"),
        (
            (r"\*tiles", "[{id: cross, shape: cross, minutes: 1, copies: 24}]"),
            "unequal-sides",
            "asphalt:",
        ),
    ],
)
def test_a_doubtful_kit_is_played_with_a_warning(tmp_path, edit, code, line):
    game, [(found, text)] = check(tmp_path, edit)
    assert game
    assert (found.severity, found.code) == ("warning", code)
    assert line in text


def test_tile_minutes_must_be_a_sum_of_time_chips(tmp_path):
    _, found = check(tmp_path, ("value: 1,", "value: 3,"))
    unpaid = {one.message.split()[0] for one, _ in found}
    assert {"dirt.bend.minutes", "buildings.clinic.empty_minutes"} < unpaid
    assert not {"dirt.slow.minutes", "buildings.school.minutes", "numbers.regroup_minutes"} & unpaid


def test_four_figures_need_two_for_each_side(tmp_path):
    one_each = ("(dirt|asphalt), copies: 2", r"\1")
    assert check(tmp_path, one_each, ("mode: duel", "mode: teams"))[1] == []
    assert check(tmp_path, one_each, ("mode: duel", "mode: four-figures"))[0] is None


def test_one_run_tells_of_every_fault_and_of_nothing_that_follows_from_them(tmp_path):
    edits = (
        ("walks: 3", "walks: three"),
        ("people: 150", "people: 120"),
        ("copies: 14", "copies: x"),
    )
    _, found = check(tmp_path, *edits, (r"actions: \d", "actions: 0"))
    codes = [one.code for one, _ in found]
    assert codes == ["bad-value", "useless-rewards", "unpayable", "bad-value"]


def test_a_faulty_reward_is_told_once_however_many_cards_it_is_dealt_onto(tmp_path):
    bank = [f"- {{id: q{n}, text: Q{n}, options: [a, b], answer: a}}" for n in range(5)]
    (tmp_path / "bank.yaml").write_text("\n".join(["questions:", *bank]), encoding="utf-8")
    quiz = "quiz: {bank: bank.yaml, rewards: [{copies: 5, tiles: one, actions: 1}]}\n"
    game, [(found, text)] = check(tmp_path, (r"rows:\n(.*reward.*\n)+", quiz))
    assert (game, found.code) == (None, "bad-value")
    assert "tiles: one" in text


def test_a_wave_that_comes_too_soon_says_how_many_questions_are_missing(tmp_path):
    def with_more(more):
        edits = ("deck_passes: 8", "deck_passes: 1"), ("sea, copies: 8", f"sea, copies: {8 + more}")
        return [found for found, _ in check(tmp_path, *edits)[1]]

    [found] = with_more(0)
    assert found.remedies[-1] == AddMore(4, 14)
    assert with_more(3)
    assert not with_more(4)
