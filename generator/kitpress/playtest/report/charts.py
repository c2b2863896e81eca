"""Bars and the histogram. They differ by lightness and shape, so that they read in grey."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from kitpress.engine.statistics import Estimate
from kitpress.frame import Colour, Frame, Item, Path, Stroke, place, polyline, rectangle
from kitpress.geometry import Point, Rect
from kitpress.layout.compositor import Compositor
from kitpress.playtest.report.numerals import amount, percent, round_step
from kitpress.playtest.report.parts import Drawing

_TRACK = Rect(0.4, 0.7, 42.0, 3.6)
_BAR_SIZE = (42.8, 5.0)
_PLOT = Rect(19.0, 8.0, 104.0, 40.0)
_MOST_BINS = 30
_LABEL_SIZE = 10.5  # points: still legible when a phone shrinks the chart


def blend(light: Colour, dark: Colour, share: float) -> Colour:
    pairs = zip(bytes.fromhex(light[1:]), bytes.fromhex(dark[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def line(x1: float, y1: float, x2: float, y2: float, colour: Colour, width: float) -> Path:
    return Path(polyline([Point(x1, y1), Point(x2, y2)]), stroke=Stroke(colour, width))


class Pen:
    """Draws in a kit's colours and type."""

    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self.colours = compositor.theme.colours
        self._bar = blend(self.colours["paper"], self.colours["main"], 0.62)
        self._track = blend(self.colours["paper"], self.colours["rule"], 0.35)

    def label(self, text: str, x: float, y: float, anchor: float = 0.5, ink: str = "ink") -> Item:
        """One line, centred on `y`. `anchor` is the share of its width that lies left of `x`."""
        compositor = self._compositor
        style = replace(compositor.theme.styles["body"], size=_LABEL_SIZE)
        lines = compositor.passage([text], {}, style, compositor.kit.span).wrap(math.inf)
        frame = Frame(lines.width, lines.height, tuple(lines.draw(0, 0, self.colours[ink])))
        return place(frame, x - anchor * frame.width, y - frame.height / 2)

    def share_bar(self, share: float | Estimate) -> Drawing:
        """On a track from 0 to 100%. An estimate has a whisker for its interval."""
        if not isinstance(share, Estimate):
            return Drawing(Frame(*_BAR_SIZE, self._filled(share)), percent(share))
        low, high = (_TRACK.x + _TRACK.width * end for end in (share.low, share.high))
        ink, y = self.colours["ink"], _TRACK.centre.y
        whisker = [line(x, y - 1.2, x, y + 1.2, ink, 0.4) for x in (low, high)]
        items = (*self._filled(share.value), line(low, y, high, y, ink, 0.4), *whisker)
        text = f"{percent(share.value)}, between {percent(share.low)} and {percent(share.high)}"
        return Drawing(Frame(*_BAR_SIZE, items), text)

    def need_bar(self, need: int, printed: int) -> Drawing:
        """What is needed, inside an outline of what is printed. A shortage sticks out of it."""
        most = max(need, printed, 1)
        box = _TRACK._replace(width=_TRACK.width * printed / most)
        needed = _TRACK._replace(width=_TRACK.width * need / most)
        items = (
            Path(rectangle(needed), self.colours["accent"]),
            Path(rectangle(box), self.colours["paper"]),
            Path(rectangle(box._replace(width=min(box.width, needed.width))), self._bar),
            Path(rectangle(box), stroke=Stroke(self.colours["ink"], 0.35)),
        )
        shown = items if need > printed else items[1:]
        return Drawing(Frame(*_BAR_SIZE, shown), f"{need} needed, {printed} printed")

    def _filled(self, share: float) -> tuple[Item, ...]:
        bar = _TRACK._replace(width=_TRACK.width * share)
        return Path(rectangle(_TRACK), self._track), Path(rectangle(bar), self._bar)

    def histogram(self, lengths: Mapping[int, int], minutes_per_turn: float) -> Frame:
        """Games by their number of turns, with a second scale in minutes."""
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
            items.append(line(_PLOT.x, y, _PLOT.right, y, self.colours["rule"], 0.2))
            items.append(self.label(percent(rule * step), _PLOT.x - 2, y, 1, ink="quiet"))
        for start, share in shares.items():
            height = max(_PLOT.height * share / (rules * step), 0.4)  # a lone game still shows
            left, right = x_of(start - 0.5) + 0.2, x_of(start + width - 0.5) - 0.2
            bar = Rect(left, _PLOT.bottom - height, right - left, height)
            items.append(Path(rectangle(bar), self.colours["main"]))
        for name, y, per_turn in (
            ("Turns", _PLOT.bottom, 1.0),
            ("Minutes", _PLOT.bottom + 8, minutes_per_turn),
        ):
            items.append(line(_PLOT.x, y, _PLOT.right, y, self.colours["ink"], 0.3))
            items.append(self.label(name, 0, y + 3.8, 0, ink="quiet"))
            for tick in _ticks(max(first, 0) * per_turn, (last - 1) * per_turn):
                x = x_of(tick / per_turn)
                items.append(line(x, y, x, y + 1.2, self.colours["ink"], 0.3))
                items.append(self.label(amount(tick), x, y + 3.8))
        return Frame(_PLOT.right + 4, _PLOT.bottom + 15, tuple(items))


def binned(lengths: Mapping[int, int], width: int) -> Counter[int]:
    """Games, by the first length of their bin."""
    bins: Counter[int] = Counter()
    for turns, games in lengths.items():
        bins[turns // width * width] += games
    return bins


def _ticks(low: float, high: float) -> list[float]:
    if high <= low:
        return []
    step = round_step(max((high - low) / 8, 1))
    return [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
