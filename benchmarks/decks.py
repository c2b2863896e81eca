"""Makes 60 question cards with their key and tests, in this version and in the earlier one."""

import tempfile
from pathlib import Path

from filler import SCRIPTS, write_questions
from measure import least, ratio
from versions import CURRENT, baseline

CARDS = 60
TARGET = 0.75


def main() -> None:
    with baseline() as earlier, tempfile.TemporaryDirectory() as folder:
        for language in SCRIPTS:
            file = write_questions(Path(folder), language, CARDS)
            before, now = least(
                earlier.kitpress("deck", file, "--pack", "--out", Path(folder, "before.pdf")),
                CURRENT.kitpress("deck", file, "--pack", "--out", Path(folder, "now.pdf")),
            )
            print(f"{CARDS} cards in {language}, with key and tests: {now}")
            print(
                f"  {earlier.name}: {before}; {ratio(now.cpu_seconds, before.cpu_seconds, TARGET)}"
            )


if __name__ == "__main__":
    main()
