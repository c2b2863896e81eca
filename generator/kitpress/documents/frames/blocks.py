"""Draws any block as slices. Text, and the blocks that hold other blocks, are drawn here."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from kitpress.documents import tree
from kitpress.documents.frames import figures, tables
from kitpress.documents.frames.column import BLOCK_GAP, Column, Slice, kept_with_next, stacked
from kitpress.frame import (
    Bookmark,
    Frame,
    Group,
    Item,
    Path,
    Tag,
    ellipse,
    place,
    rectangle,
    tagged,
)
from kitpress.geometry import Rect
from kitpress.layout.pictures import described
from kitpress.layout.scope import DamagedError
from kitpress.layout.theme import Style

_GAP_ABOVE_HEADING = {1: 9.0, 2: 7.0, 3: 4.5}
_ITEM_GAP = 1.3
_COMPACT_GAP = 1.2
_INDENT = 7.5
_CALLOUT_COLOURS = {"note": "main", "tip": "good", "warning": "accent"}
_CALLOUT_PADDING = 3.5
_CALLOUT_BAR = 1.6
_NARROWEST_TEXT = 6.0  # millimetres of line for each point of type


def draw_blocks(blocks: Iterable[tree.Block], column: Column) -> list[Slice]:
    """Returns their slices. A block with a mistake is reported and skipped, to check the rest."""
    slices: list[Slice] = []
    for block in blocks:
        with column.report.gathering(), suppress(DamagedError):
            slices += _draw(block, column)
    return slices


def _draw(block: tree.Block, column: Column) -> list[Slice]:
    match block:
        case tree.Heading():
            return _heading(block, column)
        case tree.Paragraph(tree.Prose(message, images=images, only_images=True)):
            row = figures.side_by_side([*map(column.figure, images.values())], 3.0, column)
            return [figures.centred(row, tree.MAX_FIGURE_HEIGHT, message.span, column)]
        case tree.Paragraph():
            return _paragraph(block, column)
        case tree.ListBlock():
            return _list(block, column)
        case tree.Callout():
            return [_callout(block, column)]
        case tree.PageBreak(span):
            return [Slice(Frame(column.width, 0), span, keep_with_next=True, starts_page=True)]
        case tree.Compact(blocks):
            slices = draw_blocks(blocks, column)
            return [strip._replace(gap=min(strip.gap, _COMPACT_GAP)) for strip in slices]
        case tree.Illustrated():
            return _illustrated(block, column)
        case tree.Beside():
            return _beside(block, column)
        case tree.Table() | tree.RowTable() | tree.PartsList():
            return tables.draw_table(tables.as_table(block, column), column)
        case tree.Drawing(frame):
            return [figures.centred(frame, frame.height, None, column)]
        case tree.Figure():
            return figures.draw_figure(block, column)
        case tree.Tiles():
            return figures.draw_tiles(block, column)
        case tree.Each():
            return figures.draw_each(block, column)
        case tree.WorkedExample():
            from kitpress.documents.frames.example import draw_example  # slow to import, and rare

            return draw_example(block, column)


def _heading(heading: tree.Heading, column: Column) -> list[Slice]:
    rank = min(heading.level, 3)
    passage = column.passage(heading.text, f"h{rank}")
    if not passage.paragraph.text:
        return []
    frame = column.text(passage, column.width)
    if rank == 2:
        rule = rectangle(Rect(0, frame.height + 0.3, column.width, 0.5))
        items = (*frame.items, Path(rule, column.colour("main-tint")))
        frame = Frame(frame.width, frame.height + 0.8, items)
    title = " ".join(passage.paragraph.text.replace("\ufffc", "").split())
    frame = tagged(frame, Tag("H", level=heading.level))
    bookmark = Bookmark(title, heading.level - 1)
    return [Slice(frame, passage.asked_at, _GAP_ABOVE_HEADING[rank], True, bookmark)]


def _paragraph(paragraph: tree.Paragraph, column: Column) -> list[Slice]:
    text = paragraph.text
    passage = column.passage(text, paragraph.style)
    lines = column.lines(passage, column.width)
    last, tag, slices = lines.count - 1, Tag("P"), []
    introduces = isinstance(text, tree.Prose) and text.message.endswith(":")
    for n, height in enumerate(lines.heights):
        line = tuple(lines.draw(0, 0, passage.colour, "start", n, n + 1))
        frame = tagged(Frame(column.width, height, line), tag)
        # A page neither ends nor starts with a single line of a paragraph.
        keep = introduces if n == last else n in (0, last - 1)
        slices.append(Slice(frame, passage.asked_at, 0.0 if n else BLOCK_GAP, keep))
    return kept_with_next(slices) if paragraph.keep_with_next else slices


def _list(block: tree.ListBlock, column: Column) -> list[Slice]:
    inner = column.narrowed(column.width - _INDENT)
    slices: list[Slice] = []
    first = block.first_number
    whole = Tag("L", numbered=first is not None)
    middle = column.passage("0", "text").wrap(math.inf).height / 2
    # An item whose value is empty is left out, and gets no number.
    for at, strips in enumerate(filter(None, (draw_blocks(item, inner) for item in block.items))):
        item, body = Tag("LI"), Tag("LBody")
        for n, strip in enumerate(strips):
            items = [] if n else _marker(None if first is None else first + at, middle, column)
            items.append(place(strip.frame, column.left(_INDENT, inner.width), 0, tag=body))
            gap = min(strip.gap, _ITEM_GAP if slices else BLOCK_GAP)
            frame = tagged(Frame(column.width, strip.frame.height, tuple(items)), whole, item)
            slices.append(strip._replace(frame=frame, gap=gap, header=None))
    return slices


def _marker(number: int | None, middle: float, column: Column) -> list[Item]:
    """Returns a bullet, or a number in a disc. `middle` is half the height of a line."""
    size = 1.7 if number is None else 4.8
    disc = Rect(column.left(2.4 - size / 2, size), middle - size / 2, size, size)
    items: list[Item] = [Path(ellipse(disc), column.colour("main"))]
    if number is not None:
        style = Style(column.theme.styles["numeral"].face, 10, column.colour("paper"))
        label = tagged(
            column.text(column.passage(str(number), style), _INDENT, "centre"), Tag("Lbl")
        )
        items.append(place(label, disc.centre.x - _INDENT / 2, middle - label.height / 2))
    return items


def _callout(callout: tree.Callout, column: Column) -> Slice:
    start = _CALLOUT_BAR + _CALLOUT_PADDING
    inner = column.narrowed(column.width - start - _CALLOUT_PADDING)
    text = stacked(draw_blocks(callout.blocks, inner), inner.width)
    panel = Rect(0, 0, column.width, text.height + 1.6 * _CALLOUT_PADDING)
    bar = Rect(column.left(0, _CALLOUT_BAR), 0, _CALLOUT_BAR, panel.height)
    colour = _CALLOUT_COLOURS[callout.kind]
    paint = (
        Path(rectangle(panel), column.colour(f"{colour}-tint")),
        Path(rectangle(bar), column.colour(colour)),
    )
    items = (
        Group(Frame(*panel.size, paint), clip=rectangle(panel, column.theme.radius)),
        place(text, column.left(start, inner.width), 0.8 * _CALLOUT_PADDING, tag=Tag("Div")),
    )
    return Slice(Frame(panel.width, panel.height + 1, items), callout.span, BLOCK_GAP + 1)


def _beside(block: tree.Beside, column: Column) -> list[Slice]:
    figure, width = block.figure, block.width
    if not 10 <= width <= column.width - _NARROWEST_TEXT * column.theme.styles["text"].size:
        # A small page, or large print, has no room for text next to the figure.
        figure = replace(figure, max_height=min(figure.max_height, 1.5 * max(width, 10)))
        return draw_blocks([figure, *block.blocks], column)
    narrow = column.narrowed(column.width - width - figures.GAP)
    picture = stacked(figures.draw_figure(figure, column.narrowed(width)), width)
    lines: list[Slice] = []
    rest = list(block.blocks)
    while rest and stacked(lines, narrow.width).height < picture.height - BLOCK_GAP:
        lines += draw_blocks([rest.pop(0)], narrow)
    frame = _text_and_picture(stacked(lines, narrow.width), picture, column)
    return [Slice(frame, figure.span, BLOCK_GAP), *draw_blocks(rest, column)]


def _illustrated(block: tree.Illustrated, column: Column) -> list[Slice]:
    width = block.text_width
    lines = draw_blocks(block.blocks, column.narrowed(width))
    count = len(lines)
    while (text := stacked(lines[:count], width)).height > block.text_height:
        count -= 1
    picture = described(block.picture.frame, block.picture.description)
    body = Slice(_text_and_picture(text, picture, column), None, 2.0, count == len(lines))
    rest = [line._replace(frame=_at_start(line.frame, column)) for line in lines[count:]]
    note = stacked(draw_blocks([tree.Paragraph(block.note, "small")], column), column.width)
    return [body, *rest, Slice(note, None, 2.0)]


def _at_start(frame: Frame, column: Column) -> Frame:
    left = column.left(0, frame.width)
    return Frame(column.width, frame.height, (place(frame, left, 0),)) if left else frame


def _text_and_picture(text: Frame, picture: Frame, column: Column) -> Frame:
    items = (
        place(text, column.left(0, text.width), 0),
        place(picture, column.left(column.width - picture.width, picture.width), 0),
    )
    return Frame(column.width, max(text.height, picture.height), items)
