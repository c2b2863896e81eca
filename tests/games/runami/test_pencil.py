"""The lesson and class editions, with the numbers and boards that are printed."""

import shutil

import pytest

import kitpress
from kitpress import bundled
from kitpress.diagnostics import InputError
from kitpress.engine import CHANCE, OVER
from kitpress.engine.conformance import check_conformance
from kitpress.engine.runner import play, replay, seat
from kitpress.games.runami.pencil.fairness import total_chances
from kitpress.games.runami.pencil.state import RIGHT, WRONG


@pytest.fixture(scope="module")
def lesson():
    return kitpress.load_game("runami", variant="lesson", settings={"playtest.players": 2})


@pytest.fixture(scope="module")
def whole_class():
    return kitpress.load_game("runami", variant="class")


def answer(state, *answers):
    """Answers some questions, and returns their names."""
    heard = []
    for given in answers:
        if not state.quiz():
            state.apply(state.chance_outcomes()[0][0])
        heard.append(state.quiz().card)
        state.apply(given)
    return heard


def turn(state, given, roll, squares):
    answer(state, given)
    state.apply(("roll", roll))
    for square in squares.split(","):
        assert ("draw", square) in state.legal_actions()
        state.apply(("draw", square))


def test_conformance(lesson, whole_class):
    check_conformance(lesson, games=1)
    check_conformance(whole_class, games=1)


def test_the_rulebooks_example(lesson):
    state = lesson.start()
    turn(state, RIGHT, 3, "B2,A2,A3,A4,B4,C4")
    assert (state.people, state.player, state.mover) == ([4, 0], 1, CHANCE)
    assert state.scene().routes == (("B1", "B2", "A2", "A3", "A4", "B4", "C4"),)
    assert "1" in state.sketch().splitlines()[-6][2:]


def test_a_route_never_goes_down_or_back_or_into_a_hazard(lesson):
    state = lesson.start()
    turn(state, WRONG, 6, "B2")
    assert state.legal_actions() == [("draw", "B3"), ("draw", "A2")]
    state.apply(("draw", "A2"))
    assert state.legal_actions() == [("draw", "A3")]


def test_only_a_safe_player_wins_and_right_answers_still_count(lesson):
    state = lesson.start()
    turn(state, RIGHT, 6, "A1,A2,A3,A4,A5,A6,A7,A8,A9")
    turn(state, RIGHT, 5, "D2,E2,F2,G2,H2,H3,G3,G4")
    turn(state, WRONG, 6, "A10,A11,safe zone")
    turn(state, RIGHT, 6, "G5,F5,E5,E6,F6,G6,G7,G8,G9")
    for given, square in zip((RIGHT, WRONG, WRONG, WRONG), ("H9", "I9", "I10", "I11"), strict=True):
        answer(state, given)
        turn(state, WRONG, 1, square)
    assert (state.mover, state.people) == (OVER, [7, 20])
    assert state.outcome() == ((1, 0), "some safe", 12)


def test_a_class_shares_its_questions_and_a_group_does_not(lesson, whole_class):
    for game, answers, shared in ((lesson, [WRONG], False), (whole_class, [WRONG] * 2, True)):
        state = game.start()
        first = answer(state, *answers)
        state.apply(("roll", 1))
        state.apply(state.legal_actions()[0])
        assert (answer(state, *answers) == first) == shared


def test_the_worked_out_totals_are_those_of_played_games(whole_class):
    setup = whole_class.setup
    chances = total_chances(setup.plan, setup.numbers, "C1")
    games = (play(whole_class, seed, seat(whole_class, "skilled")) for seed in range(300))
    ends = [replay(whole_class, record.actions) for record in games]
    played = sum(end.is_safe(0) and end.people[0] >= 26 for end in ends) / len(ends)
    worked_out = sum(chance for total, chance in chances.items() if total >= 26)
    assert sum(chances.values()) == pytest.approx(1)
    assert 0.2 < worked_out < 0.8
    assert played == pytest.approx(worked_out, abs=0.08)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("{A3: housing-a, E3", "{A1: school, A3: housing-a, E3", "unfair-board"),
        ("{G2: broken-road", "{I2: broken-road", "dead-end"),
        ("{G2: broken-road", "{G12: broken-road", "bad-square"),
        ("{G2: broken-road", "{E3: broken-road", "bad-square"),
        ("{A3: housing-a", "{A3: castle", "unknown-building"),
        ("D1: triangle", "D1: circle", "bad-starts"),
        ("rounds: 6", "rounds: 1", "too-few-rounds"),
        ("rounds: 6", "rounds: 7", "too-few-questions"),
        ("players: 4", "players: 5", "too-many-players"),
        ("board: one", "board: five", "unknown-board"),
    ],
)
def test_a_mistake_on_any_board_is_refused(tmp_path, old, new, code):
    shutil.copytree(
        bundled.kits()["runami"], tmp_path / "kit", ignore=shutil.ignore_patterns("locales")
    )
    file = tmp_path / "kit/lesson/edition.yaml"
    text = file.read_text("utf-8")
    two_boards = text[: text.index("      - id: three")] + text[text.index("\n  questions:\n") :]
    file.write_text(two_boards.replace(old, new, 1), "utf-8")
    with pytest.raises(InputError) as raised:
        kitpress.load_game(tmp_path / "kit", variant="lesson")
    found = [found for found in raised.value.diagnostics if found.code == code]
    assert found
    assert found[0].span.file.endswith("edition.yaml")
    if code == "too-few-rounds":
        assert 1 < found[0].remedies[0].at_least <= 6
