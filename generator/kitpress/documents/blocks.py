"""What a document is made of, and the slices that a page break may fall between."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.diagnostics import Span
from kitpress.documents.prose import Prose
from kitpress.engine import Game
from kitpress.frame import Bookmark, Frame, place
from kitpress.geometry import Size
from kitpress.layout.compositor import Compositor
from kitpress.layout.passage import Passage
from kitpress.layout.scope import DamagedError, Scope
from kitpress.text import Align, Lines

BLOCK_GAP = 2.6


@dataclass(frozen=True)
class Printing:
    """What documents need to know about the print job."""

    paper: str
    page: Size
    margin: float
    sheets: Sequence[Sequence[str]]  # the components on each sheet of parts
    has_strips: bool = False  # of two-sided pieces, to fold over
    has_tiles: bool = False  # of a piece that fills several sheets
    has_folds: bool = False
    values: Mapping[str, object] = field(default_factory=dict)  # more for `print.` to hold
    game: Game | None = None  # plays the worked examples


class Slice(NamedTuple):
    frame: Frame
    span: Span
    gap: float = 0.0  # above it, unless it starts a page
    keep_with_next: bool = False
    bookmark: Bookmark | None = None
    header: Frame | None = None  # repeated above it when it starts a page
    starts_page: bool = False


@dataclass(frozen=True)
class Column:
    """The width that blocks are set in, and all they need to be set."""

    compositor: Compositor
    scope: Scope
    printing: Printing
    width: float

    def narrowed(self, width: float) -> "Column":
        return Column(self.compositor, self.scope, self.printing, width)

    def left(self, start: float, width: float) -> float:
        """The left edge of something that begins `start` from the side where reading starts."""
        return self.width - start - width if self.compositor.rtl else start

    def colour(self, name: str) -> str:
        return self.compositor.theme.colours[name]

    def passage(self, prose: Prose, style: str, names: Mapping[str, object] = {}) -> Passage:
        compositor = self.compositor
        scope = prose.scope({**self.scope, **names}, compositor)
        message = prose.message
        return compositor.passage([message], scope, compositor.theme.styles[style], message.span)

    def lines(self, passage: Passage, width: float) -> Lines:
        lines = passage.wrap(width)
        if lines.too_wide:
            size = passage.size_at(0)
            passage.report_wide_word(lines.too_wide, width, size, self.compositor.report)
        return lines

    def text(self, passage: Passage, width: float, align: Align = "start") -> Frame:
        lines = self.lines(passage, width)
        return Frame(width, lines.height, tuple(lines.draw(0, 0, passage.colour, align)))

    def slices(self, blocks: Iterable["Block"]) -> list[Slice]:
        """A block with a fault is reported and passed over, so that the others are checked."""
        slices: list[Slice] = []
        for block in blocks:
            with self.compositor.report.gathering(), suppress(DamagedError):
                slices += block.slices(self)
        return slices


class Block(ABC):
    @abstractmethod
    def slices(self, column: Column) -> list[Slice]: ...


def stacked(slices: Sequence[Slice], width: float) -> Frame:
    items, y = [], -slices[0].gap if slices else 0.0
    for one in slices:
        items.append(place(one.frame, 0, y + one.gap))
        y += one.gap + one.frame.height
    return Frame(width, y, tuple(items))
