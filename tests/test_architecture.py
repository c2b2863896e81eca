from pathlib import Path

import kitpress
from kitpress import bundled

PACKAGE = Path(kitpress.__file__).parent


def test_nothing_outside_games_names_a_game():
    shared = [*PACKAGE.rglob("*.py"), *bundled.TEMPLATES.rglob("*.*")]
    naming = [
        (path.name, game)
        for path in shared
        for game in bundled.kits()
        if PACKAGE / "games" not in path.parents and game in path.read_text("utf-8").lower()
    ]
    assert len(shared) > 50
    assert naming == []
