"""What the report's sections are built from: explanations, tables, bars and the histogram."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kitpress.documents.tree import Bar, Bold, Callout, Cell, Paragraph, Table
from kitpress.frame import Colour, Frame, Item, Path, Stroke, place, polyline, rectangle
from kitpress.geometry import Point, Rect
from kitpress.layout.compositor import Compositor
from kitpress.playtest.report.numerals import amount, percent, round_step
from kitpress.text import Align

_SHORT_TABLE = 8  # rows; only a longer table may continue on the next page
_PLOT = Rect(19.0, 8.0, 104.0, 40.0)
_MOST_BINS = 30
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


def _line(x1: float, y1: float, x2: float, y2: float, colour: Colour, width: float) -> Path:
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

    def histogram(self, lengths: Mapping[int, int], minutes_per_turn: float) -> Frame:
        """Returns a chart of the games by their number of turns, with a second scale in minutes."""
        width = int(round_step(max(1, (max(lengths) - min(lengths) + 1) / _MOST_BINS)))
        games = sum(lengths.values())
        shares = {start: count / games for start, count in binned(lengths, width).items()}
        first, last = min(shares) - width, max(shares) + 2 * width
        step = round_step(max(shares.values()) / 4)
        rules = math.ceil(max(shares.values()) / step)

        def x_of(turns: float) -> float:
            return _PLOT.x + _PLOT.width * (turns + 0.5 - first) / (last - first)

        items: list[Item] = [self.label("Share of games", 0, 2.5, 0, ink="quiet")]
        for rule in range(rules + 1):
            y = _PLOT.bottom - _PLOT.height * rule / rules
            items.append(_line(_PLOT.x, y, _PLOT.right, y, self.colours["rule"], 0.2))
            items.append(self.label(percent(rule * step), _PLOT.x - 2, y, 1, ink="quiet"))
        for start, share in shares.items():
            height = max(_PLOT.height * share / (rules * step), 0.4)  # one game is still visible
            left, right = x_of(start - 0.5) + 0.2, x_of(start + width - 0.5) - 0.2
            bar = Rect(left, _PLOT.bottom - height, right - left, height)
            items.append(Path(rectangle(bar), self.colours["main"]))
        for name, y, per_turn in (
            ("Turns", _PLOT.bottom, 1.0),
            ("Minutes", _PLOT.bottom + 8, minutes_per_turn),
        ):
            items.append(_line(_PLOT.x, y, _PLOT.right, y, self.colours["ink"], 0.3))
            items.append(self.label(name, 0, y + 3.8, 0, ink="quiet"))
            for tick in _ticks(max(first, 0) * per_turn, (last - 1) * per_turn):
                x = x_of(tick / per_turn)
                items.append(_line(x, y, x, y + 1.2, self.colours["ink"], 0.3))
                items.append(self.label(amount(tick), x, y + 3.8))
        return Frame(_PLOT.right + 4, _PLOT.bottom + 15, tuple(items))


def binned(lengths: Mapping[int, int], width: int) -> Counter[int]:
    """Counts the games in bins of this width. Each bin's key is its shortest length."""
    bins: Counter[int] = Counter()
    for turns, games in lengths.items():
        bins[turns // width * width] += games
    return bins


def _ticks(low: float, high: float) -> list[float]:
    if high <= low:
        return []
    step = round_step(max((high - low) / 8, 1))
    return [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
