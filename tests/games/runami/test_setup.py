"""Our rulings on how a game begins."""

import pytest
from games.runami.scene import FOLDER, TEAMS, Scene, game

from kitpress.diagnostics import Report
from kitpress.engine.runner import offered
from kitpress.games.runami import Runami
from kitpress.kit import load_kit


def test_one_building_stays_in_the_box_and_chance_picks_which():
    state = game("numbers.spare_building=50", "components.buildings.rows.school.people=50").start()
    state.apply(("build", "buildings.market", "A2"))
    assert {action[1] for action in offered(state)} == {"buildings.clinic", "buildings.school"}
    state.apply(("build", "buildings.school", "D4"))
    assert {action[0] for action in offered(state)} == {"ask"}
    assert state.census()["buildings.clinic"] == 1


def test_every_player_starts_with_step_chips_from_the_bag():
    scene = Scene(TEAMS, "numbers.starting_steps=2")
    assert [scene.hand(player) for player in range(4)] == [["actions.one"] * 2] * 4
    assert scene.state.census()["actions.one"] == 14


def test_only_the_second_player_draws_a_head_start():
    scene = Scene(TEAMS, "numbers.head_start_tiles=1")
    assert scene.state.describe(("draw", "asphalt.tee")) == "Asphalt 1 draws a 2-minute tee."
    scene.do("draw asphalt.tee").ask()
    assert [scene.hand(player) for player in range(4)] == [[], ["asphalt.tee"], [], []]
    assert scene.state.quiz().player == 0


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
