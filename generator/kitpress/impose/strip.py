"""The strip on every sheet: a ruler to check the scale, what the sheet is, and what to do."""

from kitpress.frame import Frame, Item, Path, Stroke, place
from kitpress.geometry import Point, Rect
from kitpress.impose.lettering import Lettering, set_in
from kitpress.impose.marks import INK, segments_of
from kitpress.impose.page_plan import STRIP_DEPTH
from kitpress.impose.paper import Paper
from kitpress.impose.sheet import Draft, components_of

RULER_LENGTH = 50
_TEXT_SIZE, _SMALL_TEXT_SIZE = 7.0, 6.0
_GAP = 4.0
_CLEARANCE = 0.4  # from the pieces
_LEAST_FOR_NAMES = 20.0


def ruler(paper: Paper, lettering: Lettering) -> Frame:
    pen = Stroke(INK, 0.15)
    left, base = pen.width / 2, STRIP_DEPTH - pen.width / 2
    lines = [(Point(left, base), Point(left + RULER_LENGTH, base))]
    for mm in range(RULER_LENGTH + 1):
        height = 4.0 if mm % RULER_LENGTH == 0 else 0.7 if mm % 5 else 1.1 if mm % 10 else 1.6
        lines.append((Point(left + mm, base), Point(left + mm, base - height)))
    box = Rect(1.0, _CLEARANCE, RULER_LENGTH - 2.0, 3.4)
    label = lettering.line("ruler", _TEXT_SIZE, box.width, length=RULER_LENGTH, paper=paper.name)
    items = Path(segments_of(lines), stroke=pen), set_in(label, box, 0.5)
    return Frame(RULER_LENGTH + pen.width, STRIP_DEPTH, items)


def strip(draft: Draft, scale: Frame, lettering: Lettering, number: int, total: int) -> Frame:
    length, note = draft.plan.strip_length, draft.note
    items: list[Item] = [place(scale, 0.0, 0.0)]
    left = scale.width + _GAP
    if note and note.picture:
        items.append(place(note.picture, left, STRIP_DEPTH - note.picture.height))
        left += note.picture.width + _GAP / 2
    box, size = Rect(left, _CLEARANCE, length - left, STRIP_DEPTH - _CLEARANCE), _TEXT_SIZE

    def caption(contents: str) -> Frame:
        return lettering.line(
            "caption", size, box.width, contents=contents, number=number, total=total
        )

    if note:
        words = lettering.line(note.word, size, box.width, **dict(note.values))
        taken = words.width + _GAP
        if taken + caption("").width + _LEAST_FOR_NAMES <= box.width:
            items.append(set_in(words, box))
            box = box._replace(x=box.x + taken, width=box.width - taken)
        else:  # a row each
            box, size = box._replace(height=box.height / 2), _SMALL_TEXT_SIZE
            items.append(
                set_in(lettering.line(note.word, size, box.width, **dict(note.values)), box)
            )
            box = box._replace(y=box.bottom)
    names = lettering.names(components_of(draft.placements), box.width - caption("").width)
    items.append(set_in(caption(names), box, 1.0))
    return Frame(length, STRIP_DEPTH, tuple(items))
