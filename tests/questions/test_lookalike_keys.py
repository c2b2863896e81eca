"""Keys that look like something else: two labels, or an open answer."""

import pytest

from kitpress.diagnostics import Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files


@pytest.fixture
def read(tmp_path):
    def run(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        report = Report()
        questions = read_question_files([tmp_path / name], ReadOptions(), report).questions
        return [(one.options, one.answers) for one in questions], {one.code for one in report}

    return run


@pytest.mark.parametrize(
    ("options", "key", "answers"),
    [
        ("a) C|b) A|c) B", "a) C", ("C",)),
        ("a) C|b) A|c) B", "a (C)", ("C",)),
        ("a) C|b) A|c) B", "a, c", ("C", "B")),
        ("1) 2|2) 3|3) 4", "2) 3", ("3",)),
        ("a) Run|b) Climb|c) A and B", "c) A and B", ("A and B",)),
    ],
)
def test_a_label_with_its_own_text_is_one_answer(read, options, key, answers):
    found, _ = read("q.txt", "\n".join(["Q1. Which?", *options.split("|"), f"Answer: {key}"]))
    assert found[0][1] == answers


def test_a_label_with_another_options_text_is_refused(read):
    found, codes = read("q.txt", "1. Which?\na) C\nb) A\nc) B\nAnswer: a) B\n")
    assert not found
    assert "unclear-answer" in codes


def test_a_label_with_its_own_text_is_one_answer_in_a_sheet(read):
    rows = "question,a,b,c,answer\nZone?,C,A,B,a) C\nGo?,Up,Down,Out,A\nWhen?,Soon,Now,Never,B\n"
    assert [answers for _, answers in read("q.csv", rows)[0]] == [("C",), ("Up",), ("Now",)]


def test_a_sheet_of_statements_is_true_or_false(read):
    found, codes = read("q.csv", "question,answer\nRun,T\nSwim,F\nWait,No\n")
    pair = ("True", "False")
    assert found == [(pair, ("True",)), (pair, ("False",)), (("Yes", "No"), ("No",))]
    assert "true-or-false" in codes
    found, _ = read("q.csv", "question,answer\nCorre,Sí\nNada,No\n")
    assert {options for options, _ in found} == {("Sí", "No")}


def test_such_a_key_among_open_answers_is_told_of(read):
    found, codes = read("q.csv", "question,answer\nWhere?,Uphill\nWait,No\n")
    assert found[1] == ((), ("No",))
    assert "open-question" in codes


def test_a_typed_yes_has_its_no(read):
    assert read("q.txt", "1. Do you run?\nAnswer: Yes\n")[0] == [(("Yes", "No"), ("Yes",))]
