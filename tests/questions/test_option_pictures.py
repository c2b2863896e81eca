import json

import pytest
from kitmaker import edit, kitpress, pdf_text, write

from kitpress.diagnostics import InputError, Report
from kitpress.quiz.forms import FormOption, form_of
from kitpress.quiz.merge import BankEditor, merge
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source import File

BANK = """questions:
  - id: where
    text: Where do you go?
    options:
      - {text: Uphill, picture: hill.svg}
      - {text: Seaward, picture: sea.svg}
      - {text: Home, picture: home.svg}
    answer: Uphill
    explanation: High ground is safe.
  - id: bare
    text: Which is safe?
    options: [{picture: sea.svg}, {picture: hill.svg}]
    answer: hill.svg
  - {id: words, text: How many waves?, options: [One, Many], answer: Many}
"""
PICTURES = {"Uphill": "hill.svg", "Seaward": "sea.svg", "Home": "home.svg"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><circle r="{}" cx="20" cy="15"/></svg>'  # noqa: E501
    art = {name: svg.format(9 + n) for n, name in enumerate(PICTURES.values())}
    monkeypatch.chdir(write(tmp_path, {"q.yaml": BANK, **art}))
    return tmp_path


def read(path, text=None):
    if text:
        path.write_text(text)
    reading = read_question_files([path], ReadOptions(), report := Report())
    return reading.questions, [found.code for found in report]


def deck(folder, *options):
    result = kitpress("deck", "q.yaml", "--out", "d.pdf", "--no-pack", *options)
    assert result.exit_code == 0, result.output
    return json.loads((folder / "d.manifest.json").read_text())["deck"]


def test_pictures_follow_their_options_through_shuffling(folder):
    from kitpress.building.options import read_request
    from kitpress.building.request import open_kit

    orders = set()
    for seed in range(5):
        kit = open_kit(read_request(questions="q.yaml", seed=seed), Report())
        row = next(row.fields for row in kit.components["questions"].rows if row.id == "where")
        shown = {
            o["caption"]: kit.files.read(o["picture"], row.span) for o in row["picture_options"]
        }
        assert list(shown) == row["options"]
        assert all(f.data == (folder / PICTURES[text]).read_bytes() for text, f in shown.items())
        assert [option["caption"] for option in row["right_pictures"]] == ["Uphill"]
        orders.add(tuple(shown))
    assert len(orders) > 1


def test_a_redrawn_picture_changes_the_mark_and_the_review_code(folder):
    before = deck(folder, "--card", "poker")
    edit(folder / "home.svg", 'cx="20"', 'cx="21"')
    after = deck(folder, "--card", "poker")
    assert before["edition"] != after["edition"]
    assert before["review_code"] != after["review_code"]
    assert ".svg" not in " ".join(pdf_text("d.pdf"))


@pytest.mark.parametrize(
    ("new", "error"),
    [("Home", "option-without-picture"), ("{text: Home, picture: hom.svg}", "missing-file")],
)
def test_a_missing_picture_is_an_error_at_its_line(folder, new, error):
    edit(folder / "q.yaml", "{text: Home, picture: home.svg}", new)
    result = kitpress("deck", "q.yaml")
    assert result.exit_code == 1
    assert f"q.yaml:7: error[{error}]" in result.output


@pytest.mark.parametrize(
    "sheet",
    [
        "question,A,B,Picture B,Picture A,answer\nWhere?,Uphill,Home,home.svg,hill.svg,A",
        "question,option 1,option 1 image,option 2,option 2 image,answer\nWhere?,Uphill,hill.svg,Home,home.svg,Uphill",  # noqa: E501
        "soal,A,B,C,Gambar A,Gambar B,Gambar C,kunci\nWhere?,Uphill,,Home,hill.svg,,home.svg,A",
        "question,A,B,answer\nWhere?,hill.svg,home.svg,A",
        "question,Picture A,Picture B,answer\nWhere?,hill.svg,home.svg,A",
        "question,A,B,Picture A,Picture B,answer\nWhere?,,,hill.svg,home.svg,A",
        "question,right,wrong\nWhere?,hill.svg,home.svg",
    ],
)
def test_sheets_name_pictures(folder, sheet):
    (question,), _ = read(folder / "s.csv", sheet)
    assert question.option_pictures == ("hill.svg", "home.svg")
    assert question.answers == question.options[:1]


def test_a_sheet_with_some_pictures_or_none_says_so(folder):
    _, codes = read(folder / "s.csv", "question,A,B,answer\nWhere?,hill.svg,Home,A")
    assert "option-without-picture" in codes
    (question,), codes = read(folder / "s.csv", "question,A,B,answer\nWhich?,a.png,a.jpg,A")
    assert not question.option_pictures
    assert "missing-picture" in codes


@pytest.mark.parametrize("name", ["s.csv", "s.xlsx"])
def test_sheets_bring_the_pictures_back(folder, name):
    assert kitpress("questions", "export", "q.yaml", "--out", name).exit_code == 0
    questions, _ = read(folder / name)
    merged = merge(File("q.yaml", BANK.encode()), questions, Report())
    assert merged.unchanged == ["where", "bare", "words"]
    fresh = merge(File("new.yaml", b"questions: []\n"), questions, Report()).file
    again, _ = read(folder / "new.yaml", fresh.text())
    assert dict(again[0].pictured_options) == PICTURES
    assert again[1].answers == ("hill.svg",)


def test_gift_says_that_it_cannot_hold_them(folder):
    result = kitpress("questions", "export", "q.yaml", "--out", "s.gift")
    assert "a GIFT file cannot hold" in result.output
    assert not (folder / "s.gift").exists()
    edit(folder / "q.yaml", "{picture: sea.svg}, {picture: hill.svg}", "sea, hill.svg")
    result = kitpress("questions", "export", "q.yaml", "--out", "s.gift")
    assert "only their words are written" in result.output
    assert "=Uphill" in (folder / "s.gift").read_text()


def test_json_names_pictures_as_yaml_does(folder):
    options = [{"text": text, "picture": name} for text, name in PICTURES.items()]
    entry = {"question": "Where?", "options": options, "answer": "Home"}
    (question,), _ = read(folder / "q.json", json.dumps([entry]))
    assert dict(question.pictured_options) == PICTURES


def test_an_exported_sheet_finds_the_kits_pictures_from_any_folder(folder):
    kit = "format: 1\nid: k\nlanguage: en\ncomponents:\n  q: {template: cards/quiz, quiz: {bank: q.yaml}}"  # noqa: E501
    write(folder, {"kit.yaml": kit, "away/s.csv": ""})
    kitpress("questions", "export", "q.yaml", "--out", "away/s.csv")
    assert kitpress("questions", "add", "away/s.csv", "--to", folder).exit_code == 0
    assert (folder / "q.yaml").read_text() == BANK
    result = kitpress("check", folder, "--questions", "away/s.csv")
    assert (result.exit_code, "left out" in result.output) == (0, False), result.output


def test_a_sheet_without_pictures_keeps_the_banks_by_their_words(folder):
    sheet, bank = "id,question,A,B,answer\nwhere,Where?,{},Uphill,B", File("q.yaml", BANK.encode())
    merged = merge(bank, read(folder / "s.csv", sheet.format("Home"))[0], Report())
    assert read(folder / "q.yaml", merged.file.text())[0][0].option_pictures == (
        "home.svg",
        "hill.svg",
    )
    with pytest.raises(InputError, match="have pictures in the bank"):
        merge(bank, read(folder / "s.csv", sheet.format("School"))[0], Report())


def test_an_edited_form_keeps_the_pictures(folder):
    editor = BankEditor(File("q.yaml", BANK.encode()), Report())
    for question in read(folder / "q.yaml")[0][:2]:
        form = form_of(question)
        editor.put(form.model_copy(update={"options": form.options[::-1]}).finished("q.yaml"))
    where, bare, _ = read(folder / "q.yaml", editor.edited().text())[0]
    assert where.pictured_options == list(PICTURES.items())[::-1]
    assert (bare.option_pictures, bare.answers) == (("hill.svg", "sea.svg"), ("hill.svg",))
    more = (*form.options, FormOption(text="Neither", right=False))
    with pytest.raises(InputError, match="has no picture"):
        form.model_copy(update={"options": more}).finished("q.yaml")


def test_pictures_only(folder):
    made = deck(folder, "--pictures-only", "--card", "poker")
    assert [card["id"] for card in made["cards"]] == ["where", "bare"]


@pytest.mark.parametrize(
    "options",
    [
        "--layout single",
        "--layout fold --paper a5",
        "--layout duplex --paper letter",
        "--layout duplex --flip short --back-offset 3,-4",
    ],
)
def test_each_flipchart_page_has_its_answer_only_behind_it(folder, options):
    made = deck(folder, "--card", "flipchart", *options.split())
    pages = pdf_text("d.pdf")
    assert len(pages) == 6
    for card, front, back in zip(made["cards"], pages[::2], pages[1::2], strict=True):
        assert all(f"{made['edition']} · {card['id']}" in side for side in (front, back))
        assert f"tell the answer. {card['key']}" in back
        assert "answer" not in front
    assert "High ground" in pages[1]
    assert "High ground" not in pages[0]


def test_a_flipchart_never_has_answers_on_its_face():
    result = kitpress("deck", "q.yaml", "--card", "flipchart", "--answers", "face")
    assert "everyone sees the front" in result.output


def test_type_grows_with_the_card_and_still_shrinks_for_a_long_question(folder):
    import pypdfium2

    def first_letter_height(card):
        deck(folder, "--card", card)
        text = pypdfium2.PdfDocument((folder / "d.pdf").read_bytes())[0].get_textpage()
        _, bottom, _, top = text.get_charbox(text.get_text_range().index("Where"))
        return top - bottom

    assert first_letter_height("190x270mm") > 2.5 * first_letter_height("poker")
    edit(folder / "q.yaml", "How many waves?", "How many waves? " * 150)
    deck(folder, "--card", "190x270mm")
