"""Half-size pages on sheets that are stacked, folded once and stapled in the fold."""

import math
from collections.abc import Sequence

from kitpress.frame import ARTIFACT, Frame, Group, place, tagged
from kitpress.geometry import Size
from kitpress.impose.duplex import behind, to_portrait
from kitpress.impose.sheet import Sheet
from kitpress.impose.sheet_setup import SheetSetup

_SAME_SIZE = 0.01


def booklet_page(setup: SheetSetup) -> Size:
    """Returns half the size of the paper. Each page has its own margins."""
    width, height = setup.paper.size
    return Size(height / 2, width)


def booklet(pages: Sequence[Frame], setup: SheetSetup, rtl: bool) -> list[Sheet]:
    """Returns two-sided sheets, the outermost first. Blank pages are added at the end."""
    half, paper = booklet_page(setup), setup.paper.size
    for number, page in enumerate(pages, 1):
        if math.dist(page.size, half) > _SAME_SIZE:
            raise ValueError(
                f"page {number} is {page.width:g} × {page.height:g} mm, but a booklet on "
                f"{setup.paper.name} has pages of {half.width:g} × {half.height:g} mm"
            )
    padded = [*pages, *[Frame(*half)] * (-len(pages) % 4)]
    outside = to_portrait(paper.turned())
    inside = behind(outside, paper.height, setup)

    def spread(first: Frame, second: Frame) -> Frame:
        left, right = (second, first) if rtl else (first, second)
        both = Frame(*paper.turned(), (place(left, 0.0, 0.0), place(right, half.width, 0.0)))
        return tagged(both, ARTIFACT)  # not read aloud: the pages are out of reading order

    sheets = []
    for index in range(0, len(padded) // 2, 2):
        front = Frame(*paper, (Group(spread(padded[-1 - index], padded[index]), outside),))
        back = Frame(*paper, (Group(spread(padded[index + 1], padded[-2 - index]), inside),))
        sheets.append(Sheet(front, (), front.rect.inset(setup.margin), back))
    return sheets
