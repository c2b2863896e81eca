"""The chart of how long the games took."""

import math
from collections import Counter
from collections.abc import Mapping

from kitpress.documents.charts import ChartPainter, line
from kitpress.documents.numerals import amount, percent, round_step
from kitpress.frame import Frame, Item, Path, rectangle
from kitpress.geometry import Rect

_PLOT = Rect(19.0, 8.0, 104.0, 40.0)
_MOST_BINS = 30


def histogram(painter: ChartPainter, lengths: Mapping[int, int], minutes_per_turn: float) -> Frame:
    """Returns a chart of the games by their number of turns, with a second scale in minutes."""
    width = int(round_step(max(1, (max(lengths) - min(lengths) + 1) / _MOST_BINS)))
    games = sum(lengths.values())
    shares = {start: count / games for start, count in binned(lengths, width).items()}
    first, last = min(shares) - width, max(shares) + 2 * width
    step = round_step(max(shares.values()) / 4)
    rules = math.ceil(max(shares.values()) / step)

    def x_of(turns: float) -> float:
        return _PLOT.x + _PLOT.width * (turns + 0.5 - first) / (last - first)

    items: list[Item] = [painter.label("Share of games", 0, 2.5, 0, ink="quiet")]
    for rule in range(rules + 1):
        y = _PLOT.bottom - _PLOT.height * rule / rules
        items.append(line(_PLOT.x, y, _PLOT.right, y, painter.colours["rule"], 0.2))
        items.append(painter.label(percent(rule * step), _PLOT.x - 2, y, 1, ink="quiet"))
    for start, share in shares.items():
        height = max(_PLOT.height * share / (rules * step), 0.4)  # one game is still visible
        left, right = x_of(start - 0.5) + 0.2, x_of(start + width - 0.5) - 0.2
        bar = Rect(left, _PLOT.bottom - height, right - left, height)
        items.append(Path(rectangle(bar), painter.colours["main"]))
    for name, y, per_turn in (
        ("Turns", _PLOT.bottom, 1.0),
        ("Minutes", _PLOT.bottom + 8, minutes_per_turn),
    ):
        items.append(line(_PLOT.x, y, _PLOT.right, y, painter.colours["ink"], 0.3))
        items.append(painter.label(name, 0, y + 3.8, 0, ink="quiet"))
        for tick in _ticks(max(first, 0) * per_turn, (last - 1) * per_turn):
            x = x_of(tick / per_turn)
            items.append(line(x, y, x, y + 1.2, painter.colours["ink"], 0.3))
            items.append(painter.label(amount(tick), x, y + 3.8))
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
