"""Lays whole pieces out on sheets."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from kitpress.choices import Layout
from kitpress.frame import Item, Piece
from kitpress.geometry import HEX_CORNERS, IDENTITY, Point, Rect, Size, Transform, hexagon
from kitpress.impose import marks
from kitpress.impose.packing import Arrangement, Batch, Pose, Run, pack
from kitpress.impose.page_plan import TOLERANCE, PagePlan
from kitpress.impose.sheet import Draft, Line, Note, Placement, Side, sides_on_front

# A white gap on both sides of a folded strip shows that it shares no cuts with its neighbours.
FOLD_GUTTER = 2.5
# A taller hexagon might not fit on small paper with half its height to spare.
_TALLEST_STAGGERED = 80.0


class Cell(NamedTuple):
    """What is packed: one face, or a front and a back joined at a fold."""

    piece: Piece
    sides: tuple[Side, ...]

    @property
    def folded(self) -> bool:
        return len(self.sides) == 2

    @property
    def staggered(self) -> bool:
        """Whether it is a hexagon. In staggered rows, hexagons can be cut with straight lines."""
        outline = self.piece.outline
        if self.folded or len(outline) != len(HEX_CORNERS):
            return False
        return max(map(math.dist, outline, hexagon(self.piece.front.rect))) < TOLERANCE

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
    """Returns the cells of one copy. A piece too big to fold over gets one for each face."""
    whole = Cell(piece, sides_on_front(piece, layout))
    if whole.folded and not whole.fits(plans):
        return [Cell(piece, (side,)) for side in whole.sides]
    return [whole]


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


def packed_drafts(
    pieces: Sequence[Piece], plans: Sequence[PagePlan], layout: Layout
) -> Iterator[tuple[Piece, Draft]]:
    """Yields each sheet, with the first piece of its main size, by which sheets are sorted."""
    alike: dict[tuple[float, float, bool, bool], list[Cell]] = defaultdict(list)
    for piece in pieces:
        width, height = piece.size
        for cell in cells_of(piece, plans, layout) * piece.copies:
            alike[round(width, 6), round(height, 6), cell.folded, cell.staggered].append(cell)
    groups = list(alike.values())
    batches = tuple(Batch(cells[0].poses, len(cells), cells[0].folded) for cells in groups)
    # Sheets are sorted before they get their cells, so that the cells stay in order.
    queues = [iter(cells) for cells in groups]
    for arrangement in sorted(pack(batches, tuple(plans)), key=lambda sheet: sheet.runs[0].batch):
        yield groups[arrangement.runs[0].batch][0].piece, _draft(arrangement, queues, layout)


def _draft(arrangement: Arrangement, queues: Sequence[Iterator[Cell]], layout: Layout) -> Draft:
    plan, runs = arrangement
    size = Rect.around(corner for run in runs for corner in run.rect.corners()).size
    block = Rect(*plan.centred(size), *size)
    placements: list[Placement] = []
    fold_overs = []
    apart = False
    for packed in runs:
        run = packed._replace(corner=Point(block.x + packed.corner.x, block.y + packed.corner.y))
        cells = list(islice(queues[run.batch], run.cells))
        placements += placements_in(run, cells)
        if cells[0].folded:
            fold_overs.append(fold_of(run))
        elif any(len(sides_on_front(cell.piece, layout)) == 2 for cell in cells):
            apart = True
    folds = [fold for placement in placements for fold in placement.folds]
    # The strip has room for one note: the least obvious.
    needs = {"fold_over": fold_overs, "back_to_back": apart, "folds": folds}
    note = next((Note(word) for word, needed in needs.items() if needed), None)
    outlines = tuple(placement.outline for placement in placements)
    cuts, drawn_cuts = _cuts(outlines, tuple(fold_overs), block, plan.room)
    items: list[Item] = [placement.drawn() for placement in placements]
    items += drawn_cuts
    items += marks.drawn_folds(fold_overs + folds)
    return Draft(plan, tuple(placements), tuple(items), note, cuts, (*fold_overs, *folds))


@lru_cache(maxsize=64)  # sheets are often cut alike, and a rebuild cuts them again
def _cuts(
    outlines: tuple[tuple[Point, ...], ...], folds: tuple[Line, ...], block: Rect, room: Rect
) -> tuple[tuple[Line, ...], Sequence[Item]]:
    """Returns the cuts, and their drawing."""
    cuts = marks.cut_lines(outlines, folds)
    return tuple(cuts), marks.drawn_cuts(cuts + marks.ticks(cuts, block, room))
