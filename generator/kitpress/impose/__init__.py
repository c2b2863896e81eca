"""Imposition: pieces on to the fewest sheets of paper, at their true size."""

from kitpress.impose.lettering import Lettering
from kitpress.impose.paper import PAPERS, Paper, PrintSettings, paper_named
from kitpress.impose.sheet import Placement, Sheet
from kitpress.impose.single import impose

__all__ = [
    "PAPERS",
    "Lettering",
    "Paper",
    "Placement",
    "PrintSettings",
    "Sheet",
    "impose",
    "paper_named",
]
