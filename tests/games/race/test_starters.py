"""The two starters that are races."""

import pytest
from kitmaker import edit, kitpress, pdf_text

from kitpress import bundled, load_game
from kitpress.engine.conformance import check_conformance
from kitpress.engine.simulation import simulate


@pytest.mark.parametrize(("name", "minutes"), [("race", 20), ("board", 10)])
def test_a_starter_is_played_for_as_long_as_its_cover_says(name, minutes):
    game = load_game(bundled.starters()[name])
    check_conformance(game)
    assert simulate(game, 100).estimate("minutes").value == pytest.approx(minutes, rel=0.15)


def test_the_rulebook_gives_only_the_rules_in_use(tmp_path):
    folder = tmp_path / "ours"
    kitpress("new", folder, "--starter", "race")
    edit(folder / "kit.yaml", "# squares:", "squares: {30: {skip: 1}}")
    built = kitpress("build", folder, "--out", tmp_path, "--set", "numbers.finish=exact")
    assert (built.exit_code, built.stderr) == (0, "")
    rules = " ".join(" ".join(pdf_text(tmp_path / "ours/en/rulebook.pdf")).split())
    for said in ("ladder", "snake", "pause sign", "stay where you are", "Boiling kills"):
        assert said in rules
    for unsaid in ("card", "question", "go forward", "go back", "do not need the exact"):
        assert unsaid not in rules
