"""Finds each layer's kind from its keys, and reads it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from kitpress.diagnostics import Report, fault, suggest
from kitpress.layout.layers.base import Layer, ReadLayers, bind_layers
from kitpress.layout.layers.drawing import ArtLayer, PieceLayer, ShapeLayer
from kitpress.layout.layers.elements import Canvas
from kitpress.layout.layers.groups import GridLayer, GroupLayer, HexGridLayer, Overlay
from kitpress.layout.layers.join import JoinLayer
from kitpress.layout.layers.lettered import LetteredLayer
from kitpress.layout.layers.pictures import PicturesLayer
from kitpress.layout.layers.stacks import RowLayer, StackLayer
from kitpress.layout.layers.text import TextLayer
from kitpress.layout.scope import Scope
from kitpress.layout.values import Value
from kitpress.source import Fields, Items, Node, Scalar, validate

_OPEN_PARTS = " parts"  # in a scope, under a name that no template can write


class PartLayer(Layer):
    """The layers of another file, which several templates share."""

    part: Value

    @cached_property
    def inputs(self) -> None:
        return None  # only the file says what it reads

    @property
    def uses_places(self) -> bool:
        return True  # it may, so the layers around it are not shared either

    def element(self, scope: Scope, canvas: Canvas) -> Overlay:
        return bind_part(self.part.text(scope), scope, canvas)


def bind_part(name: Scalar, scope: Scope, canvas: Canvas) -> Overlay:
    """A part cannot see `card`, so a template alone shows which of a row's fields are used."""
    if name in (outer := scope.get(_OPEN_PARTS, ())):
        raise fault(name.span, "bad-value", f"the part '{name}' holds itself", "remove this layer")
    canvas.count_repeats(1, name.span)
    file = canvas.tools.template_tree(name)
    layers = read_layers(file if isinstance(file, Items) else [file], canvas.tools.report)
    inner = {key: value for key, value in scope.items() if key != "card"}
    return Overlay(bind_layers(layers, {**inner, _OPEN_PARTS: (*outer, name)}, canvas))


KINDS: dict[str, type[Layer]] = {
    "art": ArtLayer,
    "pictures": PicturesLayer,
    "piece": PieceLayer,
    "part": PartLayer,
    "shape": ShapeLayer,
    "text": TextLayer,
    "group": GroupLayer,
    "stack": StackLayer,
    "row": RowLayer,
    "grid": GridLayer,
    "hexgrid": HexGridLayer,
    "lettered": LetteredLayer,
    "join": JoinLayer,
}


def read_layers(nodes: Iterable[Node], report: Report) -> list[Layer]:
    return [layer for node in nodes if (layer := _read_layer(node, report))]


def _read_layer(node: Node, report: Report) -> Layer | None:
    keys = list(node) if isinstance(node, Fields) else []
    kinds = [key for key in keys if key in KINDS]
    if not isinstance(node, Fields) or len(kinds) != 1:
        message = f"a layer needs exactly one of {', '.join(KINDS)}"
        hint = "start each layer with '- '" if kinds or not keys else suggest(keys[0], KINDS)
        report.error(node.span, "bad-layer", message, hint)
        return None
    kind = kinds[0]
    fields: Any = Fields(node.span, node.items())
    if isinstance(children := node[kind], Items):
        fields[kind] = ReadLayers(read_layers(children, report), children.span)
    return validate(KINDS[kind], fields, report)
