"""Whole games, the bots, and the words for each action."""

from random import Random

import pytest
from games.runami.scene import FOUR, TEAMS, Scene, game

from kitpress import bundled
from kitpress.engine.audit import audited
from kitpress.engine.conformance import check_conformance
from kitpress.engine.simulation import simulate
from kitpress.games.runami.bots import Skilled

# Eight buildings on a full-sized board.
TOWN = (
    "numbers.board={columns: 9, rows: 12}",
    "components.buildings.rows.clinic.copies=3",
    "components.buildings.rows.market.copies=4",
)


@pytest.mark.parametrize("mode", ["duel", "teams", "four-figures"])
def test_the_bundled_kit_conforms(mode):
    check_conformance(game(f"playtest.mode={mode}", folder=bundled.kits()["runami"]), games=1)


@pytest.mark.parametrize("mode", ["duel", "four-figures"])
@pytest.mark.parametrize("bot", ["skilled", "random"])
def test_games_stay_sound_when_the_bags_run_out(mode, bot):
    tiles = "[{id: tee, shape: tee, minutes: 1, copies: 12}]"
    few = [f"components.{surface}.rows={tiles}" for surface in ("dirt", "asphalt")]
    hoarding = "numbers.hand={tiles: 9, steps: 40}"
    short = game(f"playtest.mode={mode}", hoarding, *TOWN, "numbers.board.columns=20", *few)
    assert "lift" in {act[0] for seed in range(3) for act in audited(short, seed, bot).actions}


def test_each_side_answers_at_its_own_rate():
    assert simulate(game("playtest.right_answers=[1, 0]"), 10).win_rate == 1
    assert simulate(game("playtest.right_answers=[0, 1]"), 10).win_rate == 0
    assert simulate(game("playtest.right_answers=[0, 0]"), 2).endings == {"wave": 2}


def test_skill_beats_chance_and_rescuing_beats_rushing():
    assert simulate(game(), 30, bot="skilled,random").win_rate > 0.9
    assert simulate(game(*TOWN), 80, bot="rush,skilled").win_rate < 0.4


def test_rushing_ends_games_sooner():
    assert simulate(game(), 40, bot="rush").mean_turns < simulate(game(), 40).mean_turns


def skilled_turn(scene):
    bot, played = Skilled(Random(0)), []
    while scene.state.phase == "play":
        played.append(" ".join(bot(scene.state)))
        scene.do(played[-1])
    return played


def test_skilled_turns_a_bend_towards_a_rescue():
    scene = Scene().on("F5", "dirt.straight", "NS").turn("dirt.bend", "actions.one")
    assert skilled_turn(scene) == ["spend actions.one", "lay dirt.bend ES F6", "walk G6", "end"]


def test_skilled_uses_a_sign_as_a_free_square():
    scene = Scene().on("F5", "dirt.straight", "NS").turn("actions.sign")
    assert skilled_turn(scene) == ["point actions.sign east F6", "walk F6", "walk G6", "end"]


def test_skilled_opens_a_hazard_in_its_way_and_no_other():
    scene = Scene().on("E6", "dirt.straight", "EW").put("actions.landslide", "up", "F6")
    assert skilled_turn(scene.turn("actions.opening"))[0] == "open actions.opening F6"
    scene = Scene().on("E6", "dirt.straight", "EW").put("actions.landslide", "up", "D5")
    assert skilled_turn(scene.turn("actions.opening")) == ["end"]


def test_skilled_blocks_the_square_that_its_rival_needs():
    scene = Scene().on("E6", "asphalt.straight", "EW", 1).turn("actions.landslide")
    assert skilled_turn(scene) == ["block actions.landslide F6", "end"]


def test_skilled_regroups_when_walled_in():
    scene = Scene().on("A6", "actions.sign", "north").put("dirt.straight", "EW", "A7")
    assert skilled_turn(scene.turn())[0].startswith("regroup")


def test_skilled_finishes_when_ahead_and_not_when_behind():
    scene = Scene().on("F6").turn().do("walk G6", "end").miss().on("B8")
    assert skilled_turn(scene.turn()) == ["walk safe zone"]
    scene = Scene().on("F6", "asphalt.cross", figure=1).miss().turn().do("walk G6", "end").on("B8")
    assert "walk safe zone" not in skilled_turn(scene.turn())


def test_skilled_takes_what_it_needs_from_its_partner_and_gives_what_it_cannot_keep():
    scene = Scene(TEAMS).give(2, "actions.one").turn("dirt.cross")
    assert skilled_turn(scene)[:2] == ["take actions.one", "spend actions.one"]
    scene = Scene(FOUR).stand("safe zone").turn(*["dirt.tee"] * 4)
    assert skilled_turn(scene) == ["give dirt.tee", "end"]


@pytest.mark.parametrize(
    ("action", "sentence"),
    [
        (
            ("lay", "dirt.tee", "NES", "E7"),
            "Dirt lays a 2-minute tee on E7, open north, east and south.",
        ),
        (("walk", "G6"), "Dirt crosses F6 and walks to G6, rescuing 200 people from the school."),
        (("regroup", "coast"), "Dirt regroups at the coast."),
        (("point", "actions.sign", "west", "C2"), "Dirt puts a sign on C2, pointing west."),
        (("spend", "actions.two"), "Dirt spends a 2-step chip."),
    ],
)
def test_actions_are_described_in_plain_english(action, sentence):
    scene = Scene().on("E6").put("asphalt.slow", "NS", "F6").turn()
    assert scene.state.describe(action) == sentence


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda scene: scene.stand("D4"), "stands on D4"),
        (lambda scene: scene.on("D4", "asphalt.cross"), "stands on D4"),
        (lambda scene: scene.put("actions.sign", "north", "C4", "D5"), "touch at C4"),
        (lambda scene: scene.give(1, *["asphalt.tee"] * 4), "kept more"),
        (lambda scene: scene.put("dirt.tee", "NES", "A1", "B1", "C1", "D1", "E1"), "not there"),
        (lambda scene: scene.table.people.append(50), "people"),
    ],
)
def test_the_invariants_notice_an_impossible_position(spoil, words):
    spoil(scene := Scene())
    [broken] = scene.state.invariants()
    assert words in broken


def test_a_trailing_side_goes_to_safety_when_the_bonus_wins_the_game():
    scene = Scene("numbers.safety_bonus=250").on("F6", "asphalt.cross", figure=1)
    scene.miss().turn().do("walk G6", "end").on("B8")
    assert skilled_turn(scene.turn()) == ["walk safe zone"]


def test_the_outside_bot_never_reaches_safety():
    assert simulate(game("numbers.deck_passes=4"), 3, bot="outside").endings == {"wave": 3}
