import re
from pathlib import Path

from kitmaker import KIT, tiny_kit, write

import kitpress
from kitpress.engine.conformance import check_conformance

PAGE = Path(__file__).parents[2] / "docs/rules.md"
ROWS = """\
      - {id: ripe, copies: 3, text: Ripe}
      - {id: sour, text: Sour}
rules: berries
"""


def test_the_plug_in_of_the_manual_works_as_written(tmp_path, install):
    blocks = re.findall(r"(?ms)^```\w+\n# (\w+\.\w+).*?\n(.*?)^```$", PAGE.read_text("utf-8"))
    install(write(tmp_path / "plugin", dict(blocks)))
    kit = tiny_kit(tmp_path, KIT.partition("      - id")[0].replace("days: 30", "goal: 2") + ROWS)
    check_conformance(kitpress.load_game(kit))
    # Two ripe cards running: 3/4 of 2/3.
    assert 0.45 < kitpress.simulate(kit, games=1000)["win_rate"] < 0.55
