"""A translation beside its source, on the real pieces."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitpress.diagnostics import Span
from kitpress.frame import Frame, Item, Path, Stroke, place, rectangle
from kitpress.geometry import Rect
from kitpress.layout.documents.blocks import Block, Column, Slice, stacked
from kitpress.layout.pictures import fitted
from kitpress.layout.theme import Style

_GAP = 6.0
_TALLEST = 125.0
_PADDING = 2.0
_MOST_PROBLEMS = 6


@dataclass
class Pair(Block):
    """The source is always on the left. A pair with problems has a red frame, and lists them."""

    span: Span
    label: str
    source: Frame
    translation: Frame
    problems: Sequence[str]

    def slices(self, column: Column) -> list[Slice]:
        half = (column.width - _GAP) / 2
        left, right = (
            fitted(side, half - _PADDING, _TALLEST) for side in (self.source, self.translation)
        )
        head = self._line(self.label, "quiet", column).frame
        shown = [*self.problems[:_MOST_PROBLEMS], *["…"] * (len(self.problems) > _MOST_PROBLEMS)]
        notes = stacked([self._line(f"! {text}", "accent", column) for text in shown], column.width)
        foot = head.height + max(left.height, right.height) + _PADDING
        items: list[Item] = [
            place(head, 0, 0),
            place(left, 0, head.height + _PADDING / 2),
            place(right, half + _GAP, head.height + _PADDING / 2),
            place(notes, 0, foot),
        ]
        height = foot + notes.height
        if self.problems:
            frame = rectangle(Rect(0, 0, column.width, height).inset(-_PADDING / 2))
            items.append(Path(frame, stroke=Stroke(column.colour("accent"), 0.6)))
        return [Slice(Frame(column.width, height, tuple(items)), self.span, 4.0)]

    def _line(self, text: str, colour: str, column: Column) -> Slice:
        small = column.compositor.theme.styles["small"]
        style = Style(small.face, small.size, column.colour(colour))
        passage = column.compositor.passage([text[:300]], {}, style, self.span)
        return Slice(column.text(passage, column.width), self.span)
