from dataclasses import replace
from itertools import product

import pytest
from impose.pixels import WHITE, Picture, colour_of, quartered
from impose.specimens import (
    POKER,
    PlainLettering,
    box,
    drawn,
    inside,
    outline_of,
    piece,
    sheets_of,
    words_on,
)

from kitpress.choices import paper_named
from kitpress.diagnostics import Report
from kitpress.frame import Frame, Path, TextLine
from kitpress.geometry import Point, Rect
from kitpress.impose import SheetSetup, impose

both_flips = pytest.mark.parametrize("flip", ["long", "short"])


@both_flips
@pytest.mark.parametrize("paper", ["a4", "a5", "legal"])
def test_held_to_the_light_each_back_is_behind_its_front_and_upright(paper, flip):
    pieces = [
        *(quartered(number, *POKER) for number in range(11)),
        quartered(11, *POKER, backed=False),
        quartered(12, 40, 46, copies=5, outline=outline_of("hex", 40, 46)),
        quartered(13, 190, 60),
        quartered(14, 350, 240, tiled=True),
    ]
    seen = set()
    for sheet in sheets_of(pieces, paper, layout="duplex", flip=flip):
        front, back = Picture(sheet.frame), Picture(sheet.back or Frame(*sheet.frame.size), flip)
        for placed, x, y in product(sheet.placements, (0.3, 0.7), (0.3, 0.7)):
            one, number = placed.piece, int(placed.piece.component)
            point = placed.transform.apply(Point(x * one.size.width, y * one.size.height))
            if inside(Rect(*point, 0, 0), box(placed).inset(1)):
                behind = colour_of(number, "back", 1 - x, y) if one.back else WHITE
                assert back.at(*point) == behind
                if front.at(*point) == colour_of(number, "front", x, y):  # not on a flap
                    seen.add((number, x, y))
    assert len(seen) == 4 * len(pieces)


def test_the_short_row_is_mirrored_too():
    [sheet] = sheets_of([piece(f"A{n}", *POKER) for n in (1, 2, 3, 4)], layout="duplex")
    cells = {
        back.piece.component: (int(box(back).y // 88.9), int(box(back).x // 63.5))
        for back in sheet.back_placements
    }
    assert cells == {"A3": (0, 0), "A2": (0, 1), "A1": (0, 2), "A4": (1, 2)}
    assert {back.transform[:4] for back in sheet.back_placements} == {(1, 0, 0, 1)}


@both_flips
@pytest.mark.parametrize("size", [(95, 135), (135, 95)])
def test_two_by_two_portrait_or_landscape_needs_only_the_setting_that_it_names(size, flip):
    [sheet] = sheets_of([piece("aid", *size, 4)], layout="duplex", flip=flip)
    assert sheet.frame.size == sheet.back.size == (210, 297)
    assert f"Two-sided: flip on {flip} edge." in words_on(sheet)
    for front, back in zip(sheet.placements, sheet.back_placements, strict=True):
        x, y = box(front).centre
        assert box(back).centre == pytest.approx((210 - x, y) if flip == "long" else (x, 297 - y))
        same_way_up = (flip == "long") == (size == (95, 135))
        assert back.transform[:4] == tuple(n if same_way_up else -n for n in front.transform[:4])


@both_flips
def test_the_offset_moves_only_the_backs_and_by_exactly_that(flip):
    cards = [quartered(1, *POKER, copies=9)]
    [plain] = sheets_of(cards, layout="duplex", flip=flip)
    [moved] = sheets_of(cards, layout="duplex", flip=flip, back_offset=Point(2, -1))
    assert Picture(moved.frame).image == Picture(plain.frame).image
    assert box(plain.back_placements[4]).centre == pytest.approx((105, 148.5))
    for a, b in zip(plain.back_placements, moved.back_placements, strict=True):
        assert (box(b).x - box(a).x, box(b).y - box(a).y) == pytest.approx((2, -1))


@pytest.mark.parametrize(
    ("shift", "code"), [(-1, "back-past-margin"), (4, "back-offset-widens-margin")]
)
def test_a_back_never_leaves_the_margins_and_is_never_trimmed_in_silence(shift, code):
    settings = SheetSetup(paper_named("letter"), layout="duplex", back_offset=Point(0, shift))
    report = Report()
    sheets = impose([quartered(1, *POKER, copies=9)], settings, PlainLettering(), report)
    assert [found.code for found in report] == [code]
    assert sum(len(sheet.back_placements) for sheet in sheets) == 9
    for sheet in sheets:
        assert inside(Picture(sheet.back, dpi=100).inked(), sheet.back.rect.inset(6.35 - 0.3))


def test_words_at_the_edge_of_a_back_are_never_trimmed():
    back = Frame(*POKER, (TextLine(5, 3, 20, 8, "#000000", "not"),))
    settings = SheetSetup(paper_named("letter"), layout="duplex", back_offset=Point(0, -1))
    for sheet in impose([piece("c", *POKER, 9, back=back)], settings, PlainLettering(), Report()):
        assert all(inside(box(one), sheet.back.rect.inset(6.35)) for one in sheet.back_placements)


def test_backs_have_bleed_and_no_lines_and_a_piece_without_one_gets_no_ink():
    bare = quartered(2, *POKER, backed=False)
    [sheet] = sheets_of([quartered(1, *POKER), bare], layout="duplex")
    back, (first, second) = Picture(sheet.back, "long", 150), map(box, sheet.placements)
    assert back.at(first.x - 1, first.y + 20) == colour_of(1, "back", 1, 0)
    assert back.at(second.x + 0.5, second.y + 20) == WHITE
    assert not any(isinstance(item, Path) and item.stroke for item, _ in drawn(sheet.back))
    assert sheets_of([bare], layout="duplex")[0].back is None


def test_eighteen_cards_take_two_sheets_two_sided_or_fold_over_on_one_side():
    cards = piece("cards", *POKER, 18)
    duplex, fold = (sheets_of([cards], layout=layout) for layout in ("duplex", "fold"))
    assert [(len(s.placements), len(s.back_placements)) for s in duplex] == [(9, 9)] * 2
    assert [one.side for sheet in fold for one in sheet.placements] == ["front", "back"] * 18
    assert all(sheet.folds for sheet in fold)
    assert not any(sheet.folds for sheet in sheets_of([replace(cards, back=None)], layout="fold"))
