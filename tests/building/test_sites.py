"""One kit for many sites."""

import csv
import json
import shutil
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from kitmaker import edit, pdf_text, write
from kitmaker import kitpress as command

import kitpress
from kitpress.building.sites import sheet

KIT = """\
format: 1
id: quiz
language: en
local_facts: [place, emergency_number, water_point]
guides: {guide: guide.md}
components:
  questions: {template: cards/quiz, quiz: {bank: questions.yaml}}
"""
BANK = """\
questions:
  - {id: beach, text: 'Is the beach safe?', options: [Always, Never], answer: Never}
  - {id: hill, text: 'Where do you go?', options: [Uphill, Downhill], answer: Uphill}
  - {id: call, text: 'Which number do you call?', answer: '{local.emergency_number}'}
"""
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
)
TWO = "School,Copies,Emergency number,Logo\nNorth,2,0811,logo.svg\nSouth,1,0822,\n"
SITES = Path("output/quiz/en/sites")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    guide = "# Guide\n\nPlay once yourself.\n"
    write(tmp_path / "quiz", {"kit.yaml": KIT, "questions.yaml": BANK, "guide.md": guide})
    write(tmp_path, {"logo.svg": LOGO, "shared.yaml": "water_point: The well\n"})


def build(rows=TWO, **options):
    write(Path(), {"schools.csv": rows})
    return kitpress.build("quiz", sites="schools.csv", **options)


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


def cells(diagnostics, severity="error"):
    return [(found.code, found.span.cell) for found in diagnostics if found.severity == severity]


def messages(made, code):
    return [found.message for found in made.diagnostics if found.code == code]


def text_of(path):
    return " ".join(pdf_text(path))


def test_each_site_has_the_bytes_of_a_single_build():
    build(local="shared.yaml", zip=True)
    for name, copies, facts in (("North", 2, "0811\nlogo: logo.svg"), ("South", 1, "0822")):
        local = f"place: {name}\nwater_point: The well\nemergency_number: {facts}\n"
        write(Path(), {"one.yaml": local})
        kitpress.build("quiz", name, local="one.yaml", copies=copies, zip=True)
        assert files_in(SITES / name) == files_in(f"{name}/quiz/en")


def test_the_summary_adds_up_the_sheets_and_the_cost():
    write(Path(), {"schools.csv": TWO.replace("South", "=South")})
    done = command("build", "quiz", "--sites", "schools.csv", "--price", "2")
    north, south = (len(pdf_text(SITES / name / "kit.pdf")) for name in ("North", "=South"))
    total = north + south
    assert f"2 sites, {total} A4 sheets, costing {2 * total}" in done.stdout
    assert list(csv.reader((SITES / "summary.csv").read_text("utf-8-sig").splitlines()))[1:] == [
        ["North", "North", "2", "kit.pdf", str(north), "water_point", str(2 * north)],
        ["'=South", "'=South", "1", "kit.pdf", str(south), "water_point", str(2 * south)],
        ["Total", "", "3", "", str(total), "", str(2 * total)],
    ]
    page = text_of(SITES / "summary.pdf")
    assert f"North kit.pdf 2 {north} {2 * north}" in page
    assert f"Total 3 {total} {2 * total}" in page


def test_facts_reach_the_guide_and_key_but_give_away_no_answer_in_the_tests():
    write(Path(), {"one.yaml": "place: North\nemergency_number: 0811\nwater_point: The well\n"})
    folder = kitpress.build("quiz", local="one.yaml").pdf.parent
    for name in ("guide.pdf", "key.pdf"):
        assert "North Emergency number: 0811 Water point: The well" in text_of(folder / name)
    before, after, *_ = pdf_text(folder / "tests.pdf")
    assert all("North" in page and "0811" not in page for page in (before, after))


@pytest.mark.parametrize("phone", ["0812 345", "+62 21-555", "(021) 555", "٠٨١٢ ٣٤٥"])
def test_a_phone_number_keeps_its_order_in_arabic(phone):
    write(Path(), {"one.yaml": f"emergency_number: '{phone}'\n"})
    key = kitpress.build("quiz", local="one.yaml", language="ar", fallback=True).pdf.with_stem(
        "key"
    )
    with pypdfium2.PdfDocument(key) as pdf:
        page = pdf[0].get_textpage()
        boxes = [
            (page.get_text_range(at, 1), page.get_charbox(at)) for at in range(page.count_chars())
        ]
    wanted = [digit for digit in phone if digit.isdecimal()]
    digits = [(box[0], text) for text, box in boxes if text.isdecimal()][: len(wanted)]
    assert [text for _, text in sorted(digits)] == wanted


def test_a_long_name_fits_in_the_footer_in_large_print():
    name = "Sekolah Menengah Pertama Negeri 12 Kecamatan Pelabuhan Ratu"
    made = build(f"School\n{name}\n", large_print=True, booklet=True)
    assert all(name in page for page in pdf_text(made.pdf.parent / name / "tests-large.pdf"))


def test_a_logo_alone_reaches_them_too():
    write(Path(), {"one.yaml": "logo: logo.svg\n"})
    plain = files_in(kitpress.build("quiz").pdf.parent)
    with_logo = files_in(kitpress.build("quiz", local="one.yaml").pdf.parent)
    changed = {name.name for name in plain if plain[name] != with_logo[name]}
    assert changed == {"kit.pdf", "guide.pdf", "key.pdf", "tests.pdf", "manifest.json"}


def test_a_workbook_is_read_as_people_type_it():
    book = openpyxl.Workbook()
    book.active.title = "Read me"
    book.active.append(["Ask each head teacher."])
    table = book.create_sheet("List")
    headings = ["No.", "NAME OF SCHOOL", "Emergency no.", "Water point 1", "Water Point 2", "Kits"]
    for row in (["Schools"], [], headings, [1, "SD 2/3", 811, "Well\nTap", "Tank", 2.0], []):
        table.append(row)
    table.append([None, "Total", None, None, None, 2])
    table["C4"].number_format = "0000"
    book.save("schools.xlsx")
    made = kitpress.build("quiz", sites="schools.xlsx")
    assert [(site["folder"], site["copies"]) for site in made.manifest["sites"]] == [("SD 2-3", 2)]
    wanted = "SD 2/3 Emergency number: 0811 Water point: Well; Tap; Tank"
    assert wanted in text_of(SITES / "SD 2-3/guide.pdf")


@pytest.mark.parametrize("name", ["blank.xlsx", "blank.csv"])
def test_the_empty_sheet_has_the_kits_headings_and_is_never_overwritten(name):
    assert command("sites", "quiz", "--out", name).exit_code == 0
    assert cells(kitpress.check("quiz", sites=name))[0][0] == "no-rows"
    row = ["North", "1", "", "0811", "The well", "", "Ring first"]
    if name.endswith("xlsx"):
        (book := openpyxl.load_workbook(name)).active.append(row)
        book.save(name)
    else:
        Path(name).write_bytes(Path(name).read_bytes() + ",".join(row).encode())
    assert "would-overwrite" in command("sites", "quiz", "--out", name).stderr
    assert kitpress.check("quiz", sites=name) == []


def test_every_mistake_is_reported_at_its_cell_and_nothing_is_written():
    rows = """\
        Site,Copies,Emergency numbr,Logo,Water point,School
        North,two,,,6.28E+11
        NORTH,1
        A/B,0
        A:B.,1.000
        CON,1
        Summary.pdf,1
        ,3
        West,1,,lost.png
        East,1,,,,,extra
    """
    with pytest.raises(kitpress.InputError) as refused:
        build(rows)
    assert cells(refused.value.diagnostics) == [
        ("unknown-column", "C1"),
        ("repeated-key", "F1"),
        ("bad-value", "B2"),
        ("bad-value", "E2"),
        ("repeated-site", "A3"),
        ("bad-value", "B4"),
        ("repeated-site", "A5"),
        ("bad-value", "B5"),
        ("bad-site-name", "A6"),
        ("bad-site-name", "A7"),
        ("missing-key", "A8"),
        ("missing-file", "D9"),
        ("no-heading", "G10"),
    ]
    assert "did you mean 'Emergency number'?" in str(refused.value)
    assert not Path("output").exists()


def test_too_many_sites_are_refused_at_once():
    rows = "Site\n" + "".join(f"S{n}\n" for n in range(sheet.MOST_SITES + 1))
    with pytest.raises(kitpress.InputError, match="more than 200 sites"):
        build(rows)


def test_a_fault_in_the_last_sites_kit_names_it_and_keeps_the_earlier_build():
    build()
    before = files_in("output")
    with pytest.raises(kitpress.InputError, match=r"for 'South': .* too long"):
        build(TWO.replace("0811", "0833").replace("0822", "call us " * 150))
    assert files_in("output") == before


def test_a_site_that_lacks_a_fact_is_named_unless_the_fact_is_shared():
    made = build(rows := TWO.replace("0822", ""))
    assert cells(made.diagnostics, "warning") == [("different-tests", "A3"), ("missing-fact", "C3")]
    assert messages(made, "missing-fact")[0].startswith("'South' has no emergency number")
    write(Path(), {"shared.yaml": "emergency_number: 112\n"})
    assert cells(build(rows, local="shared.yaml").diagnostics, "warning") == []
    assert "number: 0811" in text_of(SITES / "North/key.pdf")
    assert "number: 112" in text_of(SITES / "South/key.pdf")


def test_a_sites_name_is_its_place_also_when_the_shared_facts_have_one():
    write(Path(), {"shared.yaml": "place: One town\nemergency_number: 112\n"})
    made = build("Site,Place\nNorth,\nSouth,The harbour\n", local="shared.yaml")
    for site, place in (("North", "North"), ("South", "The harbour")):
        manifest = json.loads((SITES / site / "manifest.json").read_text())
        assert manifest["deck"]["local"]["facts"]["place"] == place
    assert messages(made, "shared-place") == [
        "each site's own name is printed as its place, and not 'One town'"
    ]


def test_no_file_of_the_users_is_lost_and_no_outdated_kit_goes_unmentioned():
    build(zip=True)
    mine = {"North/notes.txt": "a", "South/notes.txt": "b", "letter.txt": "c"}
    write(SITES, mine)
    south = files_in(SITES / "South")
    for _ in range(2):
        made = build("Site,Emergency number\nNORTH,1\n")
        assert messages(made, "outdated-kit")[0].endswith(": 'South'")
    assert "were not updated: South" in text_of(made.pdf)
    assert files_in(SITES / "South") == south
    assert not (SITES / "North/quiz-en.zip").exists()

    sites = files_in(SITES)
    assert messages(kitpress.build("quiz"), "outdated-kit")[0].endswith(": 'North', 'South'")
    assert files_in(SITES) == sites
    outdated = [found for found in build().diagnostics if found.code == "outdated-kit"]
    assert [Path(found.span.file) for found in outdated] == [SITES.parent / "kit.pdf"]
    assert {name: (SITES / name).read_text() for name in mine} == mine


@pytest.mark.parametrize("earlier", ["output", SITES, SITES / "summary.pdf"])
def test_an_update_compares_each_site_with_its_own_earlier_kit(earlier):
    build(seed=7, answers="back")
    made = build(TWO.replace("0811", "0899") + "East,1,0833,\n", changed_since=earlier)
    north, south, east = made.manifest["sites"]
    assert [site["print"] for site in (north, south, east)] == [["changes.pdf"], [], ["kit.pdf"]]
    assert north["sheets"] == len(pdf_text(SITES / "North/changes.pdf"))
    assert made.manifest["sheets"] == north["sheets"] + len(pdf_text(SITES / "East/kit.pdf"))
    assert "North" in pdf_text(SITES / "North/changes.pdf")[0]
    assert not (SITES / "East/changes.pdf").exists()
    old, new = (json.loads((SITES / n / "manifest.json").read_text()) for n in ("South", "East"))
    assert (new["deck"]["seed"], new["deck"]["answers"]) == (7, "back")
    assert [c["key"] for c in new["deck"]["cards"]] == [c["key"] for c in old["deck"]["cards"]]


def test_a_corrected_question_reaches_every_site_and_more_copies_need_whole_kits():
    build()
    edit(Path("quiz/questions.yaml"), "beach safe", "shore safe")
    made = build(TWO.replace("South,1", "South,4"), changed_since="output", out="update")
    assert cells(made.diagnostics, "warning") == [("more-copies", "A3")]
    for name, copies in (("North", 2), ("South", 4)):
        assert text_of(made.pdf.parent / name / "changes.pdf").count("shore safe") >= copies


def test_sites_share_their_tests_and_a_new_site_joins_those_with_its_facts():
    bank = "".join(
        f"  - {{id: q{n}, text: 'What is {n} + {n}?', options: [x{n}, No], answer: x{n}}}\n"
        for n in range(1, 13)
    )
    edit(Path("quiz/questions.yaml"), "questions:\n", f"questions:\n{bank}")
    build(rows := "Site,Emergency number\nLacking,\nNorth,1\nSouth,2\n", count=12, seed=3)
    made = build(f"{rows}East,3\n", changed_since="output")
    assert [site["sheets"] for site in made.manifest["sites"][:3]] == [0, 0, 0]
    north, *others = (
        json.loads((SITES / name / "manifest.json").read_text())
        for name in ("North", "South", "East")
    )
    for other in others:
        assert other["tests"] == north["tests"]
        assert other["deck"]["choices"] == north["deck"]["choices"]


def test_each_sites_facts_are_approved_apart():
    def review(name, *options, rejected=""):
        assert command("review", "export", "quiz", "--out", name, *options).exit_code == 0
        book = openpyxl.load_workbook(name)
        table, book["Start here"]["B2"] = book["Review"], "The district"
        column = [cell.value for cell in table[1]].index("decision")
        for row in table.iter_rows(min_row=2):
            row[column].value = "reject" if rejected in [cell.value for cell in row] else "approve"
        book.save(name)
        assert command("review", "import", "quiz", name, *options).exit_code == 0

    options = ["--local", "shared.yaml", "--sites", "schools.csv"]
    review("questions.xlsx")
    write(Path(), {"schools.csv": TWO})
    assert " ".join(options) in command("check", "quiz", *options).stderr
    review("facts.xlsx", *options, rejected="0822")
    build(TWO + "East,1,0811,\n", local="shared.yaml")
    north, south, east = (text_of(SITES / name / "key.pdf") for name in ("North", "South", "East"))
    assert "reviewed by The district" in north
    assert "0822" not in south
    assert "reviewed by" not in east

    one_town = "Site,Place,Emergency number\nNorth,One town,0811\nSouth,One town,0822\n"
    write(Path(), {"schools.csv": one_town})
    refused = command("review", "export", "quiz", "--out", "again.xlsx", *options)
    assert "'South' and 'North' have the same place" in refused.stderr


def test_an_update_refuses_what_cannot_show_the_sites_earlier_cards():
    single = kitpress.build("quiz", "single").pdf.parent
    with pytest.raises(kitpress.InputError, match="earlier build for several sites"):
        build(changed_since=single)
    build()
    shutil.rmtree(SITES / "South")
    with pytest.raises(kitpress.InputError, match="are gone: South"):
        build(changed_since="output")
