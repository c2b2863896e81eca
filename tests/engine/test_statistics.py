import random

import pytest

from kitpress.engine.statistics import Sample


def sample_of(readings):
    sample = Sample()
    for reading in readings:
        sample.add(*reading)
    return sample


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 100, 0, 0.0370), (9, 10, 0.5958, 0.9821)],
)
def test_a_win_rate_has_wilsons_interval(wins, games, low, high):
    sample = sample_of([(n < wins,) for n in range(games)])
    assert sample.estimate(is_share=True) == pytest.approx((wins / games, low, high), abs=1e-4)


def test_a_mean_has_the_usual_interval():
    sample = sample_of([(n,) for n in (2, 4, 4, 4, 5, 5, 7, 9)])
    assert sample.estimate(is_share=False) == pytest.approx((5, 3.518, 6.482), abs=1e-3)


def test_intervals_cover_the_truth_when_a_games_turns_go_together():
    rng = random.Random(1)

    def game():
        rate, turns = rng.choice((0.05, 0.35)), rng.randint(10, 30)
        return sum(rng.random() < rate for _ in range(turns)), turns

    estimates = [sample_of(game() for _ in range(80)).estimate(True) for _ in range(300)]
    assert 0.91 < sum(one.low < 0.2 < one.high for one in estimates) / 300 < 0.98
