"""Tables, written out in Markdown or made from a kit's rows."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.documents.blocks import BLOCK_GAP, Block, Column, Slice
from kitpress.documents.figures import side_by_side
from kitpress.documents.prose import Prose
from kitpress.frame import Frame, Item, Path, Tag, place, rectangle, tagged
from kitpress.geometry import Rect
from kitpress.layout.alt_text import piece_figure
from kitpress.layout.passage import Passage
from kitpress.layout.pictures import fitted
from kitpress.layout.values import Expression, Value
from kitpress.source import Node, Scalar, Schema, Text, validate
from kitpress.text import Align

PICTURE_SIZE = 15.0
_PADDING_ACROSS = 2.0
_PADDING_DOWN = 1.3
_RULE = 0.2


@dataclass(frozen=True)
class Cell:
    content: Prose | Frame
    align: Align = "start"
    names: Mapping[str, object] = field(default_factory=dict)

    def prepared(self, column: Column, style: str) -> Passage | Frame:
        if isinstance(self.content, Frame):
            return self.content
        if not self.content.only_images:
            return column.passage(self.content, style, self.names)
        images = self.content.images.values()
        return thumbnails([image.figure(column.compositor) for image in images], column)


def thumbnails(frames: Sequence[Frame], column: Column, size: float = PICTURE_SIZE) -> Frame:
    return side_by_side([fitted(frame, 1.5 * size, size) for frame in frames], 1.2, column)


@dataclass
class Table(Block):
    span: Span
    head: list[Cell]
    rows: list[list[Cell]]

    def slices(self, column: Column) -> list[Slice]:
        head = [cell.prepared(column, "table-head") for cell in self.head]
        rows = [[cell.prepared(column, "table") for cell in row] for row in self.rows]
        widths = self._widths([head, *rows], column)
        slices, table = [], Tag("Table")
        header = None
        if any(isinstance(cell, Frame) or cell.paragraph.text for cell in head):
            header = self._row(head, [Tag("TH") for _ in head], widths, column, "main-tint")
            slices.append(Slice(tagged(header, table), self.span, keep_with_next=True))
        for at, row in enumerate(rows):
            keep = at in (0, len(rows) - 2) and at < len(rows) - 1
            # Where columns have no heads, each row is about what stands first in it.
            tags = [Tag("TD") if header or n else Tag("TH", heads="Row") for n in range(len(row))]
            frame = tagged(self._row(row, tags, widths, column), table)
            slices.append(Slice(frame, self.span, 0, keep, header=header))
        return [one._replace(gap=BLOCK_GAP + 0.5) for one in slices[:1]] + slices[1:]

    def _widths(self, rows: list[list[Passage | Frame]], column: Column) -> list[float]:
        """Each column gets its longest word, and a share of the rest by how much text it has."""
        needs = [[_needs(cell) for cell in cells] for cells in zip(*rows, strict=True)]
        least = [max(need[0] for need in cells) + 2 * _PADDING_ACROSS for cells in needs]
        most = [max(need[1] for need in cells) + 2 * _PADDING_ACROSS for cells in needs]
        if sum(least) > column.width:
            message = f"this table needs {sum(least):.0f} mm, and the page has {column.width:.0f}"
            raise fault(self.span, "text-overflow", message, "use fewer columns or shorter words")
        if sum(most) <= column.width:
            return [width * column.width / sum(most) for width in most]
        # Short columns are better left unwrapped, where the long ones can afford it.
        whole = [
            high if high < column.width / 4 else low for low, high in zip(least, most, strict=True)
        ]
        least = whole if sum(whole) < 0.7 * column.width else least
        share = (column.width - sum(least)) / (sum(most) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, most, strict=True)]

    def _row(
        self,
        row: list[Passage | Frame],
        tags: list[Tag],
        widths: list[float],
        column: Column,
        fill: str = "",
    ) -> Frame:
        frames = [
            cell
            if isinstance(cell, Frame)
            else column.text(cell, width - 2 * _PADDING_ACROSS, head.align)
            for cell, width, head in zip(row, widths, self.head, strict=True)
        ]
        height = max(frame.height for frame in frames) + 2 * _PADDING_DOWN
        band = (
            Rect(0, 0, column.width, height)
            if fill
            else Rect(0, height - _RULE, column.width, _RULE)
        )
        items: list[Item] = [Path(rectangle(band), column.colour(fill or "rule"))]
        start = 0.0
        for frame, tag, width, head in zip(frames, tags, widths, self.head, strict=True):
            inset = _PADDING_ACROSS if head.align == "start" else (width - frame.width) / 2
            left = column.left(start + inset, frame.width)
            items.append(place(frame, left, (height - frame.height) / 2, tag=tag))
            start += width
        return tagged(Frame(column.width, height, tuple(items)), Tag("TR"))


def _needs(cell: Passage | Frame) -> tuple[float, float]:
    """The least width that the cell can take, and the most that it can use."""
    if isinstance(cell, Frame):
        return cell.width, cell.width
    slack = 0.05
    return cell.paragraph.narrowest(cell.size_at(0)) + slack, cell.wrap(math.inf).width + slack


class _ColumnSchema(Schema):
    head: Text | None = None
    text: Text | None = None
    pieces: list[Value] = Field(default_factory=list)
    align: Literal["start", "centre", "end"] = "start"


class _TableSchema(Schema):
    rows: Value
    columns: Annotated[list[_ColumnSchema], Field(min_length=1)]


def read_table(tree: Node, prose_of: Callable[[Scalar], Prose]) -> "RowTable":
    faults = Report()
    written = validate(_TableSchema, tree, faults)
    if not written or faults.errors:
        raise InputError(faults)
    if any(bool(column.text) == bool(column.pieces) for column in written.columns):
        message = "each column needs either `text` or `pieces`"
        raise fault(tree.span, "bad-table", message, 'for example text: "{{ card.name }}"')
    head = [
        Cell(prose_of(column.head or Scalar("", tree.span)), column.align)
        for column in written.columns
    ]
    bodies = [prose_of(column.text) if column.text else column.pieces for column in written.columns]
    return RowTable(tree.span, written.rows, head, bodies)


@dataclass
class RowTable(Block):
    """A line for each item of a list, which its columns call `card`."""

    span: Span
    rows: Expression
    head: list[Cell]
    bodies: list[Prose | list[Expression]]

    def slices(self, column: Column) -> list[Slice]:
        items = self.rows.items(column.scope)
        rows = [[self._cell(body, item, column) for body in self.bodies] for item in items]
        return Table(self.span, self.head, rows).slices(column)

    def _cell(self, body: Prose | list[Expression], item: object, column: Column) -> Cell:
        if isinstance(body, Prose):
            return Cell(body, names={"card": item})
        names = [piece.text({**column.scope, "card": item}) for piece in body]
        return Cell(thumbnails([piece_figure(name, column.compositor) for name in names], column))
