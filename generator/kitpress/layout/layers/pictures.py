"""A layer that shows a list of pictures, such as logos, in rows."""

from dataclasses import dataclass

from kitpress.diagnostics import fault
from kitpress.geometry import Rect, parse_length
from kitpress.layout.layers.base import Layer
from kitpress.layout.layers.drawing import Picture
from kitpress.layout.layers.elements import Canvas, Element, Squeeze
from kitpress.layout.picture_rows import in_rows
from kitpress.layout.pictures import art_name, described
from kitpress.layout.scope import Scope
from kitpress.layout.values import Value
from kitpress.source import Scalar


class PicturesLayer(Layer):
    pictures: Value
    size: Value

    def element(self, scope: Scope, canvas: Canvas) -> "PictureRows":
        tools, span, pictures = canvas.tools, self.pictures.source.span, []
        for item in self.pictures.items(scope):
            if not isinstance(item, str):
                message = "`pictures` must be a list of the names of files"
                raise fault(span, "bad-value", message, "write each as art/name.svg")
            file = item if isinstance(item, Scalar) else Scalar(item, span)
            frame = tools.art(file).frame
            frame = described(frame, art_name(file, tools)) if canvas.is_tagged else frame
            pictures.append(Picture(frame, file.span))
        return PictureRows(pictures, max(self.size.read(parse_length, scope), 1.0))


@dataclass(slots=True)
class PictureRows(Element):
    pictures: list[Picture]
    size: float

    def _boxes(self, width: float) -> list[Rect]:
        return in_rows([picture.frame for picture in self.pictures], self.size, width)

    def height(self, width: float, squeeze: Squeeze) -> float:
        return max((box.bottom for box in self._boxes(width)), default=0.0)

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        needed = self.height(area.width, squeeze)
        scale = min(1.0, area.height / needed) if needed else 1.0
        left, top = area.centre.x - area.width * scale / 2, area.centre.y - needed * scale / 2
        for picture, box in zip(self.pictures, self._boxes(area.width), strict=True):
            x, y, width, height = (scale * n for n in box)
            x = area.width * scale - x - width if canvas.tools.rtl else x
            picture.draw(Rect(left + x, top + y, width, height), squeeze, canvas)
