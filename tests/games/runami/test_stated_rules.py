"""The rules that the game's authors state, R1 to R26."""

import pytest
from games.runami.scene import FOUR, TEAMS, Scene, game
from kitmaker import load_kit

from kitpress import bundled
from kitpress.diagnostics import Report
from kitpress.engine import CHANCE, OVER
from kitpress.engine.runner import play, replay, seat
from kitpress.games.runami.contents import read_contents


@pytest.fixture(scope="module")
def printed():
    return read_contents(load_kit(bundled.kits()["runami"], Report()), Report())


def test_r1_a_route_from_the_coast_to_the_safe_zone_wins():
    scene = Scene().put("dirt.straight", "NS", "D1", "D2", "D3", "D4", "D5", "D6")
    scene.turn().do("walk D1", "walk D2", "walk D3", "end").miss()
    scene.turn().do("walk D4", "walk D5", "walk D6", "end").miss()
    scene.turn("dirt.slow", "dirt.slow", "actions.two").do("spend actions.two")
    assert "safe zone" not in scene.do("lay dirt.slow NS D7").targets("walk")
    scene.do("lay dirt.slow NS D8", "walk safe zone")
    assert scene.state.outcome() == ((1, 0), "safe zone", 5)


@pytest.mark.parametrize(
    ("settings", "seats"),
    [
        ((), [(0, 0), (1, 1), (0, 0), (1, 1)]),
        ((TEAMS,), [(0, 0), (1, 1), (0, 0), (1, 1)]),
        ((FOUR,), [(0, 0), (1, 1), (0, 2), (1, 3)]),
    ],
)
def test_r2_partners_sit_opposite_and_share_a_figure_or_have_one_each(settings, seats):
    scene = Scene(*settings)
    assert game(*settings).players == (4 if settings else 2)
    for side_and_figure in seats:
        assert (scene.state.turn.side, scene.state.turn.figure) == side_and_figure
        scene.miss()


def test_r3_the_buildings_hold_the_stated_people_and_each_takes_time(printed):
    people = sorted(building.people for _, building in printed.buildings)
    assert people == [50, 100, 100, 150, 150, 150, 150, 200]
    assert all(building.minutes for _, building in printed.buildings)


def test_r4_buildings_go_on_random_squares_and_never_move():
    layouts = set()
    for seed in range(5):
        actions = play(game(), seed, seat(game(), "random")).actions
        first, last = (replay(game(), some).table for some in (actions[:3], actions))
        assert [last.faces[site].piece for site in first.sites] == [a[1] for a in actions[:3]]
        layouts.add(tuple(first.sites))
    assert len(layouts) == 5


@pytest.mark.parametrize(("settings", "people"), [((), 50), ((TEAMS,), 100), ((FOUR,), 100)])
def test_r5_figures_start_on_the_coast_and_each_player_with_50_people(settings, people):
    scene = Scene(*settings)
    assert set(scene.table.figures) == {scene.board.spaces["coast"]}
    assert (scene.table.people, scene.table.minutes) == ([people, people], [0, 0])


def test_r6_questions_and_draws_are_blind_and_the_bags_hold_what_is_printed():
    scene = Scene()
    assert (scene.state.mover, list(scene.state.chance_outcomes()[1])) == (CHANCE, [8, 1, 1])
    scene.do("ask questions.plain", "answer right")
    assert (scene.state.mover, list(scene.state.chance_outcomes()[1])) == (CHANCE, [6, 4, 6, 4, 4])
    scene.do("draw dirt.tee")
    assert (scene.state.mover, scene.can()) == (CHANCE, scene.can("draw actions."))
    assert list(scene.state.chance_outcomes()[1]) == [14, 4, 2, 4, 4, 4]


@pytest.mark.parametrize("order", [("dirt", "asphalt"), ("asphalt", "dirt")])
def test_r7_each_side_draws_its_own_surface_and_either_may_start(order):
    scene = Scene(f"playtest.first={order[0]}")
    for surface in order:
        scene.do("ask questions.plain", "answer right")
        assert scene.can() == scene.can(f"draw {surface}.")
        scene.do(f"draw {surface}.tee", "draw actions.one", "end")


def test_r8_play_goes_clockwise():
    scene, movers = Scene(TEAMS), []
    for _ in range(5):
        movers.append(scene.turn().state.mover)
        scene.do("end")
    assert movers == [0, 1, 2, 3, 0]


def test_r9_a_right_answer_earns_the_draws_on_the_card():
    scene = Scene().do("ask questions.rich", "answer right")
    scene.do(*["draw dirt.bend"] * 2, *["draw actions.one"] * 3)
    assert (scene.state.mover, scene.hand()) == (0, ["actions.one"] * 3 + ["dirt.bend"] * 2)


def test_r10_a_wrong_answer_earns_nothing_and_places_nothing():
    scene = Scene().give(0, "actions.one", "actions.sign", "dirt.bend").miss()
    assert scene.hand() == ["actions.one", "actions.sign", "dirt.bend"]
    assert (scene.state.turn.player, scene.can()) == (1, scene.can("ask"))


@pytest.mark.parametrize(("chip", "steps"), [("one", 1), ("two", 2), ("three", 3)])
def test_r11_a_step_chip_says_how_many_tiles_may_be_laid(chip, steps):
    scene = Scene().turn(*["dirt.straight"] * 4, f"actions.{chip}")
    assert not scene.can("lay")
    scene.do(f"spend actions.{chip}", *(f"lay dirt.straight NS D{n + 1}" for n in range(steps)))
    assert not scene.can("lay")


def test_r11_steps_lay_nothing_without_tiles():
    scene = Scene().turn("dirt.bend", "actions.three")
    assert not scene.do("spend actions.three", "lay dirt.bend ES D1").can("lay")


def test_r12_tiles_may_be_laid_in_any_direction():
    scene = Scene().on("D4").turn("dirt.cross", "actions.one").do("spend actions.one")
    assert scene.targets("lay") == {"D5", "E4", "D3", "C4"}


def test_r13_a_tile_costs_its_minutes_when_laid(printed):
    scene = Scene().turn("dirt.straight", "dirt.slow", "actions.two").do("spend actions.two")
    assert scene.do("lay dirt.slow NS D1").table.minutes == [2, 0]
    assert scene.do("lay dirt.straight NS D2").table.minutes == [3, 0]
    assert {tile.minutes for rows in printed.tiles.values() for _, tile in rows} == {1, 2}


def test_r14_a_building_gives_its_people_once_and_then_a_changed_time():
    scene = Scene().on("F6").on("G5", "asphalt.cross", figure=1)
    scene.turn().do("walk G6", "end")
    assert (scene.table.people, scene.table.minutes) == ([250, 50], [4, 0])
    scene.turn().do("walk G6")
    assert (scene.table.people, scene.table.minutes) == ([250, 50], [4, 1])


def test_r15_time_chips_are_1_or_2_and_people_chips_50_or_100(printed):
    assert {chip.value for _, chip in printed.time} == {1, 2}
    assert {chip.value for _, chip in printed.people} == {50, 100}


@pytest.mark.parametrize("misses", [0, 1])
def test_r16_a_sign_forces_its_owner_and_an_opponent_one_way(misses):
    scene = Scene().turn("actions.sign").do("point actions.sign east D1", "end").miss(misses)
    surface = "dirt" if misses else "asphalt"
    scene.turn(f"{surface}.cross", "actions.one").do("spend actions.one", "walk D1")
    assert (scene.targets("lay"), scene.targets("walk")) == ({"E1"}, set())


def test_r17_a_hazard_stops_an_opponent():
    scene = Scene().on("D2", "asphalt.straight", "NS", figure=1)
    scene.turn("actions.landslide").do("block actions.landslide D3", "end")
    scene.turn("asphalt.cross", "actions.one").do("spend actions.one")
    assert (scene.targets("lay"), scene.targets("walk")) == ({"D1"}, set())


@pytest.mark.parametrize(("piece", "face"), [("landslide", "up"), ("sign", "east")])
def test_r18_an_opening_removes_a_hazard_or_a_sign(piece, face):
    scene = Scene().put(f"actions.{piece}", face, "D1")
    scene.turn("actions.opening", "actions.one", "dirt.cross").do("open actions.opening D1")
    assert scene.lying("D1") is None
    assert "D1" in scene.do("spend actions.one").targets("lay")


def test_r19_action_pieces_are_played_on_their_holders_turn():
    scene = Scene().put("actions.landslide", "up", "D5")
    scene.give(1, "actions.landslide", "actions.sign", "actions.opening")
    assert scene.turn().can() == {"end"}
    verbs = {text.split()[0] for text in scene.do("end").turn().can()}
    assert verbs == {"end", "block", "point", "open"}


FULL_HAND = ["dirt.bend"] * 3 + [
    f"actions.{id}" for id in ("one", "two", "landslide", "opening", "sign")
]


def test_r20_a_full_hand_may_be_kept():
    scene = Scene().turn(*FULL_HAND).do("end")
    assert (scene.hand(), scene.state.turn.player) == (sorted(FULL_HAND), 1)


@pytest.mark.parametrize(
    ("new", "choices"),
    [
        ("dirt.tee", {"dirt.tee", "dirt.bend"}),
        ("actions.one", {"actions.one", "actions.two"}),
        ("actions.landslide", {"actions.landslide"}),
        ("actions.opening", {"actions.opening"}),
        ("actions.sign", {"actions.sign"}),
    ],
)
def test_r20_any_excess_goes_back_in_its_bag_old_or_new(new, choices):
    scene = Scene().turn(*FULL_HAND, new).do("end")
    assert scene.can() == {f"discard {name}" for name in choices}
    scene.do(f"discard {min(choices)}")
    assert (scene.state.turn.player, scene.state.census()) == (1, game().supply)


def test_r21_the_opponents_route_may_be_crossed_for_its_time_but_not_used():
    scene = Scene().on("D2").put("asphalt.tee", "NES", "D3")
    scene.turn("dirt.straight", "actions.one").do("spend actions.one")
    assert "D3" not in scene.targets("walk")
    assert (scene.do("lay dirt.straight NS D4").at(), scene.table.minutes) == ("D4", [3, 0])


def test_r22_a_duel_ends_when_the_first_figure_is_safe():
    scene = Scene().on("D8", "asphalt.cross", figure=1).miss().turn()
    assert scene.do("walk safe zone").state.mover == OVER


def test_r23_partners_may_exchange_pieces():
    scene = Scene(TEAMS).give(2, "actions.two").give(1, "actions.one").turn("dirt.tee")
    assert scene.can("take") == {"take actions.two"}
    scene.do("take actions.two", "give dirt.tee")
    assert (scene.hand(0), scene.hand(2)) == (["actions.two"], ["dirt.tee"])
    assert not Scene().turn("dirt.tee").can("give")


def test_r24_teams_use_anyones_route_where_it_connects_and_take_its_time():
    scene = Scene(TEAMS).put("asphalt.slow", "NS", "D1").put("asphalt.slow", "EW", "F1").turn()
    assert scene.targets("walk") == {"D1"}
    assert scene.do("walk D1").table.minutes == [2, 0]


def test_r25_teams_end_when_a_shared_figure_is_safe():
    assert Scene(TEAMS).on("D8").miss(2).turn().do("walk safe zone").state.mover == OVER


def test_r25_four_figures_end_when_both_of_one_team_are_safe():
    scene = Scene(FOUR).on("D8").stand("D8", 1).stand("D8", 2)
    scene.turn().do("walk safe zone", "end").turn().do("walk safe zone", "end")
    assert scene.turn().do("walk safe zone").state.mover == OVER
    assert scene.state.outcome().wins == (1, 0, 1, 0)


@pytest.mark.parametrize(
    ("people", "minutes", "wins"),
    [
        ([300, 200], [10, 20], (1, 0)),
        ([300, 200], [90, 10], (1, 0)),
        ([200, 300], [10, 90], (0, 1)),
        ([200, 200], [11, 10], (0, 1)),
        ([200, 200], [10, 11], (1, 0)),
        ([200, 250], [10, 10], (0, 1)),
    ],
)
def test_r26_most_people_win_then_the_shortest_time(people, minutes, wins):
    scene = Scene("numbers.final_run_minutes=0").on("D8").turn().do("walk safe zone")
    scene.table.people, scene.table.minutes = people, minutes
    assert scene.state.outcome().wins == wins
