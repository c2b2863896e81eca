"""What is packed: one face, or a front and a back joined at a fold."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.frame import Piece
from kitpress.geometry import IDENTITY, Point, Size, Transform, hexagon
from kitpress.impose.packing import Pose, Run
from kitpress.impose.page_plan import TOLERANCE, PagePlan
from kitpress.impose.paper import Layout
from kitpress.impose.sheet import Line, Placement, Side, sides_on_front

# White on both sides of a strip shows that its cuts are not to be made with its neighbours'.
FOLD_GUTTER = 2.5
# A taller hexagon might not fit on small paper with half its height to spare.
_TALLEST_STAGGERED = 80.0


class Cell(NamedTuple):
    piece: Piece
    sides: tuple[Side, ...]

    @property
    def folded(self) -> bool:
        return len(self.sides) == 2

    @property
    def staggered(self) -> bool:
        """Hexagons that meet only at their corners have all their edges on long straight lines."""
        outline, corners = self.piece.outline, hexagon(self.piece.front.rect)
        if self.folded or len(outline) != len(corners):
            return False
        return max(map(math.dist, outline, corners)) < TOLERANCE

    @property
    def poses(self) -> tuple[Pose, ...]:
        width, height = self.piece.size
        if self.staggered and height < _TALLEST_STAGGERED:
            along = self.piece.size.turned()
            return Pose(along, True, True, height / 2), Pose(along, False, False, height / 2)
        if not self.folded:
            return Pose(self.piece.size, False, True), Pose(self.piece.size, True, False)
        at_foot, at_side = (
            Size(width, 2 * (height + FOLD_GUTTER)),
            Size(height, 2 * (width + FOLD_GUTTER)),
        )
        return (
            Pose(at_side, down=True, upright=True),
            Pose(at_foot, down=False, upright=True),
            Pose(at_side, down=False, upright=False),
            Pose(at_foot, down=True, upright=False),
        )

    def fits(self, plans: Sequence[PagePlan]) -> bool:
        # The plans include the turned page, so the way that the runs go makes no difference.
        return any(plan.holds(pose.cell) for plan in plans for pose in self.poses)


def cells_of(piece: Piece, plans: Sequence[PagePlan], layout: Layout) -> list[Cell]:
    """For one copy. A piece too big to fold over has its faces printed apart."""
    whole = Cell(piece, sides_on_front(piece, layout))
    return [whole] if whole.fits(plans) else [Cell(piece, (side,)) for side in whole.sides]


def placements_in(run: Run, cells: Sequence[Cell]) -> Iterator[Placement]:
    pose = run.pose
    for index, (piece, sides) in enumerate(cells):
        width, height = piece.size
        step = index * pose.cell.width
        x, y = run.corner.x + (0 if pose.down else step), run.corner.y + (step if pose.down else 0)
        if len(sides) == 2:
            x, y = (x + FOLD_GUTTER, y) if pose.down else (x, y + FOLD_GUTTER)
        # A turned piece has its foot to the right in a run that goes down, and its right side
        # below in one that goes across: either way, on the fold.
        if pose.upright:
            front = IDENTITY
        elif pose.down:
            front = Transform(0.0, -1.0, 1.0, 0.0, 0.0, width)
        else:
            front = Transform(0.0, 1.0, -1.0, 0.0, height, 0.0)
        front = front.then(Transform.shift(x, y))
        yield Placement(piece, sides[0], front)
        if len(sides) == 2:
            joined_at_side = pose.upright == pose.down
            half_turn = Transform(-1.0, 0.0, 0.0, -1.0, width, 2 * height)
            beside = Transform.shift(width, 0.0) if joined_at_side else half_turn
            yield Placement(piece, "back", beside.then(front))


def fold_of(run: Run) -> Line:
    rect = run.rect
    if run.pose.down:
        return Point(rect.centre.x, rect.y), Point(rect.centre.x, rect.bottom)
    return Point(rect.x, rect.centre.y), Point(rect.right, rect.centre.y)
