"""Questions that a user adds to a game: they go in first, and may have their own language."""

import pytest
from kitmaker import copy_of, edit, write

from kitpress.building.options import read_request
from kitpress.building.request import open_kit
from kitpress.diagnostics import BadOptionError, Choose, Report
from kitpress.kit.message import Role
from kitpress.quiz.banks import add_questions
from kitpress.quiz.in_kit import deck_of
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.texts import quiz_texts

HEAD = "id,question,A,B,answer\n"
THAI = HEAD + "hill,เมื่อน้ำทะเลลดควรไปที่ไหน,ชายหาด,ที่สูง,B\n"


def sheet(folder, count):
    rows = "".join(
        f"own{n},Where is the shelter of street {n}?,Pier,Hill,B\n" for n in range(count)
    )
    return write(folder, {"own.csv": HEAD + rows}) / "own.csv"


def opened(kit, **options):
    kit = open_kit(read_request(kit=kit, **options), report := Report())
    assert report.errors == []
    return kit, {card.question.id: card.question for card in deck_of(kit).cards}, report


def codes(report):
    return [found.code for found in report if found.severity == "warning"]


@pytest.fixture
def runami(tmp_path):
    return copy_of("runami", tmp_path)


def test_added_questions_go_in_first_and_the_rest_cover_the_aims(runami, tmp_path):
    add_questions([sheet(tmp_path, 12)], str(runami), ReadOptions(), Report())
    kit, cards, report = opened(runami)
    assert (len(cards), sum(id.startswith("own") for id in cards)) == (40, 12)
    assert {question.aim for question in cards.values()} >= set(kit.aims)
    assert "aim-not-covered" not in codes(report)
    _, cards, report = opened(runami, count=10)
    assert list(cards) == [f"own{n}" for n in range(10)]
    assert "not-picked" in codes(report)


def test_a_short_deck_is_offered_the_kit_s_questions(tmp_path):
    own = sheet(tmp_path, 12)
    short = next(one for one in opened("runami", questions=own)[2] if one.code == "small-deck")
    assert [one.option for one in short.remedies if isinstance(one, Choose)] == ["fill"]
    kit, cards, _ = opened("runami", questions=own, fill=True, language="th")
    assert (len(cards), list(cards)[:12]) == (40, [f"own{n}" for n in range(12)])
    assert {question.aim for question in cards.values()} >= set(kit.aims)
    roles = [row.fields["text"].role for row in kit.components["questions"].rows]
    assert roles == [Role.VERBATIM] * 12 + [Role.PROMPT] * 28
    with pytest.raises(BadOptionError, match="only for files of questions"):
        read_request(kit="runami", fill=True)


def test_a_thai_question_is_printed_only_in_thai_and_is_not_translated(runami, tmp_path):
    add_questions(
        [write(tmp_path, {"q.csv": THAI}) / "q.csv"], str(runami), ReadOptions(), Report()
    )
    kit, cards, _ = opened(runami, language="th")
    assert cards["hill"].language == "th"
    assert "questions.hill.text" not in quiz_texts(kit, Report())
    _, cards, report = opened(runami, language="id")
    assert (len(cards), "hill" in cards) == (40, False)
    assert "เมื่อน้ำ" in next(one.message for one in report if one.code == "other-language")
    # One that is typed into the file, with no language, is known by its script.
    edit(runami / "questions.yaml", "    language: th\n", "")
    assert opened(runami, language="th")[1]["hill"].language == "th"
