"""Prints pieces that stay on their page, such as a score sheet or a list of questions."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kitpress.choices import Layout
from kitpress.frame import Item, Piece
from kitpress.geometry import Size, Transform
from kitpress.impose import marks
from kitpress.impose.page_plan import TOLERANCE, PagePlan
from kitpress.impose.sheet import Draft, Placement, Side, sides_on_front


def uncut_drafts(
    pieces: Sequence[Piece], plans: Sequence[PagePlan], layout: Layout
) -> Iterator[tuple[Piece, Draft]]:
    """Yields each sheet with the piece that it is sorted by. Copies never share a sheet."""
    # A page is never folded over, and a back that only decorates is not worth a sheet.
    layout = Layout.SINGLE if layout == Layout.FOLD else layout
    for (_, size, copies), alike in groupby(pieces, lambda p: (p.component, p.size, p.copies)):
        run, plan = list(alike), next(plan for plan in plans if plan.holds(size))
        columns = min(int(plan.room.width / size.width + TOLERANCE), len(run))
        each = columns * int(plan.room.height / size.height + TOLERANCE)
        drafts = [
            _draft(page, side, columns, plan, layout)
            for page in (run[at : at + each] for at in range(0, len(run), each))
            for side in max((sides_on_front(piece, layout) for piece in page), key=len)
        ]
        yield from ((run[0], draft) for draft in drafts * copies)


def _draft(
    page: Sequence[Piece], side: Side, columns: int, plan: PagePlan, layout: Layout
) -> Draft:
    """Sets the pieces in rows. One that has a page to itself is centred on it."""
    width, height = page[0].size
    rows = int(plan.room.height / height + TOLERANCE)
    left, top = plan.centred(Size(columns * width, rows * height))
    faces = tuple(
        Placement(
            piece, side, Transform.shift(left + at % columns * width, top + at // columns * height)
        )
        for at, piece in enumerate(page)
        if side in sides_on_front(piece, layout)
    )
    folds = tuple(fold for face in faces for fold in face.folds)
    items: tuple[Item, ...] = (*(face.drawn() for face in faces), *marks.drawn_folds(folds))
    return Draft(plan, faces, items, folds=folds)
