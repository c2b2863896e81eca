"""Turns pieces into finished sheets, in any layout."""

from collections.abc import Sequence

from kitpress.diagnostics import Report, Subject
from kitpress.frame import Piece
from kitpress.geometry import Rect
from kitpress.impose.bleed import Bleeds
from kitpress.impose.duplex import BLEED, Overrun, overruns, two_sided
from kitpress.impose.lettering import Lettering
from kitpress.impose.packed import packed_drafts
from kitpress.impose.page_plan import PagePlan, page_plans
from kitpress.impose.sheet import Draft, Note, Sheet, sides_on_front
from kitpress.impose.sheet_setup import SheetSetup
from kitpress.impose.strip import finished, ruler
from kitpress.impose.tiles import choose_tiling, sheets_needed, tile_drafts
from kitpress.impose.uncut import uncut_drafts

MAX_TILES = 500  # a ream: about 4 by 5 metres in A4


def impose(
    pieces: Sequence[Piece], setup: SheetSetup, lettering: Lettering, report: Report
) -> list[Sheet]:
    """Returns sheets in the order of the pieces, but with the optional ones last.

    Reports each piece that cannot be printed.
    """
    plans = page_plans(setup)
    sheets = _sheets(pieces, plans, setup, lettering)
    lost = overruns(sheets, setup)
    if harmful := [overrun for overrun in lost if overrun.harmful]:
        spare = max(map(abs, setup.back_offset))
        plans = page_plans(setup, spare)
        sheets = _sheets(pieces, plans, setup, lettering)
        outcome = f"so the sheets are laid out with margins {spare:g} mm wider"
        _warn(harmful, "back-offset-widens-margin", outcome, report)
    elif lost:
        _warn(lost, "back-past-margin", "so its edge will be white", report)
    for piece in pieces:
        if not _printable(piece, plans):
            _refuse(piece, setup, plans[0].room, report)
    return sheets


def _sheets(
    pieces: Sequence[Piece],
    plans: Sequence[PagePlan],
    setup: SheetSetup,
    lettering: Lettering,
) -> list[Sheet]:
    printable = [piece for piece in pieces if _printable(piece, plans)]
    needed, optional = (
        _drafts([piece for piece in printable if piece.optional == last], plans, setup, lettering)
        for last in (False, True)
    )
    duplex = setup.layout == "duplex"
    notes = [Note(f"flip_{setup.flip}")] if duplex else []
    ruler_frame, bleeds = ruler(setup.paper, lettering), Bleeds(BLEED)
    drafts = [(draft, notes) for draft in needed]
    drafts += [(draft, [Note("optional"), *notes]) for draft in optional]
    sheets = [
        finished(draft, ruler_frame, its_notes, lettering, number, len(drafts))
        for number, (draft, its_notes) in enumerate(drafts, 1)
    ]
    return [two_sided(sheet, setup, bleeds) for sheet in sheets] if duplex else sheets


def _drafts(
    pieces: Sequence[Piece], plans: Sequence[PagePlan], setup: SheetSetup, lettering: Lettering
) -> list[Draft]:
    layout, fitting = setup.layout, [piece for piece in pieces if _fits(piece, plans)]
    drafts = list(packed_drafts([p for p in fitting if p.cut], plans, layout))
    drafts += uncut_drafts([piece for piece in fitting if not piece.cut], plans, layout)
    for piece in (piece for piece in pieces if not _fits(piece, plans)):
        tiling = choose_tiling(piece, plans)
        sides = sides_on_front(piece, layout)
        tiles = [tile for side in sides for tile in tile_drafts(piece, side, tiling, lettering)]
        drafts += [(piece, tile) for tile in tiles * piece.copies]
    order = {piece: index for index, piece in enumerate(pieces)}
    return [draft for _, draft in sorted(drafts, key=lambda entry: order[entry[0]])]


def _fits(piece: Piece, plans: Sequence[PagePlan]) -> bool:
    return any(plan.holds(piece.size) for plan in plans)


def _printable(piece: Piece, plans: Sequence[PagePlan]) -> bool:
    tiles = (sheets_needed(piece.size, plan.room.size) for plan in plans)
    return _fits(piece, plans) or (piece.tiled and min(tiles) <= MAX_TILES)


def _warn(lost: Sequence[Overrun], code: str, outcome: str, report: Report) -> None:
    piece, depth, _ = max(lost, key=lambda overrun: overrun.depth)
    message = (
        f"the back offset would move the back of {_subject(piece)} "
        f"{depth:.2g} mm into the margin, {outcome}"
    )
    hint = "if your printer can print nearer to the edge, use a smaller margin"
    report.warning(piece.span, code, message, hint, subject=_subject(piece))


def _refuse(piece: Piece, setup: SheetSetup, room: Rect, report: Report) -> None:
    width, height = piece.size
    paper = setup.paper.name
    if piece.tiled:
        cause, hint = f"it would take more than {MAX_TILES} sheets of {paper}", "check its size"
    else:
        cause = f"{paper} has room for {room.width:g} × {room.height:g} mm"
        hint = "make it smaller, choose larger paper, or add `tiled: yes` to its template"
    message = f"{_subject(piece)} is {width:g} × {height:g} mm, and {cause}"
    report.error(piece.span, "piece-too-big", message, hint, subject=_subject(piece))


def _subject(piece: Piece) -> Subject:
    return Subject(f"{piece.component}.{piece.id}")
