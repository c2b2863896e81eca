"""Blocked squares and buildings with their own squares: the rules, the bots and the checks."""

import pytest
from games.editing import check_edited
from games.runami.scene import FOLDER, Scene, game

from kitpress.engine.audit import audited
from kitpress.games.runami import Runami


def blocked(squares):
    return f"numbers.board={{blocked: [{squares}]}}"


def village(tmp_path, river="", **squares):
    edits = [(r"board:\n.*\n.*rows: 8", f"board: {{columns: 7, rows: 8, blocked: [{river}]}}")]
    edits += [(f"id: {id},", f"id: {id}, at: {at},") for id, at in squares.items()]
    return check_edited(Runami, FOLDER, tmp_path, *edits)


def test_nothing_enters_lies_on_or_points_at_a_blocked_square():
    scene = Scene(blocked("A1, C4, D4")).on("D3")
    scene.turn("dirt.tee", "actions.two", "actions.sign").do("spend actions.two")
    assert scene.targets("lay") == {"C3", "E3", "D2"}
    assert not scene.targets("point") & {"A1", "C4", "D4"}
    assert scene.can("point actions.sign east B4") == set()
    assert scene.can("point actions.sign north B4")


def test_a_blocked_square_stays_closed_when_a_sign_beside_it_is_removed():
    scene = Scene(blocked("D4")).put("actions.sign", "north", "E4")
    scene.table.pick_up(scene.board.spaces["E4"])
    assert scene.turn("actions.sign").targets("point") & {"D4", "E4"} == {"E4"}


def test_a_hop_cannot_land_in_the_water():
    scene = Scene(blocked("D4")).on("D2").put("asphalt.cross", "NESW", "D3")
    scene.turn("dirt.tee", "actions.two").do("spend actions.two")
    assert scene.targets("lay") == {"C2", "E2", "D1"}


def test_bots_measure_the_way_round():
    board = game(blocked("A4, B4, C4")).setup.board
    assert board.distance(board.spaces["A3"], board.spaces["A5"]) == 8


@pytest.mark.parametrize("bot", ["skilled", "random"])
def test_games_keep_to_the_village(tmp_path, bot):
    river = "A4, C4, D4, E4, G4"
    played, found = village(tmp_path, river, clinic="A7", school="B7")
    assert {one.code for one, _ in found} <= {"unfair-village"}
    for seed in range(3):
        record = audited(played, seed, bot)
        built = {action[1]: action[2] for action in record.actions if action[0] == "build"}
        assert (built["buildings.clinic"], built["buildings.school"]) == ("A7", "B7")
        assert not built["buildings.market"].endswith("4")
        assert not {action[-1] for action in record.actions} & set(river.split(", "))
        assert bot == "random" or record.outcome.ending == "safe zone"


@pytest.mark.parametrize(
    ("river", "bridges"),
    [
        ("A4, C4, D4, E4, F4", "B4, G4"),
        ("C4, D4", ""),
        ("D1, D2, D5, D6", "D3, D4"),
        ("B2, B3, B4, D2, D3, D4", ""),  # land between two rivers
    ],
)
def test_a_gap_in_a_river_is_a_bridge(tmp_path, river, bridges):
    ground = village(tmp_path, river, clinic="G7", market="A7", school="F2")[0].setup.village
    assert ground.named(ground.bridges) == bridges


@pytest.mark.parametrize(
    ("river", "squares", "code", "line", "words"),
    [
        ("H4", {}, "bad-square", "blocked", "no square 'H4'"),
        ("coast", {}, "bad-square", "blocked", "no square 'coast'"),
        ("C4, C4", {}, "bad-square", "blocked", "twice"),
        ("", {"school": "f7"}, "bad-square", "school", "no square 'f7'"),
        ("C4", {"school": "C4"}, "bad-square", "school", "blocked"),
        ("", {"clinic": "C4", "school": "C4"}, "bad-square", "school", "so is 'clinic'"),
        ("A4, B4, C4, D5, E5, F5, G5", {}, "no-way-across", "blocked", "past row 4"),
        ("A4, B5, A6", {"school": "A5"}, "unreachable-building", "school", "A5"),
        ("A8, B8, C8, C7, B6, A6", {"school": "A7"}, "unreachable-building", "school", "A7"),
        ("A4, B5, A6", {}, "unreachable-building", "blocked", "A5"),
        ("A4, B4, C4, E4, F4, G4", {}, "unfair-village", "blocked", "D3, D4, D5"),
        ("", {"school": "C1"}, "unfair-village", "school", "first player can soon reach"),
        ("", {"market": "C5", "school": "D5"}, "unfair-village", "market", "are joined"),
    ],
)
def test_a_mistake_is_told_at_its_line(tmp_path, river, squares, code, line, words):
    _, [(found, text)] = village(tmp_path, river, **squares)
    assert found.code == code
    assert line in text
    assert words in found.message
