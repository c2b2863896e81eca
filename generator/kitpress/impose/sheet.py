"""A printed sheet, and where each face lies on it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from kitpress.frame import Fold, Frame, Group, Item, Piece, polygon
from kitpress.geometry import Point, Rect, Transform
from kitpress.impose.page_plan import PagePlan

Side: TypeAlias = Literal["front", "back"]
Line: TypeAlias = tuple[Point, Point]


@dataclass(frozen=True, slots=True)
class Placement:
    piece: Piece
    side: Side
    transform: Transform  # from the face to the page; it moves and turns, and never scales
    window: Rect | None = None  # for a tile: the part of the face that it shows, flaps included

    @property
    def outline(self) -> tuple[Point, ...]:
        """The whole piece's cut, in the page's coordinates."""
        return tuple(self.transform.apply(self._seen(point)) for point in self.piece.outline)

    @property
    def folds(self) -> tuple[Fold, ...]:
        apply = self.transform.apply
        return tuple((apply(self._seen(a)), apply(self._seen(b))) for a, b in self.piece.folds)

    def drawn(self) -> Group:
        face = self.piece.back if self.side == "back" else self.piece.front
        assert face is not None
        return Group(face, self.transform, polygon([self._seen(p) for p in self.piece.outline]))

    def _seen(self, point: Point) -> Point:
        """From behind, a piece's shape is its mirror image."""
        return Point(self.piece.size.width - point.x, point.y) if self.side == "back" else point


@dataclass(frozen=True, slots=True)
class Sheet:
    frame: Frame  # the whole page
    placements: tuple[Placement, ...]
    room: Rect  # the printable area, less the strip with the ruler

    @property
    def components(self) -> tuple[str, ...]:
        return components_of(self.placements)


class Note(NamedTuple):
    """What to do with a sheet."""

    word: str
    values: tuple[tuple[str, int], ...] = ()
    picture: Frame | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    """A sheet that lacks only its strip, which cannot be written until all are counted."""

    plan: PagePlan
    placements: tuple[Placement, ...]
    items: tuple[Item, ...]
    note: Note | None = None


def components_of(placements: tuple[Placement, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(placement.piece.component for placement in placements))


def sides_that_matter(piece: Piece) -> tuple[Side, ...]:
    return ("front", "back") if piece.back and piece.back_matters else ("front",)
