from io import BytesIO

import pytest
from kitmaker import kitpress
from PIL import Image
from wordmaker import PICTURE, docx, paragraph, run, table

from kitpress.diagnostics import Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source import File

TWO = [("Where to?", ["Beach", "Hill"], ["Hill"]), ("When?", ["Now", "Later"], ["Now"])]
UNKEYED = "1. Where to?\nA. Beach\nB. Hill\n2. When?\nA. Now\nB. Later"


def numbered(formatting="", second_list=1):
    return [
        paragraph("Where to?", depth=0),
        paragraph("Beach", depth=1),
        paragraph(run("Hill", formatting), depth=1),
        paragraph("When?", depth=0, list_id=second_list),
        paragraph(run("Now", formatting), depth=1),
        paragraph("Later", depth=1),
    ]


def png():
    Image.new("RGB", (600, 400), "teal").save(data := BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    "blocks",
    [
        [*numbered(), "Answers\n1. B\n2. A"],
        [*numbered(second_list=2), "Answers: 2-a, 1-b"],
        [*numbered(second_list=3), "Answers: 1-b, 7-a"],
        numbered("<w:b/>"),
        numbered('<w:u w:val="single"/>'),
        numbered('<w:color w:val="FF0000"/>'),
        numbered('<w:highlight w:val="yellow"/>'),
        [
            "1. Where to?",
            paragraph("A. Beach\t", run("B", '<w:u w:val="single"/>'), ". Hill"),
            "2. When?",
            paragraph(run("A.", '<w:u w:val="single"/>'), " Now\tB. Later"),
        ],
        [UNKEYED, table(["No", "Answer"], ["1", "B"], ["2", "A"])],
        [UNKEYED, "Key", table(["Question", "1", "2"], ["Answer", "B", "A"])],
        [
            table(
                ["Question", "A", "B", "Answer"],
                ["Where to?", "Beach", "Hill", "B"],
                ["When?", "Now", "Later", "A"],
            )
        ],
        [
            table(
                ["No", "Question", "Answer"],
                ["1", "Where to?\nA. Beach\nB. Hill", "B"],
                ["2", "When?\nA. Now\nB. Later", "A"],
            )
        ],
        [
            "1. Where to?",
            table(["A.", "Beach", "B.", "Hill*"]),
            "2. When?",
            table(["A", "Now*"], ["B", "Later"]),
        ],
    ],
)
def test_ways_of_writing_the_same_quiz(read, blocks):
    got = read(docx(*blocks))
    assert (got.cards, got.errors, got.warnings) == (TWO, [], [])


def test_formatting_that_is_in_doubt_needs_the_option():
    bold = paragraph(run("A. Run", "<w:b/>"))
    file = File("q.docx", docx(*(f"{n}. Fire {n}?\n{bold}\nB. Hide" for n in (1, 2, 3))))
    read_question_files([file], ReadOptions(), report := Report())
    assert str(report.errors[0].span) == "q.docx:1 (at '1. Fire 1?')"
    assert report.errors[0].remedies[1].value == "format"
    reading = read_question_files([file], ReadOptions(key="format"), Report())
    assert [question.answers for question in reading.questions] == [("Run",)] * 3


def test_what_word_shows_is_kept_and_the_rest_is_reported(read):
    half = "<w:oMath><w:f><w:num><w:t>1</w:t></w:num><w:den><w:t>2</w:t></w:den></w:f></w:oMath>"
    stem = paragraph(
        f"<w:del>{run('Old ')}</w:del><w:ins>{run('1. Is 10')}</w:ins>",
        run("3", '<w:vertAlign w:val="superscript"/>'),
        run(" not", "<w:strike/>"),
        run(" m", '<w:rFonts w:ascii="Symbol"/>'),
        "g over 1",
        half,
        "?",
        f"<w:r><w:pict><w:txbxContent>{paragraph('See me')}</w:txbxContent></w:pict></w:r>",
    )
    matrix = paragraph("2. And ", "<w:oMath><w:m/></w:oMath>")
    got = read(
        docx(stem, table(["Day", "Rain"], ["1", "5 mm"]), "Answer: Yes", matrix, "Answer: 1")
    )
    assert got.cards == [("Is 10³ µg over 1 1/2?\nDay | Rain\n1 | 5 mm", ["Yes", "No"], ["Yes"])]
    assert got.warnings == [("left-out", 1), ("skipped-question", 7)]


@pytest.mark.parametrize(
    "blocks",
    [
        ["1. What is this?", PICTURE, "A. Sea*\nB. Sand"],
        [
            table(
                ["Question", "A", "B", "Answer"], [f"What is this?\n{PICTURE}", "Sea", "Sand", "A"]
            )
        ],
    ],
)
def test_a_picture_reaches_the_card_and_the_bank(tmp_path, monkeypatch, blocks):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "q.docx").write_bytes(docx(*blocks, picture=png()))
    assert kitpress("deck", "q.docx", "--no-pack", "--out", "d.pdf").exit_code == 0
    assert b"/Image" in (tmp_path / "d.pdf").read_bytes()
    assert kitpress("new", "kit").exit_code == 0
    assert kitpress("questions", "add", "q.docx", "--to", "kit").exit_code == 0
    (kept,) = tmp_path.glob("kit/pictures/picture-*.png")
    assert kept.read_bytes() == png()
    assert f"pictures/{kept.name}" in (tmp_path / "kit/questions.yaml").read_text()


def test_a_table_with_unknown_headings_is_not_read_as_flash_cards(read):
    rows = [["1.", "Where to?", "Hill", "Beach", "Pier"], ["2.", "When?", "Now", "Later", "Never"]]
    got = read(docx(table(["Zk", "Galdera", "Zuzena", "Okerra", "Okerra"], *rows)))
    assert (got.cards, got.errors) == ([], [("unclear-columns", 1)])


def test_a_question_whose_options_are_pictures_is_left_out(read):
    got = read(docx("1. Which?", paragraph("A. ", PICTURE), "B. None\nAnswer: A", picture=png()))
    assert (got.cards, got.warnings) == ([], [("skipped-question", 1)])


@pytest.mark.parametrize(
    "data",
    [
        b"%PDF-1.7",
        b"{\\rtf1 Hello}",
        b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.text",
        b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"),
    ],
)
def test_other_documents_are_refused_with_a_way_on(data):
    read_question_files([File("quiz", data)], ReadOptions(), report := Report())
    assert [(e.code, "save it as .docx" in e.hint) for e in report.errors] == [
        ("unknown-format", True)
    ]
