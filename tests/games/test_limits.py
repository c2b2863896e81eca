"""Gives each number of the bundled games wrong values, and follows every hint as a user would."""

import re
from dataclasses import replace
from functools import cache

import pytest

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Report
from kitpress.engine.audit import trial
from kitpress.kit.overrides import overridden
from kitpress.source import Fields, Items, Scalar

OFFER = re.compile(r"use (at least |at most )?(\d+)(?: or (\d+))?(?: \w+)? in `numbers\.(\S+)`")
WRONG = (-1, 0, 3, 39, 100_000)
opened = cache(lambda name: open_game(KitChoice(name)))


def paths(node, path=""):
    if isinstance(node, Fields | Items):
        for key, child in node.items() if isinstance(node, Fields) else enumerate(node[:1], 1):
            yield from paths(child, f"{path}.{key}".lstrip("."))
    elif node.isdecimal():
        yield path


def load(name, changes):
    """Returns the game with these numbers, and its errors."""
    (kit, game), report = opened(name), Report()
    numbers = kit.numbers
    for path, value in changes.items():
        numbers = overridden(numbers, Scalar(path, kit.span), Scalar(str(value), kit.span))
    return type(game).load(replace(kit, numbers=numbers), report), report.errors


@pytest.mark.parametrize("name", ["runami", "survivors"])
def test_every_hint_fixes_the_kit_and_gives_the_real_limit(name):
    for path in paths(opened(name)[0].numbers):
        followed = set()
        for wrong in WRONG:
            _, errors = load(name, {path: wrong})
            offers = [OFFER.findall(error.hint) for error in errors]
            if path.startswith("map.") and 1 <= wrong <= 6:
                continue  # any hex could be the wrong one, so the hint counts tokens
            assert all(offers), (path, wrong, errors)
            for side, value, second, changed in {offer for each in offers for offer in each}:
                if (side, value, changed) in followed and changed == path:
                    continue
                followed.add((side, value, changed))
                for each in filter(None, (value, second)):
                    assert load(name, {path: wrong, changed: each})[1] == [], (path, wrong, errors)
                if side:
                    beyond = int(value) + (1 if "most" in side else -1)
                    assert load(name, {path: wrong, changed: beyond})[1], (path, wrong, errors)
        assert followed, path


@pytest.mark.parametrize(
    ("name", "path", "wrong", "hint"),
    [
        ("survivors", "days", 0, "use at least 23 days in `numbers.days`"),
        ("survivors", "days", 20, "use at least 23 days in `numbers.days`"),
        ("survivors", "carry", 0, "use at least 5 cards in `numbers.carry`"),
        ("runami", "board.columns", 0, "use at least 4 columns in `numbers.board.columns`"),
        ("runami", "start_people", 70, "use 50 or 100 in `numbers.start_people`"),
    ],
)
def test_a_hint_starts_with_the_limit_and_the_game_plays_at_it(name, path, wrong, hint):
    _, [error] = load(name, {path: wrong})
    assert error.hint.startswith(hint)
    game, _ = load(name, {path: OFFER.findall(hint)[0][1]})
    trial(game, error.span, report := Report(), games=1)
    assert not report.errors


def test_two_wrong_numbers_give_two_errors_whose_hints_work_together():
    _, errors = load("survivors", {"days": 0, "calendar.extra_days": -1})
    offers = [OFFER.findall(error.hint)[0] for error in errors]
    assert len(offers) == 2
    assert load("survivors", {path: value for _, value, _, path in offers})[1] == []
