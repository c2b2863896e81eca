"""Where a layer sits inside its parent."""

from functools import cached_property
from typing import NamedTuple

from kitpress.geometry import Rect, parse_length
from kitpress.layout.scope import Scope
from kitpress.layout.values import Value, number
from kitpress.source import Scalar, Schema


class Length(NamedTuple):
    mm: float = 0.0
    share: float = 0.0  # of the parent's width or height


def length(text: str) -> Length:
    return (
        Length(share=number(text[:-1]) / 100) if text.endswith("%") else Length(parse_length(text))
    )


class Axis(NamedTuple):
    """With no length it fills the parent; with only a length it is centred."""

    before: Length | None = None
    after: Length | None = None
    length: Length | None = None

    def inside(self, origin: float, whole: float) -> tuple[float, float]:
        first, last, length = self
        before = first.mm + first.share * whole if first else 0.0
        after = last.mm + last.share * whole if last else 0.0
        if length is None:
            return origin + before, whole - before - after
        size = length.mm + length.share * whole
        if first and not last:
            return origin + before, size
        if last and not first:
            return origin + whole - after - size, size
        return origin + (before + whole - after - size) / 2, size

    @property
    def margins(self) -> float:
        return (self.before.mm if self.before else 0.0) + (self.after.mm if self.after else 0.0)


class Box(NamedTuple):
    across: Axis = Axis()
    down: Axis = Axis()
    slot: Scalar | None = None

    def inside(self, parent: Rect) -> Rect:
        if self is WHOLE:
            return parent
        x, width = self.across.inside(parent.x, parent.width)
        y, height = self.down.inside(parent.y, parent.height)
        return Rect(x, y, width, height)


WHOLE = Box()


class BoxSchema(Schema):
    start: Value | None = None
    end: Value | None = None
    left: Value | None = None
    right: Value | None = None
    top: Value | None = None
    bottom: Value | None = None
    width: Value | None = None
    height: Value | None = None
    inset: Value | None = None
    slot: Value | None = None

    @cached_property
    def _when_fixed(self) -> dict[bool, Box] | None:
        """Holds the box for each direction of writing, if none of its values can vary."""
        return None if any(value and value.names for _, value in self) else {}

    def bind(self, scope: Scope, rtl: bool) -> Box:
        if (boxes := self._when_fixed) is None:
            return self._read(scope, rtl)
        return boxes.get(rtl) or boxes.setdefault(rtl, self._read(scope, rtl))

    def _read(self, scope: Scope, rtl: bool) -> Box:
        def read(value: Value | None) -> Length | None:
            return value.read(length, scope) if value else None

        left, right = (self.end, self.start) if rtl else (self.start, self.end)
        inset = self.inset
        return Box(
            Axis(
                read(self.left or left or inset),
                read(self.right or right or inset),
                read(self.width),
            ),
            Axis(read(self.top or inset), read(self.bottom or inset), read(self.height)),
            self.slot.text(scope) if self.slot else None,
        )
