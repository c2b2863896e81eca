"""Building each bundled kit, checks included."""

import tempfile
from pathlib import Path

from measure import KITPRESS, measure, verdict

from kitpress import bundled


def main() -> None:
    for kit in bundled.kits():
        with tempfile.TemporaryDirectory() as out:
            cost = measure([*KITPRESS, "build", kit, "--out", out])
        met = cost.seconds <= 3 and cost.megabytes < 250
        print(f"build {kit}: {cost} {verdict(met, '3 s, 250 MB')}")
    with tempfile.TemporaryDirectory() as out:
        cost = measure([*KITPRESS, "build", "--lang", "all", "--out", out], runs=1)
        print(f"build --lang all, {len(list(Path(out).glob('*/*')))} editions: {cost}")


if __name__ == "__main__":
    main()
