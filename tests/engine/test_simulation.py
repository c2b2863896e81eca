import json
import re
from collections import Counter

import pytest
from engine import toys

from kitpress.diagnostics import InputError, Report, Span
from kitpress.engine import Outcome, Tally
from kitpress.engine.audit import audited, trial
from kitpress.engine.runner import Record, RulesError, draw, game_seed, play, replay, seat
from kitpress.engine.simulation import Match, simulate
from kitpress.engine.summary import Played, readings_of

GAME = toys.Berries()
SPAN = Span("kit.yaml", 7)


def test_the_win_rate_is_the_true_one():
    # Two or three of the 3 ripe berries among 5 of 9: (3 × 20 + 15) / 126.
    assert simulate(GAME, 4000, 1, "skilled").win_rate == pytest.approx(75 / 126, abs=0.025)


def test_a_summary_is_json_and_leaves_chance_out_of_decisions():
    summary = json.loads(json.dumps(simulate(GAME, 50, 1, "random").as_json()))
    assert (summary["games"], summary["decisions"], summary["unfinished"]) == (50, 250, 0)
    assert summary["mean_turns"] == 5
    assert summary["endings"]["fed"] == round(50 * summary["win_rate"])
    assert sum(summary["endings"].values()) == 50


def test_a_shared_win_counts_half_and_an_unfinished_game_nothing():
    summary = Match("random").empty_summary(GAME)
    for record in (Record(0, [], 0, Outcome((0.5, 0.5), "draw", 8)), Record(0, [], 0, None)):
        summary.add(Played(record, Tally(), readings_of(GAME, record, Tally(), ["random"] * 2)), 1)
    assert (summary.win_rate, summary.mean_turns, summary.unfinished) == (0.25, 8, 1)


def test_an_endless_game_is_counted_as_unfinished():
    assert simulate(toys.Berries(toys.Endless), 3, 0, "random").unfinished == 3


def test_each_game_depends_on_the_seed_and_its_index_alone():
    match = Match("random", 9)
    backwards = match.empty_summary(GAME)
    for number in range(40, 0, -1):
        backwards.add(match.play(GAME, number), number)
    assert simulate(GAME, 40, 9, "random").samples == backwards.samples
    assert len({game_seed(seed, index) for seed in range(30) for index in range(30)}) == 900


def test_a_bots_dice_do_not_change_the_draws():
    one, other = (play(GAME, 5, seat(GAME, bot)).actions for bot in ("random", "skilled"))
    assert one[::2] == other[::2]
    assert one != other


def test_bots_are_dealt_round_the_table():
    records = [play(GAME, seed, seat(GAME, "skilled, random")) for seed in range(10)]
    assert {action for record in records for action in record.actions[1::4]} == {("keep",)}
    assert ("drop",) in {action for record in records for action in record.actions[3::4]}


def test_chance_follows_the_weights():
    drawn = Counter(draw(("abcd", [0, 3, 0, 1]), n / 100) for n in range(100))
    assert drawn == {"b": 75, "d": 25}


@pytest.mark.parametrize(
    ("bot", "words"),
    [("skiled", "did you mean 'skilled'"), ("random," * 2 + "random", "names 3 players")],
)
def test_a_wrong_choice_of_bots_is_explained(bot, words):
    with pytest.raises(InputError, match=words):
        simulate(GAME, 1, 0, bot)


def test_a_crash_during_simulation_names_its_game():
    with pytest.raises(InputError, match=f"rules-crash.*{game_seed(3, 0)}.*no berries"):
        simulate(toys.Berries(toys.Crashing), 1, 3, "random")


def test_replay_refuses_an_illegal_action():
    with pytest.raises(RulesError, match="do not allow 'eat'"):
        replay(GAME, [["draw", "berries.ripe"], ["eat"]])


def test_a_sound_game_passes_its_trial():
    trial(GAME, SPAN, report := Report())
    assert list(report) == []


@pytest.mark.parametrize(
    ("state", "code"),
    [
        (toys.Greedy, "broken-invariant"),
        (toys.Leaky, "broken-invariant"),
        (toys.Stuck, "dead-end"),
        (toys.Endless, "unfinished-game"),
        (toys.Strict, "illegal-move"),
        (toys.Crashing, "rules-crash"),
    ],
)
def test_a_trial_reports_a_fault_once_with_a_seed_that_repeats_it(state, code):
    trial(game := toys.Berries(state), SPAN, report := Report())
    [found] = report.errors
    assert (found.code, found.span) == (code, SPAN)
    bot, seed = re.search(r"between (\w+) bots \(game seed (\d+)\)", found.message).groups()
    with pytest.raises((RulesError, ZeroDivisionError)):
        audited(game, int(seed), bot)
