"""Builds each bundled kit with every check, in this version and in the earlier one."""

import tempfile
from pathlib import Path

from measure import least, ratio
from versions import CURRENT, baseline

TARGET = 0.6


def main() -> None:
    with baseline() as earlier, tempfile.TemporaryDirectory() as out:
        for kit in sorted(file.parent for file in earlier.content.glob("*/kit.yaml")):
            before, now = least(
                earlier.kitpress("build", kit, "--out", Path(out, "before")),
                CURRENT.kitpress("build", kit, "--out", Path(out, "now")),
            )
            print(f"build {kit.name}: {now}")
            print(
                f"  {earlier.name}: {before}; {ratio(now.cpu_seconds, before.cpu_seconds, TARGET)}"
            )
    with tempfile.TemporaryDirectory() as out:
        cost = CURRENT.kitpress("build", "--lang", "all", "--out", out).cost()
        print(f"build --lang all, {len(list(Path(out).glob('*/*')))} editions: {cost}")


if __name__ == "__main__":
    main()
