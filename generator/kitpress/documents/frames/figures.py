"""Draws the blocks that are mostly pictures: figures, tiles, and repeated template layers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kitpress.diagnostics import Span, fault
from kitpress.documents.frames.column import BLOCK_GAP, Column, Slice
from kitpress.documents.tree import Bold, Drawing, Each, Figure, Formula, Panel, Text, Tile, Tiles
from kitpress.frame import Frame, Group, Item, Path, Stroke, Tag, place, rectangle, tagged
from kitpress.geometry import Rect
from kitpress.layout.diagram import Diagram
from kitpress.layout.layers import Canvas, read_layers
from kitpress.layout.layers.base import bind_layers
from kitpress.layout.layers.elements import Squeeze
from kitpress.layout.layers.groups import Overlay
from kitpress.layout.passage import Passage
from kitpress.layout.pictures import art_name, described, fitted
from kitpress.layout.values import Expression, number
from kitpress.source import Scalar

GAP = 6.0  # between two panels
_CAPTION_GAP = 1.5
_MOST_REPEATS = 100
_TILE_GAP = 3.0
_TILE_PADDING = 2.5


def centred(frame: Frame, max_height: float, span: Span | None, column: Column) -> Slice:
    picture = fitted(frame, column.width, max_height)
    items = (place(picture, (column.width - picture.width) / 2, 0),)
    return Slice(Frame(column.width, picture.height, items), span, BLOCK_GAP + 1)


def side_by_side(frames: Sequence[Frame], gap: float, column: Column) -> Frame:
    row = column.narrowed(sum(frame.width + gap for frame in frames) - gap)
    height = max(frame.height for frame in frames)
    items, start = [], 0.0
    for frame in frames:
        items.append(place(frame, row.left(start, frame.width), (height - frame.height) / 2))
        start += frame.width + gap
    return Frame(row.width, height, tuple(items))


def panel_width(count: int, column: Column) -> float:
    return (column.width + GAP) / count - GAP


def panel_row(
    pictures: Sequence[Frame], captions: Sequence[Passage | None], span: Span, column: Column
) -> Slice:
    """Returns pictures side by side, each above its caption. There may be captions alone."""
    width = panel_width(len(captions), column)
    foot = bottom = max((picture.height for picture in pictures), default=0.0)
    caption_top = foot + _CAPTION_GAP if pictures else 0.0
    items = []
    for at, caption in enumerate(captions):
        left, panel = column.left(at * (width + GAP), width), []
        if pictures:
            picture = pictures[at]
            panel.append(place(picture, left + (width - picture.width) / 2, foot - picture.height))
        if caption:
            text = column.text(caption, width, "centre")
            panel.append(place(text, left, caption_top, tag=Tag("Caption" if pictures else "P")))
            bottom = max(bottom, caption_top + text.height)
        items.append(Group(Frame(column.width, bottom, tuple(panel)), tag=Tag("Div")))
    return Slice(Frame(column.width, bottom + 1, tuple(items)), span, BLOCK_GAP + 1)


def draw_figure(figure: Figure, column: Column) -> list[Slice]:
    """Returns the panels in one row, or in more if the longest word of a caption needs that."""
    panels = [
        (panel, inner)
        for panel in figure.panels
        for inner in _repeated(panel.repeat, column)
        if panel.when is None or Expression(panel.when).holds(inner.scope)
    ]
    captions = [
        inner.passage(panel.caption, "caption") if panel.caption else None
        for panel, inner in panels
    ]
    words = (text.paragraph.narrowest(text.size_at(0)) for text in captions if text)
    across = max(int((column.width + GAP) / (max(words, default=0.0) + GAP + 0.1)), 1)
    rows = -(-len(panels) // across)
    starts = [n * len(panels) // rows for n in range(rows + 1)] if panels else []
    slices = []
    for start, stop in pairwise(starts):
        size = panel_width(stop - start, column), figure.max_height
        pictures = [_picture(*panels[at], captions[at], size) for at in range(start, stop)]
        slices.append(panel_row(pictures, captions[start:stop], figure.span, column))
    return slices


def _repeated(repeat: Formula | None, column: Column) -> list[Column]:
    """Returns a column for each item of the list, in which it is called `item`."""
    if repeat is None:
        return [column]
    items = Expression(repeat).items(column.scope)
    if len(items) > _MOST_REPEATS:
        message = f"a figure can repeat at most {_MOST_REPEATS} things, and this has {len(items)}"
        raise fault(repeat.span, "too-large", message, "use a shorter list")
    return [replace(column, scope={**column.scope, "item": item}) for item in items]


def _picture(
    panel: Panel, column: Column, caption: Passage | None, size: tuple[float, float]
) -> Frame:
    if panel.art is not None:
        file = column.fill_in(panel.art)
        frame = column.compositor.art(file).frame
        name = art_name(file, column.compositor, caption.paragraph.text if caption else "")
    else:
        frame, name = _diagram(panel, column)
    return described(fitted(frame, *size, enlarge=bool(panel.area)), name)


def _diagram(panel: Panel, column: Column) -> tuple[Frame, str]:
    """Returns the picture, and a description that names its pieces and arrows."""
    assert panel.piece is not None
    compositor, board = column.compositor, column.fill_in(panel.piece)
    diagram, names = Diagram(compositor, board), [compositor.piece_name(board)]
    for placed in panel.show:
        for inner in _repeated(placed.repeat, column):
            turn = 0.0 if placed.turn is None else Expression(placed.turn).read(number, inner.scope)
            piece, at = inner.fill_in(placed.piece), inner.fill_in(placed.at)
            diagram.put(piece, at, turn)
            names.append(f"{compositor.piece_name(piece)} ({at})")
    for arrow in panel.arrows:
        diagram.arrow(stops := list(map(column.fill_in, arrow)))
        names.append(" → ".join(stops))
    return diagram.frame(list(map(column.fill_in, panel.area))), "; ".join(names)


def draw_tiles(block: Tiles, column: Column) -> list[Slice]:
    tiles, across = block.tiles, block.across
    rows = [
        _tile_row(tiles[at : at + across], across, column) for at in range(0, len(tiles), across)
    ]
    return [Slice(row, None, _TILE_GAP, keep_with_next=row is not rows[-1]) for row in rows]


def _tile_row(tiles: Sequence[Tile], across: int, column: Column) -> Frame:
    width = (column.width + _TILE_GAP) / across - _TILE_GAP
    lefts = [column.left(at * (width + _TILE_GAP), width) for at in range(len(tiles))]

    def drawn(content: Text | Drawing, style: str) -> Frame:
        if isinstance(content, Drawing):
            return content.frame
        return column.text(column.passage(content, style), width - _TILE_PADDING, "centre")

    items: list[Item] = []
    y = _TILE_PADDING
    for frames, gap_below in (
        ([drawn(tile.top, "h1") for tile in tiles], 1.0),
        ([drawn(Bold(tile.label), "table") for tile in tiles], 0.3),
        ([drawn(tile.detail, "caption") for tile in tiles], _TILE_PADDING),
    ):
        height = max(frame.height for frame in frames)
        for left, frame in zip(lefts, frames, strict=True):
            x = left + (width - frame.width) / 2
            items.append(place(frame, x, y + (height - frame.height) / 2))
        y += height + gap_below
    edge, radius = Stroke(column.colour("rule"), 0.3), column.theme.radius
    outlines = [Path(rectangle(Rect(left, 0, width, y), radius), stroke=edge) for left in lefts]
    return Frame(column.width, y, (*outlines, *items))


def draw_each(each: Each, column: Column) -> list[Slice]:
    """Returns one slice for each item, so that no item is split between two pages."""
    if isinstance(name := each.layers, Scalar):
        file = column.compositor.template_tree(name)
        layers = read_layers(file if isinstance(file, list) else [file], column.report)
    else:
        layers = read_layers(list(name), column.report)
    slices = []
    for position, item in enumerate(Expression(each.rows).items(column.scope), 1):
        canvas = Canvas(column.compositor, {}, is_tagged=True)
        scope = {**column.scope, "card": item, "number": position}
        bound = Overlay(bind_layers(layers, scope, canvas))
        height = bound.height(column.width, Squeeze()) or 0.0
        bound.draw(Rect(0, 0, column.width, height), Squeeze(), canvas)
        frame = tagged(Frame(column.width, height, tuple(canvas.items)), Tag("Div"))
        slices.append(Slice(frame, getattr(item, "span", each.span), BLOCK_GAP))
    return slices
