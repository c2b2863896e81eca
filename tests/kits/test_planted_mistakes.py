"""Slips that an editor could make. Each must be caught, by a message that names its cause."""

import re

import pytest
from kitmaker import copy_of

from kitpress.building.proof import make_proof
from kitpress.building.request import BuildRequest, KitChoice, open_kit
from kitpress.diagnostics import Report
from kitpress.engine.pool import Pool
from kitpress.layout import LayoutCache
from kitpress.playtest.targets import judge, trials_for

# The mistake: its kit and file, a pattern and what replaces it, and what the message must say.
SEEN_AT_ONCE = {
    "a dropped card": ("survivors/decks/land.yaml", r"- id: crocodile\n(  .*\n)+", "", "land should have 30 pieces"),
    "a card pasted twice": ("survivors/decks/god.yaml", r"- id: rats\n(  .*\n)+", r"\g<0>\g<0>", "already has a row 'rats'"),
    "a free ship": ("survivors/kit.yaml", r"(name: (Hull|Mast|Deck and sail), price: )\{.*?\}", r"\1{}", "costs nothing"),
    "a ship price ten times too high": ("survivors/kit.yaml", r"(name: Hull, price: \{wood: \d+)", r"\g<1>0", "hull.*wood"),
    "a misspelt effect": ("survivors/decks/road.yaml", r"lose_food", "loose_food", "loose_food"),
    "a price in something that no hex yields": ("survivors/decks/function.yaml", r"(id: axe.*?price: \{)\w+", r"\1iron", "iron"),
    "an event after the last day": ("survivors/kit.yaml", r"28: \{kind: god", "42: {kind: god", "42"),
    "a due part that does not exist": ("survivors/kit.yaml", r"part: mast", "part: sail", "sail"),
    "a hex in the wrong ring": ("survivors/kit.yaml", r"(id: inner-pond.*ring: )inner", r"\1outer", "inner ring"),
    "a number that no token shows": ("survivors/kit.yaml", r"inner: \[1,", "inner: [2,", "token"),
    "more health than hearts": ("survivors/kit.yaml", r"  health: 6", "  health: 8", "health"),
    "a number typed into the rulebook": ("survivors/rulebook.md", r"After day \{\{ numbers.days \}\}", "After day 30", "number 30 typed in"),
    "a number that nothing reads": ("survivors/kit.yaml", r"  hunger:", "  thirst: 2\n  hunger:", "thirst is neither printed nor played"),
    "no step chips": ("runami/kit.yaml", r" +- \{id: steps-.*\n", "", "step chip"),
    "rewards with no tiles": ("runami/kit.yaml", r"(\{copies: \d+, tiles: )\d+", r"\g<1>0", "tile"),
    "a board too long for the tiles": ("runami/kit.yaml", r"rows: \d+,", "rows: 40,", "cross"),
    "a board too small for the buildings": ("runami/kit.yaml", r"columns: \d+", "columns: 2", "buildings"),
    "people that the chips cannot pay": ("runami/kit.yaml", r"people: 200", "people: 220", "220"),
    "a reworded option, but not its answer": ("runami/questions.yaml", r"- Earthquakes under the sea", "- Undersea earthquakes", "is not one of its options"),
    "a renamed number": ("runami/kit.yaml", r"  walks:", "  walk:", "did you mean 'walks'"),
}  # fmt: skip

# These leave a kit that can be played, so only its target shows them.
SEEN_IN_PLAY = {
    "too few time chips": ("runami", "enough-pieces", ["components.time.rows.two.copies=8"], r"time has \d+, and games need up to"),
    "a board twice as long": ("runami", "length", ["numbers.board.rows=26"], "minutes"),
    "a tool priced ten times too high": ("survivors", "worth-buying", ["components.function.rows.knife.price={wood: 20, rock: 20, vine: 20}"], "use function.knife"),
    "a nearly free ship": ("survivors", "challenge", [f"components.ship.rows.{part}.price={{wood: 1, rock: 1, vine: 1}}" for part in ("hull", "mast", "deck")], "won by the team: (9|100)"),
    "a harmless card made deadly": ("survivors", "challenge", ["components.road.rows.parrot.effect={lose_health: 6}", "components.land.rows.quiet-day.effect={lose_health: 6}"], "games end by"),
    "too few cards of a resource": ("survivors", "enough-cards", ["components.resources.rows.cooked_fish.copies=8"], "cooked_fish has 8"),
}  # fmt: skip


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    """A copy of each kit, and a cache, so that only what a mistake changes is laid out again."""
    folder = tmp_path_factory.mktemp("planted")
    for name in ("runami", "survivors"):
        copy_of(name, folder)
    return folder, LayoutCache()


@pytest.mark.parametrize("mistake", SEEN_AT_ONCE)
def test_check_names_the_cause(kits, mistake):
    file, pattern, replacement, said = SEEN_AT_ONCE[mistake]
    folder, cache = kits
    name, sound = file.split("/")[0], (folder / file).read_text("utf-8")
    text, edits = re.subn(pattern, replacement, sound)
    assert edits
    (folder / file).write_text(text, "utf-8")
    request = BuildRequest(folder / name, variant="duel" if name == "runami" else None)
    try:
        with (report := Report()).gathering():
            make_proof(open_kit(request, report), request, report, cache=cache)
    finally:
        (folder / file).write_text(sound, "utf-8")
    found = [one for one in report if one.severity != "notice"]
    assert [
        one for one in found if re.search(said, f"{one.message} {one.hint}") and one.span.line
    ], found


@pytest.mark.parametrize("mistake", SEEN_IN_PLAY)
def test_a_deep_check_names_the_cause_at_the_targets_line(mistake):
    name, target_name, settings, said = SEEN_IN_PLAY[mistake]
    kit = open_kit(KitChoice(name, settings=tuple(settings)), Report())
    counts = [
        f"components.{id}.expect={kit.components[id].pieces}"
        for id in ("time", "resources")
        if id in kit.components
    ]
    [target] = [target for target in kit.targets if target.name == target_name]
    choice = KitChoice(name, variant=target.variants[0], settings=(*settings, *counts))
    judge(trials_for(choice, [target], 0), Pool(), report := Report())
    assert [
        one for one in report.errors if re.search(said, one.message) and one.span == target.span
    ], report.errors
