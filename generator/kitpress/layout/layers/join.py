"""A layer that joins two places with a ladder or a snake."""

from dataclasses import dataclass
from functools import cached_property

from pydantic import Field

from kitpress.diagnostics import BadValueError, fault
from kitpress.frame import Colour, Frame, Group
from kitpress.geometry import Rect, parse_length
from kitpress.layout.joins import (
    HEAD_REACH,
    Obstacles,
    Route,
    draw_ladder,
    draw_snake,
    straight_route,
    winding_route,
)
from kitpress.layout.layers.base import Layer
from kitpress.layout.layers.elements import Canvas, Element, Squeeze
from kitpress.layout.scope import Scope
from kitpress.layout.values import Value, one_of
from kitpress.source import Scalar

_KIND = one_of("ladder", "snake")
_WOOD = "#c9772b"
_SKINS = ("#58b85c", "#ef7a66", "#a984d6", "#f2b632", "#3fb5c4")  # snakes take these in turn
_USUAL_WIDTH = 7.0
_NARROWER = (1.0, 0.8, 0.6)  # shares of its width, for a tight board


class JoinLayer(Layer):
    join: Value
    start: Value = Field(alias="from")
    to: Value
    colour: Value | None = None
    thickness: Value | None = None

    @property
    def uses_places(self) -> bool:
        return True

    @cached_property
    def inputs(self) -> None:
        """It depends on all that is drawn before it, so pieces never share it."""
        return None

    def element(self, scope: Scope, canvas: Canvas) -> "Join":
        theme, kind = canvas.tools.theme, self.join.read(_KIND, scope)
        canvas.join_starts.add(start := self.start.text(scope))
        return Join(
            kind,
            start,
            self.to.text(scope),
            self.colour.read(theme.colour, scope) if self.colour else None,
            self.thickness.read(_thickness, scope) if self.thickness else _USUAL_WIDTH,
        )


def _thickness(text: str) -> float:
    if not 2 <= (width := parse_length(text)) <= 50:
        raise BadValueError(f"a join cannot be {text} thick", "use a length from 2mm to 50mm")
    return width


@dataclass(slots=True)
class Join(Element):
    kind: str
    start: Scalar
    end: Scalar
    colour: Colour | None
    width: float

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        route, ink = self._route(area, canvas), canvas.tools.theme.colours["ink"]
        if self.kind == "ladder":
            items = draw_ladder(route, self.colour or _WOOD, ink)
        else:
            number = len(canvas.joins)
            items = draw_snake(route, self.colour or _SKINS[number % len(_SKINS)], ink, number)
        canvas.items.append(Group(Frame(area.right, area.bottom, tuple(items))))
        canvas.joins.append(route)

    def _route(self, area: Rect, canvas: Canvas) -> Route:
        known = canvas.places | canvas.slots
        if not (end := known.get(self.end)):
            message = f"this {self.kind} leads to '{self.end}', which is not on the board"
            raise fault(self.end.span, "unknown-slot", message, "make it lead to a place on it")
        start = canvas.slot(self.start)
        if end.x <= start.centre.x <= end.right and end.y <= start.centre.y <= end.bottom:
            message = f"this {self.kind} ends at '{self.end}', where it starts"
            raise fault(self.end.span, "bad-value", message, "make it lead to another place")
        face = Frame(area.right, area.bottom, tuple(canvas.items))
        starts = [known[name] for name in canvas.join_starts - {self.start} if name in known]
        obstacles = Obstacles(face, canvas.joins, starts, area, self.width)
        for width in (self.width * share for share in _NARROWER):
            if self.kind == "ladder":
                route = straight_route(start, end, obstacles, width)
            else:
                route = winding_route(start, end, obstacles, width, HEAD_REACH)
            if route:
                return route
        message = f"the {self.kind} to '{self.end}' cannot be drawn without covering text"
        hint = "shorten the texts on its way, give the board a larger `size`, or move one end"
        raise fault(self.end.span, "no-clear-way", message, hint)
