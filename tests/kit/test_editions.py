"""Variants that have a file of their own."""

import json

import pytest
from kitmaker import KIT, edit, load_kit, places, tiny_kit

from kitpress.building.request import KitChoice, read_kit
from kitpress.diagnostics import Report

WITH_EDITION = (
    KIT
    + """\
  signs:
    template: card
    rows: [{id: up, text: This way}]
words: {go: Go now, stay: Stay high}
floor: [signs]
original: [numbers.days]
variants:
  short:
    title: Short game
    about: For one lesson.
    file: short/edition.yaml
"""
)
EDITION = """\
numbers: {turns: 5}
words: {go: Go at once}
components:
  cards: same
  sheet:
    template: card
    rows: [{id: first, text: Draw your route}]
"""


@pytest.fixture
def folder(tmp_path):
    return tiny_kit(tmp_path, WITH_EDITION, files={"short/edition.yaml": EDITION})


def test_an_edition_replaces_the_parts_and_numbers_and_merges_the_words(folder):
    kit = load_kit(folder, report := Report(), "short")
    assert not list(report)
    assert list(kit.components) == ["cards", "sheet"]
    assert kit.components["cards"].rows[0].fields["text"] == "Run uphill"
    assert kit.numbers == {"turns": "5"}
    assert (kit.words["go"], kit.words["stay"]) == ("Go at once", "Stay high")
    assert kit.floor == kit.original == ()
    assert list(load_kit(folder, report).components) == ["cards", "signs"]


def test_changes_are_made_after_the_file(folder):
    edit(folder / "kit.yaml", "    file:", "    set: {numbers.turns: 6}\n    file:")
    assert load_kit(folder, report := Report(), "short").numbers["turns"] == "6"
    assert load_kit(folder, report, "short", ["numbers.turns=7"]).numbers["turns"] == "7"
    assert not list(report)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("numbers:", "numbrs:", "unknown-key"),
        ("numbers: {turns: 5}", "id: other", "unknown-key"),
        ("{turns: 5}", "[5]", "bad-value"),
        ("{go: Go at once}", "short/none.yaml", "missing-file"),
        ("cards: same", "card: same", "unknown-piece"),
        ("cards: same", "cards: sane", "bad-value"),
        ("words:", "floor: [signs]\nwords:", "unknown-piece"),
    ],
)
def test_a_mistake_points_at_its_line_in_the_edition_file(folder, old, new, code):
    line = edit(folder / "short/edition.yaml", old, new)
    with (report := Report()).gathering():
        load_kit(folder, report, "short")
    assert places(report) == [(code, "edition.yaml", line)]


def test_a_target_belongs_in_the_file_of_the_game_that_it_measures(folder):
    target = "targets: {fast: {measure: minutes, max: 25, variants: [short]}}\nwords:"
    line = edit(folder / "kit.yaml", "words:", target)
    load_kit(folder, report := Report())
    assert places(report) == [("bad-value", "kit.yaml", line)]
    assert "short/edition.yaml" in report.errors[0].hint


def test_an_update_needs_the_manifest_of_the_same_edition(folder, tmp_path):
    deck = {"edition": "AAA", "card": "poker", "answers": "key", "cards": []}
    manifest = tmp_path / "manifest.json"
    manifest.write_text(json.dumps({"format": 1, "language": "en", "variant": None, "deck": deck}))
    read_kit(KitChoice(folder, changed_since=manifest), report := Report())
    assert not report.errors
    read_kit(KitChoice(folder, variant="short", changed_since=manifest), report)
    assert [error.code for error in report.errors] == ["other-edition"]
