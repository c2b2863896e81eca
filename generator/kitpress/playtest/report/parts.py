"""What a report is made of, in either format. Every text is plain: nothing in it is markup."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from kitpress.frame import Frame


class Title(NamedTuple):
    text: str
    level: int = 2


class Words(NamedTuple):
    text: str


class Note(NamedTuple):
    lead: str
    text: str
    is_warning: bool = False


class Drawing(NamedTuple):
    frame: Frame
    description: str  # for those who cannot see it


class Tile(NamedTuple):
    """A headline figure or a piece's picture, over its caption."""

    top: str | Drawing
    label: str
    detail: str


class Tiles(NamedTuple):
    tiles: Sequence[Tile]
    across: int


class Entry(NamedTuple):
    """A table's cell of text."""

    text: str
    detail: str = ""  # a lesser remark, such as a range
    is_strong: bool = False


class Listing(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[Entry | Drawing]]
    text_columns: int = 1  # the columns after these hold figures


Part: TypeAlias = Title | Words | Note | Drawing | Tiles | Listing
