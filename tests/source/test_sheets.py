import datetime
import re
import zipfile
from io import BytesIO

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill

from kitpress.diagnostics import InputError, Report
from kitpress.source import File
from kitpress.source.rich_text import Style, whole_style
from kitpress.source.sheets import archive, read_sheets
from kitpress.source.sheets.formats import shown
from kitpress.source.style_tags import with_tags


def sheets(data):
    return read_sheets(File("q", data.encode() if isinstance(data, str) else data), Report())


def texts(data):
    return [row.texts for row in sheets(data)[0].rows]


def flaws(data):
    found = sheets(data)[0].flaws.values()
    return [(flaw.code, flaw.span.cell) for in_cell in found for flaw in in_cell]


def refusal(data):
    with pytest.raises(InputError) as raised:
        sheets(data)
    return [(found.code, found.span.line) for found in raised.value.diagnostics]


def saved(book):
    book.save(stream := BytesIO())
    return stream.getvalue()


def ods(rows, start=""):
    with zipfile.ZipFile(stream := BytesIO(), "w") as zipped:
        zipped.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        table = f'<t:table t:name="S">{rows}</t:table>'
        zipped.writestr("content.xml", f'{start}<d xmlns="urn:a" xmlns:t="urn:b">{table}</d>')
    return stream.getvalue()


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("question;a;b;answer\nTinggi?;0,5 m;3 m;A", ["Tinggi?", "0,5 m", "3 m", "A"]),
        ("Run, or hide?\tRun, fast, uphill", ["Run, or hide?", "Run, fast, uphill"]),
        ("sep=|\na,b|c,d", ["a,b", "c,d"]),
        ("#separator:Semicolon\n#html:false\na,b,c;d", ["a,b,c", "d"]),
        ('Title\nq,a\n"x; y; z", "b, c"', ["x; y; z", "b, c"]),
        ('q\ta\n"Drop" means?\tGet down', ['"Drop" means?', "Get down"]),
    ],
)
def test_the_separator_is_found(text, last):
    assert texts(text)[-1] == last


def test_a_cell_knows_its_line_and_its_address():
    cell = sheets('a,"b\r\nc"\r\n\r\nd,e')[0].rows[-1].cell(1)
    assert (cell, cell.span.line, cell.span.cell) == ("e", 4, "B3")


def test_an_unclosed_quote_does_not_swallow_rows():
    assert refusal('q,a\n"Run?,Yes\nHide?,No\n') == [("unclosed-quote", 2)]


def test_a_spreadsheet_s_damage_shows_in_its_csv():
    assert flaws("a,10-May,#NAME?,4-4-8") == [("date-cell", "B1"), ("error-cell", "C1")]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (2004.0, "General", "2004"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (0.5, "0%", "50%"),
        (1.5, "0.00", "1.50"),
        (2.5, "0", "3"),
        (-1234.5, "#,##0.0", "-1,234.5"),
        (-5, "0;(0)", "(5)"),
        (30, '0" m"', "30 m"),
        (15000, "[$Rp-421]#,##0", "Rp15,000"),
        (7, "000", "007"),
        (5550123, "000-0000", "555-0123"),
        (1.5, "# ?/?", "1 1/2"),
        (12000, "0.0E+00", "1.2E+04"),
        (38347, "d mmm yyyy", "26 Dec 2004"),
        (0.3125, "h:mm", "7:30"),
        (1.5, "[h]:mm", "36:00"),
    ],
)
def test_numbers_read_as_shown(value, code, text):
    assert shown(value, code) == text


def test_xlsx_cells_read_as_shown():
    book = openpyxl.Workbook()
    power = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "2"))
    book.active.append([datetime.date(2024, 5, 10), 2004, 0.5, True, power, "=1+1", "#REF!"])
    book.active["A1"].number_format = "d-mmm"
    book.active["C1"].number_format = "0%"
    assert texts(saved(book))[0][:5] == ["10-May", "2004", "50%", "TRUE", "10²"]
    assert flaws(saved(book)) == [
        ("date-cell", "Sheet!A1"),
        ("uncalculated-cell", "Sheet!F1"),
        ("error-cell", "Sheet!G1"),
    ]


def test_xls_cells_read_as_shown():
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    cells = [(45422, "d-mmm"), (2004, "General"), (0.5, "0%"), (True, "General"), (1.5, "0.00")]
    for column, (value, code) in enumerate(cells):
        sheet.write(0, column, value, xlwt.easyxf(num_format_str=code))
    assert texts(saved(book)) == [["10-May", "2004", "50%", "TRUE", "1.50"]]
    assert flaws(saved(book)) == [("date-cell", "S!A1")]


def test_ods_cells_read_as_shown():
    data = ods(
        '<table-row t:number-rows-repeated="2"><table-cell/></table-row><table-row>'
        '<table-cell t:value-type="date" t:number-rows-spanned="2"><p>10 May</p></table-cell>'
        '<table-cell t:number-columns-repeated="2"><annotation><p>note</p></annotation>'
        "<p>a<s/><span>b</span></p><p>c</p></table-cell></table-row>"
        "<table-row><covered-table-cell/><table-cell><p>50%</p></table-cell></table-row>"
        '<table-row t:number-rows-repeated="1048000">'
        '<table-cell t:number-columns-repeated="16384"/></table-row>'
    )
    assert texts(data) == [["10 May", "a b\nc", "a b\nc"], ["10 May", "50%"]]
    assert flaws(data) == [("date-cell", "S!A3"), ("cell-comment", "S!B3")]


def test_damaged_and_oversized_workbooks_are_refused(monkeypatch):
    whole = saved(openpyxl.Workbook())
    assert refusal(whole[:200]) == [("bad-workbook", 0)]
    assert refusal(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1 and no more") == [("bad-workbook", 0)]
    assert refusal(ods("", "<!DOCTYPE d>")) == [("bad-workbook", 0)]
    wide = '<table-row><table-cell t:number-columns-repeated="9999"><p>x</p></table-cell>'
    assert refusal(ods(f"{wide}</table-row>")) == [("too-large", 0)]
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1000)
    assert refusal(whole) == [("too-large", 0)]


def reported(data):
    report = Report()
    [sheet] = read_sheets(File("q", data), report)
    for row in sheet.rows:
        sheet.check(row, range(9), report)
    return [(found.code, found.span.cell.rpartition("!")[2]) for found in report]


def test_xlsx_formatting_is_read():
    book = openpyxl.Workbook()
    dose = CellRichText("5 ", TextBlock(InlineFont(rFont="Symbol"), "m"), "g")
    year = CellRichText(TextBlock(InlineFont(strike=True), "1990"), "2004")
    red = CellRichText("a ", TextBlock(InlineFont(color="FF0000"), "b"))
    book.active.append([dose, year, "a_x005F_x000D_\nb", 7, red, 5])
    book.active.append([2, "An old question"])
    book.active.append(["Hidden"])
    book.active["D1"].font = Font(bold=True, color="FF0000")
    book.active["D1"].fill = PatternFill("solid", fgColor="FFFF00")
    book.active["D1"].comment = Comment("Or 8", "")
    book.active["F1"].number_format = "[DBNum1]0"
    book.active["B2"].font = Font(strike=True)
    book.active.row_dimensions[3].hidden = True
    first, _ = rows = texts(saved(book))
    assert rows == [["5 µg", "2004", "a\nb", "7", "a b", "5"], ["Hidden"]]
    assert whole_style(first[3]) == Style(bold=True, colour="#ff0000", highlight="#ffff00")
    assert reported(saved(book)) == [
        ("struck-out", "B1"),
        ("cell-comment", "D1"),
        ("partly-coloured", "E1"),
        ("unknown-number-format", "F1"),
        ("struck-out", "B2"),
        ("hidden-rows", "A3"),
    ]


def test_a_script_s_zero_is_not_the_result_of_its_formula():
    book = openpyxl.Workbook()
    book.active.append(["=6*7"])
    with zipfile.ZipFile(BytesIO(saved(book))) as old, zipfile.ZipFile(new := BytesIO(), "w") as to:
        parts = {
            name: re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", old.read(name)) for name in old.namelist()
        }
        for name, data in parts.items():
            to.writestr(name, data)
    assert b"<v>0</v>" in parts["xl/worksheets/sheet1.xml"]
    assert flaws(new.getvalue()) == [("uncalculated-cell", "Sheet!A1")]


def test_xls_formatting_is_read():
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    sheet.write_rich_text(0, 0, ["e", ("x", xlwt.easyfont("escapement superscript"))])
    sheet.write_rich_text(0, 1, ["2", ("p", xlwt.easyfont("name Symbol"))])
    sheet.write(0, 2, 5, xlwt.easyxf("font: bold on; pattern: pattern solid, fore_colour yellow"))
    [[power, circle, five]] = texts(saved(book))
    assert (with_tags(power), circle) == ("e{sup}x{/sup}", "2π")
    assert whole_style(five) == Style(bold=True, highlight="#ffff00")


def test_ods_formatting_is_read():
    data = ods(
        '<style t:name="b"><text-properties t:font-weight="bold"/></style>'
        '<style t:name="up"><text-properties t:text-position="super 58%"/></style>'
        '<style t:name="out"><text-properties t:text-line-through-type="single"/></style>'
        '<table-column t:default-cell-style-name="b"/><table-row><table-cell><p>a</p></table-cell>'
        '<table-cell><p>e<span t:style-name="up">x</span><span t:style-name="out">y</span></p>'
        "</table-cell></table-row>"
    )
    assert list(map(with_tags, texts(data)[0])) == ["{bold}a{/bold}", "e{sup}x{/sup}"]


def test_a_format_can_add_a_unit_to_a_text():
    book = openpyxl.Workbook()
    book.active.append(["5", "6"])
    book.active["A1"].number_format, book.active["B1"].number_format = '@" cm"', "0;-0;0;_(@_)"
    assert texts(saved(book)) == [["5 cm", "6"]]
