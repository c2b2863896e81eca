"""What the author of a plug-in is told, and gets without asking."""

import re

import pytest
from click.testing import CliRunner
from engine import toys
from kitmaker import edit, kitpress, places

from kitpress.building.find_rules import find_rules
from kitpress.building.jobs import check
from kitpress.building.request import KitChoice
from kitpress.cli import main
from kitpress.diagnostics import InputError, Report, Span
from kitpress.engine import Measure, Tally
from kitpress.engine.audit import trial
from kitpress.engine.conformance import check_conformance
from kitpress.engine.simulation import simulate


def test_a_crash_while_loading_is_an_error_with_its_place(toy_kit, monkeypatch):
    kit = toy_kit()
    monkeypatch.setattr(find_rules("berries"), "load", lambda kit, report: kit.components["board"])
    [found] = [one for one in check(KitChoice(kit)) if one.severity == "error"]
    assert places([found]) == [("rules-crash", "kit.yaml", 12)]
    assert re.search(r"KeyError\('board'\) at test_plugin_mistakes.py:\d+$", found.message)


def test_a_crash_in_a_scene_is_found_before_an_example_meets_it(toy_kit):
    kit = toy_kit("Blind", rulebook="# Rules\n\n```example\nturns: [1]\n```\n")
    assert places(check(KitChoice(kit))) == [("rules-crash", "kit.yaml", 12)]


@pytest.mark.parametrize(
    ("filled", "problem"),
    [
        ({"measures": {"kept": 2}}, "'kept' is 2, and not a total"),
        ({"measures": {"keep": (2, 1)}}, "'keep' is measured, but is not in Game.measures"),
        ({"needs": {"coins": 2}}, "'coins' is needed, but is not in Game.stock"),
    ],
)
def test_a_wrong_tally_is_explained_everywhere(monkeypatch, filled, problem):
    monkeypatch.setattr(toys.Berries, "measures", {"kept": Measure("Kept")})
    monkeypatch.setattr(Tally, "finish", lambda self, state: vars(self).update(filled))
    with pytest.raises(InputError, match=problem):
        simulate(toys.Berries(), 1)
    with pytest.raises(AssertionError, match=problem):
        check_conformance(toys.Berries())
    trial(toys.Berries(), Span("kit.yaml"), report := Report())
    assert [one.code for one in report] == ["bad-tally"]


@pytest.mark.parametrize(
    ("member", "value", "code"),
    [("default_bot", "clever", "unknown-bot"), ("seat_names", ["Ann"], "bad-names")],
)
def test_a_wrong_declaration_is_reported_with_a_way_to_replay(monkeypatch, member, value, code):
    monkeypatch.setattr(toys.Berries, member, value)
    trial(toys.Berries(), Span("kit.yaml"), report := Report())
    assert [(found.code, found.remedies[0].job) for found in report] == [(code, "replay")]


def test_no_shortage_is_claimed_where_none_is_counted(toy_kit):
    kit = toy_kit()
    assert "short" not in kitpress("simulate", kit, "--games", 2).stdout
    edit(kit / "kit.yaml", "rules:", "targets: {enough: {measure: shortage, max: 1%}}\nrules:")
    assert "unknown-measure" in [one.code for one in check(KitChoice(kit))]


def test_without_a_sketch_the_scene_is_listed():
    state = toys.Pictured()
    for berry in ("ripe", "sour", "ripe"):
        state.apply(("draw", f"berries.{berry}"))
    assert state.sketch() == "  ripe: 1, 3\n  sour: 2"


def test_a_draw_that_closes_a_turn_is_told_with_that_turn(toy_kit):
    told = CliRunner().invoke(main, ["play", str(toy_kit("Closing"))], "keep\n" * 5).stdout
    assert len(re.findall(r"  keep\n  draw berries\.\w+\n\n", told)) == 5
