"""What playtests, stories and the terminal are shown."""

import pytest
from games.survivors.scene import COOK, SHIPPED, STOCK, Scene, game
from kitmaker import lay_out

from kitpress.engine import Standing
from kitpress.engine.simulation import simulate


def watched(scene, *texts):
    tally = scene.game.tally()
    for words in texts:
        tally.before(scene.state, scene.action(words))
        scene.do(words)
    tally.finish(scene.state)
    return tally


def test_a_gather_that_the_supply_cannot_fill_is_a_need():
    scene = Scene().hold(STOCK, wood=46).gather()
    assert scene.held()["wood"] == 2
    assert watched(scene).needs["resources.wood"] == 50 > scene.game.stock["resources.wood"]


def test_taking_the_very_last_card_is_no_shortage():
    assert watched(Scene().hold(STOCK, wood=44).gather()).needs["resources.wood"] == 48


def test_fish_that_cannot_be_cooked_is_a_need():
    scene = Scene().hold(COOK, potato=1, raw_fish=5).at_camp(cooked_fish=42)
    assert watched(scene).needs["resources.cooked_fish"] == 51


def test_purchases_draws_and_stops_are_counted():
    scene = Scene().at_camp(rock=1, vine=1)
    tally = watched(scene, "buy axe", "done", "done", "go A1", "pay 2 0", "gather A1", "draw boar")
    assert tally.uses == {"function.axe": 1, "land.boar": 1}
    assert tally.visits == {"A1-centre": 1}
    assert tally.measures == {
        "survivors": (3, 1),
        "bought": (1, 1),
        "gathers": (1, 3),
        "out_early": (0, 1),
    }


@pytest.mark.parametrize(("day", "early"), [(7, 1), (8, 0)])
def test_a_player_who_dies_in_the_first_week_is_out_early(day, early):
    scene = Scene().dawn_of(day).health(6, 6, 1)
    moves = ("roll 1", *["fast", "done", "done"] * 2, "fast", "roll 1")
    assert watched(scene, *moves).measures["out_early"] == (early, 1)


def test_a_turn_takes_the_kits_minutes():
    summary = simulate(game("playtest.minutes_per_turn=2", folder=SHIPPED), 2)
    assert summary.estimate("minutes").value == 2 * summary.mean_turns


def test_the_scene_shows_hexes_numbers_and_the_living():
    scene = Scene().stand("A4", "A1-ne").health(5, 6, 0).hold(COOK, potato=2, axe=1)
    board, pieces, notes = scene.hold(STOCK, wood=3).state.scene()
    assert (board, len(pieces)) == ("map", 37 + 36 + 2)
    assert Standing("hexes.inner-forest", "A4") in pieces
    assert Standing("numbers.four", "A4-number") in pieces
    assert [piece.at for piece in pieces[-2:]] == ["A4-centre", "A1-ne"]
    assert notes[0] == "Day 1. The deadline is day 30, and the God marker is on Will."
    assert notes[1] == "The cook has 5 health, and holds 2 potatoes, 1 axe card."
    assert notes[3:5] == ("The carpenter is dead.", "Camp holds 3 wood.")
    assert notes[5].startswith("Ship parts built: 0 of 3. The hull costs")


def test_every_point_is_a_place_on_the_printed_map():
    [board], _ = lay_out(SHIPPED, "map")
    island = game().setup.island
    places = [board.places[spot].centre for spot in island.spots]
    assert len({(round(x), round(y)) for x, y in places}) == 37 + 96


def test_the_sketch_shows_the_island_and_who_is_where():
    lines = Scene().stand("A4", "A1-ne").do("roll 4").state.sketch().splitlines()
    assert max(map(len, lines)) <= 80
    assert "●wood  │  ■CAMP" in lines[11]
    assert "A4" in lines[10]
    assert "▲" in lines[10]
    assert "\n".join(lines[:23]).count("[4]") == 6
    assert "▲ craftsman at A1-ne" in lines[-2]
