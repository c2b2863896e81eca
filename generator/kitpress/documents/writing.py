"""Blocks of running text: headings, paragraphs, lists and callouts."""

import math
from dataclasses import dataclass
from typing import ClassVar

from kitpress.diagnostics import Span
from kitpress.documents.blocks import BLOCK_GAP, Block, Column, Slice, stacked
from kitpress.documents.prose import Prose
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
from kitpress.layout.theme import Style

_GAP_ABOVE_HEADING = {1: 9.0, 2: 7.0, 3: 4.5}
_ITEM_GAP = 1.3
_INDENT = 7.5
_CALLOUT_PADDING = 3.5
_CALLOUT_BAR = 1.6


@dataclass
class Heading(Block):
    level: int
    prose: Prose

    def slices(self, column: Column) -> list[Slice]:
        rank = min(self.level, 3)
        passage = column.passage(self.prose, f"h{rank}")
        if not passage.paragraph.text:
            return []
        frame = column.text(passage, column.width)
        if rank == 2:
            rule = rectangle(Rect(0, frame.height + 0.3, column.width, 0.5))
            items = (*frame.items, Path(rule, column.colour("main-tint")))
            frame = Frame(frame.width, frame.height + 0.8, items)
        title = " ".join(passage.paragraph.text.replace("\ufffc", "").split())
        frame = tagged(frame, Tag("H", level=self.level))
        bookmark = Bookmark(title, self.level - 1)
        return [Slice(frame, self.prose.message.span, _GAP_ABOVE_HEADING[rank], True, bookmark)]


@dataclass
class Paragraph(Block):
    prose: Prose
    style: str = "text"

    def slices(self, column: Column) -> list[Slice]:
        passage = column.passage(self.prose, self.style)
        lines = column.lines(passage, column.width)
        last = lines.count - 1
        introduces = self.prose.message.endswith(":")
        drawn = [
            tuple(lines.draw(0, 0, passage.colour, "start", n, n + 1)) for n in range(last + 1)
        ]
        paragraph = Tag("P")
        return [
            Slice(
                tagged(Frame(column.width, height, drawn[n]), paragraph),
                self.prose.message.span,
                BLOCK_GAP if n == 0 else 0.0,
                # A page neither ends nor starts with a single line of a paragraph.
                keep_with_next=introduces if n == last else n in (0, last - 1),
            )
            for n, height in enumerate(lines.heights)
        ]


@dataclass
class ListBlock(Block):
    span: Span
    first_number: int | None  # None for bullets
    items: list[list[Block]]

    def slices(self, column: Column) -> list[Slice]:
        inner = column.narrowed(column.width - _INDENT)
        slices: list[Slice] = []
        whole = Tag("L", numbered=self.first_number is not None)
        # An item whose value comes out empty is left out, and takes no number.
        for at, parts in enumerate(filter(None, map(inner.slices, self.items))):
            item, body = Tag("LI"), Tag("LBody")
            for n, part in enumerate(parts):
                items: list[Item] = [
                    place(part.frame, column.left(_INDENT, inner.width), 0, tag=body)
                ]
                if n == 0:
                    items = [*self._marker(at, column), *items]
                gap = min(part.gap, _ITEM_GAP if slices else BLOCK_GAP)
                frame = tagged(Frame(column.width, part.frame.height, tuple(items)), whole, item)
                slices.append(part._replace(frame=frame, gap=gap, header=None))
        return slices

    def _marker(self, at: int, column: Column) -> list[Item]:
        compositor = column.compositor
        styles = compositor.theme.styles
        middle = compositor.passage(["0"], {}, styles["text"], self.span).wrap(math.inf).height / 2
        size = 1.7 if self.first_number is None else 4.8
        disc = Rect(column.left(2.4 - size / 2, size), middle - size / 2, size, size)
        items: list[Item] = [Path(ellipse(disc), column.colour("main"))]
        if self.first_number is not None:
            style = Style(styles["numeral"].face, 10, column.colour("paper"))
            passage = compositor.passage([self.first_number + at], {}, style, self.span)
            number = tagged(column.text(passage, _INDENT, "centre"), Tag("Lbl"))
            items.append(place(number, disc.centre.x - _INDENT / 2, middle - number.height / 2))
        return items


@dataclass
class Callout(Block):
    COLOURS: ClassVar = {"note": "main", "tip": "good", "warning": "accent"}

    span: Span
    kind: str
    blocks: list[Block]

    def slices(self, column: Column) -> list[Slice]:
        start = _CALLOUT_BAR + _CALLOUT_PADDING
        inner = column.narrowed(column.width - start - _CALLOUT_PADDING)
        text = stacked(inner.slices(self.blocks), inner.width)
        panel = Rect(0, 0, column.width, text.height + 1.6 * _CALLOUT_PADDING)
        bar = Rect(column.left(0, _CALLOUT_BAR), 0, _CALLOUT_BAR, panel.height)
        colour = self.COLOURS[self.kind]
        paint = (
            Path(rectangle(panel), column.colour(f"{colour}-tint")),
            Path(rectangle(bar), column.colour(colour)),
        )
        items = (
            Group(Frame(*panel.size, paint), clip=rectangle(panel, column.compositor.theme.radius)),
            place(text, column.left(start, inner.width), 0.8 * _CALLOUT_PADDING, tag=Tag("Div")),
        )
        return [Slice(Frame(panel.width, panel.height + 1, items), self.span, BLOCK_GAP + 1)]


@dataclass
class PageBreak(Block):
    span: Span

    def slices(self, column: Column) -> list[Slice]:
        return [Slice(Frame(column.width, 0), self.span, keep_with_next=True, starts_page=True)]
