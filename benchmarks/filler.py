"""Files of distinct questions, in made-up words."""

import csv
from itertools import accumulate
from pathlib import Path
from random import Random

# Consonants, the vowels that may follow them, and the question mark.
SCRIPTS = {
    "en": ("bcdfghklmnprstvw", ("a", "e", "i", "o", "u", "ea", "an", "er"), "?"),
    "ar": ("بتجحدرسشصطعفقكلمنه", ("", "", "ا", "و", "ي"), "؟"),
    "hi": ("कखगचजटडतदनपबमयरलवसह", ("", "ा", "ि", "ी", "ु", "े", "ो", "ं", "्र"), "?"),
}
VOCABULARY = 20_000


def write_questions(folder: Path, language: str, count: int) -> Path:
    """Writes a CSV file of questions, and returns its path.

    Words repeat as they do in real text (Zipf's law), so that a cache of words gains no more.
    """
    path = folder / f"{language}-{count}.csv"
    consonants, vowels, mark = SCRIPTS[language]
    rng = Random(language)
    distinct: set[str] = set()
    while len(distinct) < VOCABULARY:
        syllables = range(rng.randint(2, 4))
        distinct.add("".join(rng.choice(consonants) + rng.choice(vowels) for _ in syllables))
    words = sorted(distinct)
    rng.shuffle(words)
    frequencies = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def text(length: int) -> str:
        return " ".join(rng.choices(words, cum_weights=frequencies, k=length))

    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(("id", "question", "a", "b", "c", "answer"))
        for number in range(1, count + 1):
            options: list[str] = []
            while len(set(options)) < 3:
                options = [text(rng.randint(2, 4)) for _ in range(3)]
            question = text(rng.randint(8, 18)) + mark
            table.writerow((f"q-{number}", question, *options, rng.choice("ABC")))
    return path
