"""The paper, and how it goes through the printer."""

from dataclasses import dataclass

from kitpress.choices import Flip, Layout, Paper
from kitpress.geometry import Point

LEAST_PRINTABLE = 120.0  # the ruler and a caption need this much
LARGEST_OFFSET = 20.0
_NO_OFFSET = Point(0.0, 0.0)


@dataclass(frozen=True, slots=True)
class SheetSetup:
    paper: Paper
    margin: float = 6.35  # the edge that a printer cannot reach
    layout: Layout = Layout.SINGLE
    flip: Flip = Flip.LONG  # the edge on which the printer turns a portrait page over
    back_offset: Point = _NO_OFFSET  # to the right and down, on the page of backs

    def __post_init__(self) -> None:
        if not all(abs(shift) <= LARGEST_OFFSET for shift in self.back_offset):
            raise ValueError(f"the back offset must be within {LARGEST_OFFSET:g} mm either way")
        if not self.margin >= 0:
            raise ValueError("the margin must be 0 mm or more")
        if min(self.paper.size) - 2 * self.margin < LEAST_PRINTABLE:
            raise ValueError(
                f"a margin of {self.margin:g} mm on {self.paper.name} "
                f"leaves less than {LEAST_PRINTABLE:g} mm to print on"
            )
