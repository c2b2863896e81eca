"""What a document is made of. This is only data: nothing here reads or draws.

Lengths are millimetres. A `span` is the place where a block was written, if it is in a file.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from kitpress.diagnostics import Span
from kitpress.frame import Frame
from kitpress.kit import Message
from kitpress.source import Fields, Scalar
from kitpress.text import Align

Formula: TypeAlias = Scalar  # may hold {{ values }}, which are filled in when it is drawn
CalloutKind: TypeAlias = Literal["note", "tip", "warning"]

MAX_FIGURE_HEIGHT = 150.0  # unless the figure gives its own


@dataclass(frozen=True)
class Image:
    source: Scalar  # `piece:dirt/bend-1` for a real piece, or the name of an art file
    description: str


@dataclass(frozen=True)
class Prose:
    """A message that can be translated, and what its placeholders stand for."""

    message: Message
    values: Mapping[str, object] = field(default_factory=dict)
    formulas: Mapping[str, Formula] = field(default_factory=dict)
    images: Mapping[str, Image] = field(default_factory=dict)
    only_images: bool = False  # it has no words


@dataclass(frozen=True)
class Bold:
    text: str
    rest: str = ""  # follows after a space, and is not bold


# Wherever a str is allowed, it is printed as it is. If it is a Message, it is translated.
Text: TypeAlias = str | Bold | Prose


@dataclass(frozen=True)
class Heading:
    level: int
    text: Text


@dataclass(frozen=True)
class Paragraph:
    """If it holds only pictures, they are shown large and centred."""

    text: Text
    style: str = "text"  # of the theme
    keep_with_next: bool = False  # all of it stays on the page of the next block


@dataclass(frozen=True)
class ListBlock:
    items: Sequence[Sequence["Block"]]
    first_number: int | None = None  # None for bullets
    span: Span | None = None


@dataclass(frozen=True)
class Callout:
    kind: CalloutKind
    blocks: Sequence["Block"]
    span: Span | None = None


@dataclass(frozen=True)
class PageBreak:
    span: Span | None = None


@dataclass(frozen=True)
class Drawing:
    """A picture that is already drawn, such as a chart."""

    frame: Frame
    description: str  # for people who cannot see it


@dataclass(frozen=True)
class Bar:
    """A table cell of a bar chart. Each number is a share of the full length, from 0 to 1."""

    share: float
    description: str  # for people who cannot see it
    interval: tuple[float, float] | None = None  # drawn as a line across the bar's end
    limit: float | None = None  # drawn as an outline; the part beyond it has the accent colour


@dataclass(frozen=True)
class WithRemark:
    """A table cell with a less important remark after its text, such as a range."""

    text: Text
    remark: str


Cell: TypeAlias = Text | WithRemark | Drawing | Bar


@dataclass(frozen=True)
class Table:
    head: Sequence[Text]
    rows: Sequence[Sequence[Cell]]
    aligns: Sequence[Align]  # one for each column
    keep_together: bool = False  # on one page
    span: Span | None = None


@dataclass(frozen=True)
class Tile:
    top: Text | Drawing  # a headline number, or a picture
    label: str
    detail: Text


@dataclass(frozen=True)
class Tiles:
    tiles: Sequence[Tile]
    across: int


@dataclass(frozen=True)
class Compact:
    """Blocks with little space between them."""

    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Illustrated:
    """Blocks with a picture next to them, and a note in small type below."""

    blocks: Sequence["Block"]
    picture: Drawing
    text_width: float
    text_height: float  # this much stays with the picture; the rest may go on the next page
    note: Text


# The blocks below show a kit's own pieces, rows and games. docs/kits.md describes their keys.


@dataclass(frozen=True)
class PlacedPiece:
    piece: Formula
    at: Formula
    turn: Formula | None
    repeat: Formula | None = None  # once for each `item` of this list


@dataclass(frozen=True)
class Panel:
    """One picture of a figure. It has either `piece` or `art`."""

    piece: Formula | None
    art: Formula | None
    when: Formula | None
    area: Sequence[Formula]
    show: Sequence[PlacedPiece]
    arrows: Sequence[Sequence[Formula]]
    caption: Prose | None
    repeat: Formula | None = None  # once for each `item` of this list


@dataclass(frozen=True)
class Figure:
    panels: Sequence[Panel]
    max_height: float
    span: Span


@dataclass(frozen=True)
class Beside:
    """A figure at the end of the line, with text next to it."""

    figure: Figure
    width: float
    blocks: Sequence["Block"] = ()


@dataclass(frozen=True)
class RowTable:
    """A table with a line for each item of a list. Its columns call the item `card`."""

    rows: Formula
    head: Sequence[Prose]
    columns: Sequence[Prose | Sequence[Formula]]  # a text, or the names of pieces to show
    aligns: Sequence[Align]
    span: Span


@dataclass(frozen=True)
class PartsList:
    span: Span


@dataclass(frozen=True)
class Each:
    """Template layers, drawn once for each item of a list. They call the item `card`."""

    rows: Formula
    layers: Sequence[Fields] | Scalar  # or the name of a template file that holds them
    span: Span


@dataclass(frozen=True)
class WorkedExample:
    """Moves that bots play again at every build. It has either `turns` or `moves`."""

    turns: Sequence[int]
    moves: Sequence[Sequence[str]]
    seed: int
    bot: Scalar | None
    notes: str | None
    area: Sequence[Scalar]
    height: float
    captions: Sequence[Prose]  # for other languages: the rules describe moves only in English
    span: Span


Block: TypeAlias = (
    Heading | Paragraph | ListBlock | Callout | PageBreak | Drawing | Table | Tiles | Compact
    | Illustrated | Figure | Beside | RowTable | PartsList | Each | WorkedExample
)  # fmt: skip
