"""Splits a board over several sheets. Each part is glued to flaps on the parts left and above."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

from kitpress.frame import (
    Frame,
    Group,
    Item,
    Path,
    Piece,
    Stroke,
    place,
    polygon,
    rectangle,
    text_boxes,
)
from kitpress.geometry import IDENTITY, Point, Rect, Size, Transform
from kitpress.impose import marks
from kitpress.impose.clipping import area_within, lines_within
from kitpress.impose.lettering import Lettering, set_in
from kitpress.impose.page_plan import STRIP_DEPTH, TOLERANCE, PagePlan
from kitpress.impose.sheet import Draft, Line, Note, Placement, Side

_LEGEND_DEPTH, _LEGEND_GAP = 15.0, 6.0
_UNDERLAP = 1.5  # the picture goes on under the next part, so a small gluing mistake shows no grey
_FLAP_GREY = "#dddddd"
_DIAMOND = 1.6  # from its centre to a corner
_DIAMOND_INSET = 6.0
_LEAST_AREA = 0.01  # square millimetres: a part with no more of the piece than this is left out
FLAP = 10.0  # each part but the last goes on this far, under the next
_SHORTEST_PART = 2 * FLAP
_TEXT_GAP = 0.5  # between a seam and a line of text

Extent: TypeAlias = tuple[float, float]  # where something starts and stops, across or down


class Tiling(NamedTuple):
    plan: PagePlan
    xs: tuple[float, ...]  # the piece's edges and the seams between them
    ys: tuple[float, ...]
    legend: bool  # if there is no room for one, the strip has a short version

    @property
    def parts(self) -> list[Rect]:
        """The parts in reading order, without their flaps."""
        rows, columns = pairwise(self.ys), pairwise(self.xs)
        return [Rect(x, y, x2 - x, y2 - y) for (y, y2), (x, x2) in product(rows, columns)]


def sheets_needed(size: Size, room: Size) -> int:
    return parts_needed(size.width, room.width) * parts_needed(size.height, room.height)


def choose_tiling(piece: Piece, plans: Sequence[PagePlan]) -> Tiling:
    """Prefers the fewest sheets, then seams that avoid places and text, then a legend."""
    places = piece.places.values()
    texts = [box.inset(-_TEXT_GAP) for box in text_boxes(piece.front, IDENTITY)]
    fewest = min(sheets_needed(piece.size, plan.room.size) for plan in plans)
    ranked = []
    for legend, plan in product((True, False), plans):
        room = Size(plan.room.width, plan.room.height - legend * (_LEGEND_DEPTH + _LEGEND_GAP))
        if sheets_needed(piece.size, room) == fewest:
            across = split(piece.size.width, room.width, _across(places), _across(texts))
            down = split(piece.size.height, room.height, _down(places), _down(texts))
            rank = across.crossed + down.crossed
            ranked.append((rank, Tiling(plan, across.stops, down.stops, legend)))
    return min(ranked, key=lambda entry: entry[0])[1]


def _across(boxes: Iterable[Rect]) -> list[Extent]:
    return [(round(box.x, 6), round(box.right, 6)) for box in boxes]


def _down(boxes: Iterable[Rect]) -> list[Extent]:
    return [(round(box.y, 6), round(box.bottom, 6)) for box in boxes]


def tile_drafts(piece: Piece, side: Side, tiling: Tiling, lettering: Lettering) -> Iterator[Draft]:
    plan, face = tiling.plan, Placement(piece, side, IDENTITY)
    columns = len(tiling.xs) - 1
    kept = {
        divmod(index, columns): part
        for index, part in enumerate(tiling.parts)
        if area_within(face.outline, part) > _LEAST_AREA
    }
    parts = list(kept.values())
    numbers = {cell: number for number, cell in enumerate(kept, 1)}
    rim = marks.cut_lines([face.outline])
    for number, ((row, column), part) in enumerate(kept.items(), 1):
        right, below = numbers.get((row, column + 1)), numbers.get((row + 1, column))
        window = Rect(
            part.x, part.y, part.width + FLAP * bool(right), part.height + FLAP * bool(below)
        )
        x, y = plan.centred(window.size)
        values = {"part": number, "parts": len(parts)}
        items: list[Item] = []
        room = plan.room
        if tiling.legend:
            y = max(y, room.y + _LEGEND_DEPTH + _LEGEND_GAP)
            legend = _legend(_map(parts, part, _LEGEND_DEPTH), room.width, values, lettering)
            items.append(place(legend, room.x, room.y))
        joints: list[Item] = []
        if right:
            joints.append(_flap(window, right, lettering, upright=True))
        if below:
            joints.append(_flap(window, below, lettering, upright=False))
        joints += _diamonds(part, piece.size)
        to_page = Transform.shift(x - window.x, y - window.y)
        block = Rect(x, y, *window.size)
        cuts = _moved(
            lines_within(marks.cut_lines([face.outline, window.corners()]), window), to_page
        )
        folds = _moved(lines_within(face.folds, window), to_page)
        on_face = Group(Frame(*piece.size, tuple(joints)), clip=polygon(face.outline))
        items.append(Group(Frame(*piece.size, (face.drawn(), on_face)), to_page, rectangle(window)))
        # A seam gets no white line under it, which would look like a gap in the finished board.
        items += marks.drawn_cuts(_moved(lines_within(rim, window), to_page))[:1]
        items += marks.drawn_cuts(
            [*cuts, *marks.ticks(marks.cut_lines([block.corners()]), block, room)]
        )[1:]
        items += marks.drawn_folds(folds)
        placements = (Placement(piece, side, to_page, window),)
        if tiling.legend:
            note = Note("back_to_back") if side == "back" else None
        else:
            picture = _map(parts, part, STRIP_DEPTH - 0.7)
            note = Note("part_in_brief", tuple(values.items()), picture)
        yield Draft(plan, placements, tuple(items), note, cuts, folds)


def _moved(lines: Iterable[Line], by: Transform) -> tuple[Line, ...]:
    return tuple((by.apply(a), by.apply(b)) for a, b in lines)


def _flap(window: Rect, neighbour: int, lettering: Lettering, upright: bool) -> Group:
    band = Rect(0.0, 0.0, window.height if upright else window.width, FLAP - _UNDERLAP)
    words = lettering.line("flap", 9.0, band.width - FLAP, part=neighbour)
    flap = Frame(*band.size, (Path(rectangle(band), _FLAP_GREY), set_in(words, band, 0.5)))
    if upright:
        return Group(
            flap, Transform(0.0, -1.0, 1.0, 0.0, window.right - band.height, window.bottom)
        )
    return place(flap, window.x, window.bottom - band.height)


def _diamonds(part: Rect, whole: Size) -> Iterator[Path]:
    """Yields two marks across each seam, whose halves meet when the parts are glued well."""
    xs = part.x + _DIAMOND_INSET, part.right - _DIAMOND_INSET
    ys = part.y + _DIAMOND_INSET, part.bottom - _DIAMOND_INSET
    seams_x = [x for x in (part.x, part.right) if 0 < x < whole.width - FLAP]
    seams_y = [y for y in (part.y, part.bottom) if 0 < y < whole.height - FLAP]
    for x, y in (*product(seams_x, ys), *product(xs, seams_y)):
        ways = (0, -1), (1, 0), (0, 1), (-1, 0)
        corners = [Point(x + dx * _DIAMOND, y + dy * _DIAMOND) for dx, dy in ways]
        yield Path(polygon(corners), marks.INK, Stroke(marks.WHITE, 0.3))


def _map(parts: Sequence[Rect], here: Rect, extent: float) -> Frame:
    pen = Stroke(marks.INK, 0.15)
    width, height = max(part.right for part in parts), parts[-1].bottom
    scale = (extent - pen.width) / max(width, height)
    to_map = Transform(scale, 0.0, 0.0, scale, pen.width / 2, pen.width / 2)
    items = tuple(
        Path(
            polygon([*map(to_map.apply, part.corners())]), marks.INK if part == here else None, pen
        )
        for part in parts
    )
    return Frame(width * scale + pen.width, height * scale + pen.width, items)


def _legend(plan: Frame, width: float, values: dict[str, int], lettering: Lettering) -> Frame:
    left = plan.width + 4.0
    title = Rect(left, 0.0, width - left, 6.0)
    items = [
        place(plan, 0.0, 0.0),
        set_in(lettering.line("part", 12.0, title.width, **values), title),
    ]
    for row, word in enumerate(("trim", "join")):
        box = title._replace(y=title.bottom + row * 4.5, height=4.5)
        items.append(set_in(lettering.line(word, 9.0, box.width), box))
    return Frame(width, _LEGEND_DEPTH, tuple(items))


class Split(NamedTuple):
    # The first three fields rank a split: less is better.
    crossed: int  # places and lines of text that a seam runs through
    off_edge: int  # seams that follow no place's edge
    uneven: float
    stops: tuple[float, ...]  # 0, each seam, and the length


def parts_needed(length: float, reach: float) -> int:
    return max(1, math.ceil((length - FLAP - TOLERANCE) / (reach - FLAP)))


def split(length: float, reach: float, places: list[Extent], texts: list[Extent]) -> Split:
    """Splits a length into the fewest parts of at most `reach` with flap, avoiding both lists."""
    parts, stride = parts_needed(length, reach), reach - FLAP
    extents = Counter(places + texts)
    edges = {edge for extent in places for edge in extent}
    # A seam that cannot be on an edge may have to be a whole stride from one that is.
    candidates = edges | {edge + way * stride for edge in edges for way in (-1, 1)}
    candidates |= {end for extent in texts for end in extent}
    splits = [Split(0, 0, 0.0, (0.0,))]
    for index in range(1, parts):
        even = index * (length - FLAP) / parts
        earliest = length - FLAP - (parts - index) * stride - TOLERANCE
        longer = []
        for seam in sorted(candidates | {even}):
            if not earliest <= seam <= length - _SHORTEST_PART:
                continue
            before = [
                s for s in splits if _SHORTEST_PART <= seam - s.stops[-1] <= stride + TOLERANCE
            ]
            if before:
                crossed, off_edge, uneven, stops = min(before)
                crossed += sum(n for (start, stop), n in extents.items() if start < seam < stop)
                off_edge += seam not in edges
                longer.append(Split(crossed, off_edge, uneven + abs(seam - even), (*stops, seam)))
        splits = longer
    best = min(splits)
    return best._replace(stops=(*best.stops, length))
