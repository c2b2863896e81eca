import csv

import openpyxl
import pytest
from kitmaker import edit, kitpress, pdf_text
from translations.translator import export

from kitpress.kit.languages.negations import lost_negation
from kitpress.translation.formats.back_sheet import without_names


@pytest.fixture
def back(kit):
    """The sheet, with one row filled in."""
    file = export(kit, "back.csv", "--back", "--scope", "cards")
    with file.open(encoding="utf-8-sig", newline="") as stream:
        header, *rows = csv.reader(stream)
    next(row for row in rows if row[0] == "Lari ke bukit")[1:3] = "Hurry to a hill", "Or a mound"
    with file.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([header, *rows])
    return file


def proof(kit, back, lang="id"):
    return kitpress(
        "translate", "proof", kit, "--lang", lang, "--back", back, "--out", kit / "proof.pdf"
    )


def test_the_sheet_shows_no_source_and_no_stale_text(kit):
    sheet = openpyxl.load_workbook(export(kit, "back.xlsx", "--back")).worksheets[0]
    cells = " ".join(str(cell) for row in sheet.iter_rows(2, values_only=True) for cell in row)
    assert "Lari ke bukit" in cells
    assert not any(word in cells for word in ("uphill", "first", "tiny", "teacher", "print."))
    assert "Tinggal" not in cells
    assert {cell.data_type for cell in sheet["A"]} == {"s"}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("{bold}Lari{/bold} {icon.hill} {5} {place} {icon.hill}", "Lari {A} 5 {B} {A}"),
        ("{numbers.days, plural, one {# jour} other {# jours}}", "{A} jour / {A} jours"),
        ("{bold}Lari {numbers.days", "{}Lari {"),
    ],
)
def test_placeholders_lose_their_names(text, shown):
    assert without_names(text) == shown


def test_the_proof_shows_all_three_and_says_what_has_changed(kit, back):
    assert "changed" not in proof(kit, back).stdout
    row = "Run uphill Lari ke bukit Hurry to a hill Comment: Or a mound"
    assert row in pdf_text(kit / "proof.pdf")[-1]
    edit(kit / "locales/id.po", "Lari ke bukit", "Lari ke laut")
    assert "1 changed since the back-translation" in proof(kit, back).stdout
    page = pdf_text(kit / "proof.pdf")[-1]
    assert "Lari ke laut" in page
    assert "Lari ke bukit" in page.partition("has changed since it was translated back")[2]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Lari ke bukit", "Lari", "shifted-cells"),
        ("mound,id ", "mound,fr ", "wrong-language"),
        ("mound,id ", "mound,", "unknown-text"),
        ("Hurry to a hill,Or a mound", ",", "no-translations"),
        ("back-translation", "English", "no-header"),
    ],
)
def test_a_damaged_sheet_is_refused(kit, back, old, new, code):
    edit(back, old, new)
    assert f"error[{code}]" in proof(kit, back).stderr


@pytest.mark.parametrize("more", [(), ("--back",)])
def test_an_export_never_replaces_a_filled_sheet(kit, back, more):
    result = kitpress("translate", "export", kit, "--lang", "id", "--out", back, *more)
    assert "error[file-exists]" in result.stderr


@pytest.mark.parametrize(
    ("source", "language", "kept", "lost", "word"),
    [
        ("Do not go back", "id", "Jangan kembali", "Takut kembali", "not"),
        ("Don’t wait", "fr-CA", "N’attendez plus", "Attendez", "don't"),
        ("Never go back", "ar", "وَلا تَعُدْ", "عد إلى الساحل", "never"),
        ("Do not run", "th", "อย่าวิ่ง", "วิ่งอย่างเร็ว", "not"),
        ("No running", "hi", "मत दौड़ो", "पानी में दौड़ो", "no"),
    ],
)
def test_a_lost_negation_is_found(source, language, kept, lost, word):
    assert [lost_negation(source, text, "en", language) for text in (kept, lost)] == ["", word]


def test_a_language_whose_words_are_unknown_gets_no_warning():
    assert {lost_negation("Do not run", "x", "en", tag) for tag in ("tet", "hi-Latn")} == {""}


def test_a_review_ends_the_warning(kit):
    for file in ("kit.yaml", "locales/id.po"):
        edit(kit / file, "Run uphill", "Do not run uphill")
    assert "lost-negation" not in kitpress("check", kit, "--lang", "id", "--fallback").stderr
    edit(kit / "locales/id.po", "# Asked a teacher", "# kitpress: draft")
    assert "warning[lost-negation]" in kitpress("check", kit, "--lang", "id", "--fallback").stderr
