import json
import math
import re
from collections import Counter
from functools import cache

import pytest
from games.survivors.scene import game
from kitmaker import SHARED_CACHE, kitpress, lay_out, load_kit, pdf_text, proof_of, words_on

from kitpress import bundled
from kitpress.building import jobs
from kitpress.building.request import BuildRequest
from kitpress.choices import paper_named
from kitpress.diagnostics import Report
from kitpress.engine.story import record_played
from kitpress.impose.marks import edges

FOLDER = bundled.kits()["survivors"]


def copies_by(component, field):
    counts = Counter()
    for row in load_kit(FOLDER, Report()).components[component].rows:
        counts[row.fields[field]] += row.copies
    return counts


def test_the_box_holds_exactly_the_stated_parts(built):
    manifest = built("survivors").manifest
    pieces = {component["id"]: component["pieces"] for component in manifest["components"]}
    stated = {"hexes": 37, "numbers": 36, "resources": 288, "land": 30, "road": 30, "god": 14}
    stated |= {"ship": 3, "function": 26, "health": 18, "markers": 6, "calendar": 1}
    assert stated.items() <= pieces.items()
    assert manifest["part_sheets"] <= 32
    terrains = {"camp": 1, "field": 8, "pond": 7, "quarry": 7, "forest": 7, "vines": 7}
    assert copies_by("hexes", "terrain") == terrains
    assert copies_by("hexes", "ring")["outer"] == 18
    assert copies_by("god", "deck") == {"kindness": 4, "will": 5, "wrath": 5}


def test_every_resource_card_is_on_the_sheets(built):
    text = " ".join(pdf_text(built("survivors").folder / "parts/resources.pdf"))
    names = ("Potato", "Raw fish", "Cooked fish", "Wood", "Rock", "Vine")
    assert [text.count(name) for name in names] == [48] * 6


def test_a_hex_is_an_svg_of_true_size(built):
    svg = (built("survivors").folder / "svg/hexes/camp.svg").read_text("utf-8")
    assert 'height="72mm"' in svg
    assert 'width="62.354mm"' in svg


def test_a_straight_cut_along_any_hexs_edge_spoils_no_other():
    proof, _ = proof_of(BuildRequest("survivors", paper=paper_named("a4")))
    hexes = [
        placement.outline
        for placement in proof.products.printouts["parts/hexes"].sheets[0].placements
    ]
    assert len(hexes) == 9
    for a, b in (edge for outline in hexes for edge in edges(outline)):
        for other in hexes:
            sides = [
                ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / math.dist(a, b)
                for x, y in other
            ]
            assert min(sides) > -0.01 or max(sides) < 0.01


@pytest.mark.parametrize(
    ("component", "id", "setting", "printed"),
    [
        ("land", "boar", "components.land.rows.boar.effect.lose_health=4", "Lose 4"),
        ("god", "timber", "components.god.rows.timber.effect.camp_gains.wood=9", "gains 9 wood"),
        ("function", "net", "components.function.rows.net.price.vine=7", "gather it. 7"),
        ("market", "market", "components.function.rows.net.price.vine=7", "Fish Net 7"),
        (
            "calendar",
            "calendar",
            "numbers.days=28",
            "29 No food to gather 30 No food to gather",
        ),
    ],
)
def test_one_change_reaches_the_pieces(component, id, setting, printed):
    pieces, found = lay_out(FOLDER, component, settings=[setting])
    [piece] = [piece for piece in pieces if piece.id == id]
    assert not found
    assert printed in words_on(piece.front)


def test_one_change_reaches_the_rulebook(tmp_path):
    settings = ("numbers.days=26", "components.ship.rows.hull.price.wood=41")
    kit = jobs.build(BuildRequest("survivors", variant="easy", settings=settings, out=tmp_path))
    text = " ".join(pdf_text(kit.folder / "rulebook.pdf"))
    assert kit.folder == tmp_path / "survivors-easy" / "en"
    assert "26 days away" in text
    assert "Hull 41" in text
    assert "30" not in text.replace("days 26 (30)", "")  # the original number, as a credit
    assert "names no author" in text


@cache
def win_rate(*settings):
    changes = [word for one in settings for word in ("--set", one)]
    played = kitpress("simulate", "survivors", "--games", 30, "--seed", 1, *changes, "--json")
    return json.loads(played.stdout)["win_rate"]


@pytest.mark.parametrize(
    "setting",
    [
        "numbers.days=24",
        "components.ship.rows.deck.price={wood: 45, rock: 45, vine: 45}",
        "components.road.rows.sea-view.effect={lose_health: 6}",
    ],
)
def test_one_change_reaches_the_simulation(setting):
    assert win_rate(setting) < win_rate() - 0.15


RENAMED = ("words.god.name=mountain", "words.god.title=Mountain", "words.god.worship=Gift")
OLD_NAMES = re.compile(r"\bgod|worship", re.IGNORECASE)


@pytest.mark.slow
def test_renaming_the_god_reaches_every_page(tmp_path):
    kit = jobs.build(BuildRequest("survivors", settings=RENAMED, out=tmp_path), cache=SHARED_CACHE)
    text = " ".join(
        page for name in ("kit", "guide") for page in pdf_text(kit.folder / f"{name}.pdf")
    )
    assert "Mountain day" in text
    assert not OLD_NAMES.findall(text)


def test_renaming_the_god_reaches_a_watched_game():
    story = record_played(game(*RENAMED, folder=FOLDER), 1, "skilled")
    notes = [note for position in story.positions() for note in position.scene.notes]
    text = " ".join([*notes, *(move.sentence for move in story.moves)])
    assert "buys the Gift card" in text
    assert "the Mountain marker" in text
    assert not OLD_NAMES.findall(text)


def test_every_player_rolls_on_some_god_day():
    setup = game(folder=FOLDER).setup
    assert {(day - 1) % setup.players for day in sorted(setup.god_days)[:3]} == {0, 1, 2}


def test_the_calendar_has_room_for_both_ship_bonuses():
    setup = game(folder=FOLDER).setup
    assert setup.numbers.calendar.extra_days >= len(setup.due) * setup.numbers.calendar.shift


@pytest.mark.parametrize("component", ["camp", "ship"])
def test_the_easy_prices_are_printed_beside_the_standard_ones(component):
    [piece, *_], _ = lay_out(FOLDER, component)
    hull = game(folder=FOLDER, variant="easy").setup.ship[0]
    assert f"Easy: {' '.join(str(count) for _, count in hull.price)}" in words_on(piece.front)
