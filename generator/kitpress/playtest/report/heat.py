"""The section that shows, on the printed board, where the bots went."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from kitpress.documents.charts import ChartPainter, explanation
from kitpress.documents.numerals import amount
from kitpress.documents.tree import Block, Drawing, Heading
from kitpress.engine.translatable import listed
from kitpress.frame import Frame, Group, Item, Path, Stroke, ellipse, place, rectangle
from kitpress.geometry import Point, Rect
from kitpress.layout.colours import BLACK, blend
from kitpress.playtest.report.results import PlaytestResults
from kitpress.source import Scalar

_WIDTH, _TALLEST = 150.0, 140.0
_TRIM = 2.0
_WIDEST_DISC = 8.0
_BANDS = 5


def heat_section(results: PlaytestResults) -> Iterator[Block]:
    summary, compositor = results.summary, results.compositor
    if not (summary.visits and (scene := results.game.start().scene())):
        return
    name = Scalar(scene.board, results.kit.span)
    places = compositor.find_piece(name).places
    rates = {at: visits / summary.games for at, visits in summary.visits.most_common() if visits}
    shown = {at: rate for at, rate in rates.items() if at in places}
    yield Heading(2, "Where the bots go")
    if shown:
        yield explanation(
            "Each disc shows how often a place is visited in an average game: the larger and "
            "darker, the more often. A place with no disc was never visited."
        )
        busiest = listed([f"{at} ({amount(rate)})" for at, rate in list(shown.items())[:5]])
        frame = _heat_map(compositor.picture(name), places, shown, ChartPainter(compositor))
        yield Drawing(frame, f"The board, with visits in a game. The busiest places: {busiest}.")
    if others := [f"{at} ({amount(rate)})" for at, rate in rates.items() if at not in places]:
        yield explanation(
            f"Visits in a game to places that the board does not show: {listed(others)}."
        )


def band_limits(rates: Iterable[float]) -> list[float]:
    """Returns round numbers that split the places into bands of about the same size."""
    ordered = sorted(rates)
    cuts = (ordered[len(ordered) * band // _BANDS] for band in range(1, _BANDS))
    limits = {float(f"{cut:.2g}") for cut in cuts}
    return sorted(limit for limit in limits if ordered[0] < limit <= ordered[-1])


def _heat_map(
    board: Frame, places: Mapping[str, Rect], rates: Mapping[str, float], painter: ChartPainter
) -> Frame:
    view = _playing_area(board, places)
    scale = min(_WIDTH / view.width, _TALLEST / view.height)
    window = Rect(0, 0, view.width * scale, view.height * scale)
    edge = rectangle(window, 2)
    cropped = Frame(*window.size, (place(board, -view.x * scale, -view.y * scale, scale),))
    veil = Path(
        edge, painter.colours["paper"], Stroke(painter.colours["rule"], 0.3), fill_opacity=0.5
    )
    items: list[Item] = [Group(cropped, clip=edge), veil]
    limits = band_limits(rates.values())
    diameter = min(_WIDEST_DISC, *(min(places[at].size) * scale for at in rates))
    for at, rate in rates.items():
        x, y = places[at].centre
        centre = Point((x - view.x) * scale, (y - view.y) * scale)
        items.append(_disc(centre, diameter, _heat(bisect_right(limits, rate), limits), painter))
    key = _key(limits, diameter, painter)
    width = max(window.width, key.width) + 1
    whole = (
        place(Frame(*window.size, tuple(items)), (width - window.width) / 2, 0.5),
        place(key, (width - key.width) / 2, window.height + 3),
    )
    return Frame(width, window.height + 3 + key.height, whole)


def _playing_area(board: Frame, places: Mapping[str, Rect]) -> Rect:
    """Returns the part of the board that has places, or the whole board if that is most of it."""
    # Trimmed a little, so that no thin strip of the board's title or key is shown.
    trimmed = (spot.inset(min(_TRIM, min(spot.size) / 4)) for spot in places.values())
    corners = [corner for spot in trimmed for corner in spot.corners()]
    view = Rect.around(
        Point(min(max(x, 0), board.width), min(max(y, 0), board.height)) for x, y in corners
    )
    is_most = view.width * view.height > 0.75 * board.width * board.height
    return board.rect if is_most else view


def _heat(band: int, limits: list[float]) -> float:
    """Returns from 0 for the lowest band to 1 for the highest."""
    return band / len(limits) if limits else 1.0


def _disc(centre: Point, widest: float, heat: float, painter: ChartPainter) -> Item:
    paper, accent = painter.colours["paper"], painter.colours["accent"]
    darkest = blend(BLACK, 0.5, accent)
    warm = 0.75  # the heat that has the theme's own colour
    if heat <= warm:
        fill = blend(accent, heat / warm, paper)
    else:
        fill = blend(darkest, (heat - warm) / (1 - warm), accent)
    radius = widest * (0.45 + 0.55 * heat) / 2
    circle = ellipse(Rect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius))
    return Path(circle, fill, Stroke(darkest, 0.25))


def _key(limits: list[float], diameter: float, painter: ChartPainter) -> Frame:
    ends = [amount(limit) for limit in limits]
    between = [f"{low} to {high}" for low, high in pairwise(ends)]
    names = [f"under {ends[0]}", *between, f"{ends[-1]} or more"] if ends else ["any"]
    pitch = 26.0
    width = pitch * _BANDS
    items = [painter.label("Visits in a game", width / 2, 2.5, ink="quiet")]
    for band, name in enumerate(names):
        x = width / 2 + pitch * (band - len(limits) / 2)
        items.append(_disc(Point(x, 6 + diameter / 2), diameter, _heat(band, limits), painter))
        items.append(painter.label(name, x, 9 + diameter))
    return Frame(width, 12 + diameter, tuple(items))
