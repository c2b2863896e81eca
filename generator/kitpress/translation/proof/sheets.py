"""The blocks of a proof: pairs of pieces, in rows or with their problems."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitpress.diagnostics import Span
from kitpress.documents.frames.column import Column, Slice, stacked
from kitpress.frame import Frame, Item, Path, Stroke, place, rectangle
from kitpress.geometry import Rect
from kitpress.layout.pictures import fitted
from kitpress.layout.theme import Style

TEXT_WIDTH = 60.0  # of a text that is shown by itself
_BESIDE, _APART, _PADDING = 3.0, 9.0, 2.5
_CARD = 71.0  # as high as a card is shown, so that two rows fit on a page
_LARGE = 125.0  # a piece this high is larger than any card
_AROUND = 60.0  # what a page needs for its margins and a heading
_NOTES = 85.0  # the smallest width for the notes
_MOST_NOTES, _LONGEST_NOTE = 6, 300
_RED, _AMBER = "#c62828", "#9a5b00"


class Note(NamedTuple):
    text: str
    advice: str = ""
    stops_printing: bool = True


class Pair(NamedTuple):
    label: str
    source: Frame
    translation: Frame
    states: str = ""  # of the texts in it

    def drawn(self, column: Column, width: float, margins: float = 0.0) -> Frame:
        """Draws the pair under its label, with the source on the left."""
        most = _CARD if self.source.height < _LARGE else column.context.page.height - _AROUND
        tallest = most - margins
        left, right = (
            fitted(side, (width - _BESIDE) / 2, tallest) for side in (self.source, self.translation)
        )
        total = max(left.width + _BESIDE + right.width, 40.0)
        head = _line(self.label, column.colour("quiet"), column.narrowed(total)).frame
        top = head.height + 0.5
        items = (place(head, 0, 0), place(left, 0, top), place(right, left.width + _BESIDE, top))
        bottom = top + max(left.height, right.height)
        if not self.states:
            return Frame(total, bottom, items)
        foot = _line(self.states, column.colour("ink"), column.narrowed(total)).frame
        return Frame(total, bottom + 0.5 + foot.height, (*items, place(foot, 0, bottom + 0.5)))


def _line(text: str, colour: str, column: Column, style: str = "small", gap: float = 0) -> Slice:
    compositor = column.compositor
    like, span = compositor.theme.styles[style], compositor.kit.span
    shown = text if len(text) <= _LONGEST_NOTE else f"{text[:_LONGEST_NOTE]}…"
    passage = compositor.passage([shown], {}, Style(like.face, like.size, colour), span)
    return Slice(column.text(passage, column.width), span, gap)


@dataclass
class Gallery:
    """Pairs in rows, with as many in each row as fit."""

    pairs: Sequence[Pair]

    def slices(self, column: Column) -> list[Slice]:
        span = column.compositor.kit.span
        return [Slice(row, span, 3.0) for row in self._rows(column)]

    def _rows(self, column: Column) -> Iterator[Frame]:
        items: list[Item] = []
        x = height = 0.0
        for pair in self.pairs:
            frame = pair.drawn(column, column.width)
            if items and x + frame.width > column.width:
                yield Frame(column.width, height, tuple(items))
                items, x, height = [], 0.0, 0.0
            items.append(place(frame, x, 0))
            x, height = x + frame.width + _APART, max(height, frame.height)
        if items:
            yield Frame(column.width, height, tuple(items))


@dataclass
class Marked:
    """A pair in a frame, with its problems beside it."""

    span: Span
    pair: Pair
    notes: Sequence[Note]

    def slices(self, column: Column) -> list[Slice]:
        inner = column.width - 2 * _PADDING
        pair = self.pair.drawn(column, inner - _APART - _NOTES, 2 * _PADDING)
        beside = column.narrowed(inner - _APART - pair.width)
        notes = stacked(list(self._notes(beside)), beside.width)
        height = max(pair.height, notes.height) + 2 * _PADDING
        colour = _RED if any(note.stops_printing for note in self.notes) else _AMBER
        items = (
            place(pair, _PADDING, _PADDING),
            place(notes, _PADDING + pair.width + _APART, _PADDING),
            Path(rectangle(Rect(0, 0, column.width, height)), stroke=Stroke(colour, 0.5)),
        )
        return [Slice(Frame(column.width, height, items), self.span, 3.0)]

    def _notes(self, column: Column) -> Iterator[Slice]:
        quiet = column.colour("quiet")
        for text, advice, stops_printing in self.notes[:_MOST_NOTES]:
            word, colour = ("Fix", _RED) if stops_printing else ("Check", _AMBER)
            yield _line(f"{word}: {text}", colour, column, "caption", 2.0)
            if advice:
                yield _line(advice[0].upper() + advice[1:], quiet, column)
        if more := self.notes[_MOST_NOTES:]:
            yield _line(f"And {len(more)} more.", quiet, column, gap=2.0)


@dataclass
class SideBySide:
    """A text, its translation and its back-translation, under a rule. `heads` name the columns."""

    label: str
    texts: Sequence[Frame]
    heads: Sequence[str]
    warning: str = ""
    is_first: bool = False

    def slices(self, column: Column) -> list[Slice]:
        span, step = column.compositor.kit.span, (column.width + _APART) / len(self.texts)
        cell, tallest = column.narrowed(step - _APART), column.context.page.height - _AROUND - 20

        def row(frames: Sequence[Frame]) -> Frame:
            items = tuple(place(frame, at * step, 0) for at, frame in enumerate(frames))
            return Frame(column.width, max(frame.height for frame in frames), items)

        rule = Path(
            rectangle(Rect(0, 0, column.width, 0)), stroke=Stroke(column.colour("rule"), 0.2)
        )
        lines = [
            Slice(Frame(column.width, 0.5, (rule,)), span),
            _line(self.label, column.colour("quiet"), column),
            Slice(row([fitted(text, cell.width, tallest) for text in self.texts]), span),
            *([_line(self.warning, _RED, column, "caption")] if self.warning else []),
        ]
        head = row(
            [_line(name, column.colour("ink"), cell, "table-head").frame for name in self.heads]
        )
        body = Slice(stacked(lines, column.width), span, 1.5, header=head)
        return [Slice(head, span, 3.0, keep_with_next=True), body] if self.is_first else [body]
