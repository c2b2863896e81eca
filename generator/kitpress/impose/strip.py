"""The strip on every sheet: a ruler to check the scale, what the sheet is, and what to do."""

import math
from collections.abc import Sequence

from kitpress.choices import Paper
from kitpress.frame import Frame, Group, Item, Path, Stroke, place
from kitpress.geometry import Point, Rect
from kitpress.impose.lettering import Lettering, set_in
from kitpress.impose.marks import INK, joined, segments_of
from kitpress.impose.page_plan import STRIP_DEPTH
from kitpress.impose.sheet import Draft, Note, Sheet, components_of

RULER_LENGTH = 50
_TEXT_SIZE, _SMALL_TEXT_SIZE = 7.0, 6.0
_GAP = 4.0
_CLEARANCE = 0.4  # from the pieces


def ruler(paper: Paper | None, lettering: Lettering) -> Frame:
    """Returns the ruler. Its label names the paper, if one is given."""
    pen = Stroke(INK, 0.15)
    left, base = pen.width / 2, STRIP_DEPTH - pen.width / 2
    lines = [(Point(left, base), Point(left + RULER_LENGTH, base))]
    for mm in range(RULER_LENGTH + 1):
        height = 4.0 if mm % RULER_LENGTH == 0 else 0.7 if mm % 5 else 1.1 if mm % 10 else 1.6
        lines.append((Point(left + mm, base), Point(left + mm, base - height)))
    box = Rect(1.0, _CLEARANCE, RULER_LENGTH - 2.0, 3.4)
    word, name = ("ruler", paper.name) if paper else ("ruler_alone", "")
    label = lettering.line(word, _TEXT_SIZE, box.width, length=RULER_LENGTH, paper=name)
    items = Path(segments_of(lines), stroke=pen), set_in(label, box, 0.5)
    return Frame(RULER_LENGTH + pen.width, STRIP_DEPTH, items)


def finished(
    draft: Draft, ruler: Frame, notes: Sequence[Note], lettering: Lettering, number: int, total: int
) -> Sheet:
    """Adds the strip to a draft. It shows the draft's note, and then these notes."""
    plan, notes = draft.plan, [draft.note, *notes] if draft.note else notes
    foot = Group(_strip(draft, ruler, notes, lettering, number, total), plan.strip_transform)
    frame = Frame(*plan.size, (*draft.items, foot))
    return Sheet(
        frame, draft.placements, plan.room, cuts=joined(draft.cuts), folds=joined(draft.folds)
    )


def _strip(
    draft: Draft, ruler: Frame, notes: Sequence[Note], lettering: Lettering, number: int, total: int
) -> Frame:
    """Returns the strip, in one row or two. The caption is shortened if notes need the room."""
    length = draft.plan.strip_length
    items: list[Item] = [place(ruler, 0.0, 0.0)]
    left = ruler.width + _GAP
    for picture in (note.picture for note in notes if note.picture):
        items.append(place(picture, left, STRIP_DEPTH - picture.height))
        left += picture.width + _GAP / 2
    box, size = Rect(left, _CLEARANCE, length - left, STRIP_DEPTH - _CLEARANCE), _TEXT_SIZE
    components = components_of(draft.placements)

    def note_line(note: Note, width: float) -> Frame:
        return lettering.line(note.word, size, width, **dict(note.values))

    def caption(width: float) -> Frame:
        def caption_with(contents: str) -> Frame:
            return lettering.line(
                "caption", size, math.inf, contents=contents, number=number, total=total
            )

        return caption_with(lettering.names(components, width - caption_with("").width))

    taken = sum(note_line(note, math.inf).width + _GAP for note in notes)
    if taken + caption(math.inf).width > box.width:
        size = _SMALL_TEXT_SIZE
        if notes:
            box = box._replace(height=box.height / 2)
            items.append(set_in(note_line(notes[0], box.width), box))
            box, notes = box._replace(y=box.bottom), notes[1:]
    brief = lettering.line("caption_in_brief", size, box.width, number=number, total=total)
    for note in notes:
        words = note_line(note, box.width - brief.width - _GAP)
        items.append(set_in(words, box))
        box = box._replace(x=box.x + words.width + _GAP, width=box.width - words.width - _GAP)
    full = caption(box.width)
    items.append(set_in(full if full.width <= box.width else brief, box, 1.0))
    return Frame(length, STRIP_DEPTH, tuple(items))
