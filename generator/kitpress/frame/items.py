"""Frames and what they hold. Lengths are millimetres from the top left."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias

from kitpress.diagnostics import Span
from kitpress.frame.glyphs import TextLine
from kitpress.geometry import IDENTITY, MM_PER_PT, Rect, Size, Transform

Colour: TypeAlias = str  # "#rrggbb"
MITRE_LIMIT = 4  # SVG's default

# A verb and its coordinates, as in SVG: move, line, cubic curve, close.
Segment: TypeAlias = tuple[Literal["M", "L", "C", "Z"], tuple[float, ...]]
# PDF's own names: a list holds items of a label and a body, and a table holds rows of cells.
Role: TypeAlias = Literal[
    "Document", "Div", "H", "P", "L", "LI", "Lbl", "LBody",
    "Table", "TR", "TH", "TD", "Figure", "Caption", "Artifact",
]  # fmt: skip


@dataclass(frozen=True, slots=True, eq=False)
class Tag:
    """Tells a screen reader what a part of a document is. Tags are read in drawing order.

    Groups that follow each other with the same Tag object are one thing, even across pages.
    """

    role: Role
    alt: str = ""  # of a figure: read aloud in place of the drawing
    level: int = 1  # of a heading
    numbered: bool = False  # of a list
    heads: Literal["Column", "Row"] = "Column"  # of a header cell


DOCUMENT = Tag("Document")  # A page without this is untagged, whatever other tags it holds.
ARTIFACT = Tag("Artifact")  # Nothing in it is read aloud. Paths outside a figure need no tag.


@dataclass(frozen=True, slots=True)
class Stroke:
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    opacity: float = 1.0
    mitre_limit: float = MITRE_LIMIT


@dataclass(frozen=True, slots=True)
class Path:
    segments: tuple[Segment, ...]
    fill: Colour | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    fill_opacity: float = 1.0
    origin: Span | None = field(default=None, compare=False, kw_only=True)  # its layer


@dataclass(frozen=True, slots=True)
class Group:
    """A frame drawn inside another. The clip is in the inner frame's coordinates."""

    frame: "Frame"
    transform: Transform = IDENTITY
    clip: tuple[Segment, ...] | None = None
    tag: Tag | None = None
    origin: Span | None = field(default=None, compare=False, kw_only=True)  # a picture's layer
    is_decorative: bool = field(default=False, kw_only=True)  # nobody has to read its text


class Original(Hashable, Protocol):
    """The photo or drawing that an image was made from. It can give more pixels."""

    @property
    def pixels(self) -> tuple[int, int]:
        """The most that it can give."""

    @property
    def has_lines(self) -> bool:
        """Whether it may have sharp lines or lettering, which need more pixels than a photo."""

    def at(self, side: int) -> "Image":
        """Returns it with this many pixels on its longer side."""


@dataclass(frozen=True, slots=True, eq=False)
class Image:
    """A picture that fills this size, from the frame's top left."""

    width: float
    height: float
    pixels: tuple[int, int]
    data: bytes  # a file with 8 bits each of red, green and blue
    format: Literal["jpeg", "png"]
    transparent: bool = False  # a PNG that also has 8 bits of opacity
    is_drawing: bool = False  # it has flat colours, unlike a photo
    original: Original | None = None


Item: TypeAlias = Path | TextLine | Image | Group


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Frame:
    """A drawing, back to front. Frames compare by identity: one used often is stored once."""

    width: float
    height: float
    items: tuple[Item, ...] = ()
    origin: Span | None = field(default=None, kw_only=True)  # the file, if it is art
    keeps_tones: bool = field(default=False, kw_only=True)  # its shading matters, even in low ink

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def rect(self) -> Rect:
        return Rect(0.0, 0.0, self.width, self.height)


def place(frame: Frame, x: float, y: float, scale: float = 1.0, tag: Tag | None = None) -> Group:
    """Returns the frame placed with its top left corner at (x, y)."""
    return Group(frame, Transform(scale, 0.0, 0.0, scale, x, y), None, tag)


def tagged(frame: Frame, *tags: Tag) -> Frame:
    """Returns the same drawing inside these tags, the outermost first."""
    for tag in reversed(tags):
        frame = Frame(frame.width, frame.height, (Group(frame, tag=tag),))
    return frame


def text_boxes(frame: Frame, transform: Transform) -> Iterator[Rect]:
    """Yields a box around each line of text, at any depth."""
    for item in frame.items:
        if isinstance(item, Group):
            yield from text_boxes(item.frame, item.transform.then(transform))
        elif isinstance(item, TextLine):
            em = item.size * MM_PER_PT
            box = Rect(item.x, item.y - em, item.width, 1.3 * em)
            yield Rect.around(map(transform.apply, box.corners()))
