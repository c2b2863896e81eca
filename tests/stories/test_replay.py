import json
from pathlib import Path

import pytest
from engine import toys
from kitmaker import edit, kitpress, pdf_text

from kitpress import bundled
from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.engine.narrator import Narrator
from kitpress.engine.saved import SavedGame, read_saved
from kitpress.engine.simulation import Match
from kitpress.engine.story import Move, Story
from kitpress.source import File


def test_a_game_of_format_1_still_opens_and_is_written_the_same(toy_kit, frozen):
    saved = read_saved(File("saved", frozen.read_bytes()))
    actions = (("draw", "berries.ripe"), ("keep",), ("draw", "berries.sour"), ("keep",))
    seats = ("you", "skilled")
    assert saved == SavedGame("tiny", None, ("numbers.days=25",), 7, seats, (*actions, actions[0]))
    assert saved.to_bytes() == frozen.read_bytes().replace(b"\r", b"")
    told = kitpress("replay", toy_kit(), frozen)
    assert told.exit_code == 0
    assert "5  draw berries.ripe\n\nThe game is not over" in told.stdout


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"format": 1', '"format": 3', "newer-format]: this game is saved in format 3"),
        ('"seed": 7', '"seed": "7"', "bad-saved-game]: this saved game is damaged: 'seed' must"),
        ('"seed": 7', '"seed": 7 7', "bad-saved-game]: this is not a saved game, or it is dam"),
        ('"kit": "tiny"', '"kit": "huge"', "wrong-kit]: this is a game of 'huge'"),
        ('"you", ', "", "wrong-kit]: this game has 1 players, but the kit is for 2"),
        ('["draw", "berries.sour"]', '["draw", null]', "bad-saved-game]: this saved game is dam"),
        ('"berries.sour"', '"berries.blue"', "illegal-move]: at move 3, the rules do not allow"),
    ],
)
@pytest.mark.parametrize("command", [["replay"], ["play", "--resume"]])
def test_a_bad_file_is_located_and_left_alone(toy_kit, frozen, command, old, new, error):
    line = edit(frozen, old, new)
    before = frozen.read_bytes()
    result = kitpress(command[0], toy_kit(), *command[1:], frozen)
    assert result.exit_code == 1
    assert f"format-1.json:{line}: error[{error}" in result.stderr
    assert frozen.read_bytes() == before


@pytest.mark.parametrize("kit", bundled.kits())
def test_a_simulated_game_is_told_saved_and_printed(kit):
    told = kitpress("replay", kit, "--seed", 5, "--game", 3, "--save", "g.json", "--story", "g.pdf")
    record = Match(seed=5).play(open_game(KitChoice(kit))[1], 3).record
    assert (told.exit_code, told.stderr) == (0, "")
    assert json.loads(Path("g.json").read_bytes())["actions"] == list(map(list, record.actions))
    assert told.stdout.startswith(kitpress("replay", kit, "g.json").stdout)
    pages = pdf_text("g.pdf")
    assert 2 <= len(pages) <= 12
    assert f"after {record.outcome.turns} turns" in pages[-1]


@pytest.mark.parametrize(
    ("state", "code", "move", "kept"),
    [
        ("Greedy", "broken-invariant", 1, 1),
        ("Leaky", "broken-invariant", 10, 10),
        ("Crashing", "rules-crash", 10, 10),
        ("Stuck", "dead-end", 6, 5),
    ],
)
def test_a_game_that_goes_wrong_is_kept_up_to_the_fault(toy_kit, state, code, move, kept):
    kit = toy_kit(state)
    told = kitpress("replay", kit, "--save", "g.json", "--story", "g.pdf")
    assert told.exit_code == 1
    assert f"error[{code}]: at move {move}," in told.stderr
    assert ("<-- the game went wrong here" in told.stdout) == (move == kept)
    assert len(json.loads(Path("g.json").read_bytes())["actions"]) == kept
    assert f"The game went wrong at move {move}" in pdf_text("g.pdf")[0]
    assert f"error[{code}]: at move {move}," in kitpress("replay", kit, "g.json").stderr


def test_stepping_stops_when_the_reader_does(toy_kit):
    told = kitpress("replay", toy_kit(), "--step")
    assert told.exit_code == 0
    assert "Set-up" in told.stdout
    assert "Turn 1" not in told.stdout


def test_one_players_moves_are_joined_into_prose():
    sentences = [
        "The cook draws a fish.",
        "The cook draws a net.",
        "The cook goes north, then east.",
        "The cook drops 1 wood.",
        "The cook drops 1 wood.",
        "The cook end now.",
        "It rains.",
    ]
    moves = [Move(tuple(text.split()[2:3]), 0, 1, text) for text in sentences[:-1]]
    moves.append(Move(("rain",), -1, 1, sentences[-1]))
    assert Narrator(Story(toys.Berries(), moves)).prose(moves) == (
        "The cook draws a fish and a net. The cook goes north, then east."
        " The cook drops 1 wood (twice). It rains."
    )


def test_declared_names_and_turn_ends_replace_the_guesses(monkeypatch):
    monkeypatch.setattr(toys.Berries, "seat_names", ["Red", "Blue"])
    monkeypatch.setattr(toys.Berries, "turn_ends", [("rest",)])
    said = [("take", "Red takes a net."), ("end", "Red stops work."), ("rest", "Red takes a rest.")]
    moves = [Move((verb,), 0, 1, sentence) for verb, sentence in said]
    narrator = Narrator(Story(toys.Berries(), moves))
    assert narrator.names == {0: "Red", 1: "Blue"}
    assert narrator.prose(moves) == "Red takes a net and stops work."


@pytest.mark.parametrize(
    ("game", "place"), [(["runami"], "[200]"), (["survivors", "--variant", "light"], "CAMP")]
)
def test_the_board_is_shown_once_before_the_first_turn(game, place):
    set_up, _, turns = kitpress("replay", *game).stdout.partition("\nTurn 1\n")
    assert place in set_up
    assert place not in turns
