"""Shares pages out among batches of like cells. It works on sizes and counts alone.

Every block is carved from a free rectangle by cuts that cross it, so every sheet can be cut from
edge to edge. Several habits of packing are tried, tidiest first. The fewest sheets win, unless
one is saved only by scattering pieces over many others; and then the fewest folds.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from kitpress.geometry import Point, Rect, Size
from kitpress.impose.page_plan import TOLERANCE, PagePlan


class Pose(NamedTuple):
    """One way to lay a batch's cells: side by side in runs, which go across or down the page."""

    cell: Size  # its width lies along the run
    down: bool
    upright: bool  # whether the fronts are then the right way up
    stagger: float = 0.0  # how much later every other run starts


class Batch(NamedTuple):
    poses: tuple[Pose, ...]  # best first
    cells: int
    folded: bool = False  # each run is a fold to make, so fewer are better

    @property
    def cell_area(self) -> float:
        return self.poses[0].cell.width * self.poses[0].cell.height


class Run(NamedTuple):
    batch: int
    pose: Pose
    corner: Point  # from the top left of the room
    cells: int

    @property
    def rect(self) -> Rect:
        size = Size(self.cells * self.pose.cell.width, self.pose.cell.height)
        return Rect(*self.corner, *(size.turned() if self.pose.down else size))


class Arrangement(NamedTuple):
    plan: PagePlan
    runs: tuple[Run, ...]


class _Habit(NamedTuple):
    # Who may use the room that a sheet's first batch leaves: a batch that fits whole; one that fits
    # a block worth cutting; any batch, once the first has ended; or any batch at all.
    sharing: Literal["whole", "block", "after", "any"]
    turning: Literal["nothing", "page", "pieces"]


_HABITS = tuple(
    _Habit(sharing, turning)
    for sharing in ("whole", "block", "after", "any")
    for turning in ("nothing", "page", "pieces")
)
# A sheet is filled from this many of the first batches and as many of the last, which bounds the
# work when pieces come in hundreds of sizes.
_LOOK_AHEAD = 12
_WORTH_CUTTING = 6
# Saving a sheet is worth cutting out this many more blocks of like pieces.
_BLOCKS_PER_SHEET = 3


def pack(batches: Sequence[Batch], plans: Sequence[PagePlan]) -> list[Arrangement]:
    """Every batch must have an upright pose that one of the plans holds."""

    def effort(arrangements: list[Arrangement]) -> tuple[int, int]:
        blocks = sum(len({(run.batch, run.pose) for run in one.runs}) for one in arrangements)
        folds = sum(batches[run.batch].folded for one in arrangements for run in one.runs)
        return _BLOCKS_PER_SHEET * len(arrangements) + blocks, folds

    tries = product(_HABITS, _orders(batches))
    return min((list(_pack(batches, order, plans, habit)) for habit, order in tries), key=effort)


def _orders(batches: Sequence[Batch]) -> list[tuple[int, ...]]:
    """Largest first; longest first; and folded first, while there is room for long folds."""
    largest = sorted(range(len(batches)), key=lambda index: -batches[index].cell_area)
    longest = sorted(largest, key=lambda index: -max(batches[index].poses[0].cell))
    folded = sorted(largest, key=lambda index: not batches[index].folded)
    return list(dict.fromkeys(map(tuple, (largest, longest, folded))))


def _pack(
    batches: Sequence[Batch], order: Sequence[int], plans: Sequence[PagePlan], habit: _Habit
) -> Iterator[Arrangement]:
    def covered(arrangement: Arrangement) -> float:
        return round(sum(run.cells * batches[run.batch].cell_area for run in arrangement.runs), 3)

    left = {index: batches[index].cells for index in order}
    while left:
        order = list(left)
        waiting = {index: left[index] for index in order[:_LOOK_AHEAD] + order[-_LOOK_AHEAD:]}
        tries = [
            Arrangement(plan, runs)
            for plan, cut_across in product(plans, (True, False))
            if (runs := _fill(plan.room.size, batches, waiting, habit, cut_across))
        ]
        if habit.turning == "nothing":
            tries = [one for one in tries if one.plan.portrait] or tries
        best = max(tries, key=covered)
        used: Counter[int] = Counter()
        for run in best.runs:
            used[run.batch] += run.cells
        repeats = min(left[index] // cells for index, cells in used.items())
        yield from [best] * repeats
        for index, cells in used.items():
            left[index] -= cells * repeats
            if not left[index]:
                del left[index]


def _fill(
    room: Size, batches: Sequence[Batch], waiting: dict[int, int], habit: _Habit, cut_across: bool
) -> tuple[Run, ...]:
    """One sheet; nothing if the first batch does not fit on it."""
    free = [Rect(0.0, 0.0, *room)]
    runs: list[Run] = []
    for index, cells in waiting.items():
        leads = not runs
        while cells and (choice := _best_place(batches[index], cells, free, habit)):
            space, pose, taken = choice
            least = {"whole": cells, "block": min(cells, _WORTH_CUTTING)}.get(habit.sharing, 1)
            if not leads and taken < least:
                break
            free.remove(space)
            laid, spare = _carve(space, index, pose, taken, cut_across)
            runs += laid
            free += [rect for rect in spare if min(rect.size) > TOLERANCE]
            cells -= taken
        if not runs or (leads and cells and habit.sharing == "after"):
            break
    return tuple(runs)


def _best_place(
    batch: Batch, cells: int, free: Sequence[Rect], habit: _Habit
) -> tuple[Rect, Pose, int] | None:
    """Where most of the cells go in one block, and how many do."""
    best, best_merit = None, (0, 0, False, 0.0)
    for space, pose in product(free, batch.poses):
        length, depth = space.size.turned() if pose.down else space.size
        per_run = _times(pose.cell.width, max(length - pose.stagger, 0.0))
        taken = min(cells, per_run * _times(pose.cell.height, depth))
        if taken and (pose.upright or habit.turning == "pieces"):
            fewer_folds = -taken // per_run if batch.folded else 0
            merit = (taken, fewer_folds, pose.upright, -length * depth)
            if merit > best_merit:
                best, best_merit = (space, pose, taken), merit
    return best


def _carve(
    space: Rect, batch: int, pose: Pose, cells: int, cut_across: bool
) -> tuple[list[Run], list[Rect]]:
    """The full runs and then the short one, and the rectangles that they leave."""

    def oriented(rect: Rect) -> Rect:
        return Rect(rect.y, rect.x, rect.height, rect.width) if pose.down else rect

    runs: list[Run] = []
    spare = []
    x, y, length, depth = oriented(space)
    while cells:
        per_run = min(cells, _times(pose.cell.width, length - pose.stagger))
        count = cells // per_run
        width, height = per_run * pose.cell.width + pose.stagger, count * pose.cell.height
        for row in range(count):
            start = x + pose.stagger * (len(runs) % 2)
            corner = oriented(Rect(start, y + row * pose.cell.height, 0.0, 0.0))
            runs.append(Run(batch, pose, Point(corner.x, corner.y), per_run))
        spare.append(Rect(x + width, y, length - width, height if cut_across else depth))
        y, length, depth = y + height, length if cut_across else width, depth - height
        cells -= count * per_run
    return runs, [oriented(rect) for rect in (*spare, Rect(x, y, length, depth))]


def _times(part: float, whole: float) -> int:
    return int((whole + TOLERANCE) / part)
