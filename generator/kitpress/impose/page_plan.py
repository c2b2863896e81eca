"""The ways to divide a page between the pieces and the strip that carries its ruler."""

from typing import NamedTuple

from kitpress.geometry import Point, Rect, Size, Transform
from kitpress.impose.paper import PrintSettings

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
        """From a strip drawn level to its place. At the side, it reads upwards."""
        if self.strip.width > self.strip.height:
            return Transform.shift(self.strip.x, self.strip.y)
        return Transform(0.0, -1.0, 1.0, 0.0, self.strip.x, self.strip.bottom)

    def holds(self, size: Size) -> bool:
        return max(size.width - self.room.width, size.height - self.room.height) <= TOLERANCE

    def centred(self, size: Size) -> Point:
        """The top left of something as near the page's centre as the strip allows."""
        return Point(
            min((self.size.width - size.width) / 2, self.room.right - size.width),
            min((self.size.height - size.height) / 2, self.room.bottom - size.height),
        )


def page_plans(settings: PrintSettings) -> list[PagePlan]:
    """Best first: portrait before landscape, and the strip at the foot before the side."""
    plans = []
    for size in (settings.paper.size, settings.paper.size.turned()):
        printable = Rect(0.0, 0.0, *size).inset(settings.margin)
        room = printable._replace(height=printable.height - STRIP_DEPTH)
        plans.append(PagePlan(size, room, printable._replace(y=room.bottom, height=STRIP_DEPTH)))
        room = printable._replace(width=printable.width - STRIP_DEPTH)
        plans.append(PagePlan(size, room, printable._replace(x=room.right, width=STRIP_DEPTH)))
    return plans
