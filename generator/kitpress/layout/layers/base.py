"""What all layers have in common: a box, a condition, a repeat and a turn."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from pydantic import Field

from kitpress.diagnostics import Span, fault, suggest
from kitpress.frame import Frame, Group, Item
from kitpress.geometry import Rect, Transform
from kitpress.layout.layers.box import Box, BoxSchema
from kitpress.layout.passage import SMALLEST_TYPE
from kitpress.layout.scope import DamagedError, Scope
from kitpress.layout.values import Value, number
from kitpress.source import Schema

if TYPE_CHECKING:
    from kitpress.layout.compositor import Compositor
    from kitpress.layout.layers.text import Text

MAX_REPEATS = 20_000


@dataclass(slots=True)
class Canvas:
    """One face, while it is being made."""

    compositor: "Compositor"
    places: dict[str, Rect]
    items: list[Item] = field(default_factory=list)
    slots: dict[str, Rect] = field(default_factory=dict)
    repeats: int = 0

    def count_repeats(self, times: int, span: Span) -> None:
        if self.repeats + times > MAX_REPEATS:
            message = f"this piece would repeat more than {MAX_REPEATS:,} things"
            raise fault(span, "too-large", message, "check the number that it comes from")
        self.repeats += times


class Squeeze(NamedTuple):
    """How far the texts of a stack have shrunk together, and the size at which they stop."""

    shrink: float = 0.0
    floor: float = SMALLEST_TYPE


class Element(ABC):
    __slots__ = ()

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        """The height that it needs, or None if it takes whatever it is given."""
        return None

    def texts(self, width: float) -> Iterable[tuple["Text", float]]:
        """The texts on which its height depends, each with its width."""
        return ()

    @abstractmethod
    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None: ...


@dataclass(slots=True)
class Placed:
    """An element and its box."""

    element: Element
    box: Box
    turn: float = 0.0
    place: str | None = None
    grows: bool = False

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        down = self.box.down
        if down.length:
            return None if down.length.share else down.length.mm + down.margins
        inner = self.element.height(self.box.across.inside(0, width)[1], squeeze)
        return None if inner is None else inner + down.margins

    def texts(self, width: float) -> Iterable[tuple["Text", float]]:
        if self.box.down.length:
            return ()
        return self.element.texts(self.box.across.inside(0, width)[1])

    def draw(self, parent: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        if slot := self.box.slot:
            if slot not in canvas.slots:
                message = f"no art above this layer has a rectangle with the id '{slot}'"
                raise fault(slot.span, "unknown-slot", message, suggest(slot, canvas.slots))
            parent = canvas.slots[slot]
        area = self.box.inside(parent)
        if self.place:
            canvas.places[self.place] = area
        if not self.turn:
            self.element.draw(area, squeeze, canvas)
            return
        upright = area
        if self.turn % 180 == 90:  # so that it fills its box once it is turned
            x, y = area.centre
            upright = Rect(x - area.height / 2, y - area.width / 2, area.height, area.width)
        first = len(canvas.items)
        self.element.draw(upright, squeeze, canvas)
        drawn = Frame(area.right, area.bottom, tuple(canvas.items[first:]))
        canvas.items[first:] = [Group(drawn, Transform.turn(self.turn, area.centre))]


class Layer(Schema, ABC):
    box: BoxSchema | None = None
    when: Value | None = None
    repeat: Value | None = None
    item_name: str = Field("item", alias="as")
    names: dict[str, Value] = Field(default_factory=dict, alias="with")
    turn: Value | None = None
    place: Value | None = None
    grow: bool = False  # in a stack, takes a share of the spare height beyond its own

    @abstractmethod
    def element(self, scope: Scope, canvas: Canvas) -> Element: ...

    def bind(self, outer: Scope, canvas: Canvas) -> Iterator[Placed]:
        rtl = canvas.compositor.typesetter.rtl
        for scope in self._scopes(outer, canvas):
            if not self.when or self.when.holds(scope):
                if self.names:
                    scope = {
                        **scope,
                        **{name: own.value(scope) for name, own in self.names.items()},
                    }
                yield Placed(
                    self.element(scope, canvas),
                    self.box.bind(scope, rtl) if self.box else Box(),
                    self.turn.read(number, scope) if self.turn else 0.0,
                    str(self.place.text(scope)) if self.place else None,
                    self.grow,
                )

    def _scopes(self, scope: Scope, canvas: Canvas) -> Iterator[Scope]:
        if not self.repeat:
            yield scope
            return
        items = self.repeat.items(scope)
        canvas.count_repeats(len(items), self.repeat.source.span)
        for at, item in enumerate(items):
            loop = {"index": at + 1, "index0": at, "last": at + 1 == len(items)}
            yield {**scope, self.item_name: item, "loop": loop}


def bind_layers(layers: Iterable[Layer], scope: Scope, canvas: Canvas) -> list[Placed]:
    """A layer with a fault is reported and passed over, so that the others are still checked."""
    bound: list[Placed] = []
    for layer in layers:
        with canvas.compositor.report.gathering(), suppress(DamagedError):
            bound += layer.bind(scope, canvas)
    return bound


def draw_layers(layers: Iterable[Layer], area: Rect, scope: Scope, canvas: Canvas) -> None:
    for placed in bind_layers(layers, scope, canvas):
        with canvas.compositor.report.gathering():
            placed.draw(area, Squeeze(), canvas)
