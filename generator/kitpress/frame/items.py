"""Frames and what they hold. Lengths are millimetres from the top left."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from kitpress.diagnostics import Span
from kitpress.frame.glyphs import TextLine
from kitpress.frame.tags import Tag
from kitpress.geometry import IDENTITY, Rect, Size, Transform

Colour: TypeAlias = str  # "#rrggbb"

# A verb and its coordinates, as in SVG: move, line, cubic curve, close.
Segment: TypeAlias = tuple[Literal["M", "L", "C", "Z"], tuple[float, ...]]


@dataclass(frozen=True, slots=True)
class Stroke:
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    opacity: float = 1.0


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


@dataclass(frozen=True, slots=True, eq=False)
class Image:
    """A picture that fills this size, from the frame's top left."""

    width: float
    height: float
    pixels: tuple[int, int]
    data: bytes  # a file with 8 bits each of red, green and blue
    format: Literal["jpeg", "png"]


Item: TypeAlias = Path | TextLine | Image | Group


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Frame:
    """A drawing, back to front. Frames compare by identity: one used often is stored once."""

    width: float
    height: float
    items: tuple[Item, ...] = ()
    origin: Span | None = field(default=None, kw_only=True)  # the file, if it is art

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def rect(self) -> Rect:
        return Rect(0.0, 0.0, self.width, self.height)


def place(frame: Frame, x: float, y: float, scale: float = 1.0, tag: Tag | None = None) -> Group:
    """The frame with its top left corner at (x, y)."""
    return Group(frame, Transform(scale, 0.0, 0.0, scale, x, y), None, tag)


def tagged(frame: Frame, *tags: Tag) -> Frame:
    """The same drawing inside these tags, the outermost first."""
    for tag in reversed(tags):
        frame = Frame(frame.width, frame.height, (Group(frame, tag=tag),))
    return frame
