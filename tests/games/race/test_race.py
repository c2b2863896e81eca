"""The race plug-in, from a kit's files to its results."""

import json
import re
from itertools import combinations, product

import pytest
from click.testing import CliRunner
from kitmaker import kitpress

from kitpress.building.plugins import load_game, open_game
from kitpress.building.request import KitChoice, open_kit
from kitpress.cli import main
from kitpress.diagnostics import Report
from kitpress.engine.conformance import check_conformance
from kitpress.engine.runner import replay
from kitpress.engine.simulation import simulate
from kitpress.games.race.odds import odds_of

LINKS = {3: 11, 8: 17, 14: 2, 19: 6}
EVENTS = """
  events:
    template: cards/event
    rows: [{id: on, title: On, move: 3}, {id: back, move: -2}, {id: wait, skip: 1}]
"""
QUIZ = "\n  questions: {template: cards/quiz, quiz: {bank: bank.yaml}}\n"
BANK = "questions:\n- {id: one, text: Wash with what, options: [Soap, Mud], answer: Soap}\n"


def kit(folder, numbers="", board="", more="", count=20):
    size = f"count: {count}, columns: {max(5, count // 10)}, " if count else ""
    (folder / "bank.yaml").write_text(BANK)
    (folder / "kit.yaml").write_text(
        f"format: 1\nid: race\nlanguage: en\nrules: race\nnumbers: {{{numbers}}}\ncomponents:\n"
        "  board:\n    template: boards/track\n"
        f"    rows:\n      - {{id: board, {size}{board}}}\n" + more
    )
    return folder


def squares(links):
    return f"squares: {{{', '.join(f'{a}: {{to: {b}, title: Hi}}' for a, b in links.items())}}}"


def habits(count, topics="a"):
    kinds = ("good", "bad")
    listed = (
        f"{{kind: {kinds[n % 2]}, title: Habit {n}, topic: {topics[n // 2 % len(topics)]}}}"
        for n in range(count)
    )
    return f"habits: [{', '.join(listed)}]"


def game_of(folder, **choice):
    return open_game(KitChoice(folder, **choice))[1]


def found_in(folder, **choice):
    report = Report()
    with report.gathering():
        load_game(open_kit(KitChoice(folder, **choice), report), report)
    return {one.code: one.message for one in report}


def solve(equations):
    """Gauss-Jordan elimination. Each row ends with its right-hand sides."""
    for at, row in enumerate(equations):
        row[:] = [value / row[at] for value in row]
        for other in equations:
            if other is not row and (factor := other[at]):
                other[:] = [a - factor * b for a, b in zip(other, row, strict=True)]
    return equations


def markov(finish, last, links):
    """Solves the chain of two players' positions: turns, the first's wins, landings on square 3.

    A state is the square of the player to move, and the other's. It shares no code with the game.
    """
    resting = [at for at in range(last) if at not in links]
    states = list(product(resting, resting))
    index = {state: n for n, state in enumerate(states)}
    # The mover wins if the other, who moves next, does not. So that system has opposite signs.
    counts = [[float(a == b) for b in states] + [1.0, 0.0] for a in states]
    wins = [[float(a == b) for b in states] + [1.0] for a in states]
    for (mine, other), roll in product(states, range(1, 7)):
        to, n = mine + roll, index[mine, other]
        if to > last:
            to = {"exact": mine, "reach": last, "bounce": last - (to - last)}[finish]
        counts[n][-1] += (to == 3) / 6
        if (to := links.get(to, to)) != last:
            counts[n][index[other, to]] -= 1 / 6
            wins[n][index[other, to]] += 1 / 6
    turns, landings = solve(counts)[0][-2:]
    return turns, solve(wins)[0][-1], landings


@pytest.mark.parametrize("finish", ["exact", "bounce", "reach"])
def test_simulated_and_calculated_figures_match_the_markov_solution(tmp_path, finish):
    links = {3: 9, 7: 2, 11: 5}
    turns, first_wins, landings = markov(finish, 12, links)
    game = game_of(kit(tmp_path, f"players: 2, finish: {finish}", squares(links), count=12))
    odds = odds_of(game.course)
    assert (odds.turns, odds.landings[3]) == pytest.approx((turns, landings), rel=1e-4)
    summary = simulate(game, 1500)
    exact = {"turns": turns, "win_rate": first_wins, "read.3": landings}
    for name, value in {**exact, "first_advantage": 100 * (first_wins - 0.5)}.items():
        _, low, high = summary.estimate(name, z=3.5)
        assert low < value < high, name


def test_cards_and_missed_turns_take_as_long_as_was_calculated(tmp_path):
    board = "squares: {4: {skip: 2}, 5: {draw: events}, 8: {move: 4}, 12: {draw: questions}}"
    game = game_of(kit(tmp_path, "players: 3, right: 2, wrong: -1", board, EVENTS + QUIZ))
    check_conformance(game)
    _, low, high = simulate(game, 800).estimate("minutes", z=3.5)
    assert low < odds_of(game.course).minutes < high


@pytest.mark.parametrize("players", [1, 6])
def test_one_to_six_can_play(tmp_path, players):
    check_conformance(game_of(kit(tmp_path, f"players: {players}", squares(LINKS))))


def rolled(game, *steps):
    actions = [[("roll",), ("die", s)] if isinstance(s, int) else [s] for s in steps]
    return replay(game, [action for pair in actions for action in pair])


@pytest.mark.parametrize(("finish", "end"), [("exact", 18), ("bounce", 17), ("reach", 20)])
def test_too_high_a_roll(tmp_path, finish, end):
    assert rolled(game_of(kit(tmp_path, f"players: 1, finish: {finish}")), 6, 6, 6, 5).at == [end]


def test_squares_follow_each_other_but_only_one_card_is_taken(tmp_path):
    board = "squares: {2: {draw: events}, 5: {to: 9}, 9: {move: 1}, 10: {draw: events}}"
    game = game_of(kit(tmp_path, "players: 2", board, EVENTS))
    state = rolled(game, 2, ("draw", "events.on"), ("follow",), ("follow",))
    assert (state.at, state.mover) == ([10, 0], 1)
    state = rolled(game, 2, ("draw", "events.wait"), 1, 2)
    assert (state.at, state.mover, state.turns) == ([2, 3], 0, 4)


WALL = dict.fromkeys(range(10, 16), 2)


@pytest.mark.parametrize(
    ("numbers", "board", "code", "words"),
    [
        ("", "squares: {4: {to: 9}, 9: {move: -5}}", "endless-loop", "4 to 9 to 4"),
        ("", squares({4: 4}), "endless-loop", "4 to 4"),
        ("", squares(WALL), "cannot-end", "no figure can reach square 20"),
        ("", squares({1: 17, **WALL, 2: 3}), "cannot-end", "from squares 3 to 9"),
        ("die: 2", squares({4: 9, 5: 9}), "unreachable-square", "squares 6 to 8"),
        (
            "players: 1",
            squares({**dict.fromkeys(range(1, 6), 15), 7: 9}),
            "rare-message",
            "square 7",
        ),
        ("", squares({4: 21}), "off-board", "square 21"),
        ("", squares({21: 4}), "off-board", "no square '21'"),
        ("", squares({20: 4}), "bad-value", "is the finish"),
        ("", "squares: {4: {to: 9, skip: 1}}", "bad-value", "both"),
        ("", "squares: {4: {draw: cards}}", "unknown-piece", "'cards'"),
        ("players: 7", "", "bad-value", "players"),
        ("minutes: 9", "", "unused-number", "no `habits`"),
        ("", habits(2), "missing-key", "no length"),
        ("minutes: 200", habits(2), "minutes-out-of-reach", "longest game"),
        ("minutes: 1", habits(2), "minutes-out-of-reach", "shortest game"),
        ("minutes: 9", habits(10), "board-too-small", "10 snakes and ladders"),
        ("minutes: 9", "habits: [{kind: nice, title: Hi}]", "bad-value", "'nice'"),
    ],
)
def test_check_finds(tmp_path, numbers, board, code, words):
    assert words in found_in(kit(tmp_path, numbers, board))[code]


def cells_under(link, columns):
    """Returns fine points along a link, rounded, so that two links that meet share one."""
    rows = [divmod(square - 1, columns) for square in link]
    (x, y), (far_x, far_y) = [(columns - 1 - n if row % 2 else n, row) for row, n in rows]
    along = [step / 200 for step in range(201)]
    return {(round(4 * (x + t * (far_x - x))), round(4 * (y + t * (far_y - y)))) for t in along}


@pytest.mark.parametrize(
    ("count", "number", "minutes"), [(30, 6, 8), (100, 16, 25), (None, 10, 20)]
)
def test_habits_are_placed_for_the_minutes_and_never_meet(tmp_path, count, number, minutes):
    folder = kit(tmp_path, f"minutes: {minutes}", habits(number), count=count)
    course = (game := game_of(folder)).course
    assert simulate(game, 200).estimate("minutes").value == pytest.approx(minutes, rel=0.15)
    links = [(at, square.to) for at, square in course.squares.items()]
    assert len(links) == number
    for at, square in course.squares.items():
        assert (square.to > at) == (int(square.title.split()[1]) % 2 == 0)
    for one, other in combinations(links, 2):
        assert not cells_under(one, course.columns) & cells_under(other, course.columns)


def test_the_seed_decides_the_board(tmp_path):
    folder = kit(tmp_path, "minutes: 10, seed: 1", habits(4), count=30)
    other = game_of(folder, settings=("numbers.seed=2",))
    assert game_of(folder).course.squares == game_of(folder).course.squares != other.course.squares


def test_topics_pick_the_habits_and_the_rest_are_spares(tmp_path):
    folder = kit(tmp_path, "minutes: 10, habits: 4", habits(8, "ab"), count=30)

    def titles(row):
        return {square["title"][-1] for square in row.fields["squares"].values()}

    board = open_game(KitChoice(folder))[0].components["board"]
    assert [titles(row) for row in (*board.rows, *board.spares)] == [set("0123"), set("4567")]
    board = open_game(KitChoice(folder, topics=("b",)))[0].components["board"]
    assert titles(board.rows[0]) == set("2367")
    assert "no-topics" in found_in(kit(tmp_path), topics=("b",))


def test_simulate_gives_the_spread_and_each_message(tmp_path):
    folder = kit(tmp_path, "finish: exact", squares(LINKS))
    shown = kitpress("simulate", folder, "--games", "50", "--jobs", "1").output
    assert re.search(r"8 games in 10 take \d+ to \d+ turns", shown)
    assert "Times read: Hi (square 19)" in shown
    result = json.loads(
        kitpress("simulate", folder, "--games", "50", "--jobs", "1", "--json").stdout
    )
    lengths = sorted(int(turns) for turns, games in result["lengths"].items() for _ in range(games))
    assert list(result["spread"].values()) == lengths[4:45:20]


def play(keys, *arguments):
    return CliRunner().invoke(main, ["play", *map(str, arguments)], input=keys)


def test_a_person_rolls_and_a_saved_game_keeps_its_board(tmp_path):
    folder, saved = kit(tmp_path, "minutes: 10", habits(4), count=30), tmp_path / "game.json"
    first = play("\n\nquit\n", folder, "--seed", "1", "--save", saved)
    assert first.output.count("Player 1 rolls") == 2
    whole = play("\n" * 200, folder, "--seed", "1").output
    kit(tmp_path, "minutes: 10, seed: 5", habits(4), count=30)
    resumed = play("\n" * 200, folder, "--resume", saved)
    assert resumed.exit_code == 0
    assert resumed.output.splitlines()[-13:-1] == whole.splitlines()[-12:]


@pytest.mark.parametrize("asked", [1, 200])
def test_a_length_out_of_reach_names_one_that_works(tmp_path, asked):
    with (report := Report()).gathering():
        open_kit(KitChoice(kit(tmp_path, f"minutes: {asked}", habits(4), count=0)), report)
    (limit,) = (found.remedies[0] for found in report if found.code == "minutes-out-of-reach")
    nearest = limit.at_least if asked == 1 else limit.at_most
    assert "minutes-out-of-reach" not in found_in(
        kit(tmp_path, f"minutes: {nearest}", habits(4), count=0)
    )
