"""A template: the size, shape and layers of a component's pieces."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from kitpress.choices import piece_size
from kitpress.diagnostics import BadValueError, InputError, Report, fault
from kitpress.frame import Frame, Piece
from kitpress.geometry import (
    HEX_WIDTH_PER_SIDE,
    Point,
    Rect,
    Size,
    Transform,
    hexagon,
    parse_length,
)
from kitpress.kit import Row
from kitpress.layout.bilingual import Pairing
from kitpress.layout.layers import Canvas, Layer, draw_layers, read_layers
from kitpress.layout.layers.base import with_names
from kitpress.layout.logo_strip import LogoStrip, logo_strip
from kitpress.layout.passage import SMALLEST_TYPE
from kitpress.layout.pictures import fitted
from kitpress.layout.row_fields import FieldSchema, filled_in
from kitpress.layout.scope import DamagedError, Scope
from kitpress.layout.tools import Tools
from kitpress.layout.values import Value, number, one_of
from kitpress.source import Located, Node, Schema, Text, locate, validate

_SHAPE = one_of("rect", "circle", "hex")
_CIRCLE_CORNERS = 72

_Point = tuple[Value, Value]


class BackSchema(Schema):
    when: Value | None = None
    decorative: Value | None = None
    layers: list[Located]
    more_layers: list[Located] | None = None


class PortraitSchema(Schema):
    size: Value
    layers: list[Located]
    more_layers: list[Located] | None = None


class TemplateSchema(Schema):
    based_on: Text | None = None
    fields: dict[str, FieldSchema] | None = None
    names: dict[str, Value] = Field(default_factory=dict, alias="with")
    size: Value
    scale: Value | None = None
    grows_from: Value | None = None
    shape: Value | None = None
    outline: Annotated[list[_Point], Field(min_length=3)] | None = None
    folds: list[tuple[_Point, _Point]] = Field(default_factory=list)
    tiled: bool = False
    cut: bool = True
    logos: bool = False  # adds a strip below the piece, if there are logos or a disclaimer
    layers: list[Located]
    more_layers: list[Located] | None = None  # already moved to `layers` when the file is read
    back: BackSchema | None = None
    portrait: PortraitSchema | None = None


@dataclass(frozen=True, eq=False)
class Template:
    tree: Node
    written: TemplateSchema
    front: list[Layer]
    back: list[Layer]
    portrait: list[Layer]

    def piece(self, row: Row, scope: Scope, tools: Tools, pairing: Pairing) -> Piece | None:
        """Returns the row's piece, or None if it needs something that could not be read."""
        try:
            inner = self._scope(row, scope)
            if strip := self._strip(inner, tools):
                inner = self._scope(row, scope, strip.height)
            return self._piece(row, inner, tools, pairing, strip)
        except DamagedError:
            return None

    def _strip(self, scope: Scope, tools: Tools) -> LogoStrip | None:
        written = self.written
        if not written.logos:
            return None
        span = locate(self.tree, "logos")
        if written.outline or (written.shape and written.shape.read(_SHAPE, scope) != "rect"):
            hint = "remove it, and draw them with the layer `part: parts/logos`"
            raise fault(span, "bad-value", "only a rectangle can have `logos`", hint)
        area = Rect(0, 0, *written.size.read(piece_size, scope))
        return logo_strip(area.width / self._growth(area, scope), scope, tools, span)

    def size_of(self, row: Row, outer: Scope) -> Size:
        """Returns the size of the row's piece, without laying it out."""
        scope, written = self._scope(row, outer), self.written
        scale = written.scale.read(_scale, scope) if written.scale else 1.0
        return Size(*(scale * side for side in written.size.read(piece_size, scope)))

    def _scope(self, row: Row, outer: Scope, strip_height: float = 0.0) -> Scope:
        card = row.fields
        if self.written.fields:
            card = filled_in(card, self.written.fields, faults := Report())
            if faults.errors:
                raise InputError(faults)
        own = {"card": card, "component": row.component, "logos_height": strip_height}
        return with_names({**outer, **own}, self.written.names)

    def _piece(
        self, row: Row, scope: Scope, tools: Tools, pairing: Pairing, strip: LogoStrip | None
    ) -> Piece:
        written = self.written
        area = Rect(0, 0, *written.size.read(piece_size, scope))
        shape = written.shape.read(_SHAPE, scope) if written.shape else "rect"
        if shape == "hex" and area.width == area.height:  # one length is from point to point
            area = area._replace(width=area.height / 2 * HEX_WIDTH_PER_SIDE)
        places: dict[str, Rect] = {}

        scale = written.scale.read(_scale, scope) if written.scale else 1.0
        growth = self._growth(area, scope)
        area, scale = Rect(0, 0, area.width / growth, area.height / growth), scale * growth
        enlarged = Transform.scale(scale).apply

        whole = area._replace(height=area.height + strip.height) if strip else area

        def face(layers: list[Layer], area: Rect = whole, strip: LogoStrip | None = None) -> Frame:
            canvas = Canvas(tools, places)
            draw_layers(layers, area, scope, canvas, pairing, SMALLEST_TYPE / growth)
            if strip:
                strip.draw(area, canvas)
            frame = Frame(*(whole if strip else area).size, tuple(canvas.items))
            return (
                frame if scale == 1 else fitted(frame, area.width * scale, math.inf, enlarge=True)
            )

        back = written.back
        if back and back.when and not back.when.holds(scope):
            back = None
        portrait = written.portrait and Rect(0, 0, *written.portrait.size.read(piece_size, scope))
        folds = ((_point(start, scope), _point(end, scope)) for start, end in written.folds)
        return Piece(
            row.component,
            row.id,
            row.span,
            front=face(self.front, area, strip),
            outline=tuple(map(enlarged, self._outline(whole, shape, scope))),
            copies=row.copies,
            back=face(self.back) if back else None,
            portrait=face(self.portrait, portrait) if isinstance(portrait, Rect) else None,
            back_matters=bool(back and not (back.decorative and back.decorative.holds(scope))),
            folds=tuple((enlarged(start), enlarged(end)) for start, end in folds),
            tiled=written.tiled,
            cut=written.cut,
            places={name: Rect(*(scale * n for n in rect)) for name, rect in places.items()},
        )

    def _growth(self, area: Rect, scope: Scope) -> float:
        """Returns how many times larger the piece is than the size that its layers suit."""
        if not self.written.grows_from:
            return 1.0
        usual = self.written.grows_from.read(piece_size, scope)
        return max(1.0, min(area.width / usual.width, area.height / usual.height))

    def _outline(self, area: Rect, shape: str, scope: Scope) -> tuple[Point, ...]:
        if self.written.outline:
            points = tuple(_point(point, scope) for point in self.written.outline)
            if math.dist(Rect.around(points), area) > 0.05:
                message = "the outline must touch all four sides of the piece, and not cross them"
                span = self.written.outline[0][0].source.span
                raise fault(span, "bad-value", message, "make `size` as big as the outline")
            return points
        if shape == "circle":
            x, y = area.centre
            angles = (math.tau * n / _CIRCLE_CORNERS for n in range(_CIRCLE_CORNERS))
            return tuple(Point(x + x * math.cos(a), y + y * math.sin(a)) for a in angles)
        return hexagon(area) if shape == "hex" else area.corners()


def _scale(text: str) -> float:
    if not 1 <= number(text) <= 20:
        raise BadValueError(f"a piece cannot be scaled by {text}", "use a number from 1 to 20")
    return number(text)


def _point(point: _Point, scope: Scope) -> Point:
    return Point(point[0].read(parse_length, scope), point[1].read(parse_length, scope))


def read_template(tree: Node, report: Report) -> Template | None:
    written = validate(TemplateSchema, tree, report)
    if not written:
        return None
    back = read_layers(written.back.layers, report) if written.back else []
    portrait = read_layers(written.portrait.layers, report) if written.portrait else []
    return Template(tree, written, read_layers(written.layers, report), back, portrait)
