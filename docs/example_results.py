"""Invents answers to the tests, for the manual's picture and the benchmark. No pupil is real."""

import random
from pathlib import Path

from kitpress.quiz.results.marking import TESTS, Item, read_marking

LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">'
    '<circle cx="30" cy="30" r="30" fill="#14679a"/>'
    '<path d="M8 40 24 16l9 13 6-7 13 18z" fill="#fff"/></svg>'
)


def example_rows(manifest: Path, pupils: int, sites: int = 4) -> list[list[str]]:
    """Returns a results table, with its header. One pupil in 30 misses the after test."""
    marking, rng = read_marking(manifest), random.Random(1)
    ease = {item.id: (rng.uniform(0.2, 0.55), rng.uniform(0.1, 0.5)) for item in marking.before}
    numbers = range(1, len(marking.before) + 1)
    rows = [["site", "pupil", "test", "sex", "age", *(f"q{number}" for number in numbers)]]
    for pupil in range(1, pupils + 1):
        site, skill = f"Example School {rng.randint(1, sites)}", rng.gauss(0, 0.12)
        groups = [rng.choice(["female", "male"]), str(round(rng.gauss(10, 0.8)))]
        for test in TESTS[: 2 if pupil % 30 else 1]:
            answers = []
            for item in marking.items(test):
                start, gain = ease[item.id]
                knows = rng.random() < start + skill + (gain + 0.1) * (test == "after")
                answers.append(_answer(item, knows, rng))
            rows.append([site, str(pupil), test, *groups, *answers])
    return rows


def _answer(item: Item, knows: bool, rng: random.Random) -> str:
    if item.answer is None:
        return "yes" if knows else "no"
    if knows:
        return ",".join(item.answer)
    return rng.choice([letter for letter in item.letters if letter != item.answer])
