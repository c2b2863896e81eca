"""Sheets of messages, and `new --rows`."""

import zipfile

import openpyxl
import pytest
from kitmaker import kitpress
from PIL import Image

from kitpress.diagnostics import Report
from kitpress.kit.files import KitFiles
from kitpress.kit.message_sheets import read_message_sheet
from kitpress.source import Scalar


def read(folder, text=None, name="m.csv"):
    if text:
        (folder / name).write_text(text, "utf-8")
    report, rows = Report(), []
    with report.gathering():
        rows = read_message_sheet(KitFiles(folder), Scalar(name), report)
    return [dict(row) for row in rows], [(one.code, one.span.cell) for one in report]


def test_ordinary_headings_under_a_title_are_read_and_the_others_are_reported(tmp_path):
    rows, found = read(
        tmp_path,
        "Ours,,,\nNo.,Messages,Good/Bad?,Image\n1,Boil it,Do,Boil Water\n2,Boil it!,,\n3,,,",
    )
    assert rows == [
        {"id": "boil-it", "title": "Boil it", "kind": "Do", "picture": "library/boil-water"},
        {"id": "boil-it-2", "title": "Boil it!"},
    ]
    assert found == [("title-row", "A1"), ("unknown-key", "A2")]


def test_beside_a_name_the_message_is_the_longer_text(tmp_path):
    rows, _ = read(tmp_path, "Message,Name\nUse it.,Soap")
    assert rows == [{"id": "soap", "title": "Soap", "text": "Use it."}]


def test_an_ods_file_is_read(tmp_path):
    cells = "<t:table-row><t:table-cell><x:p>{}</x:p></t:table-cell></t:table-row>"
    names = {"o": "office", "t": "table", "x": "text"}
    spaces = " ".join(
        f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for key, name in names.items()
    )
    table = f'<t:table t:name="A">{cells.format("Message")}{cells.format("Run")}</t:table>'
    body = f"<o:body><o:spreadsheet>{table}</o:spreadsheet></o:body>"
    with zipfile.ZipFile(tmp_path / "m.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("content.xml", f"<o:document-content {spaces}>{body}</o:document-content>")
    assert read(tmp_path, name="m.ods") == ([{"id": "run", "title": "Run"}], [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pesan,Picture\na,soap", [("no-heading", "A1")]),
        ("Message,Picture,Photo\na,soap,tap", [("repeated-key", "C1")]),
        ("Message,Picture\na,soap,tap", [("no-heading", "C2")]),
        (
            "Message,Picture\na,sope\n,tap\nc,../c.png",
            [("missing-file", "B2"), ("missing-key", "A3"), ("outside-kit", "B4")],
        ),
    ],
)
def test_a_mistake_is_reported_at_its_cell(tmp_path, text, expected):
    assert read(tmp_path, text) == ([], expected)


def test_a_new_kit_has_the_sheet_and_its_pictures(tmp_path):
    Image.new("RGB", (600, 600), "teal").save(tmp_path / "Our Well.PNG")
    book = openpyxl.Workbook()
    for row in [
        ("Message", "Picture"),
        ("Cover it", "our well"),
        ("Wash 20 times", "soap"),
        ("Rest",),
    ]:
        book.active.append(row)
    book.save(tmp_path / "ours.xlsx")
    kit = tmp_path / "kit"
    result = kitpress("new", kit, "--starter", "memory", "--rows", tmp_path / "ours.xlsx")
    assert (result.exit_code, result.stderr) == (0, "")
    names = {file.name for file in kit.iterdir() if file.is_file()}
    assert names == {"kit.yaml", "rulebook.md", "messages.xlsx", "Our Well.PNG"}
    assert "AI model" not in (kit / "kit.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("starter", "said"),
    [("bingo", "add at least 9 more"), ("sorting", "heading Pile"), ("race", "'Good or bad'")],
)
def test_a_sheet_that_cannot_make_the_game_gives_one_error_and_no_kit(tmp_path, starter, said):
    (sheet := tmp_path / "ours.csv").write_text("Message\nRun\nHide\n", "utf-8")
    result = kitpress("new", tmp_path / "kit", "--starter", starter, "--rows", sheet)
    assert (result.exit_code, result.stderr.count("error[")) == (1, 1)
    assert result.stderr.startswith(str(sheet))
    assert said in result.stderr
    assert not (tmp_path / "kit").exists()


def test_an_id_does_not_depend_on_how_an_accent_was_saved(tmp_path):
    rows, _ = read(tmp_path, "Message\nLe cafe\u0301 bouilli")
    assert rows[0]["id"] == "le-caf\u00e9-bouilli"
