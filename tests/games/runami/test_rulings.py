"""This edition's rulings where the game's authors are silent, RR1 to RR22."""

import pytest
from games.runami.scene import FOUR, TEAMS, Scene, game

from kitpress.engine import OVER
from kitpress.engine.runner import offered

FIRST_ROW = {f"{column}1" for column in "ABCDEFG"}


def ready(scene, *pieces):
    """In a turn, with a step to use."""
    return scene.turn("actions.one", *pieces).do("spend actions.one")


def test_rr1_the_coast_touches_the_whole_first_row_and_costs_nothing():
    scene = ready(Scene(), "dirt.cross")
    assert scene.targets("lay") == FIRST_ROW
    assert scene.do("lay dirt.cross NESW G1", "walk coast").table.minutes == [1, 0]


def test_rr1_the_board_does_not_wrap_and_figures_do_not_block():
    scene = Scene().on("G2").stand("G3", 1)
    assert ready(scene, "dirt.cross").targets("lay") == {"G1", "F2"}
    assert scene.targets("walk") == {"G3"}


@pytest.mark.parametrize(
    ("tile", "rotations"),
    [("straight", "NS"), ("bend", "ES SW"), ("tee", "ESW NSW NES"), ("cross", "NESW")],
)
def test_rr2_rr7_a_tile_is_laid_in_any_rotation_that_faces_the_figure(tile, rotations):
    lays = {text for text in ready(Scene(), f"dirt.{tile}").can("lay") if text.endswith("D1")}
    assert lays == {f"lay dirt.{tile} {edges} D1" for edges in rotations.split()}


def test_rr2_a_figure_leaves_only_by_an_open_edge():
    assert ready(Scene().on("D4", "dirt.bend", "ES"), "dirt.tee").targets("lay") == {"E4", "D3"}


def test_rr3_buildings_avoid_the_end_rows_and_each_other():
    state = game().start()
    state.apply(("build", "buildings.clinic", "B3"))
    inland = {f"{column}{row}" for column in "ABCDEFG" for row in range(2, 8)}
    touching = {f"{column}{row}" for column in "ABC" for row in (2, 3, 4)}
    assert {action[-1] for action in offered(state)} == inland - touching


def test_rr4_questions_are_reshuffled_only_when_they_run_out():
    scene = Scene().miss(9)
    assert scene.can() == {"ask questions.rich"}
    assert list(scene.miss().state.chance_outcomes()[1]) == [8, 1, 1]


def test_rr5_limits_apply_only_at_the_end_of_a_turn():
    scene = ready(Scene(), *["dirt.bend"] * 4)
    assert not scene.can("discard")
    assert scene.do("lay dirt.bend ES D1", "end").state.turn.player == 1


def test_rr6_a_spent_chip_goes_back_and_its_unused_steps_lapse():
    scene = Scene().turn("actions.three", "dirt.cross", "dirt.cross").do("spend actions.three")
    assert scene.table.bags[2]["actions.three"] == 2
    scene.do("lay dirt.cross NESW D1", "end").miss()
    assert not scene.turn().can("lay")


def test_rr8_walks_cost_their_time_every_time_and_are_limited():
    scene = Scene("numbers.walks=4").put("dirt.slow", "NS", "D1").turn()
    scene.do("walk D1", "walk coast", "walk D1", "walk coast")
    assert (scene.table.minutes, scene.can("walk")) == ([4, 0], set())
    assert scene.do("end").miss().turn().can("walk") == {"walk D1"}


def test_rr9_entering_rescues_and_passing_alongside_does_not():
    scene = ready(Scene().on("B2"), "dirt.cross").do("lay dirt.cross NESW B3")
    assert scene.table.people == [50, 50]
    assert scene.do("walk A3", "walk B3").table.people == [100, 50]


def test_rr10_a_hop_crosses_one_tile_of_any_shape_and_costs_only_its_landing():
    scene = Scene().on("D4").put("asphalt.slow", "EW", "D5").put("dirt.straight", "NS", "D6")
    scene.put("asphalt.straight", "EW", "E4", "F4")  # two in a row
    scene.put("asphalt.bend", "NE", "D3").put("dirt.straight", "EW", "D2")  # closed beyond
    scene.put("asphalt.cross", "NESW", "C4").put("actions.landslide", "up", "B4")
    ready(scene, "dirt.cross")
    assert (scene.targets("lay"), scene.targets("walk")) == (set(), {"D6"})
    scene.do("walk D6")
    assert (scene.table.minutes, scene.state.turn.walks, scene.state.turn.steps) == ([3, 0], 2, 1)


def test_rr10_a_hop_can_leave_the_coast_or_reach_safety_but_not_leave_the_board():
    scene = ready(Scene().put("asphalt.slow", "NS", "D1"), "dirt.cross")
    assert scene.targets("lay") == FIRST_ROW - {"D1"} | {"D2"}
    scene = Scene().on("B7").put("asphalt.slow", "NS", "B8", "A7")
    assert ready(scene, "dirt.cross").targets("lay") == {"C7", "B6"}
    assert scene.do("walk safe zone").table.minutes[0] == 2


def test_rr10_teams_do_not_hop():
    scene = ready(Scene(TEAMS).put("asphalt.slow", "EW", "D1"), "dirt.cross")
    assert scene.targets("lay") == FIRST_ROW - {"D1"}


def test_rr11_a_step_replaces_the_tile_underfoot():
    scene = ready(Scene().on("D4", "dirt.bend", "ES"), "dirt.slow", "dirt.tee")
    scene.do("replace dirt.slow EW")
    assert (scene.lying("D4"), scene.table.minutes) == ("dirt.slow", [2, 0])
    assert (scene.table.bags[0]["dirt.bend"], scene.can("replace")) == (6, set())
    assert not ready(Scene(TEAMS).on("D4", "asphalt.cross"), "dirt.tee").can("replace")


def test_rr12_regrouping_goes_no_nearer_safety_and_is_the_turns_only_movement():
    scene = Scene().on("D4").put("dirt.bend", "ES", "B4", "B1", "B5")
    scene.put("asphalt.bend", "ES", "F2").turn("dirt.tee", "actions.one", "actions.sign")
    assert scene.targets("regroup") == {"coast", "B4", "B1"}
    assert (scene.do("regroup B1").at(), scene.table.minutes) == ("B1", [3, 0])
    assert scene.can() == {"end"} | scene.can("point")
    assert not Scene().on("D1").put("dirt.cross", "NESW", "D2").turn().do("walk D2").can("regroup")


@pytest.mark.parametrize(("piece", "verb"), [("landslide", "block"), ("sign", "point")])
def test_rr13_hazards_and_signs_go_on_empty_squares_that_touch_no_other(piece, verb):
    scene = Scene().put("actions.landslide", "up", "A8").put("actions.sign", "west", "C8")
    scene.put("dirt.tee", "NES", "D1", "D7").turn(f"actions.{piece}", "actions.opening")
    empty = set(scene.board.names[:-2]) - {"A3", "G3", "G6", "D1", "D7"}
    by_the_hazard = {"A7", "A8", "B7", "B8"}
    assert scene.targets(verb) == empty - by_the_hazard - {"C7", "C8", "D8"}
    assert scene.do("open actions.opening C8").targets(verb) == empty - by_the_hazard


def test_rr14_a_hazard_stops_its_owner_too():
    scene = ready(Scene(), "actions.landslide", "dirt.cross").do("block actions.landslide D1")
    assert (scene.targets("lay"), scene.targets("walk")) == (FIRST_ROW - {"D1"}, set())


def test_rr15_a_sign_points_at_a_square_or_the_safe_zone():
    points = Scene().turn("actions.sign").can("point")
    assert {text.split()[2] for text in points if "A1" in text} == {"north", "east"}
    assert {text.split()[2] for text in points if "G8" in text} == {"north", "south", "west"}


def test_rr15_a_sign_is_free_to_enter_except_against_its_arrow():
    scene = Scene().on("D4").put("actions.sign", "south", "D5").put("actions.sign", "west", "D3")
    ready(scene, "dirt.cross")
    assert (scene.targets("walk"), scene.targets("lay")) == ({"D3"}, {"C4", "E4"})
    assert scene.do("walk D3").table.minutes == [0, 0]


def test_rr16_an_opening_spares_an_occupied_sign_and_both_pieces_go_back():
    scene = Scene().on("D4", "actions.sign", "east", 1).put("actions.landslide", "up", "B7")
    assert scene.turn("actions.opening").targets("open") == {"B7"}
    bag = scene.do("open actions.opening B7").table.bags[2]
    assert (bag["actions.opening"], bag["actions.landslide"]) == (4, 4)


def test_rr17_an_empty_action_bag_gives_nothing():
    scene = Scene()
    scene.table.bags[2] = dict.fromkeys(scene.table.bags[2], 0)
    scene.do("ask questions.plain", "answer right", "draw dirt.tee")
    assert (scene.hand(), scene.can()) == (["dirt.tee"], {"end"})


def test_rr17_with_an_empty_tile_bag_each_draw_may_lift_an_unoccupied_tile():
    scene = Scene().on("D4").put("dirt.tee", "NES", "B1", "B2").put("asphalt.tee", "NES", "F1")
    scene.table.bags[0] = dict.fromkeys(scene.table.bags[0], 0)
    scene.do("ask questions.rich", "answer right", *["draw actions.one"] * 3)
    assert scene.can() == {"lift B1", "lift B2", "forgo"}
    scene.do("lift B1", "forgo")
    assert (scene.lying("B1"), scene.hand()[-1], scene.can("lift")) == (None, "dirt.tee", set())


def test_rr18_both_partners_obey_the_limits_when_the_turn_ends():
    scene = Scene(TEAMS).give(2, *["dirt.bend"] * 3).turn("dirt.tee").do("give dirt.tee")
    assert scene.can("take") == {"take dirt.bend"}
    assert scene.do("end").state.mover == 2
    assert scene.do("discard dirt.bend").state.turn.player == 1


def test_rr18_people_and_time_are_team_totals():
    scene = Scene(FOUR).on("F6").on("F3", figure=2)
    scene.turn().do("walk G6", "end").miss().turn().do("walk G3")
    assert (scene.table.people, scene.table.minutes) == ([450, 100], [7, 0])


def test_rr19_a_safe_figure_stays_safe_and_its_player_plays_on():
    scene = Scene(FOUR).on("D8").turn().do("walk safe zone", "end").miss(3)
    scene.turn("dirt.cross", "actions.one", "actions.landslide")
    assert {text.split()[0] for text in scene.can()} == {"end", "give", "block"}
    assert scene.at(2) == "coast"


def test_rr20_every_figure_outside_makes_a_final_run():
    scene = Scene(FOUR).stand("safe zone", 2).on("D8").on("B5", "asphalt.cross", figure=1)
    assert scene.turn().do("walk safe zone").table.minutes == [0, 2 * 3 + 2 * 8]


def test_rr21_the_wave_comes_after_the_last_questions_turn():
    scene = Scene("numbers.deck_passes=2").on("D1", "asphalt.cross", figure=1).miss(19).turn()
    assert scene.state.mover == 1
    assert (scene.do("end").state.mover, scene.table.minutes) == (OVER, [16, 14])
    assert scene.state.outcome() == ((0, 1), "wave", 20)


def test_rr22_a_tie_goes_to_the_finisher_or_is_shared_after_the_wave():
    scene = Scene().on("B8").on("D8", "asphalt.cross", figure=1).miss().turn().do("walk safe zone")
    assert (scene.table.minutes, scene.state.outcome().wins) == ([0, 0], (0, 1))
    assert Scene("numbers.deck_passes=2").miss(20).state.outcome().wins == (0.5, 0.5)


def test_a_wrong_answer_costs_its_side_minutes_and_a_right_one_does_not():
    scene = Scene(TEAMS, "numbers.wrong_answer_minutes=2").miss(3)
    assert scene.table.minutes == [4, 2]
    assert scene.state.describe(("answer", "wrong")).endswith("wrong answer, and takes 2 minutes.")
    assert scene.turn().table.minutes == [4, 2]


@pytest.mark.parametrize(("bonus", "wins"), [(0, (0, 1)), (100, (0, 1)), (250, (1, 0))])
def test_the_side_that_reaches_safety_gets_the_bonus(bonus, wins):
    scene = Scene(f"numbers.safety_bonus={bonus}").on("F6", "asphalt.cross", figure=1)
    scene.miss().turn().do("walk G6", "end").on("B8").turn().do("walk safe zone")
    assert scene.state.outcome().wins == wins
    assert f"Dirt: {50 + bonus} people" in scene.state.scene().notes[0]


def test_a_team_gets_no_bonus_until_both_its_figures_are_safe():
    scene = Scene(FOUR, "numbers.safety_bonus=100").stand("safe zone")
    assert (scene.table.score(0), scene.table.score(1)) == (100, 100)
    assert scene.stand("safe zone", 2).table.score(0) == 200


def test_with_walks_at_zero_there_is_no_limit():
    squares = [f"D{row}" for row in range(1, 7)]
    scene = Scene("numbers.walks=0").put("dirt.straight", "NS", *squares).turn()
    assert scene.do(*(f"walk {square}" for square in squares)).at() == "D6"
