"""Template layers inside a document, once for each item of a list."""

from dataclasses import dataclass

from kitpress.diagnostics import InputError, Report, Span
from kitpress.documents.blocks import BLOCK_GAP, Block, Column, Slice
from kitpress.frame import Frame, Tag, tagged
from kitpress.geometry import Rect
from kitpress.layout.layers import Canvas, read_layers
from kitpress.layout.layers.base import bind_layers
from kitpress.layout.layers.elements import Squeeze
from kitpress.layout.layers.groups import Overlay
from kitpress.layout.values import Expression, Value
from kitpress.source import Fields, Located, Node, Scalar, Schema, Text, validate


class _EachSchema(Schema):
    rows: Value
    layers: list[Located] | Text  # or the name of a template file that holds the list


def read_each(tree: Node) -> "Each":
    faults = Report()
    written = validate(_EachSchema, tree, faults)
    if not written or faults.errors:
        raise InputError(faults)
    return Each(tree.span, written.rows, written.layers)


@dataclass
class Each(Block):
    """Each item, which the layers call `card`, is as high as it needs and is never split."""

    span: Span
    rows: Expression
    layers: list[Fields] | Scalar

    def slices(self, column: Column) -> list[Slice]:
        report, written = column.compositor.report, self.layers
        if isinstance(written, Scalar):
            tree = column.compositor.kit.files.template(written, written.span, report)
            layers = read_layers(tree if isinstance(tree, list) else [tree], report)
        else:
            layers = read_layers(written, report)
        slices = []
        for number, item in enumerate(self.rows.items(column.scope), 1):
            canvas = Canvas(column.compositor, {}, is_tagged=True)
            scope = {**column.scope, "card": item, "number": number}
            bound = Overlay(bind_layers(layers, scope, canvas))
            height = bound.height(column.width, Squeeze()) or 0.0
            bound.draw(Rect(0, 0, column.width, height), Squeeze(), canvas)
            frame = tagged(Frame(column.width, height, tuple(canvas.items)), Tag("Div"))
            slices.append(Slice(frame, getattr(item, "span", self.span), BLOCK_GAP))
        return slices
