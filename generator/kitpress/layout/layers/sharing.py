"""What is the same on every piece is drawn only once, and so is stored only once."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitpress.frame import Frame, Item, place
from kitpress.geometry import Rect
from kitpress.layout.layers.elements import Canvas, Element, FittedText, Squeeze
from kitpress.layout.tools import Tools


@dataclass(slots=True, eq=False)
class Shared(Element):
    inner: Element

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        return self.inner.height(width, squeeze)

    def texts(self, width: float) -> Iterable[tuple[FittedText, float]]:
        return self.inner.texts(width)

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        def drawn(tools: Tools, area: Rect) -> Canvas:
            blank = Canvas(tools, {}, is_tagged=canvas.is_tagged)
            self.inner.draw(area, squeeze, blank)
            return blank

        def framed(tools: Tools) -> Frame:
            return Frame(*area.size, tuple(drawn(tools, Rect(0, 0, *area.size)).items))

        def placed(tools: Tools) -> tuple[list[Item], dict[str, Rect]]:
            alone = drawn(tools, area)
            if len(alone.items) <= 1:  # one item would be no shorter in a frame
                return alone.items, alone.slots
            frame = tools.once((self, area.size, squeeze), framed)
            return [place(frame, area.x, area.y)], alone.slots

        items, slots = canvas.tools.once((self, area, squeeze), placed)
        canvas.items += items
        canvas.slots |= slots
