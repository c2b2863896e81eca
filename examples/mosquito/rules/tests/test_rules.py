from pathlib import Path

import pytest

import kitpress
from kitpress.engine import CHANCE, OVER
from kitpress.engine.conformance import check_conformance

KIT = Path(__file__).parents[2] / "kit"


def after(*moves, settings=None):
    village = kitpress.load_game(KIT, settings=settings or {}).start()
    for move in moves:
        action = tuple(move.split())
        chance = village.mover == CHANCE
        assert action in (village.chance_outcomes()[0] if chance else village.legal_actions())
        village.apply(action)
    return village


@pytest.mark.parametrize("players", [2, 4])
def test_conformance(players):
    check_conformance(kitpress.load_game(KIT, settings={"playtest.players": players}))


def test_only_a_yard_without_larvae_can_be_protected():
    assert ("protect", "drum") not in after().legal_actions()
    assert ("protect", "drum") in after("tip drum").legal_actions()


def test_a_shield_stops_one_card():
    village = after("tip drum", "protect drum", "end", "rain rain.drum-storm")
    assert (village.larvae["drum"], village.shields) == (0, [])


def test_larvae_that_do_not_fit_let_one_mosquito_out():
    assert after("end", "rain rain.pot-shower").mosquitoes == 0
    village = after("end", "rain rain.pot-shower", "rain rain.pot-storm")
    assert (village.larvae["pot"], village.mosquitoes, village.mover) == (3, 1, 1)


def test_a_swarm_loses_at_once():
    village = after("end", "rain rain.pot-storm", settings={"numbers.swarm": 1})
    assert (village.mover, village.outcome().wins) == (OVER, (0, 0, 0))


def test_numbers_cannot_ask_for_more_than_is_printed():
    with pytest.raises(kitpress.InputError, match="needs 24 larvae, but the kit has 18"):
        kitpress.load_game(KIT, settings={"numbers.puddles": 4})
