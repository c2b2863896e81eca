"""Paper sizes, and how the sheets will be printed."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from kitpress.diagnostics import BadValueError, suggest
from kitpress.geometry import Point, Size, parse_length

Layout: TypeAlias = Literal["single", "duplex", "fold"]
Flip: TypeAlias = Literal["long", "short"]

LONGEST_PAGE = 5080.0  # PDF's limit: 200 inches
LEAST_PRINTABLE = 120.0  # the ruler and a caption need this much
_LARGEST_OFFSET = 20.0
_NO_OFFSET = Point(0.0, 0.0)
_LENGTH = r"(\d{1,4}(?:\.\d+)?) ?(mm|cm|in)?"
_CUSTOM = re.compile(f"{_LENGTH} ?[x×] ?{_LENGTH}")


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
    Paper("Tabloid", Size(279.4, 431.8)),
    Paper("A5", Size(148.0, 210.0)),
)
PAPER_NAMES = {paper.name.lower().replace(" ", "-"): paper for paper in PAPERS}


def paper_named(text: str) -> Paper:
    """A paper by its name, such as `a4` or `long-bond`, or by its size: `210x330`, `8.5x13in`."""
    wanted = text.strip().lower()
    if custom := _CUSTOM.fullmatch(wanted):
        unit = custom[4] or custom[2] or "mm"
        lengths = parse_length(custom[1] + (custom[2] or unit)), parse_length(custom[3] + unit)
        short, long = sorted(lengths)
        if long > LONGEST_PAGE:
            raise ValueError(f"'{text}' is too big: a PDF's page is at most {LONGEST_PAGE:g} mm")
        unit = unit if custom[2] in (None, unit) else "mm"
        one = parse_length(f"1{unit}")
        return Paper(f"{short / one:g} × {long / one:g} {unit}", Size(short, long))
    if paper := PAPER_NAMES.get(wanted.replace(" ", "-")):
        return paper
    hint = suggest(wanted, PAPER_NAMES)
    raise BadValueError(f"'{text}' is not a known paper or a size such as 210x330", hint)


@dataclass(frozen=True, slots=True)
class PrintSettings:
    paper: Paper
    margin: float = 6.35  # the edge that a printer cannot reach
    layout: Layout = "single"
    flip: Flip = "long"  # the edge of a portrait page that the printer turns it over on
    back_offset: Point = _NO_OFFSET  # to the right and down, on the page of backs

    def __post_init__(self) -> None:
        for name, given, choices in (("layout", self.layout, Layout), ("flip", self.flip, Flip)):
            if given not in get_args(choices):
                raise BadValueError(f"unknown {name} '{given}'", suggest(given, get_args(choices)))
        if not all(abs(shift) <= _LARGEST_OFFSET for shift in self.back_offset):
            raise ValueError(f"the back offset must be within {_LARGEST_OFFSET:g} mm either way")
        if not self.margin >= 0:
            raise ValueError("the margin must be 0 mm or more")
        if min(self.paper.size) - 2 * self.margin < LEAST_PRINTABLE:
            raise ValueError(
                f"a margin of {self.margin:g} mm on {self.paper.name} "
                f"leaves less than {LEAST_PRINTABLE:g} mm to print on"
            )
