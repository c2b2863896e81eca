"""The light edition: a printed island, and tracks in place of resource cards."""

import re

import pytest
from games.survivors.scene import COOK, CRAFTSMAN, SHIPPED, Scene, game
from kitmaker import lay_out, load_kit, words_on

from kitpress.diagnostics import Report
from kitpress.engine.conformance import check_conformance
from kitpress.games.survivors import Survivors


class LightScene(Scene):
    """A1 to A6 show 1 to 6, and yield potato, wood, fish, rock, potato and vine."""

    def __init__(self, *settings):
        self.game = game(*settings, folder=SHIPPED, variant="light")
        self.state = self.game.start()
        self.table, self.setup = self.state.table, self.state.setup

    def fill(self, pile, **counts):
        for id, count in counts.items():
            item = self.setup.item[f"resources.{id}"]
            self.table.lose(pile, item, pile[item])
            assert self.table.gain(pile, item, count) == count

    def count(self, pile, id):
        return pile[self.setup.item[f"resources.{id}"]]


def test_the_game_starts_with_a_roll_on_the_printed_island():
    scene = LightScene("numbers.island.inner=[vine, wood, raw_fish, rock, potato, vine]")
    assert scene.can() == {f"roll {face}" for face in range(1, 7)}
    scene.do("roll 1")
    assert scene.can("go B")
    assert not scene.can("go C")
    scene.do("go A1", "pay 2 0", "gather A1")
    assert scene.count(scene.table.hands[COOK], "vine") == 4


def test_what_is_gathered_past_the_end_of_a_track_is_lost():
    scene = LightScene()
    scene.do("roll 1", "go A1", "pay 0 1")
    assert "gathers 6 potatoes" in scene.state.describe(scene.action("gather A1"))
    scene.do("gather A1")
    assert scene.count(scene.table.hands[COOK], "potato") == 9


def test_camp_and_partners_take_only_what_fits():
    scene = LightScene()
    hand, stock = scene.table.hands[COOK], scene.table.stock
    scene.fill(hand, wood=7, raw_fish=9)
    scene.fill(stock, wood=18)
    scene.fill(scene.table.hands[CRAFTSMAN], wood=8)
    scene.do("roll 1", "eat potato")
    assert (scene.count(hand, "cooked_fish"), scene.count(hand, "raw_fish")) == (9, 2)
    assert not scene.can("deposit raw_fish")
    assert scene.can("deposit wood") == {"deposit wood 1"}
    assert scene.can("withdraw wood") == {"withdraw wood 1", "withdraw wood 2"}
    scene.do("done")
    assert scene.can("give 1 wood") == {"give 1 wood 1"}
    scene.do("done")
    assert scene.state.mover == CRAFTSMAN  # only the tracks limit what a player carries


def test_the_bots_keep_to_short_tracks():
    settings = "numbers.tracks={player: 4, camp: 6}", "numbers.days=6"
    check_conformance(game(*settings, folder=SHIPPED, variant="light"))


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("numbers.island.inner=[potato]", "the inner ring has 6 hexes, but its list has 1"),
        ("numbers.island.inner=[potato, wod, vine, rock, wood, vine]", "no resource 'wod'"),
        ("components.function.rows.charm.effect={carry: 2}", "there is no `numbers.carry`"),
        ("numbers.tracks.player=2", "starts with 3 potato, but a track ends at 2"),
        ("components.ship.rows.hull.price.wood=20", "costs 20 wood, but Camp's track ends at 19"),
        ("components.ship.rows.hull.price={raw_fish: 1}", "Camp has no track for it"),
        ("components.resources.rows.wood.copies=3", "wood has 4 tracks, but the kit prints 3"),
        ("components.health.rows.heart.copies=2", "health has 3 tracks, but the kit prints 2"),
        ("numbers.map={outer: [1]}", "the outer ring has 18 hexes"),
    ],
)
def test_a_mistake_is_reported(setting, message):
    report = Report()
    assert not Survivors.load(load_kit(SHIPPED, report, "light", [setting]), report)
    assert message in report.errors[0].message


def printed(component, *settings):
    pieces, found = lay_out(SHIPPED, component, variant="light", settings=settings)
    assert not found
    return words_on(pieces[0].front)


def test_the_boards_print_the_numbers_that_are_played():
    numbers = "".join(map(str, LightScene().setup.tokens[1:]))
    assert "".join(re.findall(r"\d", printed("map"))).startswith(numbers)
    assert "Vine 0 1 2 3 4 5 Shipyard" in printed("camp", "numbers.tracks.camp=5")
    assert "Wood 0 1 2 3 4 5 6 7 Rock" in printed("professions", "numbers.tracks.player=7")
