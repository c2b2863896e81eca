"""Decides which cells go on which sheet. It works only on sizes and counts.

Each block of equal cells is taken from a free rectangle by cuts that cross it, so every sheet can
be cut from edge to edge. Several strategies are tried, the tidiest first. The one with the fewest
sheets wins, unless it saves a sheet only by scattering pieces. Then the fewest folds win.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeAlias, get_args

from kitpress.geometry import Point, Rect, Size
from kitpress.impose.page_plan import TOLERANCE, PagePlan


class Pose(NamedTuple):
    """One way to lay a batch's cells: side by side in runs, which go across or down the page."""

    cell: Size  # its width lies along the run
    down: bool
    upright: bool  # whether the fronts are then the right way up
    stagger: float = 0.0  # how much further along every second run starts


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


# Which batches may use the room that a sheet's first batch leaves: one that fits whole; one that
# fills a block worth cutting; any batch, once the first has ended; or any batch at all.
_Sharing: TypeAlias = Literal["whole", "block", "after", "any"]
_Turning: TypeAlias = Literal["nothing", "page", "pieces"]
_Waiting: TypeAlias = tuple[tuple[int, Batch, int], ...]  # number, batch, and cells left to place

# A sheet is filled from this many of the first batches and as many of the last. This limits the
# work when pieces come in hundreds of sizes.
_LOOK_AHEAD = 12
_WORTH_CUTTING = 6  # cells in a block
_BLOCKS_PER_SHEET = 3  # saving a sheet is worth cutting out this many more blocks


@lru_cache(maxsize=64)  # a rebuild packs the same sizes again
def pack(batches: tuple[Batch, ...], plans: tuple[PagePlan, ...]) -> tuple[Arrangement, ...]:
    """Returns the sheets. Every batch must have an upright pose that fits one of the plans."""

    def effort(sheets: Sequence[Arrangement]) -> tuple[int, int]:
        blocks = sum(len({(run.batch, run.pose) for run in sheet.runs}) for sheet in sheets)
        folds = sum(batches[run.batch].folded for sheet in sheets for run in sheet.runs)
        return _BLOCKS_PER_SHEET * len(sheets) + blocks, folds

    # A batch that is alone has nobody to share with.
    sharings = get_args(_Sharing) if len(batches) > 1 else ("any",)
    strategies = product(sharings, get_args(_Turning), _orders(batches))
    return min((tuple(_pack(batches, plans, *strategy)) for strategy in strategies), key=effort)


def _orders(batches: Sequence[Batch]) -> list[tuple[int, ...]]:
    """Returns the orders to try: largest first, longest first, and folded first."""
    largest = sorted(range(len(batches)), key=lambda index: -batches[index].cell_area)
    longest = sorted(largest, key=lambda index: -max(batches[index].poses[0].cell))
    folded = sorted(largest, key=lambda index: not batches[index].folded)
    return list(dict.fromkeys(map(tuple, (largest, longest, folded))))


def _pack(
    batches: Sequence[Batch],
    plans: Sequence[PagePlan],
    sharing: _Sharing,
    turning: _Turning,
    order: Sequence[int],
) -> Iterator[Arrangement]:
    areas = [batch.cell_area for batch in batches]

    def covered(sheet: Arrangement) -> float:
        return round(sum([run.cells * areas[run.batch] for run in sheet.runs]), 3)

    def tries(plans: Iterable[PagePlan], waiting: _Waiting) -> list[Arrangement]:
        return [
            Arrangement(plan, runs)
            for plan, cut_across in product(plans, (True, False))
            if (runs := _fill(plan.room, waiting, sharing, turning == "pieces", cut_across))
        ]

    preferred = [plan for plan in plans if plan.portrait or turning != "nothing"]
    left = {index: batches[index].cells for index in order}
    while left:
        order = list(left)
        nearest = dict.fromkeys(order[:_LOOK_AHEAD] + order[-_LOOK_AHEAD:])
        waiting = tuple((index, batches[index], left[index]) for index in nearest)
        best = max(tries(preferred, waiting) or tries(plans, waiting), key=covered)
        used: Counter[int] = Counter()
        for run in best.runs:
            used[run.batch] += run.cells
        repeats = min(left[index] // cells for index, cells in used.items())
        yield from [best] * repeats
        for index, cells in used.items():
            left[index] -= cells * repeats
            if not left[index]:
                del left[index]


# Different strategies often reach the same state, so the next three functions are cached.
@lru_cache(maxsize=512)
def _fill(
    room: Rect, waiting: _Waiting, sharing: _Sharing, may_turn: bool, cut_across: bool
) -> tuple[Run, ...]:
    """Returns the runs of one sheet, or none if the first batch does not fit on it."""
    free = [Rect(0.0, 0.0, room.width, room.height)]
    runs: list[Run] = []
    for index, batch, cells in waiting:
        is_first = not runs
        while cells and (choice := _best_place(batch, cells, tuple(free), may_turn)):
            space, pose, taken = choice
            least = {"whole": cells, "block": min(cells, _WORTH_CUTTING)}.get(sharing, 1)
            if not is_first and taken < least:
                break
            free.remove(space)
            placed, spare = _carve(space, index, pose, taken, cut_across)
            runs += placed
            free += spare
            cells -= taken
        if not runs or (is_first and cells and sharing == "after"):
            break
    return tuple(runs)


@lru_cache(maxsize=2048)
def _best_place(
    batch: Batch, cells: int, free: tuple[Rect, ...], may_turn: bool
) -> tuple[Rect, Pose, int] | None:
    """Returns the space and pose in which most of the cells make one block, and how many do."""
    best, best_score = None, (0, 0, False, 0.0)
    for space, pose in product(free, batch.poses):
        (width, height), down, upright, stagger = pose
        length, depth = (space.height, space.width) if down else (space.width, space.height)
        if not (upright or may_turn) or height > depth + 2 * TOLERANCE:
            continue
        per_run = _times(width, max(length - stagger, 0.0))
        if taken := min(cells, per_run * _times(height, depth)):
            fewer_folds = -taken // per_run if batch.folded else 0
            score = (taken, fewer_folds, upright, -length * depth)
            if score > best_score:
                best, best_score = (space, pose, taken), score
    return best


@lru_cache(maxsize=1024)
def _carve(
    space: Rect, batch: int, pose: Pose, cells: int, cut_across: bool
) -> tuple[Sequence[Run], Sequence[Rect]]:
    """Returns the full runs and then the short one, and the rectangles that they leave free."""

    def oriented(x: float, y: float, length: float, depth: float) -> Rect:
        return Rect(y, x, depth, length) if pose.down else Rect(x, y, length, depth)

    runs: list[Run] = []
    spare = []
    x, y, length, depth = oriented(*space)
    while cells:
        per_run = min(cells, _times(pose.cell.width, length - pose.stagger))
        count = cells // per_run
        width, height = per_run * pose.cell.width + pose.stagger, count * pose.cell.height
        for row in range(count):
            along, across = x + pose.stagger * (len(runs) % 2), y + row * pose.cell.height
            corner = Point(across, along) if pose.down else Point(along, across)
            runs.append(Run(batch, pose, corner, per_run))
        spare.append(oriented(x + width, y, length - width, height if cut_across else depth))
        y, length, depth = y + height, length if cut_across else width, depth - height
        cells -= count * per_run
    spare.append(oriented(x, y, length, depth))
    return runs, [rect for rect in spare if min(rect.width, rect.height) > TOLERANCE]


def _times(part: float, whole: float) -> int:
    return int((whole + TOLERANCE) / part)
