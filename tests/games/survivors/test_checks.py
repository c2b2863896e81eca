"""Mistakes that an editor could make, each told at its line."""

from functools import partial

import pytest
from games.editing import check_edited
from games.survivors.scene import FOLDER

from kitpress.games.survivors import Survivors

check = partial(check_edited, Survivors, FOLDER)


def told(found, code, line, words):
    return any(one.code == code and line in at and words in str(one) for one, at in found)


def test_a_sound_kit_has_nothing_to_report(tmp_path):
    game, found = check(tmp_path)
    assert (game.players, found) == (3, [])


@pytest.mark.parametrize(
    ("edit", "code", "line", "words"),
    [
        (("gain_gathered", "gain_gatherd"), "unknown-key", "rich", "mean 'gain_gathered'"),
        (("all_lose_health", "all_loose_health"), "unknown-key", "cold", "'all_lose_health'"),
        (("run: 3", "runs: 3"), "unknown-key", "energy", "mean 'run'"),
        (("halve: food", "halve: foods"), "bad-value", "rats", "mean 'food'"),
        (("halve: food", "halve: gathered"), "bad-value", "rats", "'materials'"),
        (("halve: gathered", "halve: food"), "bad-value", "basket", "'gathered'"),
        (("cancel: animal", "cancel: animals"), "bad-value", "spear", "mean 'animal'"),
        (("threat: animal", "threat: beast"), "bad-value", "boar", "mishap"),
        (("lose_food: 1", "lose_food: -1"), "bad-value", "stream", "lose_food"),
        (("{lose_food: 1", "{run: 1"), "misplaced-effect", "stream", "for function cards"),
        (("all_heal", "heal"), "misplaced-effect", "rain", "nothing on a god card"),
        (("id: cold,", "id: cold, threat: mishap,"), "misplaced-effect", "cold", "cancel a God"),
        (("cancel: animal", "cancel: animal, heal: 1"), "mixed-effects", "spear", "`heal` when"),
        (("carry: 10", ""), "no-effect", "bag", "does nothing"),
        (("copies: 9, effect: {}", "copies: 9"), "missing-key", "quiet", "effect"),
        (("gains: {wood: 4", "gains: {wod: 4"), "unknown-resource", "timber", "mean 'wood'"),
        (("gains: {wood: 4", "gains: {"), "bad-value", "timber", "at least 1"),
        (("price: {vine: 3", "price: {iron: 3"), "unknown-resource", "bag", "'iron'"),
        (("yields: rock", "yields: rocks"), "unknown-resource", "quarry", "mean 'rock'"),
        ((r"\[wood\]", "[woods]"), "unknown-resource", "carpenter", "mean 'wood'"),
        (("start: {potato", "start: {potatoes"), "unknown-resource", "start", "mean 'potato'"),
        (("yields: vine", "yields: wood"), "unobtainable", "mast", "vine, which no hex yields"),
        (("yields: vine", "yields: wood"), "unobtainable", "bag", "vine, which no hex yields"),
        (("extra: {wood", "extra: {cooked_fish"), "useless-bonus", "axe", "cooked_fish"),
        (("wood: 10", "wood: 49"), "unpayable", "hull", "49 wood, but the kit prints 48"),
        (("18: {kind", "34: {kind"), "outside-calendar", "34:", "days 1 to 33"),
        ((" 6: {kind", " 0: {kind"), "outside-calendar", "0:", "day 0"),
        (("days: 30", "days: 18"), "outside-calendar", "22:", "days 1 to 21"),
        (("12: {kind", "06: {kind"), "bad-value", "06:", "write it as 6"),
        (("part: mast", "part: mats"), "unknown-part", "22:", "mean 'mast'"),
        ((", part: mast", ""), "missing-key", "22:", "which part"),
        (("kind: ship, part: mast", "kind: god, part: mast"), "bad-value", "22:", "never checks"),
        (
            ("inner, copies: 2", "inner"),
            "wrong-ring-count",
            "inner-field",
            "6, but the kit prints 5",
        ),
        ((".*id: camp.*\n", ""), "wrong-ring-count", "hexes:", "centre"),
        (("yields: rock, ", ""), "missing-key", "quarry", "what it yields"),
        (("terrain: camp", "yields: wood"), "bad-value", "id: camp", "never produces"),
        (("yields: (potato|raw_fish)", "yields: wood"), "no-food", "hexes:", "starve"),
        ((r"inner: \[1, ", "inner: ["), "wrong-ring-count", "inner:", "6 hexes, but 5 numbers"),
        ((r"inner: \[1, ", "inner: [7, "), "bad-value", "inner:", "'7'"),
        ((r"inner: \[1, ", "inner: [2, "), "wrong-tokens", "id: two", "2 on 7 hexes"),
        (("heart, copies: 18", "heart, copies: 17"), "too-few-tokens", "health:", "need 18"),
        (("marker, copies: 6", "marker, copies: 5"), "too-few-markers", "markers:", "needs 6"),
        (("deck: wrath", "deck: wrath, copies: 0"), "empty-deck", "god:", "wrath"),
        (("carry: 15", "carry: 4"), "start-too-large", "start:", "5 cards, but may carry 4"),
        (("potato, copies: 48", "potato, copies: 8"), "start-too-large", "start:", "9 potato"),
        (("start: {.*}", "start: {wood: 1}"), "no-food", "start:", "leave Camp"),
        (("id: cooked_fish", "id: stew"), "missing-resource", "resources:", "'cooked_fish'"),
        (("  road:", "  path:"), "missing-component", "rules:", "'road'"),
        (("heart, copies: 18", "heart, copies: 0"), "missing-component", "health:", "no pieces"),
        (("rules: survivors", r"\g<0>\nplaytest: {mode: duel}"), "unknown-key", "playtest", "mode"),
    ],
)
def test_an_unplayable_kit_is_refused(tmp_path, edit, code, line, words):
    game, found = check(tmp_path, edit)
    assert game is None
    assert told(found, code, line, words), found


@pytest.mark.parametrize(
    ("edit", "code", "line", "words"),
    [
        (("wood: 10, rock: 4", "wood: 0"), "free-piece", "hull", "costs nothing"),
        (("threat: mishap, ", ""), "useless-card", "charm", "threat: mishap"),
        (("id: quiet,", "id: quiet, threat: animal,"), "no-effect", "quiet", "to cancel"),
        (("wood, ring: middle", "rock, ring: middle"), "mixed-terrain", "middle-forest", "wood"),
    ],
)
def test_a_doubtful_kit_is_played_with_a_warning(tmp_path, edit, code, line, words):
    game, found = check(tmp_path, edit)
    assert game
    assert told(found, code, line, words), found


def test_one_run_tells_of_every_fault(tmp_path):
    edits = ("days: 30", "days: soon"), ("wood: 10", "wood: 100"), ("halve: food", "halve: all")
    _, found = check(tmp_path, *edits)
    assert [one.code for one, _ in found] == ["bad-value", "bad-value", "unpayable"]
