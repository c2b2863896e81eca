"""Puts backs on the other side of the paper. All pages are portrait, so one setting fits all."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitpress.frame import Frame, Group, Piece, Segment, polygon, rectangle, text_boxes
from kitpress.geometry import Point, Rect, Size, Transform
from kitpress.impose.bleed import Bleeds
from kitpress.impose.clipping import signed_area
from kitpress.impose.sheet import Placement, Polyline, Sheet
from kitpress.impose.sheet_setup import SheetSetup

BLEED = 2.0
_INVISIBLE = 0.05  # millimetres
_MOST_LEFT_WHITE = 2.0  # of a back's edge; more than this may cut into a picture


class Overrun(NamedTuple):
    """A back that the offset takes into the margin."""

    piece: Piece
    depth: float
    harmful: bool


def to_portrait(size: Size) -> Transform:
    """Returns a quarter turn that puts a landscape page's top on the left."""
    return Transform(0.0, -1.0, 1.0, 0.0, 0.0, size.width)


def behind(front: Transform, width: float, setup: SheetSetup) -> Transform:
    """Returns where a back goes on its page, given its front's place on a portrait page."""
    page = setup.paper.size
    turned_sideways = Transform(-1.0, 0.0, 0.0, 1.0, width, 0.0)
    if setup.flip == "long":
        flipped = Transform(-1.0, 0.0, 0.0, 1.0, page.width, 0.0)
    else:
        flipped = Transform(1.0, 0.0, 0.0, -1.0, 0.0, page.height)
    return turned_sideways.then(front).then(flipped).then(Transform.shift(*setup.back_offset))


def two_sided(sheet: Sheet, setup: SheetSetup, bleeds: Bleeds) -> Sheet:
    if sheet.frame.width > sheet.frame.height:
        sheet = _turned(sheet)
    reverses = [_reverse(placement, setup) for placement in sheet.placements]
    backs = tuple(reverse for reverse in reverses if reverse.piece.back)
    if not backs:
        return sheet
    size, whole = sheet.frame.size, [back for back in backs if not back.window]
    rims = tuple(Group(bleeds.around(back), back.transform) for back in whole)
    page = Frame(
        *size,
        (
            Group(Frame(*size, rims), clip=_clear_of(reverses, sheet.frame.rect)),
            *(_tile(back, back.window, bleeds) if back.window else back.drawn() for back in backs),
        ),
    )
    printable = Group(page, clip=rectangle(page.rect.inset(setup.margin)))
    return replace(sheet, back=Frame(*size, (printable,)), back_placements=backs)


def overruns(sheets: Sequence[Sheet], setup: SheetSetup) -> list[Overrun]:
    printable = Rect(0.0, 0.0, *setup.paper.size).inset(setup.margin)
    found = []
    for back in (back for sheet in sheets for back in sheet.back_placements):
        if (depth := _beyond(back.boundary, printable)) > _INVISIBLE:
            kept = Rect.around(back.boundary)
            words_lost = any(
                _beyond(common.corners(), printable) > 0
                for box in text_boxes(back.face, back.transform)
                if (common := _common(box, kept))
            )
            found.append(
                Overrun(back.piece, depth, words_lost or depth > _MOST_LEFT_WHITE + _INVISIBLE)
            )
    return found


def _turned(sheet: Sheet) -> Sheet:
    width, height = size = sheet.frame.size
    # A strip at the side would be upside down, so that page is turned the other way.
    strip_at_side = width / 2 - sheet.room.centre.x > _INVISIBLE
    turn = Transform(0.0, 1.0, -1.0, 0.0, height, 0.0) if strip_at_side else to_portrait(size)

    def moved(lines: Iterable[Polyline]) -> tuple[Polyline, ...]:
        return tuple(tuple(map(turn.apply, line)) for line in lines)

    return Sheet(
        Frame(*size.turned(), (Group(sheet.frame, turn),)),
        tuple(replace(face, transform=face.transform.then(turn)) for face in sheet.placements),
        Rect.around(map(turn.apply, sheet.room.corners())),
        cuts=moved(sheet.cuts),
        folds=moved(sheet.folds),
    )


def _reverse(front: Placement, setup: SheetSetup) -> Placement:
    # The back of a flap is still visible after gluing, so it has the picture too.
    width, window = front.piece.size.width, front.window
    mirrored = window._replace(x=width - window.right) if window else None
    return Placement(front.piece, "back", behind(front.transform, width, setup), mirrored)


def _tile(back: Placement, window: Rect, bleeds: Bleeds) -> Group:
    items = Group(bleeds.around(back)), Group(back.face, clip=polygon(back.shape))
    return Group(Frame(*back.piece.size, items), back.transform, rectangle(window.inset(-BLEED)))


def _clear_of(placements: Iterable[Placement], page: Rect) -> tuple[Segment, ...]:
    """Returns a clip of the page with a hole for each piece. Holes must run anticlockwise."""
    holes = (placement.outline for placement in placements)
    wound = (hole[::-1] if signed_area(hole) > 0 else hole for hole in holes)
    return (*rectangle(page), *(segment for hole in wound for segment in polygon(hole)))


def _beyond(points: Iterable[Point], rect: Rect) -> float:
    return max(max(rect.x - x, rect.y - y, x - rect.right, y - rect.bottom) for x, y in points)


def _common(a: Rect, b: Rect) -> Rect | None:
    x, y = max(a.x, b.x), max(a.y, b.y)
    common = Rect(x, y, min(a.right, b.right) - x, min(a.bottom, b.bottom) - y)
    return common if min(common.size) > 0 else None
