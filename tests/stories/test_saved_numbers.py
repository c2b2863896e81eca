"""A saved game does not depend on the numbers that its kit has today."""

import json
import zipfile
from pathlib import Path

import pytest
from kitmaker import edit, kitpress

from kitpress import bundled

# The first release saved these: a whole game and a begun one for each of its variants.
RELEASED = zipfile.Path(Path(__file__).with_name("format-1-games.zip"))
NAMES = sorted(RELEASED.root.namelist())


def done(*words):
    result = kitpress(*words)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("name", NAMES)
def test_a_game_of_the_first_release_opens_with_the_bundled_kit(name, tmp_path):
    from kitpress.building.request import KitChoice
    from kitpress.playtest import stories

    (file := tmp_path / name).write_bytes((RELEASED / name).read_bytes())
    then = json.loads(file.read_bytes())
    if name.endswith(".play.json"):
        stories.resume(KitChoice(then["kit"]), file, None, None).save()
    else:
        assert "Ending:" in done("replay", then["kit"], file, "--save", file)
    now = json.loads(file.read_bytes())
    assert (now["format"], now["actions"]) == (2, then["actions"])


@pytest.fixture
def saved(tmp_path):
    """A game of the first release's numbers, and what its replay said."""
    record = bundled.first_release(bundled.kits()["survivors"])
    file = tmp_path / "game.json"
    return file, done("replay", record, "--variant", "easy", "--bot", "random", "--save", file)


def test_a_new_saved_game_brings_its_own_numbers(saved):
    file, said = saved
    assert said.startswith(done("replay", "survivors", file))
    edit(file, '"wood": "8"', '"wood": "1"')
    done("replay", "survivors", file, "--save", file)
    assert '"wood": "1"' in file.read_text("utf-8")


def test_a_setting_changes_the_saved_numbers(saved):
    file, _ = saved
    done("replay", "survivors", file, "--set", "numbers.days=29", "--save", file)
    assert json.loads(file.read_bytes())["played_with"]["numbers"]["days"] == "29"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"days": "30"', '"days": "many"', "bad-value"),
        ('"rules": "survivors"', '"rules": "chess"', "unknown-rules"),
        ('"playtest": {', '"playtst": {', "unknown-key"),
    ],
)
def test_a_mistake_in_the_saved_numbers_points_at_its_line(saved, old, new, code):
    file, _ = saved
    line = edit(file, old, new)
    result = kitpress("replay", "survivors", file)
    assert result.exit_code == 1
    assert f"game.json:{line}:" in result.stderr
    assert f"error[{code}]" in result.stderr
