"""Sheets of whole pieces."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from kitpress.frame import Item, Piece
from kitpress.geometry import Point, Rect
from kitpress.impose import marks
from kitpress.impose.cells import Cell, cells_of, fold_of, placements_in
from kitpress.impose.packing import Arrangement, Batch, pack
from kitpress.impose.page_plan import PagePlan
from kitpress.impose.paper import Layout
from kitpress.impose.sheet import Draft, Line, Note, Placement, sides_on_front


def packed_drafts(
    pieces: Sequence[Piece], plans: Sequence[PagePlan], layout: Layout
) -> Iterator[tuple[Piece, Draft]]:
    """Each sheet, with the first piece of the size that leads it."""
    alike: dict[tuple[float, float, bool, bool], list[Cell]] = defaultdict(list)
    for piece in pieces:
        width, height = piece.size
        for cell in cells_of(piece, plans, layout) * piece.copies:
            alike[round(width, 6), round(height, 6), cell.folded, cell.staggered].append(cell)
    groups = list(alike.values())
    batches = tuple(Batch(cells[0].poses, len(cells), cells[0].folded) for cells in groups)
    # Cells are dealt out once the sheets are in order, so that they stay in order too.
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
    """The cuts, and their drawing."""
    cuts = marks.cut_lines(outlines, folds)
    return tuple(cuts), marks.drawn_cuts(cuts + marks.ticks(cuts, block, room))
