import json
import math
from collections import Counter

import pytest
from kitmaker import kitpress, lay_out, load_kit, pdf_text, words_on

from kitpress import bundled
from kitpress.building import jobs
from kitpress.building.proof import make_proof
from kitpress.building.request import BuildRequest, PrintOptions
from kitpress.choices import paper_named
from kitpress.diagnostics import Report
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
    report = Report()
    proof = make_proof(load_kit(FOLDER, report), PrintOptions(paper=paper_named("a4")), report)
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
            "numbers.days=26",
            "26 Deadline starts here 27 No harvest 28 No harvest 29 No harvest God",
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
    assert "30" not in text
    assert "names no author" in text


@pytest.mark.parametrize(
    "setting",
    [
        "numbers.days=24",
        "components.ship.rows.deck.price={wood: 45, rock: 45, vine: 45}",
        "components.road.rows.sea-view.effect={lose_health: 6}",
    ],
)
def test_one_change_reaches_the_simulation(setting):
    def win_rate(*settings):
        changes = [word for one in settings for word in ("--set", one)]
        played = kitpress("simulate", "survivors", "--games", 30, "--seed", 1, *changes, "--json")
        return json.loads(played.stdout)["win_rate"]

    assert win_rate(setting) < win_rate() - 0.15
