from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from impose.specimens import box, drawn, piece, sheets_of, words_on

from kitpress.frame import Frame, Path, TextLine
from kitpress.geometry import Point, Rect


def windows(sheets):
    return [placement.window for sheet in sheets for placement in sheet.placements]


def squares(width, height, side):
    columns, rows = range(int(width // side)), range(int(height // side))
    return {f"{x},{y}": Rect(x * side, y * side, side, side) for x in columns for y in rows}


def diamonds(sheet):
    """Their centres, on the board."""
    paths = [item for item, _ in drawn(sheet.frame) if isinstance(item, Path)]
    marks = [
        path for path in paths if path.fill and path.stroke and path.stroke.colour == "#ffffff"
    ]
    centres = (Rect.around(Point(*v) for _, v in mark.segments if v).centre for mark in marks)
    return [(round(x + 1e-7, 3), round(y + 1e-7, 3)) for x, y in centres]


@given(
    st.floats(290, 900), st.floats(40, 900), st.floats(25, 200), st.sampled_from(["a4", "letter"])
)
def test_tiles_cover_the_board_with_flaps_and_marks_that_match(width, height, side, paper):
    places = squares(width, height, side)
    sheets = sheets_of([piece("board", width, height, tiled=True, places=places)], paper)
    assert len(sheets) == len(sheets_of([piece("board", width, height, tiled=True)], paper))
    found = windows(sheets)
    xs, ys = sorted({w.x for w in found}), sorted({w.y for w in found})
    assert (xs[0], ys[0]) == (0, 0)
    assert [(w.x, w.y) for w in found] == [(x, y) for y in ys for x in xs]
    for sheet, window in zip(sheets, found, strict=True):
        assert window.right == pytest.approx(next((x + 10 for x in xs if x > window.x), width))
        assert window.bottom == pytest.approx(next((y + 10 for y in ys if y > window.y), height))
        printed = box(sheet.placements[0])
        assert printed.size == pytest.approx(window.size)
        assert Rect.around(printed.corners() + sheet.room.corners()) == pytest.approx(sheet.room)
    marks = Counter(centre for sheet in sheets for centre in diamonds(sheet))
    seams = (len(xs) - 1) * len(ys) + (len(ys) - 1) * len(xs)
    assert list(marks.values()) == [2] * 2 * seams


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_seams_follow_the_squares(paper):
    board = piece("board", 288, 450, tiled=True, places=squares(288, 450, 30))
    found = windows(sheets_of([board], paper))
    assert [(window.x % 30, window.y % 30) for window in found] == [(0, 0)] * 4


def test_each_part_names_itself_and_its_neighbours():
    first, *_, last = map(words_on, sheets_of([piece("board", 288, 450, tiled=True)]))
    assert {"Part 1 of 4", "Glue part 2 here", "Glue part 3 here"} <= set(first)
    assert "Part 4 of 4" in last
    assert not any(words.endswith("here") for words in last)


def test_the_legend_gives_way_to_save_a_sheet():
    sheets = sheets_of([piece("board", 384, 547, tiled=True)])
    assert len(sheets) == 4
    assert any(words.startswith("Part 1 of 4:") for words in words_on(sheets[0]))


def test_every_copy_and_side_of_a_board_is_tiled():
    sheets = sheets_of([piece("board", 300, 200, copies=2, two_sided=True, tiled=True)])
    assert [sheet.placements[0].side for sheet in sheets] == (["front"] * 2 + ["back"] * 2) * 2


def test_a_board_that_fits_is_not_split():
    assert windows(sheets_of([piece("board", 280, 190, tiled=True)])) == [None]


def test_a_seam_goes_around_a_label():
    label = TextLine(110, 40, 70, 20, "#000000", "Safe zone")
    board = replace(piece("board", 288, 260, tiled=True), front=Frame(288, 260, (label,)))
    _, second = windows(sheets_of([board]))
    assert not 110 <= second.x <= 180
