"""A test sheet that shows a printer's scale, its flip, and how far it shifts the back.

The front has a cross at the centre of the page. The back has a dash for each possible offset.
Against the light, the cross lies on the dash of the right offset. The dashes never move with the
offset that is set. Only a ring does, so that the user can confirm it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitpress.diagnostics import BadValueError
from kitpress.frame import Frame, Group, Item, Path, Stroke, ellipse, place, polyline, rectangle
from kitpress.geometry import Point, Rect, Size
from kitpress.impose.lettering import Lettering, set_in
from kitpress.impose.marks import INK, segments_of
from kitpress.impose.sheet import Sheet
from kitpress.impose.sheet_setup import SheetSetup

# Everything is drawn in this area, around the centre of the page.
_AREA = Rect(-60.0, -90.0, 120.0, 180.0)
_PEN = Stroke(INK, 0.3)
_RULER_LENGTH = 100
_STEP, _STEPS = 0.5, 12  # offsets from -6 to 6 mm
_FIRST_DASH = 10.0
_X_PITCH, _Y_PITCH = 3.0, 3.8
_CROSS = Size(_AREA.right, 55.0)  # the reach of its arms
_SPOT_Y, _SPOT_RADIUS = 61.0, 3.0
_RING_RADIUS = 1.5
_ROW = 4.6
# Keeps a minus sign or a dash at the left of what is typed, in any language.
_LTR = "\N{LEFT-TO-RIGHT MARK}"


@dataclass(frozen=True)
class ControlWords:
    """What the sheet says to someone who has controls to set, and no flags to type."""

    flip: str  # the step that reads the black spot
    long: str  # and what stands beside each of its two boxes
    short: str
    offset: str  # where X and Y are typed


def calibration_sheet(
    setup: SheetSetup, lettering: Lettering, words: ControlWords | None = None
) -> Sheet:
    size = setup.paper.size
    room = Rect(0.0, 0.0, *size).inset(setup.margin)
    if room.height < _AREA.height:
        raise BadValueError(
            f"the test sheet needs {_AREA.width:g} × {_AREA.height:g} mm inside the margins",
            "choose larger paper or a smaller margin",
        )

    def page(items: Iterator[Item]) -> Frame:
        return Frame(*size, (place(Frame(*size, tuple(items)), *room.centre),))

    return Sheet(page(_front(setup, lettering)), (), room, page(_back(setup, lettering, words)))


def _front(setup: SheetSetup, lettering: Lettering) -> Iterator[Item]:
    title = _AREA._replace(height=8.0)
    yield set_in(lettering.line("test_title", 16.0, title.width), title, 0.5)
    values = {"paper": setup.paper.name, "length": str(_RULER_LENGTH)}
    yield from _rows(("test_print", "test_turn"), title.bottom + 1, lettering, values)
    yield Path(ellipse(Rect(0.0, -_SPOT_Y, 0.0, 0.0).inset(-_SPOT_RADIUS)), INK)
    across, down = _CROSS
    arms = (Point(-across, 0.0), Point(across, 0.0)), (Point(0.0, -down), Point(0.0, down))
    yield Path(segments_of(arms), stroke=_PEN)
    left, base = -_RULER_LENGTH / 2, 78.0
    lines = [(Point(left, base), Point(-left, base))]
    for mm in range(_RULER_LENGTH + 1):
        height = 1.5 if mm % 5 else 2.5 if mm % 10 else 3.5
        lines.append((Point(left + mm, base), Point(left + mm, base - height)))
        if mm % 10 == 0:
            yield _number(mm, Rect(left + mm - 4, base - 7.0, 8.0, 3.3), 0.5, lettering)
    yield Path(segments_of(lines), stroke=Stroke(INK, 0.15))
    yield from _rows(("test_scale", "test_scale_wrong"), base + 2, lettering, values)


def _back(setup: SheetSetup, lettering: Lettering, words: ControlWords | None) -> Iterator[Item]:
    x, y = setup.back_offset
    values = {"offset": f"{_LTR}{x:g},{y:g}", "option": f"{_LTR}--back-offset X,Y"}
    own = {"test_flip": words.flip, "test_type": words.offset} if words else {}
    for row, word in enumerate(("test_light", "test_flip", "test_dashes", "test_type")):
        name, filled = ("as_typed", {"text": own[word]}) if word in own else (word, values)
        yield from _rows([name], _AREA.y + row * _ROW, lettering, filled)
    for flip, middle in (("long", -_SPOT_Y), ("short", _SPOT_Y)):
        box = Rect(0.0, middle, 0.0, 0.0).inset(-8.0)
        yield Path(rectangle(box, 2.0), stroke=_PEN)
        label = Rect(box.right + 2, middle - 3, 48.0, 6.0)
        text = getattr(words, flip) if words else f"{_LTR}--flip {flip}"
        yield set_in(lettering.line("as_typed", 12.0, label.width, text=text), label)
    for way in (-1, 1):
        yield from _dashes(way, lettering)
    for name, left, top in (
        ("X", -22.0, -34.0),
        ("X", 14.0, 26.0),
        ("Y", -40.0, 4.0),
        ("Y", 32.0, -12.0),
    ):
        yield set_in(
            lettering.line("as_typed", 16.0, 8.0, text=name), Rect(left, top, 8.0, 8.0), 0.5
        )
    yield Path(ellipse(Rect(x, y, 0.0, 0.0).inset(-_RING_RADIUS)), stroke=_PEN)
    yield from _rows(("test_now", "test_ring"), 75.0, lettering, values)


def _dashes(way: int, lettering: Lettering) -> Iterator[Item]:
    """Yields the positive or the negative offsets: X along the upright arm, Y along the other."""
    for step in range(_STEPS + 1):
        offset, odd = way * step * _STEP if step else 0.0, step % 2
        y = way * (_FIRST_DASH + (step + 0.5) * _X_PITCH)
        yield Path(polyline((Point(offset, y - 1.3), Point(offset, y + 1.3))), stroke=_PEN)
        yield _number(
            offset, Rect(offset - 8 if odd else offset + 1, y - 1.7, 7.0, 3.4), odd, lettering
        )
        x = way * (_FIRST_DASH + (step + 0.5) * _Y_PITCH)
        yield Path(polyline((Point(x - 1.6, offset), Point(x + 1.6, offset))), stroke=_PEN)
        yield _number(
            offset, Rect(x - 3.5, offset + 0.5 if odd else offset - 3.9, 7.0, 3.4), 0.5, lettering
        )


def _number(value: float, box: Rect, align: float, lettering: Lettering) -> Group:
    return set_in(lettering.line("as_typed", 7.0, box.width, text=f"{_LTR}{value:g}"), box, align)


def _rows(
    words: Sequence[str], top: float, lettering: Lettering, values: dict[str, str]
) -> Iterator[Group]:
    for row, word in enumerate(words):
        box = Rect(_AREA.x, top + row * _ROW, _AREA.width, _ROW)
        yield set_in(lettering.line(word, 9.0, box.width, **values), box, 0.5)
