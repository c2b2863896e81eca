"""Whole games, and the skilled team."""

import re
from collections import Counter

import pytest
from games.survivors.scene import COOK, CRAFTSMAN, FOLDER, SHIPPED, STOCK, Scene, game, text

from kitpress.engine.audit import audited
from kitpress.engine.conformance import check_conformance
from kitpress.engine.runner import play, seat
from kitpress.engine.simulation import simulate
from kitpress.games.survivors.skilled.knowledge import knowledge_of
from kitpress.games.survivors.skilled.outlook import Outlook


def choice(scene):
    return text(scene.game.bots["skilled"](None)(scene.state))


@pytest.mark.parametrize("folder", [FOLDER, SHIPPED], ids=["test kit", "real kit"])
def test_conformance(folder):
    check_conformance(game(folder=folder))


@pytest.mark.parametrize(
    "settings",
    [
        ["numbers.carry=5", "numbers.health=1", "numbers.hunger=0"],
        ["numbers.steps={potato: 3, cooked_fish: 1}", "numbers.gather={centre: 30, edge: 9}"],
        ["components.resources.rows.cooked_fish.copies=6", "numbers.start.raw_fish=4"],
        ["components.ship.rows.hull.price={potato: 6, cooked_fish: 3}"],
        ["components.function.rows.charm.price={potato: 1}", "components.ship.rows.deck.copies=2"],
        ["components.professions.rows.cook.copies=0", "components.function.rows.axe.copies=3"],
        ["components.function.rows.axe.effect.extra.wood=9", "numbers.calendar.shift=0"],
    ],
)
def test_unusual_numbers_still_make_legal_games(settings):
    for seed, bot in enumerate(["skilled", "skilled", "skilled,random", "random"]):
        assert audited(game(*settings), seed, bot).outcome


def test_no_card_or_material_is_known_by_its_id(tmp_path):
    ids = r"\b(axe|bag|spear|charm|mini|deluxe|energy|boar|rats|hull|cook|wood)\b"
    kit = re.sub(ids, r"x\1", (FOLDER / "kit.yaml").read_text(encoding="utf-8"))
    (tmp_path / "kit.yaml").write_text(kit, encoding="utf-8")
    renamed, plain = simulate(game(folder=tmp_path), 3), simulate(game(), 3)
    assert (renamed.decisions, renamed.endings) == (plain.decisions, plain.endings)
    assert renamed.visits == plain.visits


def test_the_skilled_team_uses_every_kind_of_action_and_function_card():
    shipped, seen = game(folder=SHIPPED), Counter()
    for seed in range(40):
        for action in play(shipped, seed, seat(shipped, "skilled")).actions:
            seen.update([action[0], action[:2]])
    assert all(seen["buy", card.name] for card in shipped.setup.functions)
    assert all(seen["use", card.name] for card in shipped.setup.consumables)
    assert all(seen["cancel", card.name] for card in shipped.setup.guards)
    assert all(seen[verb] for verb in ("give", "take", "deposit", "withdraw", "build"))


def test_skill_and_the_easy_ship_both_help():
    standard, easy = (game(folder=SHIPPED, variant=name) for name in ("standard", "easy"))
    assert simulate(easy, 40).win_rate > simulate(standard, 40).win_rate > 0.3
    assert simulate(easy, 40, bot="random").endings["escaped"] == 0


def test_the_skilled_team_brings_home_the_last_materials():
    scene = Scene().hold(STOCK, wood=20, rock=11, vine=5).hold(COOK, potato=5, wood=4).stand("A1")
    assert choice(scene.do("roll 1")) == "go camp"


def test_the_skilled_team_cancels_a_deadly_card():
    assert choice(Scene().health(2).gather(spear=1).do("draw boar")) == "cancel spear"


def test_the_skilled_team_sees_no_gain_in_what_it_cannot_use():
    scene = Scene().hold(STOCK, wood=30, cooked_fish=36)
    outlook = Outlook(scene.table, knowledge_of(scene.setup), COOK)
    wood, fish, rock = (outlook.gain(scene.ids.index(id), 4) for id in ("wood", "raw_fish", "rock"))
    assert wood == fish == 0 < rock


def test_the_skilled_team_feeds_a_companion():
    scene = Scene().stand("A4", "A4").hold(COOK, potato=7).hold(CRAFTSMAN)
    assert choice(scene.do("roll 1", "eat potato")) == "give 1 potato 3"


@pytest.mark.parametrize(
    ("before", "action", "sentence"),
    [
        ([], ("roll", 4), "Day 1: the cook rolls 4."),
        (
            ["roll 4", "go B2"],
            ("pay", 1, 1),
            "The cook eats 1 potato and 1 cooked fish on the way.",
        ),
        (
            ["roll 1", "go A1", "pay 2 0"],
            ("gather", "A1"),
            "The cook gathers 8 potatoes at the centre.",
        ),
        (
            ["roll 1"],
            ("go", "A4"),
            "The cook goes 2 steps to the centre of the wood hex with number 4.",
        ),
        (
            ["roll 1"],
            ("go", "camp-ne"),
            "The cook goes one step to a corner of the potato hex with number 1.",
        ),
        (
            ["roll 1", "fast", "done"],
            ("take", 2, "resources.cooked_fish", 2),
            "The cook asks the carpenter for 2 cooked fish.",
        ),
    ],
)
def test_actions_are_told_in_plain_words(before, action, sentence):
    assert Scene().do(*before).state.describe(action) == sentence


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda scene: scene.hold(COOK, wood=49), "negative number"),
        (lambda scene: scene.hold(COOK, wood=16), "carries too much"),
        (lambda scene: scene.hold(COOK, bag=2), "more than one bag"),
        (lambda scene: scene.hold(STOCK, axe=1), "holds a function card"),
        (lambda scene: scene.health(7), "has 7 health"),
        (lambda scene: scene.health(0), "takes a turn"),
        (lambda scene: scene.health(6, 0).hold(CRAFTSMAN, wood=1), "dead, but holds cards"),
        (lambda scene: setattr(scene.table, "deadline", 0), "deadline is day 0"),
        (lambda scene: setattr(scene.table, "god", -1), "off its track"),
    ],
)
def test_a_broken_position_is_noticed(spoil, words):
    scene = Scene().do("roll 1")
    spoil(scene)
    assert words in "; ".join(scene.state.invariants())
