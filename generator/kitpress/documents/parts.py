"""The pictured list of a kit's parts, made from the pieces that are printed."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from kitpress.diagnostics import Span
from kitpress.documents.blocks import Block, Column, Slice
from kitpress.documents.prose import Prose
from kitpress.documents.tables import Cell, Table, thumbnails
from kitpress.frame import Frame
from kitpress.kit import Component, Message
from kitpress.layout.alt_text import piece_figure
from kitpress.layout.scope import DamagedError
from kitpress.source import Scalar
from kitpress.text import Align

_MOST_PICTURES = 4
_PICTURE_SIZE = 13.0


@dataclass
class PartsList(Block):
    span: Span

    def slices(self, column: Column) -> list[Slice]:
        head = [
            self._cell(""),
            self._cell("{words.parts.count}", "centre"),
            self._cell("{words.parts.name}"),
            self._cell("{words.parts.sheets}", "centre"),
        ]
        components = column.compositor.kit.components.values()
        rows = [self._row(component, column) for component in components if component.pieces]
        return Table(self.span, head, rows).slices(column)

    def _row(self, component: Component, column: Column) -> list[Cell]:
        sheets = [n for n, ids in enumerate(column.printing.sheets, 1) if component.id in ids]
        about = "\n{about}" if component.about else ""
        return [
            Cell(self._pictures(component, column)),
            self._cell("{bold}{count}{/bold}", count=component.pieces),
            self._cell(
                "{bold}{title}{/bold}" + about, title=component.title, about=component.about
            ),
            self._cell("{sheets}", sheets=number_ranges(sheets)),
        ]

    def _cell(self, text: str, align: Align = "start", **names: object) -> Cell:
        return Cell(Prose(Message(text, self.span, "the parts list")), align, names)

    def _pictures(self, component: Component, column: Column) -> Frame:
        if component.id in column.compositor.kit.damaged:
            raise DamagedError
        rows = [row for row in component.rows if row.copies]
        shown = min(len(rows), _MOST_PICTURES)
        names = [f"{component.id}/{rows[n * len(rows) // shown].id}" for n in range(shown)]
        frames = [piece_figure(Scalar(name, self.span), column.compositor) for name in names]
        if frames[0].width > frames[0].height * 1.2:
            frames = frames[: _MOST_PICTURES - 1]
        return thumbnails(frames, column, min(_PICTURE_SIZE, column.width / 14))


def number_ranges(numbers: Sequence[int]) -> str:
    """`1–4, 7` for 1, 2, 3, 4, 7."""
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
