"""What holds for every paper, size, count, layout and flip."""

import math
from collections import Counter
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from impose.specimens import POKER, box, drawn, inside, outline_of, overlap, piece, sheets_of

from kitpress.choices import PAPERS, paper_named
from kitpress.export import cut_svg
from kitpress.frame import Path
from kitpress.geometry import Point, Rect, Size

LAYOUTS = ["single", "duplex", "fold"]
lengths = st.sampled_from([20, 63.5, 88.9]) | st.floats(18, 110)
kinds = st.tuples(lengths, lengths, st.integers(0, 20), st.booleans(), st.booleans())


@given(
    st.lists(kinds, min_size=1, max_size=3),
    st.sampled_from([*(paper.name for paper in PAPERS), "160x300"]),
    st.floats(0, 12),
    st.sampled_from(LAYOUTS),
    st.sampled_from(["long", "short"]),
)
def test_every_face_is_printed_once_inside_the_margins(kinds, paper, margin, layout, flip):
    pieces = [piece("c", *kind, **({} if backed else {"back": None})) for *kind, backed in kinds]
    sheets = sheets_of(pieces, paper, margin=margin, layout=layout, flip=flip)
    backed = [one for one in pieces if one.back and (one.back_matters or layout != "single")]
    wanted = Counter({(one, "front"): one.copies for one in pieces})
    wanted += Counter({(one, "back"): one.copies for one in backed})
    pages = [(s, side) for s in sheets for side in (s.placements, s.back_placements)]
    assert Counter((p.piece, p.side) for _, side in pages for p in side) == wanted
    for sheet, side in pages:
        assert not any(overlap(box(a), box(b)) for a, b in combinations(side, 2))
        for one in side:
            assert inside(box(one), sheet.frame.rect.inset(margin))
            assert sorted(box(one).size) == pytest.approx(sorted(one.piece.size), abs=0.1)
        assert (sheet.back is not None) == bool(sheet.back_placements)
        if layout == "duplex":
            assert sheet.frame.size == paper_named(paper).size
        else:
            assert sheet.back is None


def test_a_poker_card_is_180_by_252_points():
    [sheet] = sheets_of([piece("cards", *POKER)])
    assert [mm / 25.4 * 72 for mm in box(sheet.placements[0]).size] == pytest.approx([180, 252])


def segments(polylines):
    return [line for polyline in polylines for line in pairwise(polyline)]


def times_on(point, lines):
    return sum(math.dist(a, point) + math.dist(point, b) - math.dist(a, b) < 1e-4 for a, b in lines)


def along(line):
    a, b = line
    return Point(a.x + (b.x - a.x) * 0.4137, a.y + (b.y - a.y) * 0.4137)


def black_lines(sheet, dashed):
    return [
        (to_page.apply(Point(*a)), to_page.apply(Point(*b)))
        for item, to_page in drawn(sheet.frame)
        if isinstance(item, Path) and item.stroke and item.stroke.colour == "#000000"
        if bool(item.stroke.dash) == dashed
        for (_, a), (verb, b) in pairwise(item.segments)
        if verb == "L"
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("shape", ["rectangle", "hex", "circle"])
@pytest.mark.parametrize(("width", "height", "copies"), [(45, 52, 5), (270, 60, 2), (390, 450, 1)])
def test_cuts_and_folds_are_the_drawn_ones_and_none_is_made_twice(
    layout, shape, width, height, copies
):
    fold = Point(width / 2, 0), Point(width / 2, height)
    outline = outline_of(shape, width, height)
    one = piece("c", width, height, copies, outline=outline, folds=(fold,), tiled=True)
    for sheet in sheets_of([one], layout=layout):
        cuts, folds = segments(sheet.cuts), segments(sheet.folds)
        for lines, dashed in ((cuts, False), (folds, True)):
            inked = black_lines(sheet, dashed)
            assert all(times_on(along(line), inked) for line in lines)
            assert all(times_on(along(line), lines) == 1 for line in lines)
            assert all(inside(Rect.around(line), sheet.room) for line in lines)
        assert all(times_on(along(line), folds) for line in black_lines(sheet, True))
        for placed in sheet.placements:
            for ring in (placed.outline, placed.boundary):
                for point in map(along, pairwise((*ring, ring[0]))):
                    if inside(Rect(*point, 0, 0), box(placed)):
                        assert times_on(point, cuts + folds)


def test_cuts_are_joined_into_long_runs():
    [cards] = sheets_of([piece("cards", *POKER, 9)])
    length = sum(math.dist(*line) for line in segments(cards.cuts))
    assert (len(cards.cuts), length) == (5, pytest.approx(4 * 190.5 + 4 * 266.7))
    [disc] = sheets_of([piece("disc", 30, 30, outline=outline_of("circle", 30, 30))])
    assert [(len(ring), ring[0] == ring[-1]) for ring in disc.cuts] == [(49, True)]


def test_a_cut_file_is_in_millimetres_with_a_layer_each_for_cuts_and_folds():
    square = Rect(0, 0, 50, 50).corners()
    fold = Point(25, 0), Point(25, 50)
    svg = ElementTree.fromstring(cut_svg(Size(50, 50), [(*square, square[0])], [fold], title="A&B"))
    assert [svg.get(key) for key in ("width", "height", "viewBox")] == ["50mm", "50mm", "0 0 50 50"]
    inkscape = "{http://www.inkscape.org/namespaces/inkscape}"
    layers = {
        layer.get(f"{inkscape}label"): [
            [path.get(key) for key in ("d", "stroke", "stroke-width", "fill")] for path in layer
        ]
        for layer in svg
        if layer.get(f"{inkscape}groupmode") == "layer"
    }
    assert layers == {
        "cut": [["M0 0L50 0L50 50L0 50Z", "#ff0000", "0.025", "none"]],
        "fold": [["M25 0L25 50", "#0000ff", "0.025", "none"]],
    }
