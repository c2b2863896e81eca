"""A printed sheet, and where each face lies on it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from kitpress.choices import Layout
from kitpress.frame import Fold, Frame, Group, Item, Piece, polygon
from kitpress.geometry import Point, Rect, Transform
from kitpress.impose.page_plan import PagePlan

Side: TypeAlias = Literal["front", "back"]
Line: TypeAlias = tuple[Point, Point]
Polyline: TypeAlias = tuple[Point, ...]  # a closed one ends where it starts

_clip = lru_cache(maxsize=64)(polygon)  # all the cards of a deck have one shape


@dataclass(frozen=True, slots=True)
class Placement:
    piece: Piece
    side: Side
    transform: Transform  # from the face to the page; it moves and turns, and never scales
    window: Rect | None = None  # for a tile: the part of the face that it shows, flaps included

    @property
    def outline(self) -> tuple[Point, ...]:
        """The whole piece's cut, in the page's coordinates."""
        return tuple(map(self.transform.apply, self.shape))

    @property
    def folds(self) -> tuple[Fold, ...]:
        apply = self.transform.apply
        return tuple((apply(self._seen(a)), apply(self._seen(b))) for a, b in self.piece.folds)

    @property
    def face(self) -> Frame:
        face = self.piece.back if self.side == "back" else self.piece.front
        if face is None:
            raise ValueError(f"{self.piece.component}.{self.piece.id} has no back")
        return face

    @property
    def shape(self) -> tuple[Point, ...]:
        """The whole piece's cut, in the face's coordinates."""
        outline = self.piece.outline
        return outline if self.side == "front" else tuple(map(self._seen, outline))

    @property
    def boundary(self) -> tuple[Point, ...]:
        """The edge of the paper that is kept: a tile's window, or the piece's cut."""
        return tuple(
            map(self.transform.apply, self.window.corners() if self.window else self.shape)
        )

    def drawn(self) -> Group:
        return Group(self.face, self.transform, _clip(self.shape))

    def _seen(self, point: Point) -> Point:
        """Returns the point as seen from this side. From behind, a shape is mirrored."""
        return Point(self.piece.size.width - point.x, point.y) if self.side == "back" else point


@dataclass(frozen=True, slots=True)
class Sheet:
    frame: Frame  # the whole page
    placements: tuple[Placement, ...]
    room: Rect  # the printable area, without the strip with the ruler
    back: Frame | None = None  # the other side of the paper, if anything is printed there
    back_placements: tuple[Placement, ...] = ()
    cuts: tuple[Polyline, ...] = ()  # on the front, without the ticks in the margin
    folds: tuple[Polyline, ...] = ()

    @property
    def components(self) -> tuple[str, ...]:
        return components_of(self.placements)


class Note(NamedTuple):
    """An instruction that is printed in the strip."""

    word: str
    values: tuple[tuple[str, int], ...] = ()
    picture: Frame | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    """A sheet without its strip, which needs the total number of sheets."""

    plan: PagePlan
    placements: tuple[Placement, ...]
    items: tuple[Item, ...]
    note: Note | None = None
    cuts: tuple[Line, ...] = ()
    folds: tuple[Line, ...] = ()


def components_of(placements: tuple[Placement, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(placement.piece.component for placement in placements))


def sides_on_front(piece: Piece, layout: Layout) -> tuple[Side, ...]:
    """Returns the faces that are printed on the front of the paper."""
    with_back = layout == "fold" or (layout == "single" and piece.back_matters)
    return ("front", "back") if piece.back and with_back else ("front",)
