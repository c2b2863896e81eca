"""The file of each language's words, and a user's additions to it."""

from pathlib import Path

import pytest

from kitpress.diagnostics import Report
from kitpress.quiz import words
from kitpress.quiz.deck.shuffling import movable
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files

BASQUE = "eu:\n  label-answer: erantzuna\n  about-others: Aurreko guztiak\n"
QUIZ = "1. Zer?\na) Sua\nb) Ura\nc) Aurreko guztiak\nErantzuna: b\n"


def read(folder):
    (folder / "quiz.txt").write_text(QUIZ)
    return read_question_files([folder / "quiz.txt"], ReadOptions(), report := Report()), report


def test_the_shipped_words_pass_the_checks_of_a_users_file():
    checked = words.read_words(Path(words.__file__).with_suffix(".yaml"))
    assert checked == words.words().languages


@pytest.mark.parametrize("place", ["beside", "settings"])
def test_a_user_adds_words(tmp_path, monkeypatch, place):
    for name in ("beside", "settings"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(words, "settings_folder", lambda: tmp_path / "settings")
    assert not read(tmp_path / "beside")[0].questions
    (tmp_path / place / words.USER_FILE).write_text(BASQUE)
    (question,) = read(tmp_path / "beside")[0].questions
    assert question.answers == ("Ura",)
    assert movable(question) == [0, 1]
    assert "erantzuna" not in words.words().of("label-answer")


@pytest.mark.parametrize(
    "line",
    ["  label-anser: x", "  true-false: Egia", "  about-others: (a", "  and: {a: b}", "x: y"],
)
def test_a_mistake_has_its_file_and_line(tmp_path, line):
    (tmp_path / words.USER_FILE).write_text(f"eu:\n  option: aukera\n{line}\n")
    (error,) = read(tmp_path)[1].errors
    assert (error.code, Path(error.span.file).name) == ("bad-words", words.USER_FILE)
    assert error.span.line == 3
