"""Our rulings, where the original game is silent."""

from collections import Counter

import pytest
from games.survivors.scene import CARPENTER, COOK, CRAFTSMAN, STOCK, SUPPLY, WHOLE_SHIP, Scene, game

from kitpress.engine import CHANCE
from kitpress.games.survivors.island import the_island
from kitpress.geometry import HEX_CORNERS, hex_ring, hexagon


def odds(state):
    return {action[1]: weight for action, weight in zip(*state.chance_outcomes(), strict=True)}


def test_sr1_each_ring_is_shuffled_separately():
    state, laid = game().start(), {}
    assert (state.mover, odds(state)["hexes.inner-field"]) == (CHANCE, 2)
    while state.phase == "place":
        actions, weights = state.chance_outcomes()
        action = [one for one, weight in zip(actions, weights, strict=True) if weight][-1]
        laid[action[2]] = action[1].removeprefix("hexes.")
        state.apply(action)
    rings = Counter((hex[0], tile.partition("-")[0]) for hex, tile in laid.items())
    assert rings == {("A", "inner"): 6, ("B", "middle"): 12, ("C", "outer"): 18}
    assert (laid["A1"], laid["A6"]) == ("inner-vines", "inner-field")


def test_sr2_points_and_steps_are_those_of_the_drawn_map():
    island, places = the_island(), {}
    for ring, letter in enumerate(" ABC"):
        for at, cell in enumerate(hex_ring(ring), 1):
            name, bounds = f"{letter}{at}" if ring else "camp", cell.bounds(1)
            corners = zip((f"{name}-{way}" for way in HEX_CORNERS), hexagon(bounds), strict=True)
            for label, (x, y) in [(name, bounds.centre), *corners]:
                places.setdefault(complex(round(x, 4), round(y, 4)), label)
    assert sorted(places.values()) == sorted(island.names)
    assert len(places) == 37 + 96
    for here, name in places.items():
        steps = island.distances[island.points[name]]
        near = {other for there, other in places.items() if abs(abs(here - there) - 1) < 0.01}
        assert {island.names[point] for point, far in enumerate(steps) if far == 1} == near


def test_sr2_only_camps_centre_is_camp_and_only_the_destination_matters():
    scene = Scene().hold(COOK, potato=9, raw_fish=1).do("roll 1")
    assert "go camp" not in scene.can()
    assert scene.do("go camp-n", "pay 1 0").state.mover == CRAFTSMAN
    across = Scene().stand("A1").hold(COOK, potato=4, raw_fish=1).do("roll 2", "go A4", "pay 4 0")
    assert across.held() == {"raw_fish": 1}


def test_sr3_any_food_that_covers_the_distance_pays_without_change():
    scene = Scene().do("roll 1", "go B2")
    assert scene.can() == {"pay 3 0", "pay 1 1", "pay 0 2"}
    assert (scene.do("pay 0 2").held(), scene.table.health[COOK]) == ({"potato": 3}, 6)


def test_sr3_staying_at_camp_is_paid_from_the_hand():
    assert Scene().hold(COOK).hold(STOCK, potato=5).do("roll 1").can() == {"fast"}


def test_sr4_gathering_is_compulsory_and_a_tile_serves_everyone():
    scene = Scene().stand("A4", "A4").do("roll 4", "fast")
    assert scene.can() == {"gather A4"}
    scene.do("gather A4", "draw quiet").finish().do("eat potato", "gather A4")
    assert scene.held(COOK)["wood"] == scene.held(CRAFTSMAN)["wood"] == 4


def test_sr4_double_first_then_add_tools():
    assert Scene().gather("A4", CARPENTER, axe=1).held(CARPENTER)["wood"] == 10


def test_sr4_a_chance_deck_is_reshuffled_only_when_it_empties():
    scene, seen = Scene().stand(*["camp-nw"] * 3).do("roll 4"), []
    for card in ("wasps", "view", "view"):
        seen.append(list(odds(scene.do("eat potato", "gather A4").state).values()))
        scene.do(f"draw {card}").finish()
    assert seen == [[2, 1], [2, 0], [1, 0]]
    assert list(odds(scene.do("roll 4", "eat potato", "gather A4").state).values()) == [2, 1]


def test_sr5_take_only_what_the_supply_has():
    scene = Scene().hold(STOCK, wood=45).gather("A4")
    assert (scene.held(), "wood" in scene.held(SUPPLY)) == ({"wood": 3}, False)
    assert scene.do("draw basket").held() == {"wood": 2}


def test_sr5_fish_that_cannot_be_exchanged_stays_raw():
    scene = Scene().hold(COOK, potato=1, raw_fish=5).at_camp(cooked_fish=42)
    assert scene.held() == {"raw_fish": 3, "cooked_fish": 2}


def test_sr5_raw_fish_left_at_camp_cooks_when_it_can():
    assert Scene().at_camp(raw_fish=2).held(STOCK) == {"cooked_fish": 2}


def test_sr5_lose_only_what_you_have():
    assert Scene().hold(STOCK, wood=1).dawn_of(6).do("obey tide").held(STOCK) == {}


def test_sr6_discard_down_to_the_limit_as_the_turn_ends():
    scene = Scene().gather("A4", rock=13, charm=2).do("draw quiet")
    assert scene.can() == {"discard rock", "discard wood"}
    assert scene.do("discard rock", "discard wood").state.mover == CRAFTSMAN
    assert scene.held() == {"rock": 12, "wood": 3, "charm": 2}


def test_sr6_one_who_is_given_too_much_discards_too():
    scene = (
        Scene().hold(CARPENTER, rock=15).at_camp().do("done", "give 2 potato 1", "agree", "done")
    )
    assert (scene.state.mover, scene.can()) == (CARPENTER, {"discard potato", "discard rock"})
    assert scene.do("discard rock").state.mover == CRAFTSMAN


def test_sr7_camp_actions_come_in_any_order_and_the_stock_is_shared():
    scene = Scene().hold(COOK, potato=1, rock=5).at_camp(wood=40, vine=2)
    scene.do("withdraw wood 1", "buy mini", "deposit rock 4", "build hull", "deposit rock 1")
    scene.do("withdraw wood 2").finish().do("eat potato", "withdraw rock 1")
    assert (scene.held(STOCK), scene.held(CRAFTSMAN)["rock"]) == ({"wood": 27}, 1)


def test_sr7_cards_cannot_go_in_and_out_for_ever():
    assert not Scene().at_camp(wood=1).do("withdraw wood 1").can("deposit wood")


def test_sr8_an_exchange_needs_consent():
    scene = Scene().at_camp().do("done", "take 2 potato 3")
    assert (scene.state.mover, scene.can()) == (CARPENTER, {"agree", "refuse"})
    assert scene.do("refuse").held(CARPENTER)["potato"] == 3
    assert (scene.state.mover, scene.can("take 2 potato")) == (COOK, set())


def test_sr9_a_used_card_is_on_sale_again():
    scene = Scene().hold(COOK, potato=1, mini=3).at_camp(vine=2)
    assert "buy mini" not in scene.can()
    assert "buy mini" in scene.do("done", "done", "use mini", "done", "eat potato").can()


def test_sr9_a_tool_is_kept_and_helps_only_its_holder():
    assert Scene().gather("A4", axe=1).do("draw quiet").held() == {"wood": 6, "axe": 1}
    assert Scene().hold(CRAFTSMAN, axe=1).gather("A4").held() == {"wood": 4}


def test_sr9_one_bag_each():
    scene = Scene().at_camp(vine=6).do("buy bag")
    assert "buy bag" not in scene.can()
    scene.hold(CRAFTSMAN, bag=1).do("done")
    assert {words for words in scene.can() if "bag" in words} == {"give 2 bag 1"}


def test_sr9_health_never_exceeds_the_start():
    assert Scene().gather().do("draw spring").table.health[COOK] == 6


def test_sr10_the_marker_stops_at_wrath():
    scene = Scene().dawn_of(6).do("obey silence").dawn_of(12).do("obey frown")
    assert scene.dawn_of(18).can() == {"obey frown"}


def test_sr10_no_worship_is_sold_at_kindness():
    assert "buy worship" not in Scene().at_camp(wood=9, rock=9, vine=9).do("buy worship").can()


def test_sr10_worship_returns_to_its_box_after_the_next_god_event():
    scene = Scene().hold(COOK, worship=1).dawn_of(14)
    assert scene.dawn_of(18).held() == {"worship": 1}
    assert scene.do("obey silence").held(SUPPLY)["worship"] == 4


def test_sr11_parts_are_built_in_order_from_the_stock():
    assert not Scene().hold(COOK, potato=1, rock=4).at_camp(wood=10, vine=5).can("build")
    assert Scene().at_camp(**WHOLE_SHIP).can("build") == {"build hull"}


@pytest.mark.parametrize(
    ("day", "stock", "built", "deadline"),
    [
        (14, {"wood": 10, "rock": 4}, 1, 31),
        (14, {"wood": 9, "rock": 4}, 0, 29),
        (14, {"wood": 16, "rock": 4, "vine": 5}, 2, 31),
        (22, {"wood": 10, "rock": 4}, 1, 29),
        (22, {"wood": 16, "rock": 4, "vine": 5}, 2, 31),
    ],
)
def test_sr11_ship_building_builds_and_then_checks_the_part_due(day, stock, built, deadline):
    table = Scene().hold(STOCK, **stock).dawn_of(day).table
    assert (table.built, table.deadline) == (built, deadline)


def test_sr11_ship_building_can_win_the_game():
    assert Scene().hold(STOCK, **WHOLE_SHIP).dawn_of(14).ending == "escaped"


def test_sr12_the_deadline_stays_between_today_and_the_calendars_end():
    assert Scene("numbers.calendar.shift=20").dawn_of(14).table.deadline == 14
    early = Scene("numbers.calendar.shift=20").hold(STOCK, wood=10, rock=4)
    assert early.dawn_of(14).table.deadline == 33


def test_sr12_the_deadline_day_is_played_fully_before_a_last_ship_building():
    scene = Scene("numbers.calendar.shift=20").dawn_of(14).hold(STOCK, **WHOLE_SHIP)
    assert scene.do("roll 1").idle(2).ending is None
    assert scene.idle().ending == "escaped"


def test_sr13_death_is_too_late_for_a_kit_and_returns_every_card():
    scene = Scene().health(2).gather(deluxe=1, axe=1).do("draw boar")
    assert (scene.state.mover, scene.held()) == (CRAFTSMAN, {})
    assert (scene.held(SUPPLY)["axe"], scene.held(SUPPLY)["wood"]) == (1, 48)


def test_sr13_one_who_starves_gathers_nothing():
    assert Scene().stand("A4").health(1).do("roll 4", "fast").state.mover == CRAFTSMAN


def test_sr13_the_dead_neither_move_nor_roll_nor_trade():
    scene = Scene().health(6, 0).at_camp().do("done")
    assert not scene.can("give 1")
    assert scene.finish().state.mover == CARPENTER
    assert scene.idle().table.roller == CARPENTER


def test_sr13_a_roller_killed_by_the_god_passes_the_die():
    assert Scene().health(6, 2).dawn_of(6).do("obey lightning").table.roller == CARPENTER


def test_the_last_player_may_starve_in_the_last_turn():
    scene = Scene()
    scene.table.deadline = 1
    scene.health(6, 6, 1).do("roll 1").idle(2).do("fast")
    assert scene.ending == "deadline"
