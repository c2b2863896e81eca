"""Reads the YAML inside a document's fenced blocks: `each`, `example`, `figure` and `table`."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import Field

from kitpress.diagnostics import InputError, Report, fault
from kitpress.documents import tree
from kitpress.geometry import parse_length
from kitpress.layout.values import Expression, Value
from kitpress.source import Located, Node, Scalar, Schema, Text, validate

_MOST_PANELS = 4  # in an example
_EXAMPLE_HEIGHT = 50.0

_S = TypeVar("_S", bound=Schema)
_ToProse: TypeAlias = Callable[[Scalar], tree.Prose]


class _EachSchema(Schema):
    rows: Value
    layers: list[Located] | Text


class _ExampleSchema(Schema):
    seed: int = 0
    bot: Text | None = None
    notes: Text | None = None
    captions: list[Text] = Field([], max_length=_MOST_PANELS)
    height: Value | None = None
    area: list[Text] = Field(default_factory=list)
    turns: list[Annotated[int, Field(ge=1)]] = Field([], max_length=_MOST_PANELS)
    moves: list[Annotated[list[Text], Field(min_length=1)]] = Field([], max_length=_MOST_PANELS)


class _PlacedPieceSchema(Schema):
    piece: Value
    at: Value
    turn: Value | None = None
    repeat: Value | None = None


class _PanelSchema(Schema):
    piece: Value | None = None
    art: Value | None = None
    when: Value | None = None
    repeat: Value | None = None
    area: list[Value] = Field(default_factory=list)
    show: list[_PlacedPieceSchema] = Field(default_factory=list)
    arrows: list[Annotated[list[Value], Field(min_length=2)]] = Field(default_factory=list)
    caption: Text | None = None


class _FigureSchema(Schema):
    beside: Value | None = None
    height: Value | None = None
    panels: Annotated[list[_PanelSchema], Field(min_length=1, max_length=12)]


class _ColumnSchema(Schema):
    head: Text | None = None
    text: Text | None = None
    pieces: list[Value] = Field(default_factory=list)
    align: Literal["start", "centre", "end"] = "start"


class _TableSchema(Schema):
    rows: Value
    columns: Annotated[list[_ColumnSchema], Field(min_length=1)]


def _each(node: Node, to_prose: _ToProse) -> tree.Block:
    each = _validated(_EachSchema, node)
    return tree.Each(each.rows.source, each.layers, node.span)


def _example(node: Node, to_prose: _ToProse) -> tree.Block:
    example = _validated(_ExampleSchema, node)
    if bool(example.turns) == bool(example.moves):
        message = "an example needs either `turns` or `moves`"
        raise fault(node.span, "bad-value", message, "give one of them, such as turns: [1, 2]")
    height = _length(example.height, _EXAMPLE_HEIGHT)
    panels, captions = len(example.moves or example.turns), len(example.captions)
    if captions and captions != panels:
        message = f"an example needs a caption for each panel: {panels}, not {captions}"
        raise fault(node.span, "bad-value", message, "add or remove captions")
    return tree.WorkedExample(
        example.turns,
        example.moves,
        example.seed,
        example.bot,
        example.notes,
        example.area,
        height,
        [to_prose(caption) for caption in example.captions],
        node.span,
    )


def _figure(node: Node, to_prose: _ToProse) -> tree.Block:
    written = _validated(_FigureSchema, node)
    if any(bool(panel.piece) == bool(panel.art) for panel in written.panels):
        message = "each panel needs either `piece` or `art`"
        raise fault(node.span, "bad-value", message, "give one of them, such as piece: board")
    panels = [_panel(panel, to_prose) for panel in written.panels]
    figure = tree.Figure(panels, _length(written.height, tree.MAX_FIGURE_HEIGHT), node.span)
    return tree.Beside(figure, width) if (width := _length(written.beside, 0)) else figure


def _panel(panel: _PanelSchema, to_prose: _ToProse) -> tree.Panel:
    return tree.Panel(
        _formula(panel.piece),
        _formula(panel.art),
        _formula(panel.when),
        [place.source for place in panel.area],
        [
            tree.PlacedPiece(
                put.piece.source, put.at.source, _formula(put.turn), _formula(put.repeat)
            )
            for put in panel.show
        ],
        [[stop.source for stop in arrow] for arrow in panel.arrows],
        to_prose(panel.caption) if panel.caption else None,
        _formula(panel.repeat),
    )


def _table(node: Node, to_prose: _ToProse) -> tree.Block:
    table = _validated(_TableSchema, node)
    if any(bool(column.text) == bool(column.pieces) for column in table.columns):
        message = "each column needs either `text` or `pieces`"
        raise fault(node.span, "bad-table", message, 'for example text: "{{ card.name }}"')
    head = [to_prose(column.head or Scalar("", node.span)) for column in table.columns]
    columns = [
        to_prose(column.text) if column.text else [piece.source for piece in column.pieces]
        for column in table.columns
    ]
    aligns = [column.align for column in table.columns]
    return tree.RowTable(table.rows.source, head, columns, aligns, node.span)


FENCE_READERS = {"each": _each, "example": _example, "figure": _figure, "table": _table}


def _validated(schema: type[_S], node: Node) -> _S:
    faults = Report()
    written = validate(schema, node, faults)
    if not written or faults.errors:
        raise InputError(faults)
    return written


def _formula(value: Expression | None) -> tree.Formula | None:
    return value.source if value else None


def _length(value: Expression | None, default: float) -> float:
    return value.read(parse_length, {}) if value else default
