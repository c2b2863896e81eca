"""A physical thing to cut out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from kitpress.diagnostics import Span
from kitpress.frame.items import Frame
from kitpress.geometry import Point, Rect, Size

Fold: TypeAlias = tuple[Point, Point]


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """One design, laid out once however many copies are printed.

    A face may draw beyond the outline, so code that shows it must clip it to the outline.
    """

    component: str
    id: str
    span: Span
    front: Frame
    outline: tuple[Point, ...]  # the cut: a polygon that touches all four sides of the front
    copies: int = 1
    back: Frame | None = None  # the size of the front, upright when the piece is turned sideways
    back_matters: bool = False  # False for a back that only decorates
    portrait: Frame | None = None  # how pictures show a piece that is folded up to stand
    folds: tuple[Fold, ...] = ()
    tiled: bool = False  # may be split over several sheets, as a board is
    cut: bool = True  # False if it is used on its page, as a score sheet is
    optional: bool = False  # the game can be played without it
    places: Mapping[str, Rect] = field(default_factory=dict)  # where other pieces stand on it

    @property
    def size(self) -> Size:
        return self.front.size
