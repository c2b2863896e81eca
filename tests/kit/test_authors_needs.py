"""Things that a kit's author expects to work."""

import json

import pypdfium2
import pytest
from kitmaker import CARD, KIT, kitpress, lay_out, places, tiny_kit, words_on, write

from kitpress.choices import CARDS_TO_TRY, card_named
from kitpress.diagnostics import Report
from kitpress.kit import load_kit
from kitpress.layout import Compositor, Context
from kitpress.layout.cache import LayoutCache

HEAD = KIT[: KIT.index("    rows:")]


@pytest.mark.parametrize(
    ("layer", "warns"),
    [
        ("box: {width: 25mm}", True),
        ("box: {width: 25mm}, decorative: yes", False),
        ("box: {width: 60mm}", False),
        ("box: {width: 7mm}", False),
    ],
)
def test_a_pictured_piece_with_tiny_text_gets_a_warning(tmp_path, layer, warns):
    aid = f"size: a6\nlayers:\n  - {{piece: cards/first, {layer}}}"
    kit = tiny_kit(tmp_path, KIT + "  aid: {template: aid}\n", files={"templates/aid.yaml": aid})
    assert ("aid.yaml:3: warning[small-text]" in kitpress("check", kit).output) == warns


def test_a_banner_is_not_counted_or_priced_as_a_sheet(tmp_path):
    board = {"templates/board.yaml": CARD.replace("poker", "400mm\ntiled: yes")}
    part = "  board: {template: board, rows: [{id: a, text: Go}]}\n"
    kit = tiny_kit(tmp_path, KIT + part, files=board)
    said = kitpress("build", kit, "--banner", "--price", 1, "--out", tmp_path / "out").output
    folder = tmp_path / "out/tiny/en"
    manifest = json.loads((folder / "manifest.json").read_text("utf-8"))
    with pypdfium2.PdfDocument(folder / "kit.pdf") as pdf:
        *sheets, last = (round(page.get_width()) for page in pdf)
    assert set(sheets) == {595}
    assert last > 1100
    assert (manifest["sheets"], manifest["cost"]) == (len(sheets), str(len(sheets)))
    assert (manifest["part_sheets"], manifest["large_pages"]) == (1, [[413, 419]])
    assert "1 large page of 413 × 419 mm" in said


def test_copies_can_be_a_default(tmp_path):
    rows = "      - {id: second, text: Stay, copies: 1}\n    expect: 4\n    defaults: {copies: 3}\n"
    pieces, faults = lay_out(tiny_kit(tmp_path, KIT + rows))
    assert ([piece.copies for piece in pieces], faults) == ([3, 1], [])
    _, faults = lay_out(tiny_kit(tmp_path, KIT + "    defaults: {copies: many}\n"))
    assert places(faults) == [("bad-value", "kit.yaml", 12)]


@pytest.mark.parametrize(("name", "size"), [("A5", (148, 210)), ("a6", (105, 148))])
def test_cards_can_have_the_size_of_a_paper(tmp_path, name, size):
    (piece,), _ = lay_out(tiny_kit(tmp_path, card=CARD.replace("poker", name)))
    assert piece.size == size
    assert card_named(name) not in CARDS_TO_TRY


def test_the_names_of_a_layer_can_use_those_above_them(tmp_path):
    card = CARD.replace("card.text", "b") + '    with: {a: 2, b: "{{ a * 3 }}"}\n'
    (piece,), faults = lay_out(tiny_kit(tmp_path, card=card))
    assert (words_on(piece.front), faults) == ("6", [])


def test_a_template_adds_layers_to_its_base_and_follows_an_edit_to_it(tmp_path):
    files = {
        "templates/base.yaml": CARD + "back: {layers: [{text: one}]}",
        "templates/middle.yaml": "based_on: base\nmore_layers: [{text: now}]",
    }
    card = "based_on: middle\nmore_layers: [{text: please}]\nback: {more_layers: [{text: two}]}"
    folder, cache = tiny_kit(tmp_path, card=card, files=files), LayoutCache()

    def faces():
        kit = load_kit(folder, report := Report())
        (piece,) = Compositor(Context.of(kit, report, cache), report).pieces(
            kit.components["cards"]
        )
        return words_on(piece.front), words_on(piece.back)

    assert faces() == ("Run uphill now please", "one two")
    write(folder, {"templates/middle.yaml": "based_on: base\nmore_layers: [{text: today}]"})
    assert faces()[0] == "Run uphill today please"


@pytest.mark.parametrize(
    ("kit", "text"),
    [
        (HEAD + "    rows: other.yaml\n", "# Ours\ncards:\n  - id: a\n"),
        (KIT + "words: other.yaml\n", "# Ours\n- one\n"),
    ],
)
def test_a_file_of_the_wrong_shape_is_named(tmp_path, kit, text):
    said = kitpress("check", tiny_kit(tmp_path, kit, files={"other.yaml": text})).output
    assert "other.yaml:2: error[bad-value]" in said


@pytest.mark.parametrize(
    ("table", "titles"),
    [
        ("Our cards,\nMay,\nid,text\na,Run\n", 2),
        ("Our cards,May,\nid,text,note\na,Run,\n", 1),
        ("Our cards\ntext\nRun\n", 1),
        ("text,note\nRun,text\n", 0),
    ],
)
def test_a_title_may_stand_above_the_headings(tmp_path, table, titles):
    kit = tiny_kit(tmp_path, HEAD + "    rows: cards.csv\n", files={"cards.csv": table})
    (piece,), faults = lay_out(kit)
    assert words_on(piece.front) == "Run"
    assert [found.code for found in faults] == ["title-row"] * titles


def test_a_stray_comma_does_not_turn_a_row_into_headings(tmp_path):
    files = {"cards.csv": "advice,\nRun,then wait\nStay,\nListen,\n"}
    said = kitpress("check", tiny_kit(tmp_path, HEAD + "    rows: cards.csv\n", files=files)).output
    assert "error[no-heading]" in said


def test_a_persian_list_of_parts_has_one_kind_of_digits(tmp_path):
    kit = tiny_kit(tmp_path, KIT.replace("language: en", "language: fa") + "        copies: 20\n")
    kitpress("build", kit, "--out", tmp_path / "out")
    with pypdfium2.PdfDocument(tmp_path / "out/tiny/fa/kit.pdf") as pdf:
        text = pdf[1].get_textpage().get_text_range()
    assert "۱–۳" in text or "۳–۱" in text
