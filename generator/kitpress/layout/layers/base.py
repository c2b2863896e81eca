"""What all layers have in common: a box, a condition, a repeat and a turn."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, TypeAlias

from pydantic import Field, PlainValidator

from kitpress.diagnostics import BadValueError, InputError, Span
from kitpress.geometry import Rect
from kitpress.layout.bilingual import Pairing
from kitpress.layout.layers.box import WHOLE, BoxSchema
from kitpress.layout.layers.elements import Canvas, Element, Placed, Shared, Squeeze
from kitpress.layout.passage import SMALLEST_TYPE
from kitpress.layout.scope import NAMES_READ, DamagedError, Loop, Scope
from kitpress.layout.tools import Tools
from kitpress.layout.values import Expression, Value, number
from kitpress.source import Schema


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

    @property
    def uses_places(self) -> bool:
        return bool(self.place or (self.box and self.box.slot))

    @cached_property
    def inputs(self) -> frozenset[str] | None:
        """The names that its element reads. None if it uses or names a place on the face."""
        parts = list(_within([value for key, value in self if key not in Layer.model_fields]))
        if any(isinstance(part, Layer) and part.uses_places for part in parts):
            return None
        return frozenset().union(*(part.names for part in parts if isinstance(part, Expression)))

    def bind(self, scope: Scope, canvas: Canvas) -> Placed:
        if self.names:
            scope = with_names(scope, self.names)
        shared = self._shared(scope, canvas) if self._may_be_shared else None
        return Placed(
            shared or self.element(scope, canvas),
            self.box.bind(scope, canvas.tools.rtl) if self.box else WHOLE,
            self.turn.read(number, scope) if self.turn else 0.0,
            str(self.place.text(scope)) if self.place else None,
            self.grow,
        )

    @cached_property
    def _may_be_shared(self) -> bool:
        return self.inputs is not None and "card" not in self.inputs

    @cached_property
    def _identity(self) -> object:
        return object()

    def _shared(self, scope: Scope, canvas: Canvas) -> Shared | None:
        """Returns one element for all pieces, if it reads only the kit's values and `loop`."""
        key: tuple[object, ...] = (self._identity,)
        for name in self.inputs or ():
            value = scope.get(name)
            if isinstance(value, Loop):
                key += (name, *value.values())
            elif value is not canvas.tools.scope.get(name):
                return None

        def bind(tools: Tools) -> Shared | None:
            trial = Canvas(tools, {}, repeats=canvas.repeats, is_tagged=canvas.is_tagged)
            element = self.element({**scope, NAMES_READ: tools.scope.get(NAMES_READ)}, trial)
            # A placeholder can name any value, and repeats count towards each piece's limit.
            varies = tools.has_filled_placeholders or trial.repeats != canvas.repeats
            return None if varies else Shared(element)

        return canvas.tools.once(key, bind)

    def repeated(self, repeat: Expression, scope: Scope, canvas: Canvas) -> Iterator[Scope]:
        """Yields a scope for each item."""
        items = repeat.items(scope)
        canvas.count_repeats(len(items), repeat.source.span)
        for at, item in enumerate(items):
            yield {**scope, self.item_name: item, "loop": Loop(at, len(items))}


def with_names(outer: Scope, names: Mapping[str, Value]) -> Scope:
    """Returns the scope with the values of a `with`. Each may use those above it."""
    scope = dict(outer)
    for name, value in names.items():
        scope[name] = value.value(scope)
    return scope


def _within(part: object) -> Iterator[object]:
    """Yields the part of a template, and all that it holds."""
    yield part
    if isinstance(part, Schema):
        part = dict(part)
    if isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _within(inner)


def bind_layers(layers: Iterable[Layer], scope: Scope, canvas: Canvas) -> list[Placed]:
    """Fills in the layers' values. A wrong layer is reported, and the others are still checked."""
    bound: list[Placed] = []
    for layer in layers:
        try:
            for inner in layer.repeated(layer.repeat, scope, canvas) if layer.repeat else (scope,):
                if not layer.when or layer.when.holds(inner):
                    bound.append(layer.bind(inner, canvas))
        except InputError as error:
            canvas.tools.report.extend(error.diagnostics)
        except DamagedError:
            pass
    return bound


def draw_layers(
    layers: Iterable[Layer],
    area: Rect,
    scope: Scope,
    canvas: Canvas,
    pairing: Pairing = Pairing.BELOW,
    floor: float = SMALLEST_TYPE,
) -> None:
    for placed in bind_layers(layers, scope, canvas):
        with canvas.tools.report.gathering():
            placed.draw(area, Squeeze(floor=floor, pairing=pairing), canvas)


class ReadLayers(list[Layer]):
    """Layers are read from the inside out, so a layer's children are read before it is."""

    def __init__(self, layers: Iterable[Layer], span: Span) -> None:
        super().__init__(layers)
        self.span = span


def _layers(value: object) -> object:
    if not isinstance(value, ReadLayers):
        raise BadValueError("must be a list of layers", "start each with '- '")
    return value


Children: TypeAlias = Annotated[ReadLayers, PlainValidator(_layers, json_schema_input_type=list)]
