"""Whatever is the same on every piece is bound once and drawn once, and so is stored once."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kitpress.frame import Frame, place
from kitpress.geometry import Rect, Size
from kitpress.layout.layers.elements import Canvas, Element, Squeeze
from kitpress.layout.scope import Loop, Scope

if TYPE_CHECKING:
    from kitpress.layout.layers.base import Layer
    from kitpress.layout.layers.text import Text


class SharedElements:
    """The elements that use nothing but the kit's own values and their place in a repeat."""

    def __init__(self, kit_scope: Scope) -> None:
        self._kit_scope = dict(kit_scope)
        # Each is kept with its layer, so that no other layer can come to have the same id.
        self._elements: dict[tuple[object, ...], tuple[Layer, Element]] = {}

    def element(self, layer: "Layer", scope: Scope, canvas: Canvas) -> Element:
        key = self._key(layer, scope)
        if key is None:
            return layer.element(scope, canvas)
        if known := self._elements.get(key):
            return known[1]
        wording = canvas.compositor.wording
        before = wording.placeholders_filled, canvas.repeats
        element = layer.element(scope, canvas)
        # A placeholder can name any value, and repeats count towards each piece's limit.
        if before == (wording.placeholders_filled, canvas.repeats):
            element = Shared(element)
            self._elements[key] = layer, element
        return element

    def _key(self, layer: "Layer", scope: Scope) -> tuple[object, ...] | None:
        if (inputs := layer.inputs) is None:
            return None
        key: tuple[object, ...] = (id(layer),)
        for name in inputs:
            value = scope.get(name)
            if isinstance(value, Loop):
                key += (name, *value.values())
            elif value is not self._kit_scope.get(name):
                return None
        return key


@dataclass(slots=True)
class Shared(Element):
    inner: Element
    _drawn: dict[tuple[Rect, Squeeze], Canvas] = field(default_factory=dict)
    _frames: dict[tuple[Size, Squeeze], Frame] = field(default_factory=dict)

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        return self.inner.height(width, squeeze)

    def texts(self, width: float) -> Iterable[tuple["Text", float]]:
        return self.inner.texts(width)

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        if (area, squeeze) not in self._drawn:
            own = Canvas(canvas.compositor, {}, is_tagged=canvas.is_tagged)
            self.inner.draw(area, squeeze, own)
            if len(own.items) > 1:  # one item would be no shorter in a frame
                own.items = [place(self._frame(area.size, squeeze, canvas), area.x, area.y)]
            self._drawn[area, squeeze] = own
        drawn = self._drawn[area, squeeze]
        canvas.items += drawn.items
        canvas.slots |= drawn.slots

    def _frame(self, size: Size, squeeze: Squeeze, canvas: Canvas) -> Frame:
        if (size, squeeze) not in self._frames:
            own = Canvas(canvas.compositor, {}, is_tagged=canvas.is_tagged)
            self.inner.draw(Rect(0, 0, *size), squeeze, own)
            self._frames[size, squeeze] = Frame(*size, tuple(own.items))
        return self._frames[size, squeeze]
