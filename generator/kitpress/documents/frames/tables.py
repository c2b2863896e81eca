"""Draws tables and their bars, and makes the tables that come from a kit's rows and parts."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from kitpress.diagnostics import Span, fault
from kitpress.documents.frames.column import BLOCK_GAP, Column, Slice, kept_with_next
from kitpress.documents.frames.figures import side_by_side
from kitpress.documents.tree import (
    Bar,
    Cell,
    Drawing,
    Formula,
    PartsList,
    Prose,
    RowTable,
    Table,
    WithRemark,
)
from kitpress.frame import Frame, Item, Path, Stroke, Tag, place, polyline, rectangle, tagged
from kitpress.geometry import Point, Rect
from kitpress.kit import Component, Message
from kitpress.layout import Context
from kitpress.layout.colours import blend
from kitpress.layout.passage import Passage
from kitpress.layout.pictures import fitted, piece_figure
from kitpress.layout.scope import DamagedError
from kitpress.layout.values import Expression
from kitpress.source import Scalar
from kitpress.text import Align

_PADDING_ACROSS = 2.0
_PADDING_DOWN = 1.3
_RULE = 0.2
_PICTURE_SIZE = 15.0
_PART_PICTURE_SIZE = 13.0
_MOST_PART_PICTURES = 4
_BAR_SIZE = (42.8, 5.0)
_FULL_BAR = Rect(0.4, 0.7, 42.0, 3.6)


def draw_table(table: Table, column: Column) -> list[Slice]:
    head = [_content(cell, "table-head", column) for cell in table.head]
    rows = [[_content(cell, "table", column) for cell in row] for row in table.rows]
    widths = _widths([head, *rows], table.span or column.span, column)
    shape = list(zip(widths, table.aligns, strict=True))
    slices, whole, header = [], Tag("Table"), None
    if any(isinstance(cell, Frame) or cell.paragraph.text for cell in head):
        header = _row(head, [Tag("TH") for _ in head], shape, column, "main-tint")
        slices.append(Slice(tagged(header, whole), table.span, keep_with_next=True))
    for at, row in enumerate(rows):
        keep = at in (0, len(rows) - 2) and at < len(rows) - 1
        # In a table with no head, the first cell of each row is that row's head.
        tags = [Tag("TD") if header or n else Tag("TH", heads="Row") for n in range(len(row))]
        frame = tagged(_row(row, tags, shape, column), whole)
        slices.append(Slice(frame, table.span, 0, keep, header=header))
    if table.keep_together:
        slices[:-1] = kept_with_next(slices[:-1])
    return [first._replace(gap=BLOCK_GAP + 0.5) for first in slices[:1]] + slices[1:]


def _content(cell: Cell, style: str, column: Column) -> Passage | Frame:
    match cell:
        case Drawing(frame):
            return frame
        case Bar():
            return draw_bar(cell, column)
        case WithRemark(text, remark):
            return column.passage(text, style, f" ({remark})")
        case Prose(only_images=True):
            return _thumbnails(list(map(column.figure, cell.images.values())), column)
    return column.passage(cell, style)


def _thumbnails(frames: Sequence[Frame], column: Column, size: float = _PICTURE_SIZE) -> Frame:
    return side_by_side([fitted(frame, 1.5 * size, size) for frame in frames], 1.2, column)


def _widths(rows: list[list[Passage | Frame]], span: Span, column: Column) -> list[float]:
    """Gives each column room for its longest word, and shares the rest by the amount of text."""
    needs = [[_width_range(cell) for cell in cells] for cells in zip(*rows, strict=True)]
    least = [max(need[0] for need in cells) + 2 * _PADDING_ACROSS for cells in needs]
    most = [max(need[1] for need in cells) + 2 * _PADDING_ACROSS for cells in needs]
    if sum(least) > column.width:
        message = f"this table is {sum(least):.0f} mm wide, and only {column.width:.0f} mm fit"
        raise fault(span, "text-overflow", message, "use fewer columns or shorter words")
    if sum(most) <= column.width:
        return [width * column.width / sum(most) for width in most]
    # Short columns stay on one line, if that leaves enough room for the long ones.
    whole = [
        high if high < column.width / 4 else low for low, high in zip(least, most, strict=True)
    ]
    least = whole if sum(whole) < 0.7 * column.width else least
    share = (column.width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _width_range(cell: Passage | Frame) -> tuple[float, float]:
    """Returns the least width that the cell needs, and the most that it can use."""
    if isinstance(cell, Frame):
        return cell.width, cell.width
    slack = 0.05
    return cell.paragraph.narrowest(cell.size_at(0)) + slack, cell.wrap(math.inf).width + slack


def _row(
    cells: list[Passage | Frame],
    tags: list[Tag],
    shape: list[tuple[float, Align]],
    column: Column,
    fill: str = "",
) -> Frame:
    frames = [
        cell if isinstance(cell, Frame) else column.text(cell, width - 2 * _PADDING_ACROSS, align)
        for cell, (width, align) in zip(cells, shape, strict=True)
    ]
    height = max(frame.height for frame in frames) + 2 * _PADDING_DOWN
    band = (
        Rect(0, 0, column.width, height) if fill else Rect(0, height - _RULE, column.width, _RULE)
    )
    items: list[Item] = [Path(rectangle(band), column.colour(fill or "rule"))]
    start = 0.0
    for frame, tag, (width, align) in zip(frames, tags, shape, strict=True):
        inset = _PADDING_ACROSS if align == "start" else (width - frame.width) / 2
        left = column.left(start + inset, frame.width)
        items.append(place(frame, left, (height - frame.height) / 2, tag=tag))
        start += width
    return tagged(Frame(column.width, height, tuple(items)), Tag("TR"))


def draw_bar(bar: Bar, column: Column) -> Frame:
    """Returns a bar that starts where reading starts. Its parts can be told apart in grey too."""
    paper, ink = column.colour("paper"), column.colour("ink")
    filled = blend(column.colour("main"), 0.62, paper)
    track = column.narrowed(_FULL_BAR.width)

    def box(share: float, fill: str | None, stroke: Stroke | None = None) -> Path:
        width = track.width * share
        area = _FULL_BAR._replace(x=_FULL_BAR.x + track.left(0, width), width=width)
        return Path(rectangle(area), fill, stroke)

    if bar.limit is None:
        items = [box(1, blend(column.colour("rule"), 0.35, paper)), box(bar.share, filled)]
    else:
        items = [box(bar.share, column.colour("accent"))] if bar.share > bar.limit else []
        items += [box(bar.limit, paper), box(min(bar.share, bar.limit), filled)]
        items.append(box(bar.limit, None, Stroke(ink, 0.35)))
    if bar.interval:
        y = _FULL_BAR.centre.y
        ends = [_FULL_BAR.x + track.left(track.width * end, 0) for end in bar.interval]
        ticks = [[Point(x, y - 1.2), Point(x, y + 1.2)] for x in ends]
        for points in ([Point(x, y) for x in ends], *ticks):
            items.append(Path(polyline(points), stroke=Stroke(ink, 0.4)))
    return Frame(*_BAR_SIZE, tuple(items))


def as_table(block: Table | RowTable | PartsList, column: Column) -> Table:
    """Returns the table with its rows filled in from the kit."""
    match block:
        case RowTable(rows, head, columns, aligns, span):
            items = Expression(rows).items(column.scope)
            cells = [[_item_cell(content, item, column) for content in columns] for item in items]
            return Table(head, cells, aligns, span=span)
        case PartsList(span):
            texts = ("", "{words.parts.count}", "{words.parts.name}", "{words.parts.sheets}")
            column.compositor.depends_on(_parts_listed)
            components = column.compositor.kit.components.values()
            cells = [_part_row(part, span, column) for part in components if part.pieces]
            head = [_part_text(text, span) for text in texts]
            return Table(head, cells, ("start", "centre", "start", "centre"), span=span)
    return block


def _item_cell(content: Prose | Sequence[Formula], item: object, column: Column) -> Cell:
    if isinstance(content, Prose):
        return replace(content, values={"card": item})
    names = [Expression(piece).text({**column.scope, "card": item}) for piece in content]
    return Drawing(
        _thumbnails([piece_figure(name, column.compositor) for name in names], column), ""
    )


def _part_row(component: Component, span: Span, column: Column) -> list[Cell]:
    if component.id in column.compositor.kit.damaged:
        raise DamagedError
    rows = [row for row in component.rows if row.copies]
    shown = min(len(rows), _MOST_PART_PICTURES)
    names = [f"{component.id}/{rows[n * len(rows) // shown].id}" for n in range(shown)]
    frames = [piece_figure(Scalar(name, span), column.compositor) for name in names]
    if frames[0].width > frames[0].height * 1.2:
        frames = frames[: _MOST_PART_PICTURES - 1]
    sheets = [n for n, ids in enumerate(column.context.sheets, 1) if component.id in ids]
    name = "{bold}{title}{/bold}" + (" {words.parts.optional}" if component.optional else "")
    name += "\n{about}" if component.about else ""
    return [
        Drawing(_thumbnails(frames, column, min(_PART_PICTURE_SIZE, column.width / 14)), ""),
        _part_text("{bold}{count}{/bold}", span, count=component.pieces),
        _part_text(name, span, title=component.title, about=component.about),
        _part_text("{sheets}", span, sheets=_number_ranges(sheets)),
    ]


def _part_text(text: str, span: Span, **values: object) -> Prose:
    return Prose(Message(text, span, "the parts list"), values)


def _number_ranges(numbers: Sequence[int]) -> str:
    """Returns `1–4, 7` for 1, 2, 3, 4, 7."""
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _parts_listed(layout: Context) -> object:
    return [
        (id, part.title, part.about, part.optional, [(row.id, row.copies) for row in part.rows])
        for id, part in layout.kit.components.items()
    ]
