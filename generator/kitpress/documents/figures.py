"""Pictures of the real pieces, and diagrams of pieces standing on a board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.documents.blocks import BLOCK_GAP, Block, Column, Slice, stacked
from kitpress.documents.prose import Prose
from kitpress.frame import Frame, Group, Tag, place
from kitpress.geometry import parse_length
from kitpress.layout.alt_text import art_name, described
from kitpress.layout.diagram import Diagram
from kitpress.layout.pictures import fitted
from kitpress.layout.values import Value, number
from kitpress.source import Node, Scalar, Schema, Text, validate

_GAP = 6.0
_TALLEST = 150.0
_NARROWEST_TEXT = 6.0  # millimetres of line for each point of type


class _StandingSchema(Schema):
    piece: Value
    at: Value
    turn: Value | None = None


class _PanelSchema(Schema):
    piece: Value | None = None
    art: Value | None = None
    when: Value | None = None
    area: list[Value] = Field(default_factory=list)
    show: list[_StandingSchema] = Field(default_factory=list)
    arrows: list[Annotated[list[Value], Field(min_length=2)]] = Field(default_factory=list)
    caption: Text | None = None


class _FigureSchema(Schema):
    beside: Value | None = None
    height: Value | None = None
    panels: Annotated[list[_PanelSchema], Field(min_length=1, max_length=12)]


def read_figure(tree: Node, prose_of: Callable[[Scalar], Prose]) -> "Figure":
    faults = Report()
    written = validate(_FigureSchema, tree, faults)
    if not written or faults.errors:
        raise InputError(faults)
    if any(bool(panel.piece) == bool(panel.art) for panel in written.panels):
        raise fault(tree.span, "bad-value", "each panel needs either `piece` or `art`", "give one")
    return Figure(
        tree.span,
        [(one, prose_of(one.caption) if one.caption else None) for one in written.panels],
        written.height.read(parse_length, {}) if written.height else _TALLEST,
        written.beside.read(parse_length, {}) if written.beside else None,
    )


@dataclass
class Figure(Block):
    """Panels side by side, with captions. Only a detail of a piece may be enlarged."""

    span: Span
    panels: list[tuple[_PanelSchema, Prose | None]]
    tallest: float
    beside: float | None

    def slices(self, column: Column) -> list[Slice]:
        panels = [
            pair for pair in self.panels if not pair[0].when or pair[0].when.holds(column.scope)
        ]
        captions = (column.passage(caption, "caption") for _, caption in panels if caption)
        least = max((one.paragraph.narrowest(one.size_at(0)) for one in captions), default=0.0)
        fit = max(int((column.width + _GAP) / (least + _GAP + 0.1)), 1)
        rows = -(-len(panels) // fit)  # a small page, or large print, needs more than one
        starts = [n * len(panels) // rows for n in range(rows + 1)] if panels else []
        return [self._row(panels[start:stop], column) for start, stop in pairwise(starts)]

    def _row(self, panels: list[tuple[_PanelSchema, Prose | None]], column: Column) -> Slice:
        width = (column.width + _GAP) / len(panels) - _GAP
        pictures = [
            fitted(_draw(panel, column), width, self.tallest, bool(panel.area))
            for panel, _ in panels
        ]
        foot = bottom = max(picture.height for picture in pictures)
        items = []
        for at, (picture, (panel, caption)) in enumerate(zip(pictures, panels, strict=True)):
            left = column.left(at * (width + _GAP), width)
            passage = column.passage(caption, "caption") if caption else None
            figure = described(
                picture, _alt(panel, passage.paragraph.text if passage else "", column)
            )
            own = [place(figure, left + (width - picture.width) / 2, foot - picture.height)]
            if passage:
                text = column.text(passage, width, "centre")
                own.append(place(text, left, foot + 1.5, tag=Tag("Caption")))
                bottom = max(bottom, foot + 1.5 + text.height)
            items.append(Group(Frame(column.width, bottom, tuple(own)), tag=Tag("Div")))
        return Slice(Frame(column.width, bottom + 1, tuple(items)), self.span, BLOCK_GAP + 1)


def _alt(panel: _PanelSchema, caption: str, column: Column) -> str:
    """Pieces are named, and not called by the caption, which is read straight after them."""
    compositor, scope = column.compositor, column.scope
    if panel.art:
        return art_name(panel.art.text(scope), compositor, caption)
    assert panel.piece
    names = [compositor.piece_name(panel.piece.text(scope))]
    for standing in panel.show:
        name = compositor.piece_name(standing.piece.text(scope))
        names.append(f"{name} ({standing.at.text(scope)})")
    names += [" → ".join(stop.text(scope) for stop in arrow) for arrow in panel.arrows]
    return "; ".join(names)


def _draw(panel: _PanelSchema, column: Column) -> Frame:
    scope = column.scope
    if panel.art:
        return column.compositor.art(panel.art.text(scope), column.colour("ink")).frame
    assert panel.piece
    diagram = Diagram(column.compositor, panel.piece.text(scope))
    for standing in panel.show:
        turn = standing.turn.read(number, scope) if standing.turn else 0.0
        diagram.put(standing.piece.text(scope), standing.at.text(scope), turn)
    for arrow in panel.arrows:
        diagram.arrow([stop.text(scope) for stop in arrow])
    return diagram.frame([corner.text(scope) for corner in panel.area])


@dataclass
class Beside(Block):
    """A figure at the end of the line, with text running next to it."""

    figure: Figure
    width: float
    blocks: list[Block]

    def slices(self, column: Column) -> list[Slice]:
        if (
            not 10
            <= self.width
            <= column.width - _NARROWEST_TEXT * column.compositor.theme.styles["text"].size
        ):
            figure = replace(
                self.figure, tallest=min(self.figure.tallest, 1.5 * max(self.width, 10))
            )
            return column.slices([figure, *self.blocks])  # a small page, or large print
        narrow = column.narrowed(column.width - self.width - _GAP)
        picture = stacked(self.figure.slices(column.narrowed(self.width)), self.width)
        beside: list[Slice] = []
        rest = list(self.blocks)
        while rest and stacked(beside, narrow.width).height < picture.height - BLOCK_GAP:
            beside += narrow.slices([rest.pop(0)])
        text = stacked(beside, narrow.width)
        items = (
            place(text, column.left(0, text.width), 0),
            place(picture, column.left(column.width - self.width, self.width), 0),
        )
        frame = Frame(column.width, max(text.height, picture.height), items)
        return [Slice(frame, self.figure.span, BLOCK_GAP), *column.slices(rest)]


@dataclass
class Pictures(Block):
    """A paragraph that holds nothing but pictures."""

    prose: Prose

    def slices(self, column: Column) -> list[Slice]:
        frames = [image.figure(column.compositor) for image in self.prose.images.values()]
        row = fitted(side_by_side(frames, _GAP / 2, column), column.width, _TALLEST)
        frame = Frame(column.width, row.height, (place(row, (column.width - row.width) / 2, 0),))
        return [Slice(frame, self.prose.message.span, BLOCK_GAP + 1)]


def side_by_side(frames: Sequence[Frame], gap: float, column: Column) -> Frame:
    row = column.narrowed(sum(frame.width + gap for frame in frames) - gap)
    height = max(frame.height for frame in frames)
    items, start = [], 0.0
    for frame in frames:
        items.append(place(frame, row.left(start, frame.width), (height - frame.height) / 2))
        start += frame.width + gap
    return Frame(row.width, height, tuple(items))
