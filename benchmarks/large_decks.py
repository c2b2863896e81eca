"""Makes 5,000 question cards, and has Typst make them too: `large_decks.py [CARDS [LANGUAGE...]]`.

For 5,000 cards, Typst needs some minutes and several gigabytes.
"""

import sys
import tempfile
from pathlib import Path

from filler import SCRIPTS, write_questions
from measure import Command, least, ratio, verdict
from versions import CURRENT

TARGET = 0.25
MOST_MEGABYTES = 200
MOST_GROWTH = 11  # for ten times the cards


def our_deck(file: Path) -> Command:
    return CURRENT.kitpress("deck", file, "--no-pack", "--out", file.with_suffix(".pdf"))


def beside_typst(folder: Path, language: str, cards: int) -> None:
    file = write_questions(folder, language, cards)
    script = Path(__file__).with_name("typst_deck.py")
    typst = [sys.executable, script, file, folder / "typst.pdf", language]
    ours, fitted, unfitted, tenth = least(
        our_deck(file),
        Command(typst),
        Command([*typst, "--no-fit"]),
        our_deck(write_questions(folder, language, cards // 10)),
    )
    memory = verdict(ours.megabytes < MOST_MEGABYTES, f"{MOST_MEGABYTES} MB")
    print(f"{cards:,} cards in {language}: {ours} {memory}")
    print(f"  Typst, fitting: {fitted}; {ratio(ours.cpu_seconds, fitted.cpu_seconds, TARGET)}")
    print(f"  Typst, no fitting: {unfitted}; ratio {ours.cpu_seconds / unfitted.cpu_seconds:.2f}")
    growth = ratio(ours.cpu_seconds, tenth.cpu_seconds, MOST_GROWTH)
    print(f"  a tenth of the cards: {tenth}; {growth}")


def main(cards: str = "5000", *languages: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for language in languages or SCRIPTS:
            beside_typst(Path(folder), language, int(cards))


if __name__ == "__main__":
    main(*sys.argv[1:])
