import runpy
import shutil
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from kitmaker import KIT, tiny_kit

from kitpress.building import find_rules

HERE = Path(__file__).parent
TOYS = runpy.run_path(str(HERE.parent / "engine/toys.py"))


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def toy_kit(tmp_path, monkeypatch):
    """Makes a kit whose rules give none of the protocol's optional parts."""

    def make(state="Picking", rulebook=None):
        rules = TOYS["Berries"]
        monkeypatch.setattr(rules, "load", classmethod(lambda cls, kit, report: cls(TOYS[state])))
        installed = MagicMock(names={"berries"})
        installed["berries"].load.return_value = rules
        monkeypatch.setattr(find_rules, "entry_points", lambda group: installed)
        documents = "documents: {rules: rules.md}\n" if rulebook else ""
        files = {"rules.md": rulebook} if rulebook else {}
        return tiny_kit(tmp_path, f"{KIT}rules: berries\n{documents}", files=files)

    return make


@pytest.fixture
def frozen(tmp_path):
    """A copy of a game saved in format 1. The original must never be edited."""
    return Path(shutil.copy(HERE / "format-1.json", tmp_path))
