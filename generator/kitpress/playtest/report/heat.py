"""Where the bots went, drawn on the printed board."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from kitpress.frame import Frame, Group, Item, Path, Stroke, ellipse, place, rectangle
from kitpress.geometry import Point, Rect
from kitpress.playtest.report.charts import Pen, blend
from kitpress.playtest.report.numerals import amount, listed
from kitpress.playtest.report.parts import Drawing, Part, Title, Words
from kitpress.playtest.report.playtest import Playtest
from kitpress.source import Scalar

_WIDTH, _TALLEST = 150.0, 140.0
_TRIM = 2.0
_WIDEST_DISC = 8.0
_BANDS = 5


def heat_section(playtest: Playtest, pen: Pen) -> Iterator[Part]:
    summary, compositor = playtest.summary, playtest.compositor
    if not (summary.visits and (scene := playtest.game.start().scene())):
        return
    name = Scalar(scene.board, playtest.kit.span)
    places = compositor.find_piece(Scalar(name.partition("#")[0], name.span)).places
    rates = {at: visits / summary.games for at, visits in summary.visits.most_common() if visits}
    shown = {at: rate for at, rate in rates.items() if at in places}
    yield Title("Where the bots go")
    if shown:
        yield Words(
            "Each disc shows how often a place is visited in an average game: the larger and "
            "darker, the more often. A place with no disc was never visited."
        )
        busiest = listed([f"{at} ({amount(rate)})" for at, rate in list(shown.items())[:5]])
        frame = _heat_map(compositor.picture(name), places, shown, pen)
        yield Drawing(frame, f"The board, with visits in a game. The busiest places: {busiest}.")
    if others := [f"{at} ({amount(rate)})" for at, rate in rates.items() if at not in places]:
        yield Words(f"Visits in a game to places that the board does not show: {listed(others)}.")


def band_limits(rates: Iterable[float]) -> list[float]:
    """Round numbers that share the places about evenly among the bands."""
    ordered = sorted(rates)
    cuts = (ordered[len(ordered) * band // _BANDS] for band in range(1, _BANDS))
    limits = {float(f"{cut:.2g}") for cut in cuts}
    return sorted(limit for limit in limits if ordered[0] < limit <= ordered[-1])


def _heat_map(
    board: Frame, places: Mapping[str, Rect], rates: Mapping[str, float], pen: Pen
) -> Frame:
    view = _playing_area(board, places)
    scale = min(_WIDTH / view.width, _TALLEST / view.height)
    window = Rect(0, 0, view.width * scale, view.height * scale)
    edge = rectangle(window, 2)
    cropped = Frame(*window.size, (place(board, -view.x * scale, -view.y * scale, scale),))
    veil = Path(edge, pen.colours["paper"], Stroke(pen.colours["rule"], 0.3), fill_opacity=0.5)
    items: list[Item] = [Group(cropped, clip=edge), veil]
    limits = band_limits(rates.values())
    diameter = min(_WIDEST_DISC, *(min(places[at].size) * scale for at in rates))
    for at, rate in rates.items():
        x, y = places[at].centre
        centre = Point((x - view.x) * scale, (y - view.y) * scale)
        items.append(_disc(centre, diameter, _heat(bisect_right(limits, rate), limits), pen))
    key = _key(limits, diameter, pen)
    width = max(window.width, key.width) + 1
    whole = (
        place(Frame(*window.size, tuple(items)), (width - window.width) / 2, 0.5),
        place(key, (width - key.width) / 2, window.height + 3),
    )
    return Frame(width, window.height + 3 + key.height, whole)


def _playing_area(board: Frame, places: Mapping[str, Rect]) -> Rect:
    """The part of the board that has places on it; or all of it, if that is little more."""
    # Trimmed a little, so that no sliver of the board's own title or key shows.
    trimmed = (spot.inset(min(_TRIM, min(spot.size) / 4)) for spot in places.values())
    corners = [corner for spot in trimmed for corner in spot.corners()]
    view = Rect.around(
        Point(min(max(x, 0), board.width), min(max(y, 0), board.height)) for x, y in corners
    )
    is_most = view.width * view.height > 0.75 * board.width * board.height
    return board.rect if is_most else view


def _heat(band: int, limits: list[float]) -> float:
    """From 0 for the lowest band to 1 for the highest."""
    return band / len(limits) if limits else 1.0


def _disc(centre: Point, widest: float, heat: float, pen: Pen) -> Item:
    paper, accent = pen.colours["paper"], pen.colours["accent"]
    darkest = blend(accent, "#000000", 0.5)
    warm = 0.75  # the heat that has the theme's own colour
    if heat <= warm:
        fill = blend(paper, accent, heat / warm)
    else:
        fill = blend(accent, darkest, (heat - warm) / (1 - warm))
    radius = widest * (0.45 + 0.55 * heat) / 2
    circle = ellipse(Rect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius))
    return Path(circle, fill, Stroke(darkest, 0.25))


def _key(limits: list[float], diameter: float, pen: Pen) -> Frame:
    ends = [amount(limit) for limit in limits]
    between = [f"{low} to {high}" for low, high in pairwise(ends)]
    names = [f"under {ends[0]}", *between, f"{ends[-1]} or more"] if ends else ["any"]
    pitch = 26.0
    width = pitch * _BANDS
    items = [pen.label("Visits in a game", width / 2, 2.5, ink="quiet")]
    for band, name in enumerate(names):
        x = width / 2 + pitch * (band - len(limits) / 2)
        items.append(_disc(Point(x, 6 + diameter / 2), diameter, _heat(band, limits), pen))
        items.append(pen.label(name, x, 9 + diameter))
    return Frame(width, 12 + diameter, tuple(items))
