"""Sets a report's parts as pages, in the manner of the kit's rulebook."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitpress.diagnostics import Span
from kitpress.documents.blocks import BLOCK_GAP, Block, Column, Printing, Slice
from kitpress.documents.pages import block_pages
from kitpress.documents.prose import Prose
from kitpress.documents.tables import Cell, Table
from kitpress.documents.writing import Callout, Heading, Paragraph
from kitpress.frame import Frame, Item, Page, Path, Stroke, place, rectangle
from kitpress.geometry import Rect
from kitpress.kit.message import Message, escape
from kitpress.layout.compositor import Compositor
from kitpress.layout.pictures import fitted
from kitpress.playtest.report.parts import (
    Drawing,
    Entry,
    Listing,
    Note,
    Part,
    Tile,
    Tiles,
    Title,
    Words,
)

_SPAN = Span("the playtest report")
_GAP = 3.0
_PADDING = 2.5
_TABLE_TYPE = 9.5
_SHORT_TABLE = 8


def report_pages(parts: Sequence[Part], compositor: Compositor, printing: Printing) -> list[Page]:
    styles = {  # long tables want smaller type than the rulebook's
        name: replace(compositor.theme.styles[name], size=_TABLE_TYPE)
        for name in ("table", "table-head", "caption")
    }
    compositor = Compositor(compositor.context.with_type(styles=styles), compositor.report)
    return block_pages([_block(part) for part in parts], compositor, printing)


def _block(part: Part) -> Block:
    match part:
        case Title(text, level):
            return Heading(level, _prose(escape(text)))
        case Words(text):
            return _Introduction(_prose(escape(text)))
        case Note(lead, text, is_warning):
            words = Paragraph(_prose(f"{_bold(lead)} {escape(text)}"))
            return Callout(_SPAN, "warning" if is_warning else "note", [words])
        case Drawing(frame):
            return _Centred(frame)
        case Tiles(tiles, across):
            return _TileRows(tiles, across)
        case Listing(head, rows, text_columns):
            heads = [
                Cell(_prose(escape(text)), "start" if at < text_columns else "end")
                for at, text in enumerate(head)
            ]
            return _ReportTable(_SPAN, heads, [[_cell(cell) for cell in row] for row in rows])


def _prose(markup: str) -> Prose:
    return Prose(Message(markup, _SPAN, "its text"))


def _bold(text: str) -> str:
    return f"{{bold}}{escape(text)}{{/bold}}"


def _cell(cell: Entry | Drawing) -> Cell:
    if isinstance(cell, Drawing):
        return Cell(cell.frame)
    text = _bold(cell.text) if cell.is_strong else escape(cell.text)
    return Cell(_prose(f"{text} ({escape(cell.detail)})" if cell.detail else text))


class _Introduction(Paragraph):
    """Stays on the page of the chart that it explains."""

    def slices(self, column: Column) -> list[Slice]:
        return [one._replace(keep_with_next=True) for one in super().slices(column)]


class _ReportTable(Table):
    """Only a long table runs on over a page."""

    def slices(self, column: Column) -> list[Slice]:
        *rows, last = super().slices(column)
        if len(rows) <= _SHORT_TABLE:
            rows = [row._replace(keep_with_next=True) for row in rows]
        return [*rows, last]


@dataclass
class _Centred(Block):
    frame: Frame

    def slices(self, column: Column) -> list[Slice]:
        picture = fitted(self.frame, column.width, self.frame.height)
        items = (place(picture, (column.width - picture.width) / 2, 0),)
        return [Slice(Frame(column.width, picture.height, items), _SPAN, BLOCK_GAP + 1)]


@dataclass
class _TileRows(Block):
    tiles: Sequence[Tile]
    across: int

    def slices(self, column: Column) -> list[Slice]:
        starts = range(0, len(self.tiles), self.across)
        rows = [self._row(self.tiles[at : at + self.across], column) for at in starts]
        return [Slice(row, _SPAN, _GAP, keep_with_next=row is not rows[-1]) for row in rows]

    def _row(self, tiles: Sequence[Tile], column: Column) -> Frame:
        width = (column.width + _GAP) / self.across - _GAP

        def text(markup: str, style: str) -> Frame:
            return column.text(column.passage(_prose(markup), style), width - _PADDING, "centre")

        tops = [
            tile.top.frame if isinstance(tile.top, Drawing) else text(escape(tile.top), "h1")
            for tile in tiles
        ]
        labels = [text(_bold(tile.label), "table") for tile in tiles]
        details = [text(escape(tile.detail), "caption") for tile in tiles]
        items: list[Item] = []
        y = _PADDING
        for frames, below in ((tops, 1.0), (labels, 0.3), (details, _PADDING)):
            height = max(frame.height for frame in frames)
            for at, frame in enumerate(frames):
                x = at * (width + _GAP) + (width - frame.width) / 2
                items.append(place(frame, x, y + (height - frame.height) / 2))
            y += height + below
        panels = [Rect(at * (width + _GAP), 0, width, y) for at in range(len(tiles))]
        edge = Stroke(column.colour("rule"), 0.3)
        radius = column.compositor.theme.radius
        outlines = [Path(rectangle(panel, radius), stroke=edge) for panel in panels]
        return Frame(column.width, y, (*outlines, *items))
