import pytest
from impose.pixels import WHITE, Picture, colour_of, quartered

from kitpress.choices import paper_named
from kitpress.frame import Frame
from kitpress.impose import SheetSetup, booklet, booklet_page


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("rtl", [False, True])
@pytest.mark.parametrize("count", [1, 8, 10])
def test_a_folded_stack_reads_in_order_and_upright(count, rtl, flip):
    settings = SheetSetup(paper_named("a4"), flip=flip)
    pages = [quartered(number, *booklet_page(settings)).front for number in range(count)]
    sheets = booklet(pages, settings, rtl)
    assert {page.size for sheet in sheets for page in (sheet.frame, sheet.back)} == {(210, 297)}
    sides = [(Picture(sheet.frame, dpi=20), Picture(sheet.back, flip, 20)) for sheet in sheets]

    def top_left(picture, right_half, from_behind):
        """With the sheet turned so that its left edge is on top."""
        across = 148.5 * right_half + (120 if from_behind else 30)
        return picture.at(30, 297 - across)

    read = []
    for outer, inner in sides:
        read += top_left(outer, not rtl, False), top_left(inner, not rtl, True)
    for outer, inner in reversed(sides):
        read += top_left(inner, rtl, True), top_left(outer, rtl, False)
    assert read == [colour_of(n, "front", 0, 0) for n in range(count)] + [WHITE] * (-count % 4)


def test_a_page_of_another_size_is_refused_and_never_scaled():
    with pytest.raises(ValueError, match=r"page 1 is 210 × 297 mm.*148\.5 × 210 mm"):
        booklet([Frame(210, 297)], SheetSetup(paper_named("a4")), rtl=False)
