"""What the readers return about rows that they cannot use, and about their guesses."""

import pytest

TYPED = "1. Where?\na) Up\nb) Down\nd) Out\nAnswer: A\n\n2. Fine?\na) Yes\nb) No\nAnswer: A\n"
YAML = (
    "questions:\n- text: Where?\n  answer: Up\n  explanaton: Why\n- {text: 'Fine?', answer: So}\n"
)


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("question,A,B,answer\nWhere?,Up,Down,\nFine?,So,Not,A\n", 2, "blank-key"),
        ("Where?{~Up ~Down}\n\nFine?{=So ~Not}\n", 1, "missing-answer"),
        (TYPED, 1, "option-order"),
        (YAML, 2, "unknown-key"),
    ],
)
def test_a_row_with_an_error_is_rejected_and_the_others_are_kept(read, text, line, code):
    reading = read(text).reading
    (row,) = reading.rejected.values()
    assert (row.span.line, row.text, [error.code for error in row.errors]) == (
        line,
        "Where?",
        [code],
    )
    assert ([question.text for question in reading.questions], reading.file_errors) == (
        ["Fine?"],
        [],
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("question,A,B,C\nWhere to?,Up,Down,Out\n", "no-keys"),
        ("question,A,B,answer\nGo?,x,y,A\nquestion,answer,A,B\nStay?,B,A,B\n", "second-header"),
        ("questions:\n- text: 'Where?\n", "yaml-syntax"),
        ("questions:\n- {text: 'Go?', answer: Up}\nsorces: {}\n", "unknown-key"),
    ],
)
def test_an_error_that_is_not_about_one_row_is_about_the_file(read, text, code):
    reading = read(text).reading
    assert ([error.code for error in reading.file_errors], reading.rejected) == ([code], {})


def test_rows_on_the_same_line_of_two_files_are_kept_apart(read):
    found = read("Where?{~Up ~Down}\n", "Fine?{=So ~Not}\n")
    assert ([question.text for question in found.questions], found.errors) == (
        ["Fine?"],
        [("missing-answer", 1)],
    )


def test_every_guess_is_returned_as_the_option_that_would_settle_it(read):
    text = "Où aller?,Colline,Plage,A\nQuand partir?,Demain,Vite,B\n".encode("cp1252")
    assert [guess[:2] for guess in read(text).reading.guesses] == [
        ("encoding", "windows-1252"),
        ("columns", "question,option,option,answer"),
        ("key", "letter"),
    ]


def test_an_error_names_its_question_by_its_words_and_its_id(read):
    (row,) = read(
        "- {id: sea, text: 'Where?', options: [Up, Down], answer: Out}"
    ).reading.rejected.values()
    assert row.errors[0].subject == ("sea", "Where?")
    assert "'Where?' (sea)" in row.errors[0].message
