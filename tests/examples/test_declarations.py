"""The example plug-in, changed to have another default bot, and to spell pieces the other way."""

import json
import re
import shutil
from pathlib import Path

import pytest
from kitmaker import edit, pdf_text
from kitmaker import kitpress as command

import kitpress
from kitpress.building.request import KitChoice
from kitpress.engine.conformance import check_conformance
from kitpress.kit import PieceName
from kitpress.playtest.targets import trials_for
from kitpress.studio.playtest.changes import Proposal
from kitpress.studio.playtest.run import Run

EXAMPLE = Path(__file__).parents[2] / "examples/mosquito"


@pytest.fixture
def kit(tmp_path, install):
    folder = shutil.copytree(EXAMPLE, tmp_path / "mosquito")
    game, village = (folder / f"rules/mosquito_rules/{name}.py" for name in ("game", "village"))
    edit(game, '{"skilled": skilled}', '{"skilled": skilled, "careful": skilled}')
    edit(game, 'default_bot = "skilled"', 'default_bot = "careful"')
    # Each spelling meets the other: in `supply` and `census`, and in `stock` and `needs`.
    edit(game, "{name: self.printed[name] for", '{name.replace(".", "/"): self.printed[name] for')
    edit(game, "usable = (SHIELD,)", 'usable = ("tokens/shield",); stock = {"tokens/larva": 2}')
    edit(game, "self.measures[", 'self.needs["tokens.larva"] = 3; self.measures[')
    edit(village, '"figures.{who}"', '"figures/{who}"')
    install(folder / "rules")
    return folder / "kit"


@pytest.mark.parametrize("name", ["dirt.bend-1", "dirt/bend-1"])
def test_both_spellings_are_one_name(name):
    assert PieceName.read(name) == ("dirt", "bend-1")
    assert str(PieceName.read(name)) == "dirt.bend-1"


def test_the_default_bot_plays_wherever_none_is_named(kit):
    assert kitpress.simulate(kit, games=1)["bot"] == "careful"
    assert kitpress.simulate(kit, games=1, bot="skilled")["bot"] == "skilled"
    assert json.loads(command("simulate", kit, "--games", 1, "--json").stdout)["bot"] == "careful"
    assert "Player 1: careful." in command("replay", kit).stdout
    run = Run(Proposal(KitChoice(kit), {}), 20)
    assert run.match.bot == "careful"
    trials = trials_for(KitChoice(kit), run.versions[0][0].targets, 0)
    assert {trial.match.bot for trial in trials} == {"careful", "random"}


def test_rules_may_use_either_spelling(kit):
    check_conformance(kitpress.load_game(kit), 1)
    results = kitpress.simulate(kit, games=2)
    assert results["supply"] == {"tokens.larva": {"printed": 2, "needed_99": 3, "peak": 3}}
    assert results["measures"]["used.tokens.shield"]["value"] == 1
    assert results["measures"]["short.tokens.larva"]["value"] == 1


def test_users_may_type_either_spelling(kit, tmp_path):
    rulebook = kit / "rulebook.md"
    text, changes = re.subn(r"(piece: ?\w+)/", r"\1.", rulebook.read_text("utf-8"))
    rulebook.write_text(text, "utf-8")
    assert changes > 10
    edit(kit / "kit.yaml", "targets:", "targets:\n  a: {measure: used.tokens/*, min: 1%}")
    only = ("--only", "tokens.shield=2", "--only", "tokens/larva")
    assert command("build", kit, "--out", tmp_path / "out", *only).exit_code == 0
    assert pdf_text(tmp_path / "out/mosquito/en/reprint.pdf")
