"""A watched game is told in the page's language."""

import ast
import re
from pathlib import Path

import pytest
from flask import Flask

import kitpress
from kitpress import bundled
from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.engine.simulation import Match
from kitpress.playtest.stories import replay_match
from kitpress.studio.naming import in_page_language
from kitpress.studio.playtest.watching import Sample
from kitpress.studio.words import studio_words

WORDS = studio_words("id", "games/*.po")


def wordings():
    for file in Path(kitpress.__file__).parent.rglob("*.py"):
        source = file.read_text("utf-8")
        is_used = file.name == "translatable.py" or re.search(r"translatable import .*say", source)
        for node in ast.walk(ast.parse(source)) if is_used else ():
            match node:
                case ast.Call(ast.Name("say"), [ast.IfExp(_, one, other), *_]):
                    yield from (one.value, other.value)
                case ast.Call(ast.Name("say"), [ast.Constant(wording), *_]):
                    yield wording
                case ast.Assign([ast.Name("_SENTENCES")]) | ast.AnnAssign(ast.Name("_SENTENCES")):
                    yield from ast.literal_eval(node.value).values()


def test_every_wording_has_a_translation_with_the_same_values():
    used = {one for one in wordings() if re.search("[a-z]", re.sub("{.*?}", "", one))}
    assert len(used) > 100
    assert used - WORDS.keys() == set()
    for english, own in WORDS.items():
        assert sorted(re.findall("{.*?}", english)) == sorted(re.findall("{.*?}", own))


def told(kit, game, language):
    """Returns all that the page says about some turns of a game."""
    with Flask("page").test_request_context(headers={"X-Studio-Language": language}):
        replay = replay_match(in_page_language(kit), game, Match().for_game(game), 1)
    sample = Sample(replay, kit, language)
    steps = [sample.step(at) for at in (1, 2, 3, 9999)]
    texts = [[*(one["text"] for one in s["passages"]), *s["notes"], s["ending"]] for s in steps]
    return steps[0]["language"], " ".join(text for step in texts for text in step)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kit", "variant", "name"),
    [
        ("runami", None, "Tanah mendapat soal “"),
        ("runami", "lesson", "Segitiga"),
        ("survivors", "light", "Tukang kayu"),
        ("get-ready", None, "Pemain 1"),
    ],
)
def test_a_bundled_game_is_told_in_indonesian_with_its_printed_names(kit, variant, name):
    language, text = told(*open_game(KitChoice(kit, variant=variant)), "id")
    assert language == "id"
    assert name in text
    assert re.findall(r"(?i)\b(?:the|and|is|to|of|turns?|people|potato|wood)\b|[{}]", text) == []


def test_rules_with_plain_sentences_are_told_in_english(monkeypatch):
    kit, game = open_game(KitChoice(bundled.starters()["memory"]))
    monkeypatch.setattr(type(game.start()), "describe", lambda _, action: f"It is a {action[0]}.")
    assert told(kit, game, "id") == told(kit, game, "en")
    assert told(kit, game, "id")[1].startswith("It is a turn.")
