"""Enlarges pieces for playing on the floor, and prints a large piece on one page."""

import math
from dataclasses import replace

from kitpress.choices import LONGEST_PAGE
from kitpress.diagnostics import BadValueError
from kitpress.frame import Frame, Piece, place
from kitpress.geometry import Rect, Size, Transform
from kitpress.impose import marks
from kitpress.impose.lettering import Lettering
from kitpress.impose.page_plan import STRIP_DEPTH, plans_of
from kitpress.impose.sheet import Draft, Note, Placement, Sheet, Side
from kitpress.impose.sheet_setup import LEAST_PRINTABLE, SheetSetup
from kitpress.impose.strip import finished, ruler


def enlarged(piece: Piece, scale: float) -> Piece:
    """Returns the piece at this scale. If it no longer fits the paper, it will be tiled."""
    if not 0 < scale < math.inf:
        raise ValueError("the scale must be more than 0")
    if scale == 1:
        return piece
    grown = Transform.scale(scale).apply

    def face(frame: Frame) -> Frame:
        return Frame(frame.width * scale, frame.height * scale, (place(frame, 0.0, 0.0, scale),))

    return replace(
        piece,
        front=face(piece.front),
        back=face(piece.back) if piece.back else None,
        portrait=face(piece.portrait) if piece.portrait else None,
        outline=tuple(map(grown, piece.outline)),
        folds=tuple((grown(a), grown(b)) for a, b in piece.folds),
        places={name: Rect(*(scale * n for n in rect)) for name, rect in piece.places.items()},
        tiled=piece.tiled or scale > 1,
    )


def banner(
    piece: Piece, setup: SheetSetup, lettering: Lettering, side: Side = "front", number: int = 1
) -> Sheet:
    """Returns one face on a page of its own size, with a margin around it and a ruler below."""
    width, height = piece.size
    border = 2 * setup.margin
    size = Size(max(width, LEAST_PRINTABLE) + border, height + STRIP_DEPTH + border)
    if max(size) > LONGEST_PAGE:
        raise BadValueError(
            f"{piece.component}.{piece.id} needs a page of {size.width:g} × {size.height:g} mm, "
            f"and a PDF's page is at most {LONGEST_PAGE:g} mm",
            "use a smaller scale, or print it on several sheets",
        )
    plan, _ = plans_of(size, setup.margin)
    face = Placement(piece, side, Transform.shift(*plan.centred(piece.size)))
    cuts = tuple(marks.cut_lines([face.outline]))
    lines = marks.drawn_cuts(cuts) + marks.drawn_folds(face.folds)
    note = Note("folds") if face.folds else None
    draft = Draft(plan, (face,), (face.drawn(), *lines), note, cuts, face.folds)
    return finished(draft, ruler(None, lettering), (), lettering, number, number)
