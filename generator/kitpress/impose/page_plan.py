"""The ways to divide a page between the pieces and the strip that carries its ruler."""

from typing import NamedTuple

from kitpress.geometry import Point, Rect, Size, Transform
from kitpress.impose.sheet_setup import SheetSetup

STRIP_DEPTH = 5.5
# Nine poker cards fill Letter exactly, and rounding must not lose a row of them.
TOLERANCE = 1e-6


class PagePlan(NamedTuple):
    size: Size
    room: Rect  # for pieces
    strip: Rect

    @property
    def portrait(self) -> bool:
        return self.size.width <= self.size.height

    @property
    def strip_length(self) -> float:
        return max(self.strip.size)

    @property
    def strip_transform(self) -> Transform:
        """Moves a horizontal strip to its place. At the side of the page, it reads upwards."""
        if self.strip.width > self.strip.height:
            return Transform.shift(self.strip.x, self.strip.y)
        return Transform(0.0, -1.0, 1.0, 0.0, self.strip.x, self.strip.bottom)

    def holds(self, size: Size) -> bool:
        return max(size.width - self.room.width, size.height - self.room.height) <= TOLERANCE

    def centred(self, size: Size) -> Point:
        """Returns the top left that puts this size as near the centre as the strip allows."""
        return Point(
            min((self.size.width - size.width) / 2, self.room.right - size.width),
            min((self.size.height - size.height) / 2, self.room.bottom - size.height),
        )


def page_plans(setup: SheetSetup, spare: float = 0.0) -> list[PagePlan]:
    """Returns the plans, best first: portrait, then landscape."""
    size = setup.paper.size
    return [
        *plans_of(size, setup.margin + spare),
        *plans_of(size.turned(), setup.margin + spare),
    ]


def plans_of(size: Size, margin: float) -> tuple[PagePlan, PagePlan]:
    """Returns a plan with the strip at the foot, and one with the strip at the side."""
    printable = Rect(0.0, 0.0, *size).inset(margin)
    above = printable._replace(height=printable.height - STRIP_DEPTH)
    beside = printable._replace(width=printable.width - STRIP_DEPTH)
    return (
        PagePlan(size, above, printable._replace(y=above.bottom, height=STRIP_DEPTH)),
        PagePlan(size, beside, printable._replace(x=beside.right, width=STRIP_DEPTH)),
    )
