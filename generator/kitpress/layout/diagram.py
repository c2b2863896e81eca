"""A position in a game, drawn with the real board and pieces."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from kitpress.diagnostics import Span, fault, suggest
from kitpress.frame import (
    Frame,
    Group,
    Item,
    Path,
    Stroke,
    ellipse,
    place,
    polygon,
    polyline,
    rectangle,
)
from kitpress.geometry import Point, Rect, Transform
from kitpress.layout.compositor import Compositor
from kitpress.layout.pictures import fitted
from kitpress.source import Scalar

_MARGIN = 3.0  # shows that the board goes on beyond the part in the picture
_ARROW_WIDTH = 1.5
_ARROW_HEAD = 5.5
_FULL_SIZE_PLACE = 16.0  # arrows between smaller places shrink with them
_BAND = 3  # times as wide as the next place
_COUNTER = 0.45  # of its place's size


class Diagram:
    def __init__(self, compositor: Compositor, board: Scalar, least_scale: float = 0.0) -> None:
        """`least_scale` keeps lines thick enough for a picture that is shown small."""
        self._least_scale = least_scale
        self._compositor = compositor
        self._board = compositor.picture(board)
        self._places = compositor.find_piece(board).places
        self._pieces: list[Item] = []
        self._names: list[Item] = []
        self._arrows: list[Item] = []
        self._tokens: defaultdict[Rect, list[Frame]] = defaultdict(list)

    def put(self, name: Scalar, at: Scalar, turn: float = 0.0) -> None:
        """Puts a piece on a place.

        Pieces lie on top of each other, but figures stand side by side.
        """
        spot = self._place(at)
        if name.startswith("#"):
            self._tokens[spot].append(self._disc(name[1:], name.span, min(spot.size) * _COUNTER))
            return
        picture = self._compositor.picture(name)
        if self._compositor.find_piece(name).portrait:
            self._tokens[spot].append(fitted(picture, *spot.size))
            return
        picture = fitted(picture, *spot.size)  # a map is smaller than the pieces that it stands for
        x, y = spot.centre
        shift = Transform.shift(x - picture.width / 2, y - picture.height / 2)
        self._pieces.append(Group(picture, shift.then(Transform.turn(turn, spot.centre))))

    def outline(self, at: Scalar, is_named: bool) -> None:
        """Draws a line around a place to point it out, perhaps with its name in a corner."""
        spot, colours = self._place(at), self._compositor.theme.colours
        scale = self._scale(spot)
        edge = rectangle(spot, min(spot.size) / 4)
        for colour, width in ((colours["paper"], 2.2), (colours["ink"], 1.0)):
            self._arrows.append(Path(edge, stroke=Stroke(colour, width * scale)))
        if is_named:
            disc = self._disc(at, at.span, min(spot.size) * _COUNTER)
            self._names.append(place(disc, spot.x, spot.y - disc.height / 3))

    def _scale(self, spot: Rect) -> float:
        return max(min(1.0, min(spot.size) / _FULL_SIZE_PLACE), self._least_scale)

    def _disc(self, text: str, span: Span, size: float) -> Frame:
        theme = self._compositor.theme
        style = replace(theme.styles["body"], size=size * 4 / (len(text) + 1))  # in points
        label = self._compositor.passage([str(text)], {}, style, span).wrap(math.inf)
        x, y, paper = (size - label.width) / 2, (size - label.height) / 2, theme.colours["paper"]
        disc = Path(ellipse(Rect(0, 0, size, size)), theme.colours["ink"], Stroke(paper, size / 12))
        return Frame(size, size, (disc, *label.draw(x, y, paper)))

    def arrow(self, stops: Sequence[Scalar]) -> None:
        *path, tip = self._points(stops)
        angle = math.degrees(math.atan2(tip.y - path[-1].y, tip.x - path[-1].x))
        to_tip = Transform.shift(*tip).then(Transform.turn(angle, tip))
        scale = self._scale(self._place(stops[-1]))
        back, wing = -_ARROW_HEAD * scale, _ARROW_HEAD * scale * 0.5
        head = polygon([tip, to_tip.apply(Point(back, wing)), to_tip.apply(Point(back, -wing))])
        shaft = polyline([*path, to_tip.apply(Point(back, 0))])
        colours = self._compositor.theme.colours
        width = _ARROW_WIDTH * scale
        # A white edge keeps the arrow clear on any art.
        for colour, edge in ((colours["paper"], 1.2 * scale), (colours["accent"], 0.01)):
            self._arrows += [
                Path(shaft, stroke=Stroke(colour, width + edge, cap="round", join="round")),
                Path(head, colour, Stroke(colour, edge, join="round")),
            ]

    def _points(self, stops: Sequence[Scalar]) -> list[Point]:
        """Returns the places' centres. A long band at either end is met straight on."""
        spots = [self._place(stop) for stop in stops]
        points = [spot.centre for spot in spots]
        for end, near in ((0, 1), (-1, -2)):
            band, x = spots[end], points[near].x
            if band.width > _BAND * spots[near].width and band.x < x < band.right:
                points[end] = Point(x, band.centre.y)
        return points

    def frame(self, area: Sequence[Scalar] = ()) -> Frame:
        """Returns all of the board, or the part that holds the named places."""
        board = self._board
        if not area:
            items = (Group(board), *self._pieces, *self._arrows, *self._standing_tokens())
            return Frame(*board.size, (*items, *self._names))
        return self.detail(self.view(area))

    def view(self, area: Sequence[Scalar]) -> Rect:
        """Returns the part of the board that holds the named places."""
        board = self._board
        corners = [
            corner for name in area for corner in self._place(name).inset(-_MARGIN).corners()
        ]
        return Rect.around(
            Point(min(max(x, 0), board.width), min(max(y, 0), board.height)) for x, y in corners
        )

    def detail(self, view: Rect) -> Frame:
        edge = rectangle(Rect(0, 0, *view.size), self._compositor.theme.radius)
        shown = Frame(*view.size, (place(self.frame(), -view.x, -view.y),))
        stroke = Stroke(self._compositor.theme.colours["quiet"], 0.4)
        return Frame(*view.size, (Group(shown, clip=edge), Path(edge, stroke=stroke)))

    def _standing_tokens(self) -> list[Item]:
        items: list[Item] = []
        for spot, tokens in self._tokens.items():
            x, y = spot.centre
            for at, token in enumerate(tokens):
                aside = (at - (len(tokens) - 1) / 2) * min(token.width, spot.width / len(tokens))
                items.append(place(token, x + aside - token.width / 2, y - token.height / 2))
        return items

    def _place(self, name: Scalar) -> Rect:
        if name not in self._places:
            message = f"the piece in this picture has no place '{name}'"
            raise fault(name.span, "unknown-place", message, suggest(name, self._places))
        return self._places[name]
