"""Finds each layer's kind from its keys, and reads it."""

from collections.abc import Iterable
from typing import Any

from kitpress.diagnostics import Report, suggest
from kitpress.layout.layers.base import Layer, ReadLayers
from kitpress.layout.layers.drawing import ArtLayer, PieceLayer, ShapeLayer
from kitpress.layout.layers.groups import GridLayer, GroupLayer, HexGridLayer
from kitpress.layout.layers.join import JoinLayer
from kitpress.layout.layers.lettered import LetteredLayer
from kitpress.layout.layers.stacks import RowLayer, StackLayer
from kitpress.layout.layers.text import TextLayer
from kitpress.source import Fields, Items, Node, validate

KINDS: dict[str, type[Layer]] = {
    "art": ArtLayer,
    "piece": PieceLayer,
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
