from collections import Counter

import pytest
from kitmaker import KIT, load_kit, places, tiny_kit

from kitpress.diagnostics import Report

QUIZ = (
    KIT[: KIT.index("    rows:")]
    + """\
    quiz:
      bank: bank.yaml
      rewards: [{copies: 4, tiles: 1}, {copies: 2, tiles: 2}]
"""
)


def bank(topics):
    return "questions:\n" + "".join(
        f"  - {{id: q{n}, topic: {topic}, text: Ask {n}, options: [Yes, No], answer: No}}\n"
        for n, topic in enumerate(topics)
    )


def load(tmp_path, text):
    report = Report()
    kit = load_kit(tiny_kit(tmp_path, QUIZ, files={"bank.yaml": text}), report)
    return kit.components["cards"], list(report)


def test_the_deck_has_every_topic_in_proportion_and_the_first_of_each(tmp_path):
    deck, found = load(tmp_path, bank("a" * 12 + "b" * 8 + "c"))
    assert not found
    assert [row.id for row in deck.rows] == ["q0", "q1", "q2", "q12", "q13", "q20"]
    assert len(deck.spares) == 15


@pytest.mark.parametrize("topics", ["aaaaaa", "abcabcabcabc"])
def test_rewards_are_the_same_whatever_the_questions(tmp_path, topics):
    deck, _ = load(tmp_path, bank(topics))
    assert Counter(row.fields["reward"]["tiles"] for row in deck.rows) == {"1": 4, "2": 2}


def test_the_answer_marks_its_own_option(tmp_path):
    deck, _ = load(tmp_path, bank("aaaaaa"))
    fields = deck.rows[0].fields
    assert (fields["options"], fields["answers"]) == (["Yes", "No"], ["2"])


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("id: x, text: New, options: [Yes, No], answer: Maybe", "answer-not-an-option"),
        ("id: x, text: New, options: [Yes, No], answer: ''", "bad-value"),
        ("id: x, text: New, options: [Yes, No]", "missing-key"),
        ("id: x, text: 'ask  0?', options: [Yes, No], answer: No", "duplicate-question"),
        ("id: q0, text: New, options: [Yes, No], answer: No", "repeated-id"),
        ("id: x, text: New, options: [No, NO.], answer: No", "repeated-option"),
        ("id: x, text: New, options: [Yes, go home, No], answer: No", "split-option"),
        ("id: x, text: New, options: [No], answer: No", "bad-value"),
        ("id: x, text: New, options: [Yes, No], answer: No, anser: Yes", "unknown-key"),
    ],
)
def test_a_faulty_question_is_an_error_even_if_it_is_not_picked(tmp_path, question, code):
    _, found = load(tmp_path, bank("aaaaaa") + f"  - {{{question}}}\n")
    assert places(found) == [(code, "bank.yaml", 8)]


def test_a_bank_smaller_than_the_deck_is_an_error(tmp_path):
    _, found = load(tmp_path, bank("aaa"))
    assert places(found) == [("too-few-questions", "kit.yaml", 10)]
