"""Separates a face into texts and plates (shapes and pictures), and checks each plate once."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from kitpress.frame import Colour, Frame, Group, Item, Path, Piece, TextLine
from kitpress.geometry import IDENTITY, MM_PER_PT, Transform
from kitpress.layout.colours import WHITE
from kitpress.layout.passage import SMALLEST_TYPE
from kitpress.layout.print_checks.findings import LEAST_DPI, LEAST_LINE, Findings
from kitpress.layout.print_checks.safe_zone import LEAST_MARGIN, SafeZone
from kitpress.layout.print_checks.survey import NOWHERE, Surveyor, ink_points
from kitpress.layout.regions import Box, Region, box_of, moved


class Plate(NamedTuple):
    """A shape or a picture, as it lies on the face."""

    left: float
    top: float
    right: float
    bottom: float
    item: Item
    flat: tuple[Box, ...] = ()  # where it is all one colour
    colour: Colour = WHITE


# A line, what puts it on the face, and how many plates are drawn before it.
Text: TypeAlias = tuple[TextLine, Transform, int]
Parts: TypeAlias = tuple[list[Plate], list[Text]]


class PictureChecks:
    def __init__(self, zone: SafeZone, findings: Findings, surveyor: Surveyor) -> None:
        self._zone, self._findings, self._surveyor = zone, findings, surveyor
        self._known: dict[object, Parts] = {}

    def parts(self, items: Iterable[Item], piece: Piece, to: Transform = IDENTITY) -> Parts:
        plates: list[Plate] = []
        texts: list[Text] = []
        for item in items:
            if isinstance(item, TextLine):
                texts.append((item, to, len(plates)))
                continue
            if isinstance(item, Group):  # each piece has its own frame around cropped art
                inner = item.frame.items if item.clip else item.frame
                key: object = (
                    inner,
                    item.transform,
                    item.clip,
                    item.origin,
                    item.is_decorative,
                    to,
                )
            else:
                key = (item, isinstance(item, Path) and item.origin, to)
            known = self._known.get(key) or self._known.setdefault(key, self._open(item, piece, to))
            for line, moves, before in known[1]:
                texts.append((line, moves, len(plates) + before))
            plates += known[0]
        return plates, texts

    def _open(self, item: Item, piece: Piece, to: Transform) -> Parts:
        if isinstance(item, Group) and not item.origin and not item.clip:
            return self.parts(item.frame.items, piece, item.transform.then(to))
        placed = item if to is IDENTITY else Group(Frame(0, 0, (item,)), to)
        hull, line, dpi, type_size = self._surveyor.item(placed)
        if hull == NOWHERE:
            return [], []
        origin, add = item.origin if isinstance(item, Group | Path) else None, self._findings.add
        if (points := line.value / MM_PER_PT) < LEAST_LINE - 1e-6:
            add("hairline", origin, (points, line.file or "this layer", piece), line.file)
        if dpi.value < LEAST_DPI - 1e-6:
            add("low-resolution", origin, (dpi.value, dpi.file or "a picture", piece), dpi.file)
        if type_size < SMALLEST_TYPE - 0.05:
            add("small-text", origin, (type_size, "the picture of another piece", piece))
        if isinstance(item, Group):
            self._check_margin(item, hull, piece, to)
        if isinstance(item, Path) and item.fill and item.fill_opacity == 1 and not to.a * to.b:
            edge = item.stroke.width / 2 if item.stroke else 0
            flat = tuple(moved(box, to) for box in Region(item.segments).plain_boxes(edge))
            return [Plate(*hull, placed, flat, item.fill)], []
        return [Plate(*hull, placed)], []

    def _check_margin(self, picture: Group, hull: Box, piece: Piece, to: Transform) -> None:
        page = Region(picture.clip).hull if picture.clip else picture.frame.rect
        zone = self._zone
        if zone.is_spanned_by(moved(box_of(page), picture.transform.then(to))) or zone.holds(hull):
            return
        margin = min(zone.margin(x, y) - spread for x, y, spread in ink_points(picture, to))
        if margin < LEAST_MARGIN:
            name = picture.frame.origin.file if picture.frame.origin else "this picture"
            self._findings.add("safe-zone", picture.origin, (margin, name, piece))
