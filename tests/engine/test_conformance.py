import pytest
from engine import toys

from kitpress.engine.conformance import check_conformance


def test_a_sound_game_conforms():
    check_conformance(toys.Berries(), games=20)


@pytest.mark.parametrize(
    ("state", "fault"),
    [
        (toys.Endless, "unfinished-game"),
        (toys.Stuck, "dead-end: player 1 has no legal move"),
        (toys.EmptyBag, "dead-end: chance"),
        (toys.Leaky, "holds 5 of berries.sour, but the kit prints 6"),
        (toys.Greedy, "more berries are kept"),
        (toys.Strict, "illegal-move"),
        (toys.Entangled, "bad-copy"),
        (toys.Forgetful, "bad-copy"),
        (toys.OwnDice, "replay-differs"),
        (toys.Opaque, "not-plain-data"),
        (toys.Repetitive, "repeated-move"),
        (toys.Mute, "undescribed-move"),
        (toys.Unplaced, "bad-scene: .* must be a Standing"),
        (toys.Lopsided, "bad-outcome"),
    ],
)
def test_a_broken_game_fails(state, fault):
    with pytest.raises(AssertionError, match=f"{fault}.*game seed"):
        check_conformance(toys.Berries(state))


def test_a_game_that_cannot_be_pickled_fails():
    game = toys.Berries()
    game.helper = lambda: None
    with pytest.raises(AssertionError, match="not-plain-data"):
        check_conformance(game)
