"""Layers that hold other layers, one over another or in the cells of a grid."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitpress.geometry import Rect
from kitpress.layout.layers.base import Canvas, Element, Layer, Placed, Squeeze, bind_layers
from kitpress.layout.layers.box import Axis, Box, Length
from kitpress.layout.layers.children import Children
from kitpress.layout.layers.text import Text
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


def _share(at: int, count: int) -> Axis:
    return Axis(before=Length(share=at / count), length=Length(share=1 / count))


@dataclass(slots=True)
class Overlay(Element):
    children: list[Placed]

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        heights = [child.height(width, squeeze) for child in self.children]
        return max((height for height in heights if height is not None), default=None)

    def texts(self, width: float) -> Iterable[tuple[Text, float]]:
        return [text for child in self.children for text in child.texts(width)]

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        for child in self.children:
            child.draw(area, squeeze, canvas)
