"""Bleed is art that continues past a cut. It is made by mirroring the face, without its text."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitpress.frame import Frame, Group, Page, Piece, TextLine, polygon
from kitpress.geometry import IDENTITY, Point, Rect, Transform
from kitpress.impose.clipping import signed_area
from kitpress.impose.marks import edges
from kitpress.impose.sheet import Placement, Side

# Each mirror stands this far inside the cut, so that no hairline of paper shows at a joint.
_OVERLAP = 0.15
_SHARPEST_CORNER = 15.0  # degrees


def shop_page(piece: Piece, side: Side, bleed: float) -> Page:
    """Returns one face for a print shop. If the piece has no back, that page is blank."""
    if not 0 <= bleed < math.inf:
        raise ValueError("the bleed must be 0 mm or more")
    trim = Rect(bleed, bleed, *piece.size)
    face = Placement(piece, side, Transform.shift(bleed, bleed))
    items: tuple[Group, ...] = ()
    if side == "front" or piece.back:
        rim = (Group(Bleeds(bleed).around(face), face.transform),) if bleed else ()
        items = (*rim, face.drawn())
    return Page(Frame(*trim.inset(-bleed).size, items), trim=trim)


class Bleeds:
    """Makes bleed of one depth, once for each face."""

    def __init__(self, depth: float) -> None:
        self._depth = depth
        self._textless: dict[Frame, Frame] = {}
        self._rims: dict[tuple[Frame, tuple[Point, ...]], Frame] = {}

    def around(self, placement: Placement) -> Frame:
        """Returns the bleed in the face's coordinates. Draw it before the face."""
        face, shape = key = placement.face, placement.shape
        if key not in self._rims:
            art = Frame(*face.size, (Group(self._without_text(face), clip=polygon(shape)),))
            items = tuple(
                Group(Frame(*face.size, (Group(art, transform),)), IDENTITY, polygon(patch))
                for transform, patch in _reflections(shape, self._depth)
            )
            self._rims[key] = Frame(*face.size, items)
        return self._rims[key]

    def _without_text(self, frame: Frame) -> Frame:
        if frame not in self._textless:
            items = tuple(
                replace(item, frame=self._without_text(item.frame))
                if isinstance(item, Group)
                else item
                for item in frame.items
                if not isinstance(item, TextLine)
            )
            self._textless[frame] = frame if items == frame.items else replace(frame, items=items)
        return self._textless[frame]


def _reflections(
    shape: Sequence[Point], depth: float
) -> Iterator[tuple[Transform, Sequence[Point]]]:
    """Yields the place of each copy of the art, and the patch of bleed that it fills."""
    clockwise = shape if signed_area(shape) > 0 else shape[::-1]
    sides = [(a, b) for a, b in edges(clockwise) if a != b]
    headings = [math.degrees(math.atan2(b.y - a.y, b.x - a.x)) for a, b in sides]
    turns = [(now - headings[index - 1] + 180) % 360 - 180 for index, now in enumerate(headings)]
    for (corner, _), heading, turn in zip(sides, headings, turns, strict=True):
        yield from _corner(corner, heading, turn, depth)
    for index, (a, b) in enumerate(sides):
        # Seen along this side, it runs to the right from the origin with the piece below it.
        along = Transform.turn(headings[index], Point(0.0, 0.0)).then(Transform.shift(*a))
        level = Transform.shift(-a.x, -a.y).then(Transform.turn(-headings[index], Point(0.0, 0.0)))
        mirror = level.then(Transform(1.0, 0.0, 0.0, -1.0, 0.0, 2 * _OVERLAP)).then(along)
        before, after = (
            depth * math.tan(math.radians(min(max(turn, 0.0), 90.0)) / 2) + _OVERLAP
            for turn in (turns[index], turns[(index + 1) % len(sides)])
        )
        band = Rect(-before, -depth, before + math.dist(a, b) + after, depth + _OVERLAP)
        yield mirror, [along.apply(point) for point in band.corners()]


def _corner(
    corner: Point, heading: float, turn: float, depth: float
) -> Iterator[tuple[Transform, Sequence[Point]]]:
    """Two mirrors cover a corner of 120 degrees or more. A sharper one needs turned copies too."""
    angle = max(180 - turn, _SHARPEST_CORNER)
    gap = 360 - 3 * angle
    copies = math.ceil(gap / angle - 0.01)
    inward = math.radians(heading + angle / 2)
    overlap = _OVERLAP / math.sin(math.radians(angle / 2))
    pivot = Point(corner.x + overlap * math.cos(inward), corner.y + overlap * math.sin(inward))
    patch = Rect(*corner, 0.0, 0.0).inset(-depth).corners()
    for copy in range(copies):
        yield Transform.turn(180 + (copy - (copies - 1) / 2) * gap / copies, pivot), patch
