"""A bank in any form and layout is read back the same, or refused. It is never misread."""

from random import Random

import pytest
from questions.forms import FORMS, bank

from kitpress.diagnostics import Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source import File

BANKS = 40
LEAST_READ = 0.6  # some of these banks can really be read in two ways


def outcome(name, seed, **options):
    """Returns the file, the cards that it holds, the cards that are read, and the report."""
    cards = bank(rng := Random(f"{name} {seed}"))
    data = FORMS[name](rng, cards)
    file, report = File(name, data.encode() if isinstance(data, str) else data), Report()
    questions = read_question_files([file], ReadOptions(**options), report).questions
    wanted = [(c.text, [] if name == "flash.txt" else c.options, [c.answer]) for c in cards]
    return data, wanted, [(q.text, list(q.options), list(q.answers)) for q in questions], report


@pytest.mark.parametrize("name", FORMS)
def test_a_bank_is_read_back_the_same_or_refused(name):
    count = BANKS // 2 if name.endswith(("xlsx", "docx")) else BANKS
    read = 0
    for seed in range(count):
        data, wanted, found, report = outcome(name, seed)
        if not report.errors:
            assert found == wanted, data
            read += 1
            continue
        *_, found, report = outcome(name, seed, skip_unreadable=True)
        assert report.errors or all(card in wanted for card in found), data
    assert read >= LEAST_READ * count


@pytest.mark.parametrize(("name", "seed"), [("flash.txt", 169), ("flash.txt", 483), ("q.xlsx", 54)])
def test_a_rare_bank_gives_no_wrong_card_when_rows_are_skipped(name, seed):
    _, wanted, found, report = outcome(name, seed, skip_unreadable=True)
    assert report.errors or all(card in wanted for card in found)


@pytest.mark.parametrize(
    ("text", "options", "answer"),
    [
        ("# Which?\n\n- [ ] a:b\n- [x] b:a\n", ["a:b", "b:a"], "b:a"),
        ("1. Which?\na) 8\nb) -8\nAnswer: b) -8\n", ["8", "-8"], "-8"),
    ],
)
def test_a_ratio_or_a_minus_sign_is_not_part_of_a_label(read, text, options, answer):
    assert read(text).cards == [("Which?", options, [answer])]
