"""The words on sheets, set in a real font on the smallest paper."""

from dataclasses import replace
from itertools import combinations

import pytest
from impose.specimens import POKER, drawn, inside, overlap, piece
from kitmaker import load_kit

from kitpress import bundled
from kitpress.choices import paper_named
from kitpress.diagnostics import Report
from kitpress.frame import TextLine
from kitpress.geometry import MM_PER_PT, Point, Rect
from kitpress.impose import SheetSetup, calibration_sheet, impose
from kitpress.layout import Compositor, SheetLettering


@pytest.fixture(scope="module")
def kit():
    return load_kit(bundled.kits()["runami"], Report())


def text_boxes(frame):
    for item, to_page in drawn(frame):
        if isinstance(item, TextLine):
            height = 0.75 * item.size * MM_PER_PT
            box = Rect(item.x, item.y - height, item.width, height)
            yield Rect.around(map(to_page.apply, box.corners()))


@pytest.mark.parametrize("margin", [6.35, 14])
@pytest.mark.parametrize("layout", ["single", "duplex", "fold"])
def test_captions_notes_and_rulers_fit_on_a5(kit, layout, margin):
    report = Report()
    lettering = SheetLettering(Compositor(kit, report))
    settings = SheetSetup(paper_named("a5"), margin, layout, "short")
    longest = max(kit.components, key=lambda id: len(str(kit.components[id].title)))
    card = piece(longest, *POKER, 12, two_sided=True)
    folding = replace(card, folds=((Point(0, 40), Point(63.5, 40)),), back=None)
    board = piece(longest, 230, 340, two_sided=True, tiled=True)
    sheets = impose([card, folding, board], settings, lettering, report)
    test = calibration_sheet(settings, lettering)
    assert list(report) == []
    for page in (test.frame, test.back, *(sheet.frame for sheet in sheets)):
        boxes = list(text_boxes(page))
        assert len(boxes) >= 2
        assert all(inside(box, page.rect.inset(margin)) for box in boxes)
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
