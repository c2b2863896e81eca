import pytest
from impose.pixels import Picture, colour_of, quartered
from impose.specimens import PlainLettering, box, outline_of, piece, sheets_of, words_on

from kitpress.choices import paper_named
from kitpress.geometry import Point, Rect
from kitpress.impose import SheetSetup, banner, enlarged

A4 = SheetSetup(paper_named("a4"))


def test_outline_folds_and_places_grow_with_the_piece():
    small = piece(
        "c", 30, 20, folds=((Point(0, 10), Point(30, 10)),), places={"a": Rect(1, 2, 3, 4)}
    )
    big = enlarged(small, 10)
    assert big.size == big.back.size == (300, 200)
    assert big.outline == Rect(0, 0, 300, 200).corners()
    assert (big.folds, big.places) == ((((0, 100), (300, 100)),), {"a": (10, 20, 30, 40)})
    assert [len(sheets_of([enlarged(small, scale)])) for scale in (2, 10)] == [1, 2]


@pytest.mark.parametrize("scale", [0, -1, float("nan"), float("inf")])
def test_an_impossible_scale_is_refused(scale):
    with pytest.raises(ValueError, match="more than 0"):
        enlarged(piece("c", 30, 20), scale)


def test_empty_tiles_are_left_out_and_no_flap_names_one():
    full = sheets_of([enlarged(piece("c", 200, 300), 10)])
    wedge = sheets_of([enlarged(piece("c", 200, 300, outline=outline_of("wedge", 200, 300)), 10)])
    corners = [sheet.placements[0].window[:2] for sheet in wedge]
    every = [sheet.placements[0].window[:2] for sheet in full]
    assert len(full) > 100
    assert corners == [(x, y) for x, y in every if x / 2000 + y / 3000 < 1]
    for sheet, (x, y) in zip(wedge, corners, strict=True):
        window = sheet.placements[0].window
        named = [corners[int(w.split()[2]) - 1] for w in words_on(sheet) if w.endswith("here")]
        beside = [(window.right - 10, y), (x, window.bottom - 10)]
        assert named == [one for one in corners if pytest.approx(one) in beside]


def test_a_banner_is_the_piece_with_a_margin_and_a_ruler():
    sheet = banner(enlarged(quartered(1, 200, 300), 5), A4, PlainLettering())
    assert sheet.frame.size == pytest.approx((1012.7, 1518.2))
    assert box(sheet.placements[0]) == pytest.approx((6.35, 6.35, 1000, 1500))
    assert "50 mm · print at 100%" in words_on(sheet)
    assert Picture(sheet.frame, dpi=10).at(990, 1490) == colour_of(1, "front", 1, 1)


def test_a_banner_past_the_limit_of_pdf_is_refused():
    with pytest.raises(ValueError, match="at most 5080 mm"):
        banner(piece("board", 5070, 900), A4, PlainLettering())
