"""Several logos and a disclaimer, from a kit, from local facts and from a sheet of sites."""

import itertools
import json

import pytest
from kitmaker import CARD, KIT, drawn, kitpress, lay_out, pdf_text, places, tiny_kit, write

from kitpress.frame import Frame, Path
from kitpress.layout.picture_rows import in_rows

COLOURS = ("#aa0001", "#aa0002", "#aa0003")
LOGOS = {
    f"{n}.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">'
    f'<rect width="30" height="10" fill="{colour}"/></svg>'
    for n, colour in enumerate(COLOURS, 1)
}
PARTS = """\
  board: {template: boards/grid}
  box: {template: pieces/box, defaults: {count: 9}}
guides: {guide: guide.md}
"""
OWN = "logo: 1.svg\ndisclaimer: Paid for by Fund 30.\n"


def kit_with(tmp_path, more=""):
    return tiny_kit(
        tmp_path, KIT + PARTS + more, files={**LOGOS, "guide.md": "# Guide\n\n{{ numbers.days }}"}
    )


def logos_in(svg):
    text = svg.read_text("utf-8")
    return [colour for colour in COLOURS if colour in text]


def test_the_kits_and_the_local_ones_reach_the_cover_board_box_and_guide(tmp_path):
    write(tmp_path, {**LOGOS, "l.yaml": "logo: [2.svg, 3.svg]\ndisclaimer: Grant {7}."})
    kit, out = kit_with(tmp_path, OWN), tmp_path / "out/tiny/en"
    said = kitpress("build", kit, "--local", tmp_path / "l.yaml", "--out", tmp_path / "out").output
    assert "warning" not in said
    for name in ("kit", "guide", "parts/box"):
        assert "Paid for by Fund 30. Grant {7}." in pdf_text(out / f"{name}.pdf")[0]
    assert "Grant {7}." in " ".join(pdf_text(out / "parts/board.pdf"))
    for name in ("board/board", "box/box"):
        assert logos_in(out / f"svg/{name}.svg") == list(COLOURS)
    kitpress("translate", "export", kit, "--lang", "tet", "--out", tmp_path / "tet.po")
    assert "Paid for by Fund 30." in (tmp_path / "tet.po").read_text("utf-8")


def test_a_board_grows_below_its_squares(tmp_path):
    (plain,), _ = lay_out(kit_with(tmp_path), "board")
    (board,), faults = lay_out(kit_with(tmp_path, OWN), "board")
    assert (board.places, board.size.width, faults) == (plain.places, plain.size.width, [])
    paths = ((item, to) for item, to in drawn(board.front) if isinstance(item, Path))
    (top,) = (to.f for item, to in paths if item.fill == COLOURS[0])
    assert plain.size.height < top < board.size.height == max(y for _, y in board.outline)


def test_a_piece_can_keep_its_size(tmp_path):
    card = CARD.replace("poker", '"100mm x {{ 100 - logos_height }}mm"\nlogos: yes')
    (piece,), _ = lay_out(tiny_kit(tmp_path, KIT + OWN, card, LOGOS))
    assert piece.size == pytest.approx((100, 100), abs=0.01)


@pytest.mark.parametrize(("shared", "kept"), [("[1.svg]", 0), ("1.svg", 1)])
def test_a_site_adds_to_a_list_of_logos_and_replaces_a_single_one(tmp_path, shared, kept):
    sheet = "Site,Logo,Disclaimer\nNorth,2.svg; 3.svg,For the north.\n"
    write(tmp_path, {**LOGOS, "s.csv": sheet, "l.yaml": f"logo: {shared}"})
    options = ("--sites", tmp_path / "s.csv", "--local", tmp_path / "l.yaml")
    kitpress("build", kit_with(tmp_path), *options, "--out", tmp_path / "out")
    (board,) = tmp_path.glob("out/**/svg/board/board.svg")
    assert logos_in(board) == list(COLOURS[kept:])
    assert "For the north." in pdf_text(board.parents[2] / "kit.pdf")[0]


def test_a_manifest_keeps_the_disclaimer(tmp_path):
    files = {
        "l.yaml": "logo: [1.svg, 2.svg]\ndisclaimer: Thanks.",
        "q.csv": "Question,Answer\nGo?,Up",
    }
    write(tmp_path, {**LOGOS, **files})
    kitpress(
        "deck", tmp_path / "q.csv", "--local", tmp_path / "l.yaml", "--out", tmp_path / "d.pdf"
    )
    local = json.loads(next(tmp_path.glob("*.json")).read_text("utf-8"))["deck"]["local"]
    assert (local["facts"], local["has_logo"]) == ({"disclaimer": "Thanks."}, True)


@pytest.mark.parametrize(
    ("more", "card", "found"),
    [
        ("logo: [1.svg, lost.png]\n", CARD, ("missing-file", "kit.yaml", 12)),
        ("", CARD + "shape: circle\nlogos: yes\n", ("bad-value", "card.yaml", 6)),
        ("", CARD + "  - part: loop\n", ("bad-value", "loop.yaml", 1)),
    ],
)
def test_mistakes_are_named(tmp_path, more, card, found):
    files = {**LOGOS, "templates/loop.yaml": "part: loop"}
    assert places(lay_out(tiny_kit(tmp_path, KIT + more, card, files))[1]) == [found]


@pytest.mark.parametrize("width", [20, 50, 180])
def test_logos_keep_their_shape_and_never_touch(width):
    logos = [Frame(*size) for size in ((5, 1), (1, 1), (1, 2), (3, 2), (9, 1), (7, 5))]
    boxes = in_rows(logos, 10, width)
    for logo, box in zip(logos, boxes, strict=True):
        assert box.width / box.height == pytest.approx(logo.width / logo.height)
        assert -1e-6 < box.x < box.right < width + 1e-6
    assert all(a.right < b.x or a.bottom < b.y for a, b in itertools.combinations(boxes, 2))


def test_a_logo_keeps_off_the_join_down_the_middle_of_a_wide_board(tmp_path):
    card = CARD.replace("poker", "360mm x 200mm\nlogos: yes")
    (piece,), _ = lay_out(tiny_kit(tmp_path, KIT + OWN, card, LOGOS))
    paths = ((item, to) for item, to in drawn(piece.front) if isinstance(item, Path))
    (right,) = (to.e + 30 * to.a for item, to in paths if item.fill == COLOURS[0])
    assert 0 < right < 170
