"""Sheets for a printer that prints one side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from kitpress.diagnostics import Report
from kitpress.frame import Frame, Group, Item, Piece
from kitpress.geometry import Point, Rect
from kitpress.impose import marks
from kitpress.impose.cells import Cell, cells_of, fold_of, placements_in
from kitpress.impose.lettering import Lettering
from kitpress.impose.packing import Arrangement, Batch, pack
from kitpress.impose.page_plan import PagePlan, page_plans
from kitpress.impose.paper import PrintSettings
from kitpress.impose.sheet import Draft, Note, Placement, Sheet, sides_that_matter
from kitpress.impose.strip import ruler, strip
from kitpress.impose.tiles import choose_tiling, sheets_needed, tile_drafts

MAX_TILES = 100


def impose(
    pieces: Sequence[Piece], settings: PrintSettings, lettering: Lettering, report: Report
) -> list[Sheet]:
    """Sheets in the order of the pieces. One that cannot be printed is an error in the report."""
    plans = page_plans(settings)
    drafts: list[Draft] = []
    small: list[Piece] = []
    for piece in pieces:
        if any(plan.holds(piece.size) for plan in plans):
            small.append(piece)
        elif (
            piece.tiled and min(sheets_needed(piece.size, p.room.size) for p in plans) <= MAX_TILES
        ):
            tiling = choose_tiling(piece, plans)
            sides = sides_that_matter(piece)
            tiles = [tile for side in sides for tile in tile_drafts(piece, side, tiling, lettering)]
            drafts += tiles * piece.copies
        else:
            _refuse(piece, settings, plans[0].room, report)
    order = {piece: index for index, piece in enumerate(pieces)}
    ranked = [(order[draft.placements[0].piece], draft) for draft in drafts]
    ranked += [(order[piece], draft) for piece, draft in _packed(small, plans)]
    ranked.sort(key=lambda entry: entry[0])
    scale = ruler(settings.paper, lettering)
    sheets = []
    for number, (_, draft) in enumerate(ranked, 1):
        foot = Group(
            strip(draft, scale, lettering, number, len(ranked)), draft.plan.strip_transform
        )
        frame = Frame(*draft.plan.size, (*draft.items, foot))
        sheets.append(Sheet(frame, draft.placements, draft.plan.room))
    return sheets


def _refuse(piece: Piece, settings: PrintSettings, room: Rect, report: Report) -> None:
    width, height = piece.size
    paper = settings.paper.name
    if piece.tiled:
        trouble, hint = f"it would take more than {MAX_TILES} sheets of {paper}", "check its size"
    else:
        trouble = f"{paper} has room for {room.width:g} × {room.height:g} mm"
        hint = "make it smaller, choose larger paper, or let it be tiled over several sheets"
    message = f"{piece.component}.{piece.id} is {width:g} × {height:g} mm, and {trouble}"
    report.error(piece.span, "piece-too-big", message, hint)


def _packed(pieces: Sequence[Piece], plans: Sequence[PagePlan]) -> Iterator[tuple[Piece, Draft]]:
    """Each sheet, with the first piece of the size that leads it."""
    alike: dict[tuple[float, float, bool, bool], list[Cell]] = defaultdict(list)
    for piece in pieces:
        width, height = piece.size
        for cell in cells_of(piece, plans) * piece.copies:
            alike[round(width, 6), round(height, 6), cell.folded, cell.staggered].append(cell)
    groups = list(alike.values())
    batches = [Batch(cells[0].poses, len(cells), cells[0].folded) for cells in groups]
    # Cells are dealt out once the sheets are in order, so that they stay in order too.
    queues = [iter(cells) for cells in groups]
    for arrangement in sorted(pack(batches, plans), key=lambda one: one.runs[0].batch):
        yield groups[arrangement.runs[0].batch][0].piece, _draft(arrangement, queues)


def _draft(arrangement: Arrangement, queues: Sequence[Iterator[Cell]]) -> Draft:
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
        elif any(len(sides_that_matter(cell.piece)) == 2 for cell in cells):
            apart = True
    folds = [fold for placement in placements for fold in placement.folds]
    # The strip has room for one note: the least obvious.
    needs = {"fold_over": fold_overs, "back_to_back": apart, "folds": folds}
    note = next((Note(word) for word, needed in needs.items() if needed), None)
    cuts = marks.cut_lines((placement.outline for placement in placements), fold_overs)
    items: list[Item] = [placement.drawn() for placement in placements]
    items += marks.drawn_cuts(cuts + marks.ticks(cuts, block, plan.room))
    items += marks.drawn_folds(fold_overs + folds)
    return Draft(plan, tuple(placements), tuple(items), note)
