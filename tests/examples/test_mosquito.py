import ast
import runpy
import shutil
from pathlib import Path

import pytest
from kitmaker import edit, places
from kitmaker import kitpress as command

import kitpress
from kitpress import engine
from kitpress.layout.scenes import ScenePainter

EXAMPLE = Path(__file__).parents[2] / "examples/mosquito"
OWN_TESTS = runpy.run_path(str(EXAMPLE / "rules/tests/test_rules.py"))
# The plug-in's own tests, conformance among them, run as part of this file.
globals().update({name: test for name, test in OWN_TESTS.items() if name.startswith("test_")})


@pytest.fixture(autouse=True)
def _installed(install):
    install(EXAMPLE / "rules")


@pytest.fixture
def kit(tmp_path):
    return shutil.copytree(EXAMPLE / "kit", tmp_path / "kit")


def test_it_builds_with_no_warning(tmp_path):
    made = kitpress.build(EXAMPLE / "kit", tmp_path)
    assert (list(made.diagnostics), made.manifest["part_sheets"]) == ([], 4)


def test_its_rules_import_only_public_names():
    imported = {
        f"{node.module}.{name.name}"
        for file in EXAMPLE.glob("rules/mosquito_rules/*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("kitpress")
        for name in node.names
    }
    assert imported
    assert imported <= {f"kitpress.engine.{name}" for name in engine.__all__}


def test_tune_passes_over_a_value_that_cannot_be_printed(kit):
    """The board has room for five mosquitoes, and only more would make games last so long."""
    edit(kit / "kit.yaml", "mosquito, copies: 5", "mosquito, copies: 9")
    edit(
        kit / "kit.yaml", "targets:\n", "targets:\n  long: {measure: turns, bot: random, min: 6}\n"
    )
    tuned = command("tune", kit, "numbers.swarm=5,9", "--target", "long", "--games", 20)
    assert (tuned.exit_code, "-> 9" in tuned.stdout, "missed" in tuned.stdout) == (1, False, True)


def test_a_worked_example_shows_the_area_that_it_names(kit, monkeypatch):
    views, picture = [], ScenePainter.picture
    monkeypatch.setattr(
        ScenePainter, "picture", lambda *given: views.append(given[2]) or picture(*given)
    )
    edit(kit / "rulebook.md", "area: [drum, gutter]", "area: [tyre]")
    assert kitpress.check(kit) == []
    assert views
    assert all(view.x < 89 and 161 < view.right < 172 for view in views)  # just that yard


def test_braces_in_the_name_of_a_picture_are_explained(kit):
    edit(kit / "rain.csv", "library/water-drum", "art/{yard}.svg")
    [found] = kitpress.check(kit)
    assert places([found]) == [("missing-file", "rain.csv", 2)]
    assert "braces are not filled in" in found.hint
