"""The rules that the original game states."""

from collections import Counter

import pytest
from games.survivors.scene import (
    CARPENTER,
    COOK,
    CRAFTSMAN,
    SHIPPED,
    STOCK,
    WHOLE_SHIP,
    Scene,
    game,
)
from kitmaker import load_kit

from kitpress.diagnostics import Report

START = {"potato": 3, "cooked_fish": 2}


def printed(component, field="id"):
    counts = Counter()
    for row in load_kit(SHIPPED, Report()).components[component].rows:
        counts[row.fields[field]] += row.copies
    return counts


def test_s1_cook_then_craftsman_then_carpenter_whoever_rolls():
    scene, order = Scene(), []
    for _ in range(2):
        scene.do("roll 1")
        while scene.can("fast"):
            order.append(scene.setup.professions[scene.state.mover])
            scene.idle()
    assert order == ["cook", "craftsman", "carpenter"] * 2


@pytest.mark.parametrize(
    ("hex", "resource", "yields"),
    [
        ("A1", "potato", [8, 4, 4]),
        ("A3", "raw_fish", [8, 4, 4]),
        ("A4", "wood", [4, 4, 8]),
        ("A5", "rock", [4, 8, 4]),
        ("A6", "vine", [4, 8, 4]),
    ],
)
def test_s2_each_profession_doubles_its_own_resources(hex, resource, yields):
    hands = [Scene().gather(hex, player).held(player) for player in range(3)]
    assert hands == [{resource: count} for count in yields]


def test_s3_the_island_has_37_hexes_and_six_sets_of_numbers():
    sevens = dict.fromkeys(["pond", "quarry", "forest", "vines"], 7)
    assert printed("hexes", "terrain") == {"camp": 1, "field": 8, **sevens}
    assert printed("hexes", "ring")["outer"] == 18
    assert Counter(game(folder=SHIPPED).setup.tokens[1:]) == dict.fromkeys(range(1, 7), 6)


def test_s3_numbers_go_where_the_map_shows():
    scene = Scene("numbers.map.inner=[6, 5, 4, 3, 2, 1]").do("roll 6")
    names = [scene.setup.island.names[hex] for hex in scene.table.producing()]
    assert names == ["A1", "B4", "B10", "C2", "C8", "C14"]


def test_s4_the_printed_cards_are_the_ones_in_play():
    shipped, counts = game(folder=SHIPPED), Counter()
    for name, count in shipped.start().census().items():
        counts[name.partition(".")[0]] += count
    assert counts == {"resources": 288, "land": 30, "road": 30, "function": 26, "hexes": 36}
    assert set(printed("resources").values()) == {48}
    assert [sum(card.copies for card in deck) for deck in shipped.setup.god_decks] == [5, 5, 4]
    assert (len(shipped.setup.ship), printed("health").total()) == (3, 18)


def test_s5_function_cards_wait_in_their_boxes_until_sold_out():
    assert sorted(printed("function").values()) == [1, 1, 1, 1, 2, 3, 3, 3, 3, 4, 4]
    scene = Scene().at_camp(rock=9).do("buy charm", "buy charm", "buy charm")
    assert not scene.can("buy")


def test_s6_everyone_starts_at_camp_with_health_and_food():
    scene = Scene()
    assert [(scene.at(player), scene.held(player)) for player in range(3)] == [("camp", START)] * 3
    assert scene.table.health == [6, 6, 6]
    other = Scene("numbers.health=4", "numbers.start={potato: 1, wood: 2}")
    assert (other.table.health, other.held()) == ([4] * 3, {**START, "potato": 1, "wood": 2})


@pytest.mark.parametrize("days", [30, 25])
def test_s7_a_round_is_a_day_and_the_kit_says_how_many(days):
    scene = Scene(f"numbers.days={days}")
    assert scene.next_day().table.day == 2
    assert scene.dawn_of(days).ending is None
    assert scene.next_day().ending == "deadline"


def test_s8_a_day_is_its_event_then_one_roll_then_the_turns():
    scene = Scene().dawn_of(6)
    assert not scene.can("roll")
    assert scene.do("obey silence").can() == {f"roll {face}" for face in range(1, 7)}
    assert scene.do("roll 2").idle(2).table.day == 6
    assert scene.idle().table.day == 7


def test_s8_only_tiles_that_show_the_roll_produce():
    assert Scene().do("roll 4", "go A4", "pay 2 0").can() == {"gather A4"}
    assert Scene().do("roll 5", "go A4", "pay 2 0").state.mover == CRAFTSMAN


def test_s8_the_die_goes_round_from_the_cook():
    scene = Scene()
    rollers = [scene.table.roller, *(scene.next_day().table.roller for _ in range(3))]
    assert rollers == [COOK, CRAFTSMAN, CARPENTER, COOK]


def test_s9_range_is_potatoes_and_twice_the_cooked_fish():
    assert len(Scene().hold(COOK, potato=1).do("roll 1").can("go")) == 6
    assert "go B1" not in Scene().hold(COOK, potato=1, cooked_fish=1).do("roll 1").can()
    assert "go B1" in Scene().hold(COOK, potato=2, cooked_fish=1).do("roll 1").can()
    assert "go B1" in Scene("numbers.steps.potato=4").hold(COOK, potato=1).do("roll 1").can()


def test_s9_players_may_share_a_point():
    scene = Scene().stand("camp", "A4").do("roll 1", "go A4", "pay 2 0")
    assert scene.at(COOK) == scene.at(CRAFTSMAN) == "A4"


def test_s10_a_cooked_fish_is_used_up_even_for_one_step():
    scene = Scene().hold(COOK, cooked_fish=1).do("roll 1", "go camp-n", "pay 0 1")
    assert scene.held() == {}


def test_s10_raw_fish_is_not_food():
    assert Scene().stand("A4").hold(COOK, raw_fish=5).do("roll 1").can() == {"fast"}


@pytest.mark.parametrize(
    ("choice", "left", "health"),
    [("eat potato", {"potato": 2}, 6), ("eat cooked_fish", {"cooked_fish": 1}, 6), ("fast", {}, 5)],
)
def test_s11_staying_costs_one_food_or_one_health(choice, left, health):
    scene = Scene().stand("A4").do("roll 1", choice)
    assert (scene.held(), scene.table.health[COOK]) == (START | left, health)


def test_s11_the_kit_says_what_hunger_costs():
    assert Scene("numbers.hunger=2").do("roll 1", "fast").table.health[COOK] == 4


def test_s12_a_centre_gives_four_and_a_land_card():
    scene = Scene().gather("A4")
    assert scene.held() == {"wood": 4}
    assert "draw quiet" in scene.can()
    assert Scene("numbers.gather.centre=5").gather("A4").held() == {"wood": 5}


def test_s13_an_edge_gives_two_and_a_road_card():
    scene = Scene().gather("A4", at="camp-nw")
    assert (scene.held(), scene.can()) == ({"wood": 2}, {"draw view", "draw wasps"})
    assert scene.do("draw wasps").table.health[COOK] == 5


def test_s13_an_edge_gathers_from_one_tile_only():
    scene = Scene("numbers.map.inner=[1, 2, 3, 4, 4, 6]", "numbers.map.middle.2=5")
    scene.do("roll 4", "go camp-nw", "pay 1 0")
    assert scene.can() == {"gather A4", "gather A5"}
    assert scene.do("gather A5", "draw view").held() == START | {"potato": 2, "rock": 2}
    assert scene.state.mover == CRAFTSMAN


def test_s14_raw_fish_cooks_at_camp():
    scene = Scene().stand("camp-n").hold(COOK, potato=1, raw_fish=4)
    assert scene.do("roll 1", "go camp", "pay 1 0").held() == {"cooked_fish": 4}


def test_s14_camps_stock_pays_and_the_buyer_holds_the_card():
    scene = Scene().hold(COOK, potato=1, vine=3).at_camp()
    assert not scene.can("buy")
    scene.do("deposit vine 3", "buy mini")
    assert (scene.held(), scene.held(STOCK)) == ({"mini": 1}, {"vine": 1})


def test_s15_players_on_one_point_exchange_resources_and_function_cards():
    scene = Scene().stand("A4", "A4", "A4-n").hold(COOK, potato=1, axe=1).do("roll 1", "eat potato")
    assert not scene.can("give 2")
    scene.do("give 1 axe 1", "agree", "take 1 potato 2", "agree")
    assert scene.held() == {"potato": 2}
    assert scene.held(CRAFTSMAN) == START | {"potato": 1, "axe": 1}


def test_s15_consumables_come_after_the_exchange():
    scene = Scene().stand("A4", "A4").hold(CRAFTSMAN, mini=1).health(3).do("roll 1", "eat potato")
    assert not scene.do("take 1 mini 1", "agree").can("use")
    assert scene.do("done").can() == {"done", "use mini"}


def test_s16_the_roller_draws_a_god_card_and_it_goes_back():
    scene = Scene().dawn_of(6)
    deck = scene.can()
    assert scene.do("obey lightning").table.health == [6, 4, 6]
    scene.table.god += 1
    assert scene.dawn_of(12).can() == deck


def test_s17_the_first_event_uses_will_and_each_worsens_the_deck():
    scene = Scene().dawn_of(6).do("obey silence")
    assert scene.dawn_of(12).can() == {"obey frown"}


def test_s17_worship_counters_the_worsening():
    scene = Scene().at_camp(wood=2, rock=2, vine=1).do("buy worship").finish().idle(2)
    assert scene.dawn_of(6).can() == {"obey rain"}
    assert "obey silence" in scene.do("obey rain").dawn_of(12).can()


def test_s18_ship_building_follows_the_calendar_and_the_ship_cards():
    scene = Scene().hold(STOCK, wood=11, rock=4)
    assert scene.dawn_of(13).table.built == 0
    assert (scene.next_day().table.built, scene.held(STOCK)) == (1, {"wood": 1})


def test_s19_nothing_is_bought_or_used_in_an_event():
    scene = Scene().hold(STOCK, vine=9).hold(COOK, mini=1, charm=1, spear=1).health(1).dawn_of(6)
    assert scene.can() == scene.can("obey")
    assert scene.do("obey cold").can() == scene.can("roll")
    assert scene.table.health[COOK] == 0


def test_s20_death_is_permanent():
    scene = Scene().health(0, 3, 3).dawn_of(6).do("obey balm")
    assert scene.table.health == [0, 5, 5]


@pytest.mark.parametrize(("hex", "stops"), [("A1", True), ("A3", True), ("A4", False)])
@pytest.mark.parametrize("day", [30, 31])
def test_s21_potatoes_and_fish_stop_after_the_ending_date(hex, stops, day):
    scene = Scene()
    scene.table.deadline = 33
    scene.dawn_of(day).do(f"roll {hex[1]}", f"go {hex}", "pay 2 0")
    assert bool(scene.can("gather")) != (stops and day == 31)


def test_s22_the_finished_ship_wins_for_all_however_few_survive():
    scene = Scene().health(1, 0, 0).at_camp(**WHOLE_SHIP).do("build hull", "build mast")
    assert scene.ending is None
    assert scene.do("build deck").ending == "escaped"
    assert scene.state.outcome().wins == (1, 1, 1)


def test_s22_the_team_loses_if_all_die():
    scene = Scene().hold(STOCK, **WHOLE_SHIP).health(1, 1, 1).do("roll 1", "fast", "fast", "fast")
    assert (scene.ending, scene.state.outcome().wins) == ("all dead", (0, 0, 0))
    assert Scene().health(1, 1, 1).dawn_of(6).do("obey cold").ending == "all dead"


def test_s22_the_team_loses_with_an_unfinished_ship_at_the_deadline():
    scene = Scene().hold(STOCK, **WHOLE_SHIP | {"rock": 10}).dawn_of(31)
    assert (scene.ending, scene.state.outcome().wins) == ("deadline", (0, 0, 0))
