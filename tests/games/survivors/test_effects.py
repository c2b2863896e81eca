"""Each effect that a card can have."""

import pytest
from games.survivors.scene import CARPENTER, COOK, CRAFTSMAN, STOCK, Scene


def god(card, scene=None):
    return (scene or Scene()).dawn_of(6).do(f"obey {card}")


def using(health=6, at="A4", settings=(), **hand):
    """The Cook is alone, at the consumables step."""
    scene = Scene(*settings).stand(at).health(health).hold(COOK, potato=1, **hand)
    return scene.do("roll 1", "eat potato")


def test_no_effect():
    scene = Scene().health(3).gather().do("draw quiet")
    assert (scene.held(), scene.table.health[COOK]) == ({"wood": 4}, 3)


def test_gain():
    assert Scene().gather().do("draw hoard").held() == {"wood": 4, "potato": 2, "rock": 1}


def test_gain_gathered_is_not_doubled():
    assert Scene().gather("A3").do("draw rich").held() == {"raw_fish": 10}


def test_heal():
    assert Scene().health(3, 3).gather().do("draw spring").table.health == [4, 3, 6]


def test_lose_health():
    assert Scene().gather().do("draw boar").table.health == [4, 6, 6]


def test_halve_gathered_spares_what_was_carried():
    assert Scene().gather(wood=6).do("draw basket").held() == {"wood": 8}


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        ({"potato": 1, "cooked_fish": 2}, {"cooked_fish": 2}),
        ({"cooked_fish": 2}, {"cooked_fish": 1}),
        ({"raw_fish": 2}, {"raw_fish": 2}),
    ],
)
def test_lose_food_and_all_lose_food_take_a_potato_or_else_a_cooked_fish(hand, left):
    assert Scene().gather(**hand).do("draw stream").held() == {"wood": 4, **left}
    scene = Scene().dawn_of(6).hold(CARPENTER, **hand).do("obey offering")
    assert (scene.held(CARPENTER), scene.held(COOK)["potato"]) == (left, 2)


def test_every_key_is_applied_in_the_order_written():
    stung = Scene().gather().do("draw sting")
    assert (stung.table.health[COOK], stung.held()) == (5, {"wood": 4, "vine": 1})
    assert Scene().gather().do("draw salve").table.health[COOK] == 4
    assert god("trick").held(STOCK) == {"wood": 1}


def test_the_rest_of_a_card_does_not_raise_the_dead():
    scene = Scene().health(2).gather().do("draw sting")
    assert (scene.table.health[COOK], scene.held()) == (0, {})


def test_all_heal():
    assert god("balm", Scene().health(1, 3, 5)).table.health == [3, 5, 6]


def test_all_gain():
    scene = god("gift", Scene().health(6, 0))
    assert [scene.held(player).get("potato") for player in range(3)] == [4, None, 4]


def test_all_lose_health():
    assert god("cold").table.health == [5, 5, 5]


def test_roller_loses_health():
    assert god("lightning", Scene().next_day()).table.health == [6, 6, 4]


def test_camp_gains():
    assert god("timber").held(STOCK) == {"wood": 4}


def test_camp_loses():
    assert god("tide", Scene().hold(STOCK, wood=5)).held(STOCK) == {"wood": 3}


def test_halve_food_in_every_hand_and_at_camp():
    scene = Scene().dawn_of(6).hold(STOCK, potato=5, cooked_fish=4, wood=4)
    scene.hold(COOK, raw_fish=3, wood=2).do("obey rats")
    assert scene.held(STOCK) == {"potato": 3, "cooked_fish": 2, "wood": 4}
    assert scene.held(COOK) == {"raw_fish": 2, "wood": 2}
    assert scene.held(CARPENTER) == {"potato": 2, "cooked_fish": 1}


def test_halve_materials_at_camp_alone():
    scene = Scene().hold(STOCK, potato=4, wood=5, rock=2, vine=4).hold(COOK, wood=4)
    assert god("whirlwind", scene).held(STOCK) == {"potato": 4, "wood": 3, "rock": 1, "vine": 2}
    assert scene.held() == {"wood": 4}


def test_deadline_later():
    assert god("skies").table.deadline == 32


def test_deadline_earlier():
    assert god("storms").table.deadline == 28


def test_extra_adds_to_its_own_resource_at_a_centre_or_an_edge():
    assert Scene().gather("A4", axe=1).held()["wood"] == 6
    assert Scene().gather("A4", at="camp-nw", axe=1).held()["wood"] == 4
    assert Scene().gather("A5", axe=1).held()["rock"] == 4


def test_carry():
    scene = Scene().gather(rock=22, bag=1).do("draw quiet", "discard rock")
    assert (scene.state.mover, scene.held()) == (CRAFTSMAN, {"rock": 21, "wood": 4, "bag": 1})


@pytest.mark.parametrize(
    ("card", "guard", "other"), [("boar", "spear", "charm"), ("basket", "charm", "spear")]
)
def test_cancel_stops_its_own_kind_of_threat(card, guard, other):
    scene = Scene().gather(spear=1, charm=1).do(f"draw {card}")
    assert scene.can() == {"accept", f"cancel {guard}"}
    scene.do(f"cancel {guard}")
    assert (scene.held(), scene.table.health[COOK]) == ({"wood": 4, other: 1}, 6)


def test_cancel_may_be_kept_for_later():
    scene = Scene().gather(spear=1).do("draw boar", "accept")
    assert (scene.held()["spear"], scene.table.health[COOK]) == (1, 4)


def test_heal_by_a_kit():
    scene = using(1, mini=1).do("use mini")
    assert (scene.table.health[COOK], scene.held()) == (3, {})


def test_restore():
    assert using(1, deluxe=1).do("use deluxe").table.health[COOK] == 6


def test_run_is_free_and_gathers_nothing():
    scene = using(at="camp-nw", energy=1).do("use energy")
    assert {"run A1", "run B2"} & scene.can() == {"run A1"}
    assert (scene.do("run A1").state.mover, scene.at(), scene.held()) == (CRAFTSMAN, "A1", {})


def test_run_to_camp_allows_camp_actions_but_no_second_run_or_exchange():
    scene = using(energy=2, raw_fish=2, vine=2).do("use energy", "run camp")
    scene.do("deposit cooked_fish 2", "deposit vine 2", "buy mini", "done")
    assert scene.can() == {"done", "use mini"}


def test_a_function_card_applies_all_its_keys():
    both = ["components.function.rows.energy.effect={heal: 1}"]
    scene = using(3, settings=both, energy=1).do("use energy", "run A3")
    assert (scene.table.health[COOK], scene.at()) == (4, "A3")


@pytest.mark.parametrize(("levels", "card"), [(1, "silence"), (2, "rain"), (3, "rain")])
def test_worship(levels, card):
    scene = god("silence", Scene(f"components.function.rows.worship.effect.worship={levels}"))
    scene.at_camp(wood=2, rock=2, vine=1).do("buy worship").finish().idle(2)
    assert f"obey {card}" in scene.dawn_of(12).can()


def test_each_potato_lacking_costs_a_cooked_fish():
    scene = Scene("components.land.rows.stream.effect.lose_food=3")
    scene.gather(potato=1, cooked_fish=3).do("draw stream")
    assert scene.held() == {"wood": 4, "cooked_fish": 1}
