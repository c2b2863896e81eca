"""Measures how time and memory grow when a job is made ten times larger.

The cost of a very small job is subtracted from both, so that start-up does not hide the growth.
"""

import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random

from measure import Cost, least, verdict
from versions import CURRENT

KIT = """\
format: 1
id: grown
language: en
{more}
components:
  cards:
    template: card
    rows:
"""
CARD = 'size: poker\nlayers:\n  - text: "{{ card.text }}"\n    box: {inset: 5mm}\n'
MOST_GROWTH = 15  # ten, and room for the noise of a small difference


def sentence(seed: object, length: int = 12) -> str:
    rng = Random(str(seed))
    words = ("".join(rng.choices("aeioubdkmnrst", k=rng.randint(2, 8))) for _ in range(length))
    return f"{' '.join(words).capitalize()}."


def with_rows(folder: Path, rows: int, copies: int = 1, more: str = "") -> list[object]:
    (folder / "templates").mkdir(parents=True)
    (folder / "templates/card.yaml").write_text(CARD, "utf-8")
    lines = (f"      - {{id: r{n}, copies: {copies}, text: {sentence(n)}}}\n" for n in range(rows))
    (folder / "kit.yaml").write_text(KIT.format(more=more) + "".join(lines), "utf-8")
    return ["build", folder, "--out", folder / "output"]


def with_copies(folder: Path, pieces: int) -> list[object]:
    return with_rows(folder, 10, pieces // 10)


def with_rulebook(folder: Path, paragraphs: int) -> list[object]:
    command = with_rows(folder, 1, more="documents: {rules: rules.md}\n")
    blocks = (sentence(n, 50) if n % 5 else f"## {sentence(n, 3)}" for n in range(paragraphs))
    (folder / "rules.md").write_text("\n\n".join(blocks), "utf-8")
    return command


def with_translation(folder: Path, texts: int) -> list[object]:
    with_rows(folder, texts)
    entries = (
        f'msgctxt "cards.r{n}.text"\nmsgid "{sentence(n)}"\nmsgstr "{sentence(f"id {n}")}"\n'
        for n in range(texts)
    )
    (folder / "id.po").write_text("\n".join(entries), "utf-8")
    return ["translate", "import", folder, folder / "id.po", "--lang", "id", "--dry-run"]


JOBS: dict[str, tuple[Callable[[Path, int], list[object]], int]] = {
    "rows, built": (with_rows, 500),
    "pieces of 10 rows, built": (with_copies, 2000),
    "paragraphs of a rulebook, built": (with_rulebook, 250),
    "texts of a translation, imported": (with_translation, 500),
}


def cost_of(job: Callable[[Path, int], list[object]], size: int, runs: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        return least(CURRENT.kitpress(*job(Path(folder), size)), runs=runs)[0]


def main() -> None:
    for name, (job, size) in JOBS.items():
        start, usual, large = cost_of(job, 10, 7), cost_of(job, size, 7), cost_of(job, 10 * size, 2)
        time = (large.cpu_seconds - start.cpu_seconds) / (usual.cpu_seconds - start.cpu_seconds)
        memory = (large.megabytes - start.megabytes) / (usual.megabytes - start.megabytes)
        met = verdict(max(time, memory) <= MOST_GROWTH, f"{MOST_GROWTH}x")
        print(f"{size:,} {name}: {usual}")
        print(f"  {10 * size:,}: {large}; {time:.1f}x the time, {memory:.1f}x the memory {met}")


if __name__ == "__main__":
    main()
