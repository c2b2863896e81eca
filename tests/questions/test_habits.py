"""Habits that only a whole file shows, each beside a file that only looks like it."""

import json

import pytest
from wordmaker import docx

from kitpress.diagnostics import Choose, Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source import File

WHERE, WHEN = ("Where to?", ["Beach", "Hill"], ["Hill"]), ("When?", ["Now", "Later"], ["Now"])
HEADER = "question,A,B,C,D,answer\n"


def read_as(name, data, **options):
    file = File(name, data if isinstance(data, bytes) else data.encode())
    reading = read_question_files([file], ReadOptions(**options), report := Report())
    return [(q.text, list(q.options), list(q.answers)) for q in reading.questions], report


def codes(report):
    return [note.code for note in report]


@pytest.mark.parametrize("filler", ["N/A", "-", "—"])
@pytest.mark.parametrize(
    "table",
    [
        HEADER + "Where to?,Beach,Hill,@,@,B\nWhen?,Now,Later,@,,A",
        HEADER + "Where to?,A) Beach,B) Hill,@,@,B\nWhen?,A) Now,B) Later,@,@,A",
        "question,right,wrong 1,wrong 2\nWhere to?,Hill,Beach,@\nWhen?,Now,Later,@",
    ],
)
def test_fillers_are_left_out(table, filler):
    cards, report = read_as("q.csv", table.replace("@", filler))
    assert [(text, sorted(options), right) for text, options, right in cards] == [
        (text, sorted(options), right) for text, options, right in (WHERE, WHEN)
    ]
    assert codes(report).count("filler-removed") == 1


@pytest.mark.parametrize(
    "other", ["When?,Now,Later,-,,C", "When?,Now,-,Later,,A", "Which adds?,+,/,-,,A", ""]
)
def test_a_dash_that_may_be_an_option_stays_with_a_warning(other):
    cards, report = read_as("q.csv", f"{HEADER}Where to?,Beach,Hill,-,,B\n{other}")
    assert all("-" in options for _, options, _ in cards)
    assert codes(report).count("filler-kept") == 1


@pytest.mark.parametrize("wrongs", [["Beach"], ["Beach", "Pier | boat"]])
def test_a_list_with_an_unknown_name_is_asked_about(wrongs):
    bank = json.dumps([{"question": "Where to?", "answer": "Hill", "decoys": wrongs}])
    cards, report = read_as("q.json", bank)
    (error,) = report.errors
    assert (cards, error.code) == ([], "unclear-columns")
    used, unused = (way.value for way in error.remedies if isinstance(way, Choose))
    assert read_as("q.json", bank, columns=used)[0] == [("Where to?", ["Hill", *wrongs], ["Hill"])]
    card = [("Where to?", [], ["Hill"])]
    assert read_as("q.json", bank, columns=unused)[0] == card
    assert read_as("q.json", bank.replace("decoys", "tags"))[0] == card


def test_a_field_of_one_letter_is_not_an_option(read):
    bank = [{"q": q, "a": o, "correct": right[0], "e": "x"} for q, o, right in (WHERE, WHEN)]
    assert read(json.dumps(bank)).cards == [WHERE, WHEN]


def test_fields_in_two_languages_are_read_in_the_first():
    record = {"question_fr": "Où ?", "question_en": "Where to?", "correct": "B"}
    record |= {"optionsEnglish": ["Beach", "Hill"], "optionsFrench": ["Plage", "Colline"]}
    cards, report = read_as("q.json", json.dumps([record]))
    assert cards == [("Où ?", ["Plage", "Colline"], ["Colline"])]
    assert "unused-column" in codes(report)


def test_worded_numbers_are_removed_in_any_order(read):
    table = "question,answer\nCâu 4: Where?,Hill\nCâu 1. When?,Now\nQuestion 9: Who?,All"
    assert [text for text, _, _ in read(table).cards] == ["Where?", "When?", "Who?"]


@pytest.mark.parametrize(
    ("key", "is_read"),
    [("Hill (it is high)", True), ("Hill (or beach)", False), ("Road (east)", False)],
)
def test_a_remark_after_a_key_must_not_point_elsewhere(key, is_read):
    table = f"{HEADER}When?,Now,Later,,,Now\nWhere to?,Beach,Hill,Road,Road (west),{key}"
    cards, report = read_as("q.csv", table)
    assert [right for _, _, right in cards[1:]] == [["Hill"]] * is_read
    assert ("key-remark" if is_read else "bad-key") in codes(report)


def test_the_same_word_after_each_flash_card_is_not_an_answer(read):
    sides = [("Where to?", "Uphill"), ("When?", "At once"), ("Who?", "All"), ("How?", "On foot")]
    found = read("\n".join(f"{front}; {back}; floods" for front, back in sides))
    assert found.cards == [(front, [], [back]) for front, back in sides]


def test_paragraphs_that_take_turns_are_questions_and_answers():
    sides = [("Where to?", "Uphill."), ("Name a sign.", "A roar."), ("Who? Say why.", "All.")]
    sides.append(("How?", "On foot."))
    text = "Floods\n" + "\n\n".join(f"{front}\n\n{back}" for front, back in sides)
    cards, report = read_as("q.md", text)
    assert cards == [(front, [], [back]) for front, back in sides]
    assert "unused-line" in codes(report)
    assert read_as("q.md", text.replace("A roar.\n\n", ""))[0] == []


def test_a_word_for_right_is_a_label_only_before_a_letter(read):
    found = read("Where to?\nBeach\nHill\nBENAR=B\n\nIs it far?\nBenar\nSalah\nBENAR=A\n")
    assert found.cards == [WHERE, ("Is it far?", ["Benar", "Salah"], ["Benar"])]


def test_gift_with_a_tilde_before_the_right_option_too(read):
    found = read(
        "Where to? {~Beach~=Hill}\n\nWhen? {~=Now~Later}\n\nGo {=up~down} and {=a~b} stay."
    )
    assert (found.cards, found.errors) == ([WHERE, WHEN], [])
    assert len(found.reading.skipped) == 1


def test_gift_in_word_loses_only_the_question_with_a_missing_brace():
    data = docx("Where to?", "{~Beach", "=Hill}", "", "Who? {=All ~None", "", "When? {=Now ~Later}")
    cards, report = read_as("q.docx", data, skip_unreadable=True)
    assert cards == [WHERE, WHEN]
    assert codes(report).count("unreadable-question") == 1


def test_a_label_with_no_full_stop_is_removed_with_the_others(read):
    rows = "When?,A. Now,B. Later,,,A\nWho?,A. All,B. Some,,,A\nWhere?,A. Sea,B. Pier,C Hill,,C"
    assert read(HEADER + rows).cards[2] == ("Where?", ["Sea", "Pier", "Hill"], ["Hill"])


@pytest.mark.parametrize(
    "options", ["- A. Beach\n- B. Pier\n- Hill ✅", "- Hill ✅\n-Pier\n- Beach"]
)
def test_an_oddly_typed_option_is_not_joined_to_the_one_above(options):
    cards, report = read_as("q.md", f"# 1. When?\n- Now ✅\n- Later\n\n# 2. Where to?\n{options}")
    assert cards == [WHEN]
    assert "unclear-line" in [error.code for error in report.errors]
