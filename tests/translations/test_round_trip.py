import csv
import json

import openpyxl
import polib
import pytest
from kitmaker import KIT, edit, kitpress, tiny_kit, write
from outside import run

from kitpress import bundled
from kitpress.diagnostics import Report
from kitpress.exchange.translations.formats import read_translation
from kitpress.exchange.translations.po import read_stored
from kitpress.source import File

ROWS = """\
      - id: second
        text: Wait {numbers.days} days
      - id: sum
        text: =SUM & <b> "quoted"
"""
STORED = """\
# Made for a test.
msgid ""
msgstr "Language: id\\n"

# Asked a teacher
msgctxt "cards.first.text"
msgid "Run uphill"
msgstr "Lari ke bukit"

# kitpress: draft
msgctxt "cards.second.text"
msgid "Stay {numbers.days} days"
msgstr "Tinggal {numbers.days} hari"

# kitpress: draft
msgctxt "cards.sum.text"
msgid "=SUM & <b> \\"quoted\\""
msgstr "=JUMLAH & <b>\\n\\"kutip\\""
"""
FIRST, SECOND = "cards.first.text", "cards.second.text"
FORMATS = [
    ("x.po", "1.2"),
    ("x.xlf", "1.2"),
    ("x.xliff", "2.0"),
    ("x.xlsx", "1.2"),
    ("x.csv", "1.2"),
]


@pytest.fixture
def kit(tmp_path):
    return tiny_kit(tmp_path, KIT + ROWS, files={"locales/id.po": STORED})


def export(kit, name, *more, lang="id"):
    out = kit.parent / name
    result = kitpress("translate", "export", kit, "--lang", lang, "--out", out, *more)
    assert result.exit_code == 0, result.output
    return out


def take(kit, file, *more):
    return kitpress("translate", "import", kit, file, *more)


def stored(kit, tag="id"):
    return read_stored(File("", (kit / f"locales/{tag}.po").read_bytes()), Report())


def states(kit, tag="id"):
    return {entry.id: (entry.text, entry.state) for entry in stored(kit, tag).entries}


def fill(file, changes):
    """As a spreadsheet's user might: sorted, header and all, with a column of their own."""
    with file.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    table = [list(rows[0]), *(list((row | changes.get(row["id"], {})).values()) for row in rows)]
    with file.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=";").writerows(["mine", *row] for row in sorted(table))
    return file


@pytest.mark.parametrize(("name", "xliff"), FORMATS)
def test_an_untouched_file_changes_nothing_and_carries_everything(kit, name, xliff):
    out = export(kit, name, "--xliff", xliff)
    assert "no changes" in take(kit, out).stdout
    assert (kit / "locales/id.po").read_text("utf-8") == STORED
    (kit / "locales/id.po").unlink()
    assert take(kit, out).exit_code == 0
    assert states(kit) == {
        FIRST: ("Lari ke bukit", "reviewed"),
        SECOND: ("Tinggal {numbers.days} hari", "stale"),
        "cards.sum.text": ('=JUMLAH & <b>\n"kutip"', "draft"),
    }
    assert stored(kit).entries[0].comment == "Asked a teacher"


def test_a_unit_says_where_it_is_and_what_goes_into_it(kit):
    entry = polib.pofile(str(export(kit, "x.po"))).find(SECOND, by="msgctxt")
    assert (entry.fuzzy, entry.previous_msgid) == (True, "Stay {numbers.days} days")
    assert "'second': text" in entry.comment
    assert "{numbers.days}: a number from the rules (days); now: 30" in entry.comment
    assert "Room for about" in entry.comment


def test_an_option_is_told_its_question_and_whether_it_is_right(tmp_path):
    bank = "questions: [{id: go, text: 'Where to?', options: [Beach, Hill], answer: Hill}]"
    quiz = "  quiz:\n    template: card\n    quiz: {bank: bank.yaml}\n"
    po = polib.pofile(
        str(export(tiny_kit(tmp_path, KIT + quiz, files={"bank.yaml": bank}), "x.po"))
    )
    assert "A wrong answer to 'Where to?'" in po.find("Beach").comment
    assert "A RIGHT answer to 'Where to?'" in po.find("Hill").comment


def test_the_workbook_is_text_and_follows_the_language(kit):
    sheet = openpyxl.load_workbook(export(kit, "x.xlsx", lang="ar")).worksheets[0]
    cells = [cell for row in sheet.iter_rows(min_row=2) for cell in row]
    assert {(cell.number_format, cell.alignment.wrap_text) for cell in cells} == {("@", True)}
    assert "f" not in {cell.data_type for cell in cells}
    assert (sheet["B2"].alignment.readingOrder, sheet["C2"].alignment.readingOrder) == (0, 2)
    assert sheet.freeze_panes == "C2"
    assert "reviewed" in sheet.data_validations.dataValidation[0].formula1


@pytest.mark.parametrize(
    ("id", "cells", "result"),
    [
        (FIRST, {"translation": ""}, ("Lari ke bukit", "reviewed")),
        (FIRST, {"state": "draft"}, ("Lari ke bukit", "reviewed")),
        (FIRST, {"state": "stale"}, ("Lari ke bukit", "stale")),
        (FIRST, {"translation": "Naik", "state": ""}, ("Naik", "draft")),
        (FIRST, {"translation": "Naik", "state": "reviewed"}, ("Naik", "draft")),
        (SECOND, {"state": "Reviewed."}, ("Tinggal {numbers.days} hari", "reviewed")),
        (FIRST, {"translation": "Naik", "state": "stale"}, ("Lari ke bukit", "reviewed")),
        (FIRST, {"translation": "Turun", "source": "Run down"}, ("Lari ke bukit", "reviewed")),
        (SECOND, {"state": ""}, ("Tinggal {numbers.days} hari", "stale")),
        (SECOND, {"state": "draft"}, ("Tinggal {numbers.days} hari", "draft")),
        (SECOND, {"translation": "Tunggu {numbers.days}"}, ("Tunggu {numbers.days}", "draft")),
        (SECOND, {"translation": "Lama", "source": "Old", "state": "reviewed"}, ("Lama", "stale")),
    ],
)
def test_what_a_returned_row_does(kit, id, cells, result):
    # Another change, so that the file is always written again.
    out = fill(export(kit, "x.csv"), {id: cells, "kit.title": {"translation": "Kecil"}})
    assert take(kit, out).exit_code == 0
    assert states(kit)[id] == result


def test_an_error_names_its_cell_and_keeps_everything_out(kit):
    out = export(kit, "x.xlsx")
    book = openpyxl.load_workbook(out)
    rows = {row[9].value: row for row in book.worksheets[0].iter_rows()}
    rows[FIRST][2].value, rows[SECOND][2].value = "Naik", "Tunggu"
    book.save(out)
    result = take(kit, out)
    assert result.exit_code == 1
    assert f"(Translation!{rows[SECOND][2].coordinate}): error[lost-placeholder]" in result.stderr
    assert (kit / "locales/id.po").read_text("utf-8") == STORED
    assert "file-exists" in kitpress("translate", "export", kit, "--lang=id", "--out", out).stderr


def test_a_dry_run_tells_of_changes_and_of_what_will_not_print(kit):
    changes = {FIRST: {"translation": "lari " * 400}, "cards.sum.text": {"translation": "a\ue000"}}
    result = take(kit, fill(export(kit, "x.csv"), changes), "--dry-run")
    assert result.exit_code == 0
    assert "2 reworded" in result.stdout
    warnings = [line for line in result.stderr.splitlines() if "x.csv:" in line]
    assert any("warning[text-overflow]" in line for line in warnings)
    assert any("warning[missing-glyph]" in line for line in warnings)
    assert (kit / "locales/id.po").read_text("utf-8") == STORED


@pytest.mark.parametrize(("name", "xliff"), FORMATS)
def test_a_file_for_another_language_or_kit_is_refused(kit, name, xliff):
    out = export(kit, name, "--xliff", xliff)
    assert "error[wrong-language]" in take(kit, out, "--lang", "th").stderr
    edit(kit / "kit.yaml", "id: tiny", "id: other")
    assert "error[wrong-kit]" in take(kit, out).stderr


def test_an_installed_kit_is_not_written_to(kit, monkeypatch):
    out = export(kit, "x.po")
    monkeypatch.setattr(bundled, "is_installed", lambda folder: True)
    assert "kitpress new my-kit --from" in take(kit, out).stderr


def test_a_removed_text_is_kept_and_comes_back(kit):
    first = "      - id: first\n        text: Run uphill\n"
    edit(kit / "kit.yaml", first, "")
    assert "1 kept as obsolete" in take(kit, export(kit, "x.po")).stdout
    assert [(one.text, one.comment) for one in stored(kit).obsolete] == [
        ("Lari ke bukit", "Asked a teacher")
    ]
    assert stored(kit).opening == "Made for a test."
    write(kit, {"kit.yaml": KIT + ROWS})
    assert take(kit, export(kit, "y.po")).exit_code == 0
    assert (states(kit)[FIRST], stored(kit).obsolete) == (("Lari ke bukit", "reviewed"), [])


def test_a_po_without_comments_is_a_draft_until_it_says_reviewed(kit):
    po = '\ufeffmsgid ""\nmsgstr ""\n\n'
    po += 'msgctxt "cards.first.text"\nmsgid "Run uphill"\nmsgstr "Suba"\n'
    file = write(kit.parent, {"x.po": po}) / "x.po"
    assert "name it with --lang" in take(kit, file).stderr
    take(kit, file, "--lang", "pt_br")
    assert states(kit, "pt-BR") == {FIRST: ("Suba", "draft")}
    edit(file, "msgctxt", "# kitpress: reviewed\nmsgctxt")
    take(kit, file, "--lang", "pt_br")
    assert states(kit, "pt-BR") == {FIRST: ("Suba", "reviewed")}
    assert (kit / "locales/pt-BR.po").read_bytes().startswith(b"#")


def test_gettext_accepts_what_is_written_and_its_output_comes_back(kit):
    out = export(kit, "x.po")
    run("msgcat", "--width=20", "--sort-output", out, "-o", out)
    assert "no changes" in take(kit, out).stdout


def test_status_counts_each_state(kit):
    own = json.loads(kitpress("translate", "status", kit, "--json").stdout)["languages"]["id"]
    assert (own["reviewed"], own["stale"]) == (1, 1)
    assert own["draft"] > 90  # the kit's one, and the words that all kits share
    assert 0 < own["complete"] <= (1 + own["draft"]) / (2 + own["draft"] + own["missing"])


def test_check_reports_at_the_line_of_the_translation(kit):
    line = edit(kit / "locales/id.po", "Lari ke bukit", "Lari {numbers.days}")
    result = kitpress("check", kit, "--lang", "id", "--fallback")
    assert f"id.po:{line}: error[invented-placeholder]" in result.stderr


def replies(xml):
    return [reply[:4] for reply in read_translation(File("x", xml.encode()), Report()).replies]


@pytest.mark.parametrize(
    ("state", "mark"),
    [
        ('state="needs-translation"', "stale"),
        ('state="needs-review-translation"', "stale"),
        ('state="x-mine"', "stale"),
        ('state-qualifier="fuzzy-match"', "stale"),
        ("", "unmarked"),
        ('state="translated"', "draft"),
        ('state="signed-off"', "reviewed"),
    ],
)
def test_xliff_1_states_and_tags(state, mark):
    xml = f"""<xliff version="1.2"><file><body><group><trans-unit id="a">
      <source>Run <x id="1" equiv-text="{{n}}"/></source>
      <target {state}><mrk mid="0"><g id="2">Lari</g> <x id="1"/></mrk></target>
      <alt-trans><target>Jalan</target></alt-trans></trans-unit></group></body></file></xliff>"""
    assert replies(xml) == [("a", "Run {n}", "Lari {n}", mark)]


@pytest.mark.parametrize(("second", "mark"), [("Jangan.", "draft"), ("", "stale")])
def test_xliff_2_segments_are_joined_and_half_a_text_is_stale(second, mark):
    xml = f"""<xliff version="2.0"><file><unit id="u1" name="a">
      <originalData><data id="d">{{n}}</data></originalData>
      <segment state="final"><source>Go <ph id="1" dataRef="d"/>.</source>
        <target>Pergi <ph id="1" dataRef="d"/>.</target></segment>
      <ignorable><source> </source></ignorable>
      <segment state="translated"><source>Do not.</source><target>{second}</target></segment>
      </unit></file></xliff>"""
    assert replies(xml) == [("a", "Go {n}. Do not.", f"Pergi {{n}}. {second}".strip(), mark)]
