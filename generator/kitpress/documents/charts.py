"""What reports are built from: explanations, tables, bars, and the parts of charts."""

import math
from collections.abc import Sequence
from dataclasses import replace

from kitpress.documents.numerals import percent
from kitpress.documents.tree import Bar, Bold, Callout, Cell, Paragraph, Table
from kitpress.frame import Colour, Frame, Item, Path, Stroke, place, polyline
from kitpress.geometry import Point
from kitpress.layout.compositor import Compositor
from kitpress.text import Align

_SHORT_TABLE = 8  # rows; only a longer table may continue on the next page
_LABEL_SIZE = 10.5  # points: can still be read when a phone shrinks the chart


def explanation(text: str) -> Paragraph:
    """Returns a paragraph that stays on the page of the chart or table after it."""
    return Paragraph(text, keep_with_next=True)


def warning(title: str, text: str) -> Callout:
    return Callout("warning", [Paragraph(Bold(title, text))])


def table(head: Sequence[str], rows: Sequence[Sequence[Cell]], text_columns: int = 1) -> Table:
    """Returns a table in which the columns after the text hold numbers."""
    aligns: list[Align] = ["start" if at < text_columns else "end" for at in range(len(head))]
    return Table(head, rows, aligns, keep_together=len(rows) <= _SHORT_TABLE)


def share_bar(share: float) -> Bar:
    return Bar(share, percent(share))


def line(x1: float, y1: float, x2: float, y2: float, colour: Colour, width: float) -> Path:
    return Path(polyline([Point(x1, y1), Point(x2, y2)]), stroke=Stroke(colour, width))


class ChartPainter:
    """Draws in a kit's colours and type."""

    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self.colours = compositor.theme.colours

    def label(self, text: str, x: float, y: float, anchor: float = 0.5, ink: str = "ink") -> Item:
        """Returns one line, centred on `y`. `anchor` is the share of it that is left of `x`."""
        compositor = self._compositor
        style = replace(compositor.theme.styles["body"], size=_LABEL_SIZE)
        lines = compositor.passage([text], {}, style, compositor.kit.span).wrap(math.inf)
        frame = Frame(lines.width, lines.height, tuple(lines.draw(0, 0, self.colours[ink])))
        return place(frame, x - anchor * frame.width, y - frame.height / 2)
