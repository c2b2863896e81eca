"""Question files to cards, beside Typst in the same run: `decks.py [CARDS]`.

Typst needs some minutes and several gigabytes for the usual 5,000 cards.
"""

import sys
import tempfile
from pathlib import Path

from filler import SCRIPTS, write_questions
from measure import KITPRESS, Cost, measure, verdict

TYPST = (sys.executable, Path(__file__).with_name("typst_deck.py"))


def questions(folder: Path, language: str, cards: int) -> Path:
    path = folder / f"{language}-{cards}.csv"
    write_questions(path, language, cards)
    return path


def our_cost(file: Path, *options: str, runs: int = 1) -> Cost:
    return measure([*KITPRESS, "deck", file, "--out", file.with_suffix(".pdf"), *options], runs)


def beside_typst(folder: Path, language: str, cards: int) -> None:
    file = questions(folder, language, cards)
    ours = our_cost(file, "--no-pack")
    peer = [*TYPST, file, folder / "typst.pdf", language]
    fitted, unfitted = measure(peer, runs=1), measure([*peer, "--no-fit"], runs=1)
    share = ours.cpu_seconds / fitted.cpu_seconds
    print(f"{cards:,} cards in {language}: {ours} {verdict(ours.megabytes < 300, '300 MB')}")
    print(f"  Typst, fitting: {fitted}; we take {share:.2f}x {verdict(share <= 0.25, '0.25x')}")
    print(
        f"  Typst, no fitting: {unfitted}; we take {ours.cpu_seconds / unfitted.cpu_seconds:.2f}x"
    )
    tenth = our_cost(questions(folder, language, cards // 10), "--no-pack")
    growth = ours.cpu_seconds / tenth.cpu_seconds
    print(f"  a tenth of the cards: {tenth}; all take {growth:.1f}x {verdict(growth <= 11, '11x')}")


def main(cards: int = 5000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for language in SCRIPTS:
            cost = our_cost(questions(Path(folder), language, 60), "--pack", runs=5)
            met = verdict(cost.seconds < 1, "1 s")
            print(f"60 cards in {language}, with key and tests: {cost} {met}")
            beside_typst(Path(folder), language, cards)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
