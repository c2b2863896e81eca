"""Layers that hold other layers, one over another or in the cells of a grid."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitpress.geometry import HEX_CORNERS, HEX_WIDTH_PER_SIDE, Rect, hex_ring, hexagon
from kitpress.layout.layers.base import Children, Layer, bind_layers
from kitpress.layout.layers.box import Axis, Box, Length
from kitpress.layout.layers.elements import Canvas, Element, FittedText, Placed, Squeeze
from kitpress.layout.scope import Scope
from kitpress.layout.values import Value, count


class GroupLayer(Layer):
    group: Children

    def element(self, scope: Scope, canvas: Canvas) -> "Overlay":
        return Overlay(bind_layers(self.group, scope, canvas))


class GridLayer(Layer):
    """Equal cells. A grid is never mirrored, since on a board direction is part of the game."""

    grid: Children
    columns: Value
    rows: Value

    def element(self, scope: Scope, canvas: Canvas) -> "Overlay":
        columns, rows = self.columns.read(count, scope), self.rows.read(count, scope)
        canvas.count_repeats(columns * rows, self.columns.text(scope).span)
        cells = []
        for at in range(columns * rows):
            row, column = divmod(at, columns)
            cell = {"column": column + 1, "row": row + 1, "index": at + 1}
            inside = Overlay(bind_layers(self.grid, {**scope, "cell": cell}, canvas))
            cells.append(Placed(inside, Box(_share(column, columns), _share(row, rows))))
        return Overlay(cells)


class HexGridLayer(Layer):
    """A hexagon in the middle and rings of them around it, as large as the box allows."""

    hexgrid: Children
    rings: Value

    def element(self, scope: Scope, canvas: Canvas) -> "Proportioned":
        rings = self.rings.read(count, scope)
        canvas.count_repeats(3 * rings * (rings + 1) + 1, self.rings.text(scope).span)
        width, height = (2 * rings + 1) * HEX_WIDTH_PER_SIDE, 3 * rings + 2
        corners = [
            {"name": name, "x": 100 * x, "y": 100 * y}
            for name, (x, y) in zip(HEX_CORNERS, hexagon(Rect(0, 0, 1, 1)), strict=True)
        ]
        cells = []
        for ring in range(rings + 1):
            for index, hex in enumerate(hex_ring(ring), 1):
                cell = {"ring": ring, "index": index, "corners": corners}
                inside = Overlay(bind_layers(self.hexgrid, {**scope, "cell": cell}, canvas))
                x, y, across, down = hex.bounds(side=1)
                box = Box(
                    _share(x + width / 2, width, across), _share(y + height / 2, height, down)
                )
                cells.append(Placed(inside, box))
        return Proportioned(Overlay(cells), width / height)


def _share(start: float, whole: float, length: float = 1) -> Axis:
    return Axis(before=Length(share=start / whole), length=Length(share=length / whole))


@dataclass(slots=True)
class Proportioned(Element):
    """Keeps its shape, in the middle of whatever box it gets."""

    inner: Element
    width_per_height: float

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        height = min(area.height, area.width / self.width_per_height)
        width = height * self.width_per_height
        x, y = area.centre
        self.inner.draw(Rect(x - width / 2, y - height / 2, width, height), squeeze, canvas)


@dataclass(slots=True)
class Overlay(Element):
    children: list[Placed]

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        tallest = None
        for child in self.children:
            height = child.height(width, squeeze)
            if tallest is None or (height is not None and height > tallest):
                tallest = height
        return tallest

    def texts(self, width: float) -> Iterable[tuple[FittedText, float]]:
        return [text for child in self.children for text in child.texts(width)]

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        for child in self.children:
            child.draw(area, squeeze, canvas)
