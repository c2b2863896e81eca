"""Our rulings on how a game begins."""

import pytest
from games.runami.scene import FOLDER, TEAMS, Scene, game
from kitmaker import load_kit

from kitpress.diagnostics import Report
from kitpress.engine.runner import offered
from kitpress.games.runami import Runami


def test_one_building_stays_in_the_box_and_chance_picks_which():
    state = game("numbers.spare_building=50", "components.buildings.rows.school.people=50").start()
    state.apply(("build", "buildings.market", "A2"))
    assert {action[1] for action in offered(state)} == {"buildings.clinic", "buildings.school"}
    state.apply(("build", "buildings.school", "D4"))
    assert {action[0] for action in offered(state)} == {"ask"}
    assert state.census()["buildings.clinic"] == 1


def test_buildings_stand_from_their_first_row_to_the_last_but_one():
    state = game("numbers.first_building_row=5").start()
    assert {action[2][1:] for action in offered(state)} == {"5", "6", "7"}


def test_no_two_buildings_share_a_column():
    state = game("numbers.own_columns=yes").start()
    state.apply(("build", "buildings.clinic", "C2"))
    assert {action[2][0] for action in offered(state)} == set("ABDEFG")


@pytest.mark.parametrize(
    "settings",
    [["numbers.first_building_row=8"], ["numbers.own_columns=yes", "numbers.board.columns=6"]],
)
def test_too_little_room_for_the_buildings_is_refused(settings):
    report = Report()
    kit = load_kit(FOLDER, report, settings=settings)
    assert Runami.load(kit, report) is None
    [error] = report.errors
    assert error.code == "board-too-small"


@pytest.mark.parametrize(("toss", "rate", "wins"), [("first", 0.9, 1), ("second", 0.6, 0)])
def test_a_toss_gives_out_the_answer_rates_and_wins_follow_the_rate(toss, rate, wins):
    runami = game("playtest.toss=yes", "playtest.right_answers=[0.9, 0.6]")
    state, tally = runami.start(), runami.tally()
    assert list(state.chance_outcomes()[1]) == [1, 1]
    assert f"dirt's side the {toss} rate" in state.describe(("toss", toss))
    state.apply(("toss", toss))
    while not state.quiz():
        state.apply(offered(state)[0])
    assert next(iter(state.chance_outcomes()[1])) == rate
    state.table.people[0] += 50
    tally.finish(state)
    assert tally.measures["first_rate_wins"] == (wins, 1)


def test_every_player_starts_with_step_chips_from_the_bag():
    scene = Scene(TEAMS, "numbers.starting_steps=2")
    assert [scene.hand(player) for player in range(4)] == [["actions.one"] * 2] * 4
    assert scene.state.census()["actions.one"] == 14


@pytest.mark.parametrize(
    ("before", "tiles"), [([], 1), (["right"], 2), (["wrong"], 1), (["right", "right"], 1)]
)
def test_the_second_player_draws_a_head_start_if_the_first_two_answers_are_right(before, tiles):
    scene = Scene(TEAMS, "numbers.head_start_tiles=1")
    for answer in before:
        scene = scene.turn().do("end") if answer == "right" else scene.miss()
    scene.do("ask questions.plain", "answer right")
    while draws := scene.can("draw"):
        scene.do(min(draws))
    assert sum(piece.kind == "tile" for hand in scene.table.hands for piece in hand) == tiles


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (["numbers.head_start_tiles=4"], "may keep only 3"),
        (["numbers.starting_steps=4", "components.actions.rows.one.copies=16"], "may keep only 3"),
        (["numbers.starting_steps=2", "components.actions.rows.one.copies=7"], "too few"),
        (["numbers.spare_building=100"], "no building has"),
    ],
)
def test_a_set_up_that_cannot_be_made_is_refused(settings, words):
    report = Report()
    assert Runami.load(load_kit(FOLDER, report, settings=settings), report) is None
    [error] = report.errors
    assert error.code == "bad-setup"
    assert words in error.message
