"""The report's pictures. Before is always pale with an outline, and after is solid."""

import math
from collections import Counter
from collections.abc import Sequence

from kitpress.documents.charts import ChartPainter, line
from kitpress.documents.numerals import percent, round_step
from kitpress.documents.tree import Drawing
from kitpress.frame import Frame, Item, Path, Stroke, place, rectangle
from kitpress.geometry import Rect
from kitpress.layout.pictures import described, fitted
from kitpress.quiz.results.scores import Results

_WIDTH = 160.0
_PLOT = Rect(12.0, 11.0, 148.0, 38.0)
_BAR_WIDTH, _BAR_HEIGHT = 20.0, 2.1
_LOGO_WIDTH, _LOGO_HEIGHT, _LOGO_GAP = 42.0, 16.0, 8.0
_MOST_LABELS = 20


def _bar(painter: ChartPainter, area: Rect, is_after: bool) -> Path:
    colours = painter.colours
    fill = colours["main" if is_after else "main-tint"]
    return Path(rectangle(area), fill, Stroke(colours["main"], 0.2))


def two_bars(painter: ChartPainter, before: float, after: float) -> Drawing:
    """Returns a table cell with one bar above the other, on a scale that ends at 100%."""
    height = 2 * _BAR_HEIGHT + 0.8
    items: list[Item] = [
        line(x, 0, x, height, painter.colours["rule"], 0.2) for x in (0, _BAR_WIDTH)
    ]
    for is_after, share in enumerate((before, after)):
        area = Rect(0, 0.2 + is_after * (_BAR_HEIGHT + 0.4), _BAR_WIDTH * share, _BAR_HEIGHT)
        items.append(_bar(painter, area, bool(is_after)))
    return _drawing(_BAR_WIDTH, height, items, f"{percent(before)} before, {percent(after)} after")


def score_chart(painter: ChartPainter, results: Results) -> Drawing:
    """Returns a chart of the share of pupils with each number of right answers."""
    tests = [Counter(counts) for counts in zip(*results.right_answers, strict=True)]
    highest = max(max(test.values()) for test in tests) / results.pairs
    step = round_step(highest / 5)
    rules = math.ceil(highest / step - 1e-9)
    slot, colours = _PLOT.width / (results.keyed + 1), painter.colours
    needed = math.ceil(results.pass_mark * results.keyed / 100)
    mark = _PLOT.x + slot * needed
    passing = Rect(mark, _PLOT.y - 5, _PLOT.right - mark, _PLOT.height + 5)
    items: list[Item] = [
        Path(rectangle(passing), colours["good-tint"]),
        painter.label("Pass", passing.centre.x, _PLOT.y - 2.6, ink="good"),
        painter.label("Share of pupils", 0, 2.5, 0, ink="quiet"),
        painter.label("Right answers", _PLOT.centre.x, _PLOT.bottom + 9, ink="quiet"),
    ]
    for is_after, name in enumerate(("Before", "After")):
        left = 64 + 24 * is_after
        items.append(_bar(painter, Rect(left, 0.8, 3.4, 3.4), bool(is_after)))
        items.append(painter.label(name, left + 5, 2.5, 0))
    for rule in range(rules + 1):
        y = _PLOT.bottom - _PLOT.height * rule / rules
        items.append(line(_PLOT.x, y, _PLOT.right, y, colours["rule"], 0.2))
        items.append(painter.label(percent(round(rule * step, 6)), _PLOT.x - 2, y, 1, ink="quiet"))
    for right in range(results.keyed + 1):
        centre, width = _PLOT.x + slot * (right + 0.5), min(slot * 0.38, 10)
        for is_after, test in enumerate(tests):
            if height := _PLOT.height * test[right] / results.pairs / (rules * step):
                area = Rect(centre - width * (not is_after), _PLOT.bottom - height, width, height)
                items.append(_bar(painter, area, bool(is_after)))
        if right % math.ceil(results.keyed / _MOST_LABELS) == 0:
            items.append(painter.label(str(right), centre, _PLOT.bottom + 3.5))
    about = f"A chart of the pupils’ scores before and after. {needed} right answers are a pass."
    return _drawing(_WIDTH, _PLOT.bottom + 12, items, about)


def logo_row(logos: Sequence[Frame], width: float) -> Drawing:
    """Returns the logos side by side. If there are many, they are made smaller."""
    items: list[Item] = []
    left = 0.0
    for logo in logos:
        small = fitted(logo, _LOGO_WIDTH, _LOGO_HEIGHT, enlarge=True)
        items.append(place(small, left, (_LOGO_HEIGHT - small.height) / 2))
        left += small.width + _LOGO_GAP
    row = fitted(Frame(left - _LOGO_GAP, _LOGO_HEIGHT, tuple(items)), width, _LOGO_HEIGHT)
    return _drawing(width, row.height, [place(row, 0, 0)], "Logos")


def _drawing(width: float, height: float, items: Sequence[Item], about: str) -> Drawing:
    return Drawing(described(Frame(width, height, tuple(items)), about), about)
