"""The playtest report says what was measured, in both formats."""

import re
from collections import Counter
from dataclasses import dataclass
from html.parser import HTMLParser

import pytest
from engine.toys import Berries, Endless, Picking
from kitmaker import load_kit, pdf_text, tiny_kit

from kitpress import bundled
from kitpress.building.plugins import load_game
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import InputError, Report
from kitpress.documents.numerals import amount, percent
from kitpress.engine import Measure, Scene, Tally
from kitpress.engine.comparison import compare
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match, simulate
from kitpress.engine.statistics import Estimate
from kitpress.playtest.report import report_bytes
from kitpress.playtest.report.heat import band_limits
from kitpress.playtest.report.histogram import binned

KIT = """\
format: 1
id: tiny
language: en
title: Berries <b>& "co"</b>
numbers:
  days: 30
  hand: {ripe: 3, sour: 7}
components:
  berries:
    title: Berry cards
    template: card
    rows:
      - {id: ripe, name: "<script>Ripe</script> {numbers.days}", copies: 3}
      - {id: sour, name: Sour, copies: 6}
      - {id: golden, name: "Golden {lbrace}rare{rbrace}"}
  board:
    template: card
"""
CARD = """\
size: poker
layers:
  - {shape: rect, fill: main-tint, place: bush, box: {top: 5mm, width: 20mm, height: 20mm}}
  - {shape: rect, fill: main-tint, place: basket, box: {bottom: 5mm, width: 20mm, height: 20mm}}
"""
BY_BOT = {"skilled": Estimate(0.61, 0.52, 0.7), "random": Estimate(0.13, 0.08, 0.2)}


class Shown(Picking):
    def scene(self):
        return Scene("board", ())


class Counting(Tally):
    def finish(self, state):
        self.uses.update(state.drawn)
        self.visits.update({"bush": 5, "basket": 2, "home": 1})
        self.needs = {"berries.ripe": 4, "berries.sour": 2}
        self.measures["kept"] = (2, 8)


@dataclass
class Watched(Berries):
    state: type = Shown
    minutes_per_turn: float = 3.0

    stock = Berries.supply
    usable = ("berries.ripe", "berries.sour", "berries.golden")
    measures = {"kept": Measure("Berries kept", True), "rot": Measure("Rot")}  # noqa: RUF012

    def tally(self):
        return Counting()


class WebPage(HTMLParser):
    def __init__(self, written):
        super().__init__()
        self.tags, self._words = [], []
        self.feed(written.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._words += data.split()

    @property
    def text(self):
        return " ".join(self._words)


def berry_kit(tmp_path, extra=""):
    faults = Report()
    kit = load_kit(tiny_kit(tmp_path, KIT + extra, CARD), faults)
    assert not faults.errors
    return kit


@pytest.fixture(params=["pdf", "html"])
def read(request, tmp_path):
    """The words of a report, in each format."""

    def words(game, extra="", games=20, comparison=None, changes=()):
        kit, summary = berry_kit(tmp_path, extra), simulate(game, games)
        written = report_bytes(kit, game, summary, BY_BOT, comparison, request.param, changes)
        return " ".join(pdf_text(written)) if request.param == "pdf" else WebPage(written).text

    return words


def test_rules_with_no_optional_parts_get_a_plain_report(read):
    text, summary = read(Berries()), simulate(Berries(), 20)
    assert 'Berries <b>& "co"</b>: playtest report' in text
    assert "These are bots’ results, not people’s." in text
    _, low, high = summary.estimate("win_rate.seat2")
    assert f"Seat 2 {summary.win_rate:.0%} {low:.0%} to {high:.0%}" in text
    assert "random 13% 8% to 20%" in text
    assert f"Fed {summary.endings['fed'] / 20:.0%} {summary.endings['fed']}" in text
    for absent in ("Where the bots go", "enough pieces", "each piece", "original game", "noise"):
        assert absent not in text


def test_what_the_tally_counts_is_reported_by_printed_name(read):
    text = read(Watched())
    assert "take 5 turns, or about 15 minutes" in text
    assert "Berries kept 25%" in text
    assert "Rot – never arose" in text
    assert "Never used in 20 games: Berry cards: Golden {rare}. " in text
    assert "These ran short: Berry cards: <script>Ripe</script> 30 (100% of games)." in text
    assert "Berry cards: Sour 2 2 6" in text
    assert "the board does not show: home (1)." in text


def test_original_numbers_are_told_from_ours(read):
    paths = "original: [numbers.hand.ripe, components.berries.rows.sour.copies]\n"
    theirs, ours = read(Berries(), paths).split("original game Value")[1].split("Ours Value")
    assert theirs.strip() == "Hand: ripe 3 Berry cards: Sour: copies 6"
    assert ours.strip().startswith("Days 30 Hand: sour 7")


def test_a_comparison_tells_real_differences_from_luck(read):
    comparison = compare(Watched(), Watched(minutes_per_turn=4), Match(), 20, Pool())
    text = read(Watched(), comparison=comparison, changes=["pace={slow} <i>"])
    before, real, luck = re.split("beyond noise|within noise", text)
    assert "pace={slow} <i>" in before
    assert "Minutes, estimated 15 20 +5" in real
    assert "Turns" not in real
    assert "Turns 5 5 0" in luck


def test_one_game_gives_no_interval(read):
    comparison = compare(Watched(), Watched(), Match(), 1, Pool())
    text = read(Watched(), games=1, comparison=comparison)
    assert "too few games" in text
    assert not re.search(r"\b(inf|nan)\b", text)


def test_unfinished_games_are_pointed_out(read):
    text = read(Berries(Endless))
    assert "20 games never finished." in text
    assert "How long a game takes" not in text


def test_a_name_that_cannot_be_printed_is_an_error(tmp_path):
    comparison = compare(Berries(), Berries(), Match(), 2, Pool())
    with pytest.raises(InputError, match="missing-glyph"):
        report_bytes(
            berry_kit(tmp_path), Berries(), comparison.before, {}, comparison, "pdf", ["\U0010fffd"]
        )


def assert_stands_alone(page):
    assert not {tag for tag, _ in page.tags} & {"script", "link", "img", "image", "iframe"}
    values = [(key, value) for _, attrs in page.tags for key, value in attrs.items()]
    assert not [key for key, _ in values if key.endswith(("src", "href")) or key.startswith("on")]
    ids = Counter(value for key, value in values if key == "id")
    assert set(ids.values()) <= {1}
    assert {value[5:-1] for _, value in values if value.startswith("url(")} == set(ids)
    assert all(attrs["aria-label"] for tag, attrs in page.tags if tag == "svg")


def test_the_web_page_stands_alone_and_describes_its_drawings(tmp_path):
    kit, game = berry_kit(tmp_path), Watched()
    page = WebPage(report_bytes(kit, game, simulate(game, 5), BY_BOT, None, "html"))
    assert_stands_alone(page)
    labels = [attrs["aria-label"] for tag, attrs in page.tags if tag == "svg"]
    assert "61%, between 52% and 70%" in labels
    assert any("busiest places: bush (5) and basket (2)" in label for label in labels)


@pytest.mark.parametrize("name", sorted(bundled.kits()))
def test_each_bundled_kit_has_a_report(name):
    kit = open_kit(KitChoice(name), Report())
    game = load_game(kit, Report())
    summary = simulate(game, 2)
    page = WebPage(report_bytes(kit, game, summary, {}, None, "html"))
    assert_stands_alone(page)
    printed = " ".join(pdf_text(report_bytes(kit, game, summary, {}, None, "pdf")))
    for text in (page.text, printed):
        assert "Each disc shows" in text
        assert ("Are there enough pieces?" in text) == (kit.rules != "race")  # none can run out
        assert "the board does not show" not in text


def test_rounding_keeps_seldom_apart_from_never():
    shares = (0, 0.0002, 0.004, 0.5, 0.996, 0.9999, 1)
    assert " ".join(map(percent, shares)) == "0% <0.1% 0.4% 50% 99.6% >99.9% 100%"
    assert (
        " ".join(map(amount, (0, 0.0004, -0.25, 10, 34.14, 1200))) == "0 0.0004 −0.25 10 34.1 1,200"
    )


def test_a_half_rounds_the_same_way_as_a_share_and_as_a_number():
    assert [(percent(n), amount(n)) for n in (0.975, 0.125)] == [("98%", "0.98"), ("13%", "0.13")]


def test_bins_and_bands_follow_the_data():
    assert binned({9: 1, 10: 2, 14: 3, 15: 4}, 5) == {5: 1, 10: 5, 15: 4}
    assert band_limits([1, 2, 3, 4, 5, 6, 7, 8, 9, 500]) == [3, 5, 7, 9]
    assert band_limits([2, 2, 2]) == []
