"""The slips of someone who makes a first kit."""

import pytest
from kitmaker import CARD, KIT, kitpress, lay_out, tiny_kit

from kitpress.diagnostics import DidYouMean
from kitpress.source.folder import missing_file_hint

FROM_A_SHEET = KIT[: KIT.index("    rows:")] + "    rows: rows.csv\n"
ON_A_COLOUR = """\
size: poker
layers:
  - {shape: rect, fill: "{{ card.colour }}"}
  - {text: "{{ card.text }}", colour: paper, box: {inset: 5mm}}
"""


def told(tmp_path, kit=KIT, card=CARD, files=None):
    return kitpress("check", tiny_kit(tmp_path, kit, card, files)).stderr


def told_of_rules(tmp_path, text):
    kit = KIT + "documents: {rules: rules.md}\n"
    return told(tmp_path, kit, files={"rules.md": f"# Rules\n\n{text}\n"})


@pytest.mark.parametrize(
    "text", ["##Set up", "##\xa0Set up", "#तैयारी", "1.Run", "-Run", "**Never **wait"]
)
def test_a_mark_that_would_be_printed_is_told_of(tmp_path, text):
    assert "rules.md:3: warning[stray-mark]" in told_of_rules(tmp_path, text)


def test_a_nul_is_never_printed(tmp_path):
    assert "rules.md:3: error[bad-encoding]" in told_of_rules(tmp_path, "Do\0 not")


def test_signs_that_are_meant_are_left_alone(tmp_path):
    text = "#1 rule\n-5 points\n1.5 km\n\\#safe\n**Never** \\*\\* `**`\n\n## Set up\n\n- Run"
    assert "stray-mark" not in told_of_rules(tmp_path, text)


def test_a_block_that_is_not_closed_is_told_at_its_start(tmp_path):
    found = told_of_rules(tmp_path, "```figure\npanels: [{piece: cards}]\n\nThen run.")
    assert "rules.md:3: error[unknown-block]: this figure block is never closed" in found


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("id,text\na,??? ????\n", "(B2): warning[lost-letters]"),
        ("id,text\na,CafÃ©\n", "(B2): warning[lost-letters]"),
        ("Our cards,\n" * 6 + "id,text\na,Run\n", "delete the rows above it"),
        ("text,id\nRun,\n", "(B2): error[missing-key]: this row has no id"),
    ],
)
def test_a_slip_in_a_sheet_is_named(tmp_path, table, said):
    assert said in told(tmp_path, FROM_A_SHEET, files={"rows.csv": table})


def test_a_workbook_saved_beside_the_csv_is_told_of(tmp_path):
    files = {"rows.csv": "id,text\na,क्या? Why?\n", "rows.xlsx": b""}
    found = told(tmp_path, FROM_A_SHEET, files=files)
    assert "kit.yaml:9: notice[unread-file]" in found
    assert "`rows: rows.xlsx`" in found
    assert "lost-letters" not in found


def test_an_unknown_colour_is_told_once(tmp_path):
    found = told(tmp_path, KIT + "        colour: pink\n", ON_A_COLOUR)
    assert "no colour 'pink'" in found
    assert "did you mean" not in found
    assert "low-contrast" not in found


def test_a_colour_may_have_a_capital(tmp_path):
    kits = (
        tiny_kit(tmp_path / str(at), KIT + f"        colour: {name}\n", ON_A_COLOUR)
        for at, name in enumerate(("Blue", "blue"))
    )
    capital, small = (lay_out(kit)[0][0].front.items[0].fill for kit in kits)
    assert capital == small


@pytest.mark.parametrize(("size", "is_told"), [("tarot", True), ("standard", False)])
def test_a_box_must_be_as_large_as_its_cards(tmp_path, size, is_told):
    kit = KIT + "  box:\n    template: pieces/box\n    rows: [{id: box, holds: cards}]\n"
    assert ("small-box" in told(tmp_path, kit, CARD.replace("poker", size))) == is_told


@pytest.mark.parametrize(
    ("asked", "meant"),
    [
        ("art/img 1.jpg", "art/IMG 1.JPG"),
        ("cards.csv", "cards.xlsx"),
        ("art/photo.png", "art/photo.png.png"),
        ("hlp.svg", "art/topics/help.svg"),
        ("art/topics/floods.svg", None),
    ],
)
def test_the_hint_for_a_missing_file_names_the_one_that_was_meant(asked, meant):
    present = ["art/IMG 1.JPG", "cards.xlsx", "art/photo.png.png", "art/topics/help.svg"]
    wanted = DidYouMean(meant) if meant else "check its name, or put the file there"
    assert missing_file_hint(asked, present) == wanted
