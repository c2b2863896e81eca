"""Pieces to impose, and lettering that needs no font."""

import math

import yaml

from kitpress import bundled
from kitpress.choices import paper_named
from kitpress.diagnostics import Report, Span
from kitpress.frame import Frame, Group, Path, Piece, TextLine
from kitpress.geometry import IDENTITY, MM_PER_PT, Point, Rect, hexagon
from kitpress.impose import SheetSetup, impose

SLACK = 0.005
POKER = 63.5, 88.9
WORDS = yaml.safe_load((bundled.TEMPLATES / "words/sheet.yaml").read_text("utf-8"))["sheet"]


class PlainLettering:
    def line(self, word, size, max_width, **values):
        assert max_width > 0
        text = WORDS[word].format(kit="Kit", **values)
        width, height = min(max_width, len(text) * size * MM_PER_PT / 2), size * MM_PER_PT * 1.36
        return Frame(width, height, (TextLine(0, height * 0.8, width, size, "#000000", text),))

    def names(self, components, max_width):
        return ", ".join(components)


def piece(component, width, height, copies=1, two_sided=False, **options):
    front = Frame(width, height)
    options = {"outline": front.rect.corners(), "back": Frame(width, height)} | options
    span = Span("kit.yaml", 7)
    return Piece(component, "one", span, front, copies=copies, back_matters=two_sided, **options)


def sheets_of(pieces, paper="a4", **settings):
    report = Report()
    sheets = impose(pieces, SheetSetup(paper_named(paper), **settings), PlainLettering(), report)
    assert list(report) == []
    return sheets


def box(placement):
    shown = placement.window or placement.piece.front.rect
    return Rect.around(map(placement.transform.apply, shown.corners()))


def drawn(frame, transform=IDENTITY):
    """Every item at any depth, with its transform to the page."""
    for item in frame.items:
        yield item, transform
        if isinstance(item, Group):
            yield from drawn(item.frame, item.transform.then(transform))


def words_on(sheet):
    return [item.text for item, _ in drawn(sheet.frame) if isinstance(item, TextLine)]


def dark_lines(sheet, dashed=False):
    """The cut lines and ticks, or the folds, of a packed sheet."""
    points = [
        Point(*values)
        for item in sheet.frame.items
        if isinstance(item, Path) and item.stroke.colour == "#000000"
        if bool(item.stroke.dash) == dashed
        for _, values in item.segments
    ]
    return list(zip(points[::2], points[1::2], strict=True))


def outline_of(shape, width, height):
    rect = Rect(0, 0, width, height)
    angles = [math.tau * n / 48 for n in range(48)]
    (x, y), (a, b, c, d) = rect.centre, rect.corners()
    return {
        "rectangle": (a, b, c, d),
        "hex": hexagon(rect),
        "circle": tuple(Point(x + x * math.cos(t), y + y * math.sin(t)) for t in angles),
        "wedge": (a, d, b),
    }[shape]


def inside(inner, outer):
    grown = outer.inset(-SLACK)
    return all(
        grown.x <= x <= grown.right and grown.y <= y <= grown.bottom for x, y in inner.corners()
    )


def overlap(a, b):
    across = min(a.right, b.right) - max(a.x, b.x)
    return min(across, min(a.bottom, b.bottom) - max(a.y, b.y)) > SLACK
