"""Paper sizes, and how the sheets will be printed."""

import re
from dataclasses import dataclass
from typing import Literal

from kitpress.diagnostics import suggest
from kitpress.geometry import Size

_CUSTOM = re.compile(r"(\d{1,4}(?:\.\d+)?) ?[x×] ?(\d{1,4}(?:\.\d+)?) ?(mm|in)?")
_LEAST_PRINTABLE = 120.0  # the ruler and a caption need this much


@dataclass(frozen=True, slots=True)
class Paper:
    name: str  # as printed on the sheet
    size: Size  # portrait


PAPERS = (
    Paper("A4", Size(210.0, 297.0)),
    Paper("Letter", Size(215.9, 279.4)),
    Paper("Legal", Size(215.9, 355.6)),
    Paper("F4", Size(215.0, 330.0)),
    Paper("Long bond", Size(215.9, 330.2)),
    Paper("A3", Size(297.0, 420.0)),
    Paper("A5", Size(148.0, 210.0)),
)


def paper_named(text: str) -> Paper:
    """A paper by its name, such as `a4` or `long-bond`, or by its size: `210x330`, `8.5x13in`."""
    wanted = text.strip().lower()
    if custom := _CUSTOM.fullmatch(wanted):
        short, long = sorted((float(custom[1]), float(custom[2])))
        unit, scale = ("in", 25.4) if custom[3] == "in" else ("mm", 1.0)
        return Paper(f"{short:g} × {long:g} {unit}", Size(short * scale, long * scale))
    known = {paper.name.lower().replace(" ", "-"): paper for paper in PAPERS}
    if paper := known.get(wanted.replace(" ", "-")):
        return paper
    hint = suggest(wanted, known)
    raise ValueError(f"'{text}' is not a known paper or a size such as 210x330; {hint}")


@dataclass(frozen=True, slots=True)
class PrintSettings:
    paper: Paper
    margin: float = 6.35  # the edge that a printer cannot reach
    layout: Literal["single"] = "single"

    def __post_init__(self) -> None:
        if self.layout != "single":
            raise ValueError(f"unknown layout '{self.layout}'; {suggest(self.layout, ['single'])}")
        if not self.margin >= 0:
            raise ValueError("the margin must be 0 mm or more")
        if min(self.paper.size) - 2 * self.margin < _LEAST_PRINTABLE:
            raise ValueError(
                f"a margin of {self.margin:g} mm on {self.paper.name} "
                f"leaves less than {_LEAST_PRINTABLE:g} mm to print on"
            )
