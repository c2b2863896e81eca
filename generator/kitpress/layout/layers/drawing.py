"""Layers that draw: art, pictures of other pieces, and plain shapes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kitpress.diagnostics import Span
from kitpress.frame import Colour, Frame, Group, Path, Stroke, ellipse, polygon, polyline, rectangle
from kitpress.geometry import Point, Rect, Transform, hexagon, parse_length
from kitpress.layout.layers.base import Layer
from kitpress.layout.layers.elements import Canvas, Element, Squeeze
from kitpress.layout.layers.text import SHARE_BEFORE, VALIGN
from kitpress.layout.pictures import art_name, described
from kitpress.layout.scope import Scope
from kitpress.layout.values import Value, one_of

_FIT = one_of("contain", "cover", "width", "stretch")
_LARGEST_ICON = 12.0  # mm; a picture this small is recognised, not read
_CLIP = one_of("hex")
_SHAPE = one_of("rect", "circle", "hex", "line")


class ArtLayer(Layer):
    art: Value
    fit: Value | None = None
    valign: Value | None = None
    colour: Value | None = None
    clip: Value | None = None
    mirror: bool = False  # in right-to-left languages; never for arrows or paths

    def element(self, scope: Scope, canvas: Canvas) -> "Picture":
        tools = canvas.tools
        theme = tools.theme
        colour = self.colour.read(theme.colour, scope) if self.colour else theme.colours["ink"]
        file = self.art.text(scope)
        art = tools.art(file, colour)
        return Picture(
            described(art.frame, art_name(file, tools)) if canvas.is_tagged else art.frame,
            self.art.source.span,
            self.fit.read(_FIT, scope) if self.fit else "contain",
            self.valign.read(VALIGN, scope) if self.valign else "middle",
            self.mirror and tools.rtl,
            art.slots,
            self.clip.read(_CLIP, scope) if self.clip else "",
        )


class PieceLayer(Layer):
    piece: Value
    decorative: bool = False  # nobody has to read its text

    def element(self, scope: Scope, canvas: Canvas) -> "Picture":
        tools, name = canvas.tools, self.piece.text(scope)
        frame = tools.picture(name)
        return Picture(
            described(frame, tools.piece_name(name)) if canvas.is_tagged else frame,
            self.piece.source.span,
            is_decorative=self.decorative,
        )


@dataclass(slots=True)
class Picture(Element):
    frame: Frame
    origin: Span
    fit: str = "contain"
    valign: str = "middle"
    mirrored: bool = False
    slots: Mapping[str, Rect] = field(default_factory=dict)
    clip: str = ""
    is_decorative: bool = False

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        width, height = self.frame.size
        across, down = max(area.width, 0) / width, max(area.height, 0) / height
        if self.fit != "stretch":
            scales = {"contain": min(across, down), "cover": max(across, down), "width": across}
            across = down = scales[self.fit]
        across *= -1 if self.mirrored else 1
        x = area.centre.x - width * across / 2
        y = area.y + (area.height - height * down) * SHARE_BEFORE[self.valign]
        transform = Transform(across, 0, 0, down, x, y)
        is_icon = max(width * abs(across), height * down) <= _LARGEST_ICON
        group = Group(
            self.frame, transform, origin=self.origin, is_decorative=self.is_decorative or is_icon
        )
        if self.clip or self.fit in ("cover", "width"):
            window = Frame(area.right, area.bottom, (group,), origin=self.frame.origin)
            outline = polygon(hexagon(area)) if self.clip else rectangle(area)
            group = Group(window, clip=outline, origin=self.origin)
        canvas.items.append(group)
        for name, slot in self.slots.items():
            canvas.slots[name] = Rect.around(map(transform.apply, slot.corners()))


class ShapeLayer(Layer):
    shape: Value
    fill: Value | None = None
    stroke: Value | None = None
    thickness: Value | None = None
    dash: Value | None = None
    radius: Value | None = None

    def element(self, scope: Scope, canvas: Canvas) -> "Shape":
        theme = canvas.tools.theme
        stroke = None
        if self.stroke and (colour := self.stroke.read(theme.paint, scope)):
            width = self.thickness.read(parse_length, scope) if self.thickness else theme.stroke
            dash = self.dash.read(parse_length, scope) if self.dash else 0
            stroke = Stroke(colour, abs(width), (dash, dash) if dash > 0 else (), join="round")
        radius = 0.0
        if self.radius:
            themed = self.radius.source == "theme"
            radius = theme.radius if themed else self.radius.read(parse_length, scope)
        fill = self.fill.read(theme.paint, scope) if self.fill else None
        return Shape(self.shape.read(_SHAPE, scope), fill, stroke, radius, self.shape.source.span)


@dataclass(slots=True)
class Shape(Element):
    kind: str
    fill: Colour | None
    stroke: Stroke | None
    radius: float
    origin: Span

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        if self.kind == "line":  # corner to corner, so a box with no height gives a level one
            segments = polyline([Point(area.x, area.y), Point(area.right, area.bottom)])
        elif self.kind == "hex":
            segments = polygon(hexagon(area))
        else:
            segments = ellipse(area) if self.kind == "circle" else rectangle(area, self.radius)
        if self.fill or self.stroke:
            canvas.items.append(Path(segments, self.fill, self.stroke, origin=self.origin))
