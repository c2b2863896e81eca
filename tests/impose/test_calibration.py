"""Reads the test sheet as a person would, from the pages of a printer that shifts the back."""

import math
import re

import pytest
from impose.pixels import Picture
from impose.specimens import POKER, PlainLettering, box, drawn, piece, sheets_of

from kitpress.choices import paper_named
from kitpress.frame import Frame, Path, TextLine, place
from kitpress.geometry import Point, Rect
from kitpress.impose import SheetSetup, calibration_sheet


def labels(frame):
    return [
        (
            item.text.lstrip("\u200e"),
            to_page.apply(Point(item.x + item.width / 2, item.y - item.size / 8)),
        )
        for item, to_page in drawn(frame)
        if isinstance(item, TextLine)
    ]


def shapes(frame):
    return [
        Rect.around(to_page.apply(Point(*values[-2:])) for _, values in item.segments if values)
        for item, to_page in drawn(frame)
        if isinstance(item, Path)
    ]


def read(sheet, flip, shift):
    """The flip, the two numbers, and whether the cross meets in the ring."""
    back = Frame(*sheet.back.size, (place(sheet.back, *shift),))
    through = Picture(sheet.frame, flip, dpi=200)

    def dark(rect):
        return int(through.at(*rect.centre)[1:3], 16) < 128

    def holds_spot(rect):
        steps = range(1, int(rect.width))
        return sum(dark(Rect(rect.x + x, rect.y + y, 0, 0)) for x in steps for y in steps) > 15

    def label(rect, pattern):
        """Beside an upright dash or a box; above or below a level dash."""
        axis = 1 if rect.height else 0
        near = [(text, at) for text, at in labels(back) if math.dist(at, rect.centre) < 30]
        fitting = [(text, at) for text, at in near if re.fullmatch(pattern, text)]
        return min(fitting, key=lambda entry: abs(entry[1][axis] - rect.centre[axis]))[0]

    boxes = [rect for rect in shapes(back) if min(rect.size) > 10]
    [named] = [label(rect, "--flip.*") for rect in boxes if holds_spot(rect)]
    covered = [rect for rect in shapes(back) if dark(rect)]
    [x] = {float(label(rect, r"-?[\d.]+")) for rect in covered if rect.width == 0}
    [y] = {float(label(rect, r"-?[\d.]+")) for rect in covered if rect.height == 0}
    [ring] = [rect for rect in shapes(back) if 0 < min(rect.size) < 10]
    arms = ring._replace(x=ring.x + 1), ring._replace(y=ring.y + 1)
    return named, Point(x, y), all(map(dark, arms))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("shift", [(-2, 1), (3.5, 0.5), (0, -6)])
def test_the_numbers_read_off_the_sheet_put_backs_behind_their_fronts(flip, shift):
    paper = paper_named("a5")
    first = calibration_sheet(SheetSetup(paper), PlainLettering())
    named, offset, right = read(first, flip, shift)
    assert (named, right) == (f"--flip {flip}", False)
    second = calibration_sheet(SheetSetup(paper, 6.35, "duplex", flip, offset), PlainLettering())
    assert read(second, flip, shift) == (named, offset, True)
    [sheet] = sheets_of([piece("card", *POKER, 2)], layout="duplex", flip=flip, back_offset=offset)
    x, y = box(sheet.back_placements[0]).centre
    x, y = x + shift[0], y + shift[1]
    through = (210 - x, y) if flip == "long" else (x, 297 - y)
    assert through == pytest.approx(box(sheet.placements[0]).centre)


def test_the_sheet_has_a_true_ruler_and_keeps_to_the_margins():
    sheet = calibration_sheet(SheetSetup(paper_named("a5"), 14), PlainLettering())
    assert pytest.approx((100, 3.5)) in [rect.size for rect in shapes(sheet.frame)]
    for page in (sheet.frame, sheet.back):
        assert Rect.around(
            c for r in (*shapes(page), sheet.room) for c in r.corners()
        ) == pytest.approx(sheet.room)
    with pytest.raises(ValueError, match="larger paper"):
        calibration_sheet(SheetSetup(paper_named("150x150")), PlainLettering())
