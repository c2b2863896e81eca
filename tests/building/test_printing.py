import json
import zipfile

import pypdfium2
import pytest
from kitmaker import CARD, KIT, kitpress, pdf_text, tiny_kit
from PIL import Image

ROWS = "".join(f"      - {{id: q{n}, text: Front{n}, copies: {n}}}\n" for n in (1, 2, 3))
TWO_SIDED = CARD + 'back:\n  layers:\n    - {text: "Back-{{ card.id }}", box: {inset: 5mm}}\n'
SMALL = (
    "format: 1\nid: tiny\nlanguage: en\ndocuments: {rules: rules.md}\n"
    + KIT[KIT.index("components:") : KIT.index("      - id")]
    + ROWS
)


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_CONFIG_HOME", "APPDATA", "HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    rules = "\n\n---\n\n".join(f"# Chapter{n}\n\nSome words." for n in (1, 2, 3))
    kit = tiny_kit(tmp_path, SMALL, TWO_SIDED, {"rules.md": rules})

    def run(*options):
        result = kitpress("build", kit, *options)
        result.folder = tmp_path / "output/tiny/en"
        if not result.exit_code:
            result.manifest = json.loads((result.folder / "manifest.json").read_text())
        return result

    return run


def test_the_whole_kit_runs_as_one_two_sided_job(build):
    built = build("--layout", "duplex")
    pages = pdf_text(built.folder / "kit.pdf")
    assert len(pages) == 2 * built.manifest["sheets"]
    starts = [
        next(n for n, text in enumerate(pages) if said in text)
        for said in ("Make your kit", "Chapter1")
    ]
    assert [start % 2 for start in starts] == [0, 0]
    assert (pages[-2].count("Front3"), pages[-1].count("Back-q3")) == (3, 3)
    assert "both sides, flipping on the long edge" in " ".join(pages)


def test_fronts_and_backs_as_separate_files(build):
    folder = build("--split").folder
    whole = pdf_text(folder / "kit.pdf")
    assert pdf_text(folder / "kit-fronts.pdf") == whole[::2]
    assert pdf_text(folder / "kit-backs.pdf") == whole[1::2]


def test_several_kits_share_sheets_and_are_priced(build):
    one = build("--layout", "duplex").manifest
    built = build("--layout", "duplex", "--copies", 3, "--price", "0.25")
    text, sheets = " ".join(pdf_text(built.folder / "kit.pdf")), built.manifest["sheets"]
    assert (one["part_sheets"], built.manifest["part_sheets"]) == (1, 2)
    assert " ".join(pdf_text(built.folder / "kit.pdf")[-4:]).count("Front3") == 9
    assert text.count("Chapter1 Some words") == 3
    assert all(said in text for said in (f"3 kits on {sheets} sheets", "cards 6 18", "Kit 3 of 3"))
    assert built.manifest["cost"] == f"{sheets / 4:.2f}"
    assert f"it costs {sheets / 4:.2f}" in text


@pytest.mark.parametrize(("only", "fronts"), [("cards", 6), ("cards/q3", 1), ("cards/q3=2,q1", 3)])
def test_reprinting(build, only, fronts):
    assert " ".join(pdf_text(build("--only", only).folder / "reprint.pdf")).count("Front") == fronts


def test_a_shop_gets_each_front_with_its_back_and_bleed(build):
    shop = build("--shop", "--bleed", "0.125in", "--copies", 50).folder / "shop"
    assert pdf_text(shop / "pdf/cards.pdf")[-6:] == ["Front3", "Back-q3"] * 3
    with pypdfium2.PdfDocument(shop / "pdf/cards.pdf") as pdf:
        assert pdf[0].get_trimbox() == pytest.approx((9, 9, 189, 261), abs=0.01)
        assert pdf[0].get_bleedbox() == pytest.approx((0, 0, 198, 270), abs=0.01)
    with Image.open(shop / "png/cards/q1.back.png") as picture:
        assert picture.size == (825, 1125)
    [order] = pdf_text(shop / "order.pdf")
    assert "50 sets" in order
    assert "63.5 × 88.9 2 6" in order
    assert "*" not in order


def test_large_print_and_booklet(build):
    folder = build("--large-print", "--booklet").folder
    with pypdfium2.PdfDocument(folder / "rules-large.pdf") as pdf:
        text = pdf[0].get_textpage()
        _, bottom, _, top = text.get_charbox(text.get_text_range().index("Some"))
    assert top - bottom >= 16 * 0.71  # the height of a capital
    outside, inside = pdf_text(folder / "rules-booklet.pdf")
    assert ("Chapter1" in outside, "Chapter2" in inside, "Chapter3" in inside) == (True, True, True)


def test_a_zip_and_a_cut_file_for_each_sheet(build):
    built = build("--zip", "--cut-files")
    with zipfile.ZipFile(built.folder / "tiny-en.zip") as archive:
        assert archive.read("tiny-en/kit.pdf") == (built.folder / "kit.pdf").read_bytes()
    assert len(list((built.folder / "cut").iterdir())) == built.manifest["part_sheets"]


def test_a_saved_printer_gives_way_to_what_is_typed(build, tmp_path):
    saved = ("--paper", "f4", "--layout", "duplex", "--flip", "short", "--back-offset", "2,-1")
    assert kitpress("calibrate", *saved, "--save", "office").exit_code == 0
    assert len(pdf_text(tmp_path / "calibration.pdf")) == 2
    typed = (build(*saved).folder / "kit.pdf").read_bytes()
    assert (build("--printer", "office").folder / "kit.pdf").read_bytes() == typed
    assert build("--printer", "office", "--paper", "a4").manifest["paper"] == "A4"
    assert "did you mean 'office'?" in build("--printer", "ofice").stderr
    (tmp_path / "mine.yaml").write_text("format: 1\npaper: F5x\n")
    assert "mine.yaml:2: error[bad-value]" in build("--printer", "mine.yaml").stderr


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        ("--flip short", 2, "use --layout duplex"),
        ("--cmyk", 2, "use --shop"),
        ("--price 1.500", 2, "no separator for thousands"),
        ("--layout duplex --back-offset 2", 2, "X,Y"),
        ("--margin 48mm", 2, "leaves less than"),
        ("--only card", 1, "did you mean 'cards'?"),
    ],
)
def test_options_that_cannot_be_followed(build, options, status, said):
    result = build(*options.split())
    assert result.exit_code == status
    assert said in result.stderr


def test_a_floor_game_enlarges_the_board_and_not_the_cards(tmp_path):
    kitpress("build", "runami", "--scale", 3, "--banner", "--out", tmp_path)
    folder = tmp_path / "runami/en"
    with pypdfium2.PdfDocument(folder / "parts/board.pdf") as pdf:
        assert len(pdf) == 1
        assert min(pdf[0].get_size()) > 72 / 25.4 * 750
    assert all(
        'width="63.5mm"' in path.read_text("utf-8") for path in (folder / "svg/questions").iterdir()
    )


def test_a_deck_takes_the_same_options(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "q.csv").write_text(
        "id,question,a,b,answer\nx,Run?,Now,Later,A\ny,Wait?,Here,Away,B\n"
    )
    options = (
        "--answers back --split --ink low --copies 2 --shop --cut-files --zip --paper a5 --only y"
    )
    assert kitpress("deck", "q.csv", "--out", "d.pdf", *options.split()).exit_code == 0
    fronts, backs = (pdf_text(tmp_path / f"d-{side}.pdf")[-1] for side in ("fronts", "backs"))
    assert (fronts.count("Wait?"), backs.count("Away"), "Run?" in fronts) == (2, 2, False)
    assert all(
        (tmp_path / name).exists() for name in ("d.zip", "d-cut/sheet-01.svg", "d-shop/order.pdf")
    )
