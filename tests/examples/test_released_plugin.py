"""The example plug-in of the first release, unchanged. It declares no names and no default bot."""

import shutil
from pathlib import Path

import pytest
from kitmaker import kitpress as command

import kitpress
from kitpress.engine.conformance import check_conformance
from kitpress.engine.narrator import Narrator
from kitpress.engine.story import record_opening

RELEASED = Path(__file__).parents[1] / "frozen/plugins/mosquito.zip"


@pytest.fixture
def kit(tmp_path, install):
    shutil.unpack_archive(RELEASED, tmp_path)
    install(tmp_path / "rules")
    return tmp_path / "kit"


def test_it_conforms_and_its_kit_has_no_warning(kit):
    game = kitpress.load_game(kit)
    assert not game.seat_names
    check_conformance(game, 1)
    assert kitpress.check(kit) == []


def test_it_plays_the_same_games(kit):
    results = kitpress.simulate(kit, games=10)
    assert (results["bot"], results["decisions"], results["uses"]) == (
        "skilled",
        295,
        {"tokens.shield": 76},
    )
    assert "Everyone loses, after 4 turns. Ending: dengue." in command("replay", kit).stdout


def test_its_stories_read_the_same(kit):
    story = record_opening(kitpress.load_game(kit), 1, "random", 5)
    assert ("end",) in [move.action for move in story.moves]
    assert Narrator(story).prose([move for move in story.moves if move.mover >= 0]) == (
        "Pupil walks to the tyre, tips out the tyre and walks to the drum. Farmer protects the"
        " tyre and walks to the drum and to the tyre. Nurse walks to the gutter. Pupil walks "
        "to the rubbish and to the drum. Farmer walks to the drum."
    )
