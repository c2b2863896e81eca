from pathlib import Path

import kitpress
from kitpress import bundled

PACKAGE = Path(kitpress.__file__).parent


def without_text_ids(path):
    """An id comes from a heading, and "Get ready" is an ordinary heading too."""
    lines = path.read_text("utf-8").lower().splitlines()
    return "\n".join(line for line in lines if not line.startswith("msgctxt "))


def test_nothing_outside_games_names_a_game():
    shared = [*PACKAGE.rglob("*.py"), *bundled.TEMPLATES.rglob("*.*")]
    naming = [
        (path.name, game)
        for path in shared
        for game in bundled.kits()
        if PACKAGE / "games" not in path.parents and game in without_text_ids(path)
    ]
    assert len(shared) > 50
    assert naming == []
