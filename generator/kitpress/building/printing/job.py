"""Everything that a user can ask of the printing."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from kitpress.impose import Paper, PrintSettings, paper_named


@dataclass(frozen=True)
class PrintJob(PrintSettings):
    paper: Paper = field(default_factory=lambda: paper_named("a4"))
    ink: Literal["colour", "grey", "low"] = "colour"
    split: bool = False  # also fronts and backs as two files, for turning the stack by hand
    copies: int = 1
    price: Decimal | None = None  # of one sheet
    only: tuple[str, ...] = ()  # what to reprint: `component`, `component/row` or `component/row=3`
    scale: float = 1.0
    banner: bool = False  # a board on one large page, not in tiles
    booklet: bool = False
    large_print: bool = False
    shop: bool = False
    bleed: float = 3.0
    cmyk: bool = False
    dpi: int = 300
    cut_files: bool = False
    zip: bool = False

    @property
    def two_sided(self) -> bool:
        return self.layout == "duplex"

    def cost(self, sheets: int) -> Decimal | None:
        return None if self.price is None else self.price * sheets

    def as_json(self, sheets: int) -> dict[str, object]:
        """What a manifest says of the job."""
        cost = {} if self.price is None else {"cost": str(self.cost(sheets))}
        how = {"paper": self.paper.name, "layout": self.layout, "ink": self.ink}
        return {**how, "copies": self.copies, "sheets": sheets, **cost}
