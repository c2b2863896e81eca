"""The files for entering answers, and reading tables as people type them."""

import csv
import io
import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from kitmaker import kitpress
from pyxform.xls2xform import convert

from kitpress.diagnostics import InputError, Report
from kitpress.quiz.deck.record import GroupRecord
from kitpress.quiz.results.marking import Item, Marking, marking_of, read_marking
from kitpress.quiz.results.papers import CROSS, TICK, read_papers
from kitpress.quiz.results.partners import report_lone_papers
from kitpress.quiz.results.scores import score_papers
from kitpress.quiz.results.workbook import write_workbook
from kitpress.quiz.results.xlsform import write_xlsform

GO = Item("go", "Run and/or walk to ${where}?", ("Up", "=Down"), "A", "C", letters="ABC")
SIGNS = Item("signs", "Which signs?", ("Roar", "Rain / wind", "Quake"), "AC", "D", letters="ABCD")
PLACE = Item("place", "Name your safe place.", (), None)
LABELS = {"before": "Sebelum", "after": "Sesudah", "pupil": "Kode anak", "dont_know": "Entah"}
MARKING = Marking(
    "AC34",
    "Floods",
    "en",
    {},
    [GO, SIGNS, PLACE],
    [SIGNS, replace(GO, options=("=Down", "Up"), answer="B"), PLACE],
    [GroupRecord(name="site", label="Tempat"), GroupRecord(name="2nd_language", label="Bahasa")],
    labels=LABELS,
)
HEAD = "pupil,test,q1,q2,q3\n"


@pytest.fixture
def read(tmp_path):
    def read(*contents, marking=MARKING):
        paths = [tmp_path / f"{number}.csv" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        papers = read_papers(paths, marking, report := Report())
        return papers, [(found.code, found.span.cell) for found in report]

    return read


def as_bytes(book):
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def test_a_table_is_read_as_people_type_it(read):
    papers, found = read(
        "Our results\n\nName;Pupil ID;School;Gender;Age;Test;Q1;Question 2;q03\n"
        "Ani;007;SD 1;f;9 years;Pre;b;c, a;yes\n;;;;;;;;\nAni;٧;sd1;Female;٩;AFTER;?;(b);0.0\n"
    )
    assert [(p.site, p.pupil, p.test) for p in papers] == [
        ("SD 1", "7", "before"),
        ("SD 1", "7", "after"),
    ]
    assert all(p.groups == {"site": "SD 1", "sex": "female", "age": "9"} for p in papers)
    assert papers[0].answers == {"go": "B", "signs": "AC", "place": TICK}
    assert papers[1].answers == {"signs": "D", "go": "B", "place": CROSS}
    assert found == [("unread-column", "A3"), ("code-spelling", "B6")]


def test_codes_that_differ_in_their_signs_stay_apart(read):
    papers, found = read(f"{HEAD}1-12,before,A,A,\n11-2,before,A,A,\n1 12,before,A,A,\n")
    assert (len(papers), found) == (3, [])


@pytest.mark.parametrize(
    ("rows", "code", "cell"),
    [
        ("1,before,D,A,,", "bad-answer", "C2"),
        ("1,after,D,D,,", "bad-answer", "D2"),
        ("1,before,2,A,,", "bad-answer", "C2"),
        ("1,before,A. =Down,A,,", "bad-answer", "C2"),
        ("1,before,A,A,,\n01,before,B,B,,", "repeated-pupil", "A3"),
        ("1,before,A,A,,XY77", "other-test", "F2"),
        ("1,middle,A,A,,", "bad-test", "B2"),
        (",before,A,A,,", "missing-pupil", "A2"),
        ("1,before,,-,1,ac34", "blank-answers", "C2"),
        ("1,before,A,A,x,", "unread-tick", "E2"),
    ],
)
def test_a_mistake_is_reported_at_its_cell(read, rows, code, cell):
    assert read(f"pupil,test,q1,q2,q3,code\n{rows}\n")[1] == [(code, cell)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("pupil,test,q1,q3\n1,before,A,1", "missing-column"),
        ("pupil,q1,q2,q3\n1,A,A,1", "missing-column"),
        ("pupil,test,q1,q2,q3,q4\n1,before,A,A,1,A", "unknown-question"),
        ("pupil,test,q1,q2,q3,Q 2\n1,before,A,A,1,B", "repeated-column"),
        ("a,b\n1,2", "no-results"),
    ],
)
def test_a_table_for_other_tests_is_refused(read, text, code):
    papers, found = read(text)
    assert (papers, [each for each, _ in found]) == ([], [code])


def test_a_pupil_is_entered_once_in_all_files(read):
    row = f"{HEAD}1,before,A,A,\n"
    papers, found = read(row, f"{HEAD}1,after,A,A,\n", row)
    assert (len(papers), found) == (2, [("repeated-pupil", "A2")])


@pytest.mark.parametrize(
    ("language", "typed", "meant", "said"),
    [
        ("en", "f M", "female male", []),
        ("en", "P L", "female male", ["guessed-sex"]),
        ("en", "f Female P m L", "female female female male male", ["guessed-sex"]),
        ("id", "P W", "male female", ["guessed-sex"]),
        ("es", "M H", "female male", ["guessed-sex"]),
        ("es", "M", "male", ["guessed-sex"]),
        ("hi", "M P", "female male", ["guessed-sex"] * 2),
        ("es", "M H F", None, ["unclear-sex"]),
        ("id", "P L W", None, ["unclear-sex"]),
        ("en", "1 หญิง", "1 female", ["unknown-group"]),
    ],
)
def test_a_letter_for_a_sex_is_never_guessed_in_silence(read, language, typed, meant, said):
    rows = "".join(f"{sex},{number},before,A,A,\n" for number, sex in enumerate(typed.split()))
    papers, found = read(f"sex,{HEAD}{rows}", marking=replace(MARKING, language=language))
    assert [code for code, _ in found] == said
    assert meant in (None, " ".join(paper.groups["sex"] for paper in papers))


@pytest.mark.parametrize(
    ("letters", "row"), [("أ ب ج د", "ا,ب، د"), ("ก ข ค ง", "ก,ขง"), ("А Б В Г", "a,Б Г")]
)
def test_letters_are_read_as_the_papers_print_them(read, letters, row):
    marking = replace(MARKING, printed_letters=letters.split())
    (paper,), found = read(f"{HEAD}1,before,{row},", marking=marking)
    assert (paper.answers, found) == ({"go": "A", "signs": "BD", "place": ""}, [])


def test_the_workbook_is_read_back_and_knows_its_code(read):
    book = openpyxl.load_workbook(io.BytesIO(write_workbook(MARKING)))
    sheet = book.worksheets[0]
    assert sheet.column_dimensions["A"].number_format == "@"
    lists = [rule.formula1 for rule in sheet.data_validations.dataValidation if rule.formula1]
    assert lists == ['"Sebelum,Sesudah"', '"A,B,C,D"', '"A,B,C,D"', '"1,0"', '"AC34"']
    sheet.append(["007", "Sesudah", "Aceh", "Gayo", "A, C", "B", 1])
    (paper,), found = read(as_bytes(book))
    assert (paper.answers, found) == ({"signs": "AC", "go": "B", "place": TICK}, [])
    assert paper.groups == {"site": "Aceh", "2nd_language": "Gayo"}
    other = read(as_bytes(book), marking=replace(MARKING, code="XY77"))
    assert other == ([], [("other-test", "results (AC34)!A1")])


def export(use_labels, prefix, multiple):
    """Two papers, laid out from the form as KoboToolbox exports them."""
    book = openpyxl.load_workbook(io.BytesIO(write_xlsform(MARKING)))
    choices = list(book["choices"].values)
    sent = [
        {"test": "before", "before_q1": "C", "before_q2": "B C", "before_q3": "1"},
        {"test": "after", "after_q1": "A C", "after_q2": "A", "after_q3": "0"},
    ]
    columns, group = [["start", "2026-01-01", "2026-02-01"]], ""
    for kind, name, label, *_ in list(book["survey"].values)[1:]:
        shown = label if use_labels and label else name
        if kind.endswith("_group"):
            group = f"{shown}{prefix}" if prefix and name else ""
            continue
        options = {v: text if use_labels else v for of, v, text in choices if of == name}
        values = [{"code": "AC34", "pupil": "7", **each}.get(name, "").split() for each in sent]
        is_multiple = kind.startswith("select_multiple")
        if not is_multiple or multiple != "details":
            columns.append(
                [group + shown, *(" ".join(options.get(v, v) for v in e) for e in values)]
            )
        for value, text in options.items() if is_multiple and multiple != "summary" else ():
            ticks = (int(value in each) if each else "" for each in values)
            columns.append([f"{group}{shown}/{text}", *ticks])
    columns += [["_id", 1, 2], ["_validation_status", "", "Approved"], ["meta/rootUuid", "a", "b"]]
    csv.writer(stream := io.StringIO(), delimiter=";").writerows(zip(*columns, strict=True))
    return stream.getvalue()


@pytest.mark.parametrize("multiple", ["both", "summary", "details"])
@pytest.mark.parametrize(
    ("use_labels", "prefix"), [(True, ""), (True, "/"), (False, ""), (False, "/"), (False, "-")]
)
def test_an_export_of_the_form_is_read(read, use_labels, prefix, multiple):
    papers, found = read(export(use_labels, prefix, multiple))
    assert found == []
    assert [paper.answers for paper in papers] == [
        {"go": "C", "signs": "BC", "place": TICK},
        {"signs": "AC", "go": "A", "place": CROSS},
    ]


def test_a_paper_that_was_not_approved_is_left_out(read):
    papers, found = read(export(False, "", "both").replace("Approved", "Not Approved"))
    assert (len(papers), [code for code, _ in found]) == (1, ["rejected-paper"])


def test_the_form_passes_pyxform(tmp_path):
    (form := tmp_path / "form.xlsx").write_bytes(write_xlsform(MARKING))
    result = convert(form)
    assert result.warnings == []
    assert "C. Entah" in result.xform


@pytest.mark.parametrize("write", [write_workbook, write_xlsform])
def test_the_files_have_no_key_no_formula_and_no_date(write):
    other_key = replace(MARKING, before=[replace(GO, answer="B"), SIGNS, PLACE])
    assert write(MARKING) == write(other_key)
    data = write(replace(MARKING, title="=1+1"))
    book = openpyxl.load_workbook(io.BytesIO(data))
    cells = [cell for sheet in book for row in sheet for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"}
    years = {part.date_time[0] for part in zipfile.ZipFile(io.BytesIO(data)).infolist()}
    assert years == {book.properties.modified.year} == {1980}


def test_a_manifest_needs_only_its_answers(tmp_path, read):
    answers = [{"id": "a", "answer": "A,C"}, {"id": "b", "answer": None}]
    marking = marking_of({"tests": {"before": answers, "after": answers}})
    (paper,), _ = read("pupil,test,q1,q2\n1,after,ca,", marking=marking)
    assert paper.answers["a"] == marking.after[0].answer == "AC"
    (tmp_path / "manifest.json").write_text(json.dumps({"format": 1}))
    with pytest.raises(InputError, match="no-tests"):
        read_marking(tmp_path)


@pytest.mark.parametrize(
    ("command", "workbook"),
    [("deck q.csv --out d.pdf", "d-results.xlsx"), ("build . --out o", "o/k/en/results.xlsx")],
)
def test_a_new_build_never_replaces_typed_answers(tmp_path, monkeypatch, command, workbook):
    monkeypatch.chdir(tmp_path)
    Path("q.csv").write_text("question,A,B,answer\nWhere do you go?,Up,Down,A\n")
    Path("b.yaml").write_text("questions: [{id: go, text: Where, options: [Up, In], answer: Up}]")
    parts = "components: {quiz: {template: cards/quiz, quiz: {bank: b.yaml}}}"
    Path("kit.yaml").write_text(f"format: 1\nid: k\nlanguage: en\n{parts}\n")
    assert [kitpress(*command.split()).exit_code for _ in range(2)] == [0, 0]
    assert convert(workbook.replace("results", "kobo-form")).warnings == []
    book = openpyxl.load_workbook(workbook)
    book.worksheets[0].append(["1", "before"])
    book.save(workbook)
    result = kitpress(*command.split())
    assert (result.exit_code, "answers have been typed" in result.stderr) == (1, True)
    assert openpyxl.load_workbook(workbook).worksheets[0]["A2"].value == "1"
    shutil.move(workbook, "ours.xlsx")
    assert kitpress(*command.split()).exit_code == 0


def test_a_table_with_no_column_for_the_ticks_is_scored_without_them(read):
    rows = "".join(f"{n},before,B,AC\n{n},after,AC,B\n" for n in range(5))
    papers, found = read("pupil,test,q1,q2\n" + rows)
    results = score_papers(papers, MARKING, 70)
    assert found == [("no-ticks", "A1")]
    assert (results.overall.before, results.overall.after) == (0.5, 1)
    assert [each.before.item.id for each in results.questions] == ["go", "signs"]


def test_papers_that_a_misspelt_site_separates_are_pointed_out(read):
    rows = ["1,before,Hill", "1,after,Hill", "2,before,Hill", "2,after,Hlil"]
    papers, _ = read("pupil,test,site,q1,q2,q3\n" + "".join(f"{row},A,A,1\n" for row in rows))
    report_lone_papers(papers, report := Report())
    found = {one.code: one for one in report}
    assert (found["lone-site"].span.cell, found["no-partner"].span.cell) == ("A5", "A4")
    assert "A5" in found["no-partner"].message
