import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from impose.specimens import (
    POKER,
    SLACK,
    PlainLettering,
    box,
    dark_lines,
    drawn,
    inside,
    overlap,
    piece,
    sheets_of,
    words_on,
)

from kitpress.choices import paper_named
from kitpress.diagnostics import Report
from kitpress.frame import Group, TextLine, polygon
from kitpress.geometry import Point, Rect
from kitpress.impose import SheetSetup, impose

lengths = st.sampled_from([20, 27, 63.5, 88.9]) | st.floats(18, 130)
kinds = st.lists(st.tuples(lengths, lengths, st.integers(0, 14), st.booleans()), max_size=6)
kits = kinds.map(lambda found: [piece(f"c{i}", *kind) for i, kind in enumerate(found)])
papers = st.sampled_from(["a4", "letter", "a5", "f4"])


def parts_with_straight_cuts(boxes):
    for near, far in (("x", "right"), ("y", "bottom")):
        for cut in {getattr(one, far) for one in boxes}:
            before = [one for one in boxes if getattr(one, far) <= cut + SLACK]
            after = [one for one in boxes if getattr(one, near) >= cut - SLACK]
            if after and len(before) + len(after) == len(boxes):
                return parts_with_straight_cuts(before) and parts_with_straight_cuts(after)
    return len(boxes) == 1


def lines_through(point, lines):
    near = Rect(*point, 0, 0)
    return [line for line in lines if inside(near, Rect.around(line))]


def middle(a, b):
    return Point((a.x + b.x) / 2, (a.y + b.y) / 2)


@given(kits, papers)
def test_every_copy_is_printed_once_at_true_size_and_can_be_cut_out(pieces, paper):
    sheets = sheets_of(pieces, paper)
    printed = Counter((p.piece, p.side) for sheet in sheets for p in sheet.placements)
    wanted = Counter({(one, "front"): one.copies for one in pieces})
    assert printed == wanted + Counter({(p, "back"): p.copies for p in pieces if p.back_matters})
    for sheet in sheets:
        assert sorted(sheet.frame.size) == list(paper_named(paper).size)
        assert inside(sheet.room, sheet.frame.rect.inset(6.35))
        assert parts_with_straight_cuts([box(placement) for placement in sheet.placements])
        for placement, item in zip(sheet.placements, sheet.frame.items, strict=False):
            a, b, c, d, _, _ = placement.transform
            assert (math.hypot(a, b), math.hypot(c, d), a * d - b * c) == (1, 1, 1)
            assert inside(box(placement), sheet.room)
            assert item.frame is getattr(placement.piece, placement.side)
            assert item.transform == placement.transform


@given(kits, papers)
def test_the_strip_is_printable_and_clear_of_everything_else(pieces, paper):
    for sheet in sheets_of(pieces, paper):
        foot = sheet.frame.items[-1]
        strip = Rect.around(map(foot.transform.apply, foot.frame.rect.corners()))
        assert inside(strip, sheet.frame.rect.inset(6.35))
        assert not overlap(strip, sheet.room)
        parts = [
            Rect.around(map(part.transform.apply, part.frame.rect.corners()))
            for part in foot.frame.items
        ]
        assert all(inside(part, foot.frame.rect) for part in parts)
        assert not any(overlap(a, b) for a, b in combinations(parts, 2))
        assert all(inside(Rect.around(line), sheet.room) for line in dark_lines(sheet))


@given(kits, papers)
def test_every_edge_is_marked_once_as_a_cut_or_a_fold(pieces, paper):
    for sheet in sheets_of(pieces, paper):
        lines = dark_lines(sheet) + dark_lines(sheet, dashed=True)
        for placement in sheet.placements:
            corners = box(placement).corners()
            for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
                level = a.y == b.y
                alike = [line for line in lines if (line[0].y == line[1].y) == level]
                assert len(lines_through(middle(a, b), alike)) == 1


@given(kits, st.sampled_from(["a4", "letter"]), st.sampled_from(["single", "fold"]))
def test_a_folded_back_lands_behind_its_front_the_right_way_up(pieces, paper, layout):
    for sheet in sheets_of(pieces, paper, layout=layout):
        for front, back in zip(sheet.placements, sheet.placements[1:], strict=False):
            if back.side == "back":
                hinge = middle(box(front).centre, box(back).centre)
                [(a, b)] = lines_through(hinge, dark_lines(sheet, dashed=True))
                assert (front.piece, front.side) == (back.piece, "front")
                assert any("fold" in words for words in words_on(sheet))
                for x, y in front.piece.outline:
                    behind = back.transform.apply(Point(front.piece.size.width - x, y))
                    px, py = front.transform.apply(Point(x, y))
                    folded = (2 * a.x - px, py) if a.x == b.x else (px, 2 * a.y - py)
                    assert behind == pytest.approx(folded, abs=SLACK)


@pytest.mark.parametrize(("paper", "cards"), [("a4", 9), ("letter", 9), ("a5", 4), ("a3", 18)])
def test_poker_cards_to_a_sheet(paper, cards):
    assert len(sheets_of([piece("cards", *POKER, cards)], paper)) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_cards_are_centred_and_take_eight_cuts(paper):
    [sheet] = sheets_of([piece("cards", *POKER, 9)], paper)
    assert box(sheet.placements[4]).centre == pytest.approx(sheet.frame.rect.centre)
    cuts = sorted(round(math.dist(*line), 1) for line in dark_lines(sheet))
    assert cuts[-8:] == [190.5] * 4 + [266.7] * 4
    assert 0 < cuts[0] <= cuts[-9] < 5  # the ticks


def test_a_sheet_says_what_it_is_and_has_a_true_ruler():
    sheets = sheets_of([piece("cards", *POKER, 10), piece("chips", 20, 20, 5)])
    assert [sheet.components for sheet in sheets] == [("cards",), ("cards", "chips")]
    ruler, caption = "50 mm · print at 100% on A4", "Kit · cards, chips · sheet 2 of 2"
    assert words_on(sheets[1]) == [ruler, caption]
    foot = sheets[1].frame.items[-1]
    [(path, to_strip)] = [e for e in drawn(foot.frame) if not isinstance(e[0], Group | TextLine)]
    to_page = to_strip.then(foot.transform)
    xs = sorted({to_page.apply(Point(*values)).x for _, values in path.segments})
    assert [x - xs[0] for x in xs] == pytest.approx(range(51))


def test_cards_stay_in_order_and_upright():
    cards = [piece("cards", *POKER) for _ in range(100)]
    sheets = sheets_of(cards)
    assert len(sheets) <= 13
    assert [p.piece for sheet in sheets for p in sheet.placements] == cards
    for sheet in sheets:
        assert all(placement.transform.a == 1 for placement in sheet.placements)
        corners = [(box(placement).y, box(placement).x) for placement in sheet.placements]
        assert corners == sorted(corners)


def test_a_run_of_two_sided_pieces_shares_one_fold():
    [sheet] = sheets_of([piece("tiles", 27, 27, 8, two_sided=True)])
    assert [math.dist(*fold) for fold in dark_lines(sheet, dashed=True)] == [pytest.approx(8 * 27)]


def test_faces_are_clipped_to_the_outline_and_a_back_to_its_mirror_image():
    wedge = Point(0, 0), Point(30, 0), Point(0, 20)
    [sheet] = sheets_of([piece("wedge", 30, 20, two_sided=True, outline=wedge)])
    front, back = sheet.frame.items[:2]
    assert (front.clip, back.clip) == (polygon(wedge), polygon([(30, 0), (0, 0), (30, 20)]))


def test_a_piece_keeps_its_own_folds():
    [sheet] = sheets_of([piece("figure", 24, 100, folds=((Point(0, 50), Point(24, 50)),))])
    assert dark_lines(sheet, dashed=True) == [((93, 148.5), (117, 148.5))]


def test_a_piece_too_big_to_fold_over_has_its_faces_printed_apart():
    sheets = sheets_of([piece("aid", 190, 250, two_sided=True)])
    assert [[p.side for p in sheet.placements] for sheet in sheets] == [["front"], ["back"]]
    assert "Glue each back behind its front." in words_on(sheets[1])


@pytest.mark.parametrize("big", [piece("mat", 200, 280), piece("mat", 9e6, 9e6, tiled=True)])
def test_a_piece_that_does_not_fit_is_an_error_and_is_never_shrunk(big):
    report = Report()
    assert impose([big], SheetSetup(paper_named("a4")), PlainLettering(), report) == []
    assert [(error.code, error.span) for error in report.errors] == [("piece-too-big", big.span)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_whole_game_takes_few_sheets(paper):
    pieces = [
        piece("board", 288, 450, tiled=True),
        piece("cards", *POKER, 40),
        piece("buildings", 27, 27, 8, two_sided=True),
        piece("roads", 27, 27, 80),
        piece("chips", 20, 20, 84),
        piece("figures", 24, 100, 4),
        piece("labels", 63, 45, 3),
        piece("aids", 95, 135, 2),
        piece("score", 190, 135),
    ]
    sheets = sheets_of(pieces, paper)
    assert len(sheets) <= 13
    assert [sheet.components[0] for sheet in sheets[:5]] == ["board"] * 4 + ["cards"]
