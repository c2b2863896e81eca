import json
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from kitpress import bundled
from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.cli import main
from kitpress.cli.host import Menu, as_typed
from kitpress.diagnostics import InputError
from kitpress.engine import CHANCE, OVER
from kitpress.engine.session import Session
from kitpress.engine.story import record_saved
from kitpress.playtest.read_aloud import KitText


def play(*arguments, typed=""):
    lines = "".join(f"{line}\n" for line in typed.split())
    return CliRunner().invoke(main, ["play", *map(str, arguments)], lines, catch_exceptions=False)


def actions_in(file):
    return json.loads(Path(file).read_bytes())["actions"]


def seated(kit, seed=1):
    game = open_game(KitChoice(kit))[1]
    return Session(game, seed, ["you", *["skilled"] * (game.players - 1)])


def play_on(session, choose, moves=100_000):
    while session.state.mover != OVER and len(session.actions) < moves:
        if not session.waits:
            session.make(session.next_action())
        else:
            session.make(session.quiz.right if session.quiz else choose(session))
    return session.actions


@pytest.mark.parametrize("kit", bundled.kits())
def test_a_game_goes_on_as_it_would_have_after_resuming_or_undoing(kit):
    whole = play_on(seated(kit), Session.hint)
    resumed = seated(kit)
    resumed.restore(whole[: len(whole) // 2])
    assert all(resumed.undo() for _ in range(3))
    assert len(resumed.actions) < len(whole) // 2 - 2
    assert play_on(resumed, Session.hint) == whole
    assert record_saved(resumed.game, whole).outcome == resumed.state.outcome()


@pytest.mark.parametrize(("kit", "verb"), [("survivors", "roll"), ("runami", "ask")])
def test_other_choices_do_not_change_the_luck(kit, verb):
    first = play_on(seated(kit), lambda session: session.state.legal_actions()[0])
    other = play_on(seated(kit), Session.hint)
    luck = [[action for action in game if action[0] == verb][:8] for game in (first, other)]
    assert first != other
    assert luck[0] == luck[1]
    assert len(set(luck[0])) > 2


@pytest.mark.parametrize("kit", bundled.kits())
def test_every_move_can_be_typed_and_no_menu_is_long(kit, capsys):
    session, rng = seated(kit), Random(1)

    def choose(session):
        state = session.state
        actions = state.legal_actions()
        wanted = rng.choice(actions)
        Menu(actions, state.describe).show()
        assert len(capsys.readouterr().out.splitlines()) <= 20
        assert wanted in Menu(actions, state.describe).pick(as_typed(wanted))
        while len(actions) > 1:  # and by following the menus
            menu = Menu(actions, state.describe)
            keys = [*map(str, range(1, 15)), *as_typed(wanted).split()]
            narrower = (found for found in map(menu.pick, keys) if len(found) < len(actions))
            actions = next(found for found in narrower if wanted in found)
        return actions[0]

    assert len(play_on(session, choose, 300)) > 30  # a race can be short


def test_an_amount_is_not_taken_for_the_number_of_a_line():
    assert Menu([("take", 2), ("take", 3), ("take", 4)], str).pick("2") == [("take", 2)]


def test_the_printed_question_is_asked_and_marked():
    kit, _ = open_game(KitChoice("runami"))
    session = seated("runami", 4)
    while not session.quiz:
        assert session.state.mover == CHANCE
        session.make(session.next_action())
    quiz = session.quiz
    row = next(row for row in kit.components["questions"].rows if quiz.card.endswith(f".{row.id}"))
    for number in range(1, len(row.fields["options"]) + 1):
        shown = play("runami", "--seed", 4, "--save", f"{number}.json", typed="ABCDEF"[number - 1])
        asked, _, told = " ".join(shown.stdout.split()).partition("Your answer>")
        assert all(text in asked for text in [row.fields["text"], *row.fields["options"]])
        assert row.fields["explanation"] in told
        assert row.fields["explanation"] not in asked
        given = quiz.right if str(number) in row.fields["answers"] else quiz.wrong
        assert actions_in(f"{number}.json")[len(session.actions)] == list(given)


def test_leaving_saves_the_game_under_a_new_name(toy_kit):
    kit = toy_kit()
    assert "--resume tiny-game-1.json" in play(kit, "--seed", 1, typed="drop quit").stdout
    assert "--resume tiny-game-2.json" in play(kit, "--seed", 1, typed="keep").stdout  # input ends
    assert [actions_in(f"tiny-game-{n}.json")[1] for n in (1, 2)] == [["drop"], ["keep"]]

    ended = play(kit, "--resume", "tiny-game-1.json", typed="undo undo pluck hint 1 1 1")
    play(kit, "--seed", 1, "--save", "straight.json", typed="keep keep keep")
    for words in ("Taken back: drop", "nothing to take", "'pluck' is not", "Hint: keep", "Ending"):
        assert words in ended.stdout
    assert actions_in("tiny-game-1.json") == actions_in("straight.json")


def test_a_new_game_never_writes_over_an_old_one(toy_kit, frozen):
    before = frozen.read_bytes()
    assert "error[file-exists]" in play(toy_kit(), "--save", frozen).stderr
    assert frozen.read_bytes() == before


def test_a_crash_in_the_rules_does_not_lose_the_game(toy_kit):
    result = play(toy_kit("Crashing"), typed="1 1 1")
    assert result.exit_code == 1
    assert "error[rules-crash]" in result.stderr
    assert len(actions_in("tiny-game-1.json")) == 10


def test_questions_that_are_plain_rows_cannot_be_asked():
    kit, _ = open_game(KitChoice("runami"))
    with pytest.raises(InputError, match="has `rows` and no `quiz`"):
        KitText(kit).card("buildings.clinic")
