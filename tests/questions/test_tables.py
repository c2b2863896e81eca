from io import BytesIO

import openpyxl
import pytest
from openpyxl.drawing.image import Image
from PIL import Image as Bitmap

from kitpress.diagnostics import Choose, Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.tables import read_table
from kitpress.source import File

HEADER = "question,A,B,C,answer\n"
OURS = "id,question,A,B,C,D,E,F,answer,explanation,topic,level,source,picture\n"


def read(data, **options):
    report, reading = Report(), None
    if isinstance(data, openpyxl.Workbook):
        data.save(stream := BytesIO())
        data = stream.getvalue()
    file = File("q", data.encode() if isinstance(data, str) else data)
    with report.gathering():
        reading = read_table(file, ReadOptions(**options), report)
    return reading, report


def questions(data, **options):
    reading, report = read(data, **options)
    assert not report.errors
    return reading.questions


def answers(data, **options):
    return ["+".join(question.answers) for question in questions(data, **options)]


def errors(data, **options):
    return [(found.code, found.span.cell) for found in read(data, **options)[1].errors]


def keyed(*keys):
    return HEADER + "".join(f'Where {n}?,Hill,Beach,Roof,"{key}"\n' for n, key in enumerate(keys))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row.split(",") if isinstance(row, str) else row)
    return book


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        (["b", "(C)", "A, C", "AB"], ["Beach", "Roof", "Hill+Roof", "Hill+Beach"]),
        (["Option B", "C. Roof", "A"], ["Beach", "Roof", "Hill"]),
        (["ข", "ج", "क", "Ｂ"], ["Beach", "Roof", "Hill", "Beach"]),
        (["roof", "Hill; Roof"], ["Roof", "Hill+Roof"]),
        (["1", "3.0", "1,2", "٢"], ["Hill", "Roof", "Hill+Beach", "Beach"]),
        (["1", "0"], ["Beach", "Hill"]),
    ],
)
def test_the_convention_comes_from_the_whole_file(keys, right):
    assert answers(keyed(*keys)) == right
    assert "key-convention" in [found.code for found in read(keyed(*keys))[1]]


@pytest.mark.parametrize(
    ("text", "settled"),
    [
        (keyed(1, 2), {"from-1": "Hill", "from-0": "Beach"}),
        (HEADER + "Waves?,2,3,4,3", {"text": "3", "from-1": "4"}),
        (HEADER + "Vitamin?,C,A,D,A", {"text": "A", "letter": "C"}),
        (HEADER + "Lari?,Benar,Salah,,B\nKe?,x,y,z,C", {"letter": "Salah"}),
        (HEADER + "Run?,True,False,,1\nTo?,x,y,z,0", {"from-0": "False"}),
    ],
)
def test_two_readings_are_refused_until_the_user_settles_it(text, settled):
    (error,) = read(text)[1].errors
    assert error.code == "ambiguous-key"
    for key, right in settled.items():
        (hint,) = (way for way in error.remedies if isinstance(way, Choose) and way.value == key)
        assert hint.purpose.startswith(f"if it means '{right}'")
        assert answers(text, key=key)[0] == right


@pytest.mark.parametrize(
    ("text", "code", "cell"),
    [
        (keyed("A", ""), "blank-key", "E3"),
        (keyed("A", "D"), "bad-key", "E3"),
        (keyed(3, 3, 0), "bad-key", "E4"),
        (keyed("Hill", "Roof", "Rooof"), "bad-key", "E4"),
        (keyed("Hill", "Roof") + "Height?,3 m,5 m,9 m,3", "bad-key", "E4"),
        (keyed("A") + "Where?,,,,B", "too-few-options", "E3"),
        (keyed("A") + ",x,y,z,B", "blank-question", "A3"),
        (keyed("A") + "Run, or not?,x,y,a,B", "extra-cells", "F3"),
        (keyed("A") + "question,answer,A,B,C", "second-header", "A3"),
        ("question,type,answer\nThe first wave may be small,true_false,", "blank-key", "C2"),
        ("The first wave may be small,true_false,", "blank-key", "C1"),
        ("question,type,answer\nRun?,true_false,1", "bad-key", "C2"),
        ("question,A,B\nWhere?,Hill,Beach", "no-keys", "A2"),
        ("question,A,B\nWhere?,*Hill,Beach\nWhen?,Now,Later", "blank-key", "A3"),
        ("question,A,B,answer\nWhere?,*Hill,Beach,B", "bad-key", "D2"),
        ("question,uno,dos,answer\nWhere?,Hill,Beach,D", "unclear-columns", "D2"),
        ("question,A,B,answer,correct\nWhere?,Hill,Beach,B,A", "unclear-columns", "A1"),
        ("Where?,Hill,Beach", "unclear-columns", "A1"),
        ("Where?,Hill,Beach,Roof,3", "unclear-columns", "A1"),
        ("Where?,Waves,Hill,Beach,A\nWhen?,Waves,Now,Later,B", "unclear-columns", "A1"),
    ],
)
def test_doubt_is_an_error_at_its_cell(text, code, cell):
    assert errors(text) == [(code, cell)]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffQUESTION,Option 1,Option 2,Correct_Answer\r\nWhere?,Beach,Hill,2",
        "Quiz\n\nKunci;Pilihan B;Soal;Pilihan A\n\nB;Hill;Where?;Beach",
        "السؤال,الخيار أ,الخيار ب,الإجابة الصحيحة\nWhere?,Beach,Hill,ب",
        "ข้อ,คำถาม,ก,ข,เฉลย\n1,Where?,Beach,Hill,ข",
        "Câu hỏi,Đáp án A,Đáp án B,Đáp án đúng\nWhere?,Beach,Hill,B",
        "問題,選択肢1,選択肢2,正解\nWhere?,Beach,Hill,2",
        "Frage,falsche Antwort 1,Antwort\nWhere?,Beach,Hill",
        "question,options,answer\nWhere?,Beach | Hill,Hill",
        "No,Soal,Pilihan,,Kunci\n,,A,B,\n1,Where?,A. Beach,B. Hill,B",
        "question,A,B\nWhere?,Beach,Hill ✓",
        "question,A,B,answer\nText of the question,Text for A,Text for B,x\nWhere?,Beach,Hill,B",
        "1,Where?,map.png,Beach,Hill,B",
        "Where?,Beach,Hill,Hill",
        "Waves,Where?,Hill,Beach,A",
        "question,uno,dos,answer\nWhere?,Beach,Hill,B",
    ],
)
def test_tables_as_people_lay_them_out(text):
    (question,) = questions(text)
    assert sorted(question.options) == ["Beach", "Hill"]
    assert (question.text, question.answers) == ("Where?", ("Hill",))


def test_the_hint_for_a_table_with_no_key_works():
    text = "\nWhere to,Hill,Beach\nWhen to go,Now,Later"
    assert read(text)[1].errors[0].remedies[0].value == "question,right,wrong"
    assert answers(text, columns="question,right,wrong") == ["Hill", "Now"]
    assert answers(text, key="first") == ["Hill", "Now"]
    assert errors(text, columns="question,rihgt") == [("bad-columns", "")]


def test_true_or_false_gets_options_in_its_own_language():
    found = questions("question,answer\nWait?,FALSE\nLari?,Benar\nRun?,Yes")
    assert [(one.options, one.answers) for one in found] == [
        (("TRUE", "FALSE"), ("FALSE",)),
        (("Benar", "Salah"), ("Benar",)),
        (("Yes", "No"), ("Yes",)),
    ]


def test_flash_cards_lose_html_and_nothing_else():
    text = "#separator:tab\n#guid column:1\n#tags column:4\nx\t<b>Q&A</b>\tGo <high ground>\tt"
    (card,) = questions(text)
    assert (card.text, card.options, card.answers) == ("Q&A", (), ("Go <high ground>",))


def test_our_own_export_reads_back_unchanged():
    first, second = questions(
        OURS + 'q1,\'=<b>x</b>?,C,\'-1,A,,,,"A, C",Why,waves,easy,"One\nTwo",a.png\n'
        'q2,Run?,,,,,,,"True\nYes",,,,,'
    )
    assert (first.id, first.text, first.options) == ("q1", "=<b>x</b>?", ("C", "-1", "A"))
    assert (first.answers, first.sources, first.picture) == (("C", "A"), ("One", "Two"), "a.png")
    assert (first.explanation, first.topic, first.level) == ("Why", "waves", "easy")
    assert (second.options, second.answers) == ((), ("True", "Yes"))


def test_a_vendor_s_template_fixes_its_convention():
    header = ["Question - max 120 characters", "Answer 1 - max 75 characters", "Answer 2"]
    header += ["Answer 3", "Time limit (sec)", "Correct answer(s) - choose at least one"]
    book = workbook(S=[["Quiz"], [None, *header], [1, "Waves?", 2, 1, 3, 20, 1], [2]])
    assert (read(book)[0].kind, answers(book)) == ("Kahoot sheet", ["2"])


def test_what_cannot_be_a_card_is_listed():
    book = workbook(
        S=[
            "question,type,A,B,C,answer,picture",
            "Essay?,essay,,,,,",
            "Linked?,,x,y,,A,https://example.org/a.png",
            "Lost?,,x,,z,B,",
            "Pasted?,,x,y,,A,",
            "Sound?,,x,y,,A,",
        ]
    )
    Bitmap.new("1", (1, 1)).save(picture := BytesIO(), "png")
    book["S"].add_image(Image(picture), "G5")
    reading, _ = read(book)
    assert [one.text for one in reading.skipped] == ["Essay?", "Linked?", "Lost?", "Pasted?"]
    assert [one.text for one in reading.questions] == ["Sound?"]


def test_sheets_and_columns_that_are_not_read_are_named():
    table = ["topic,question,answer,points", "Waves,Where?,Hill,1", ",When?,Now,1"]
    book = workbook(Notes=["Made,today"], Quiz=table, Old=["question,answer", "Old?,Yes"])
    book["Old"].sheet_state = "hidden"
    book["Quiz"].merge_cells("A2:A3")
    assert [question.topic for question in questions(book)] == ["Waves", "Waves"]
    told = " ".join(found.message for found in read(book)[1])
    assert all(words in told for words in ("'Notes' has no", "'Old' is hidden", "'points'"))
    assert answers(book, sheet="old") == ["Yes"]


def test_only_cells_that_print_must_be_sound():
    book = workbook(S=["question,answer,length", "Where?,Hill,=LEN(A2)", "When?,=B2,"])
    assert errors(book) == [("uncalculated-cell", "S!B3")]
