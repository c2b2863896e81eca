"""Checks each face. It compares boxes first, and real outlines only where boxes do not decide."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from kitpress.diagnostics import Report, Subject
from kitpress.frame import Frame, Piece, TextLine
from kitpress.geometry import IDENTITY, Point, Transform
from kitpress.layout.cache import LayoutCache
from kitpress.layout.colours import WHITE, contrast
from kitpress.layout.print_checks.findings import LEAST_CONTRAST, Findings
from kitpress.layout.print_checks.glyph_ink import GlyphInk
from kitpress.layout.print_checks.paint import Probe
from kitpress.layout.print_checks.pictures import PictureChecks, Plate
from kitpress.layout.print_checks.safe_zone import LEAST_MARGIN, SAFE_MARGIN, SafeZone
from kitpress.layout.print_checks.survey import Surveyor
from kitpress.layout.regions import Box, moved

_SAMPLES = ((0.5, 0.5), (0.2, 0.15), (0.8, 0.85))  # across and down each glyph


def check_print(pieces: Iterable[Piece], report: Report, cache: LayoutCache | None = None) -> None:
    """Warns once about each cause, at the layer to fix."""
    findings, tools = Findings(), (GlyphInk(), Surveyor(), Probe())
    for _, group in groupby(pieces, attrgetter("component")):
        component = list(group)
        key = ("prints well", *((piece.front, piece.back) for piece in component))
        if cache and cache.get(key):
            continue
        before = findings.count
        _check_pieces(component, findings, tools)
        if cache and findings.count == before:
            cache.put(key, True, weight=len(component))
    findings.warn(report)


def _check_pieces(
    pieces: list[Piece], findings: Findings, tools: tuple[GlyphInk, Surveyor, Probe]
) -> None:
    inspectors: dict[tuple[Point, ...], tuple[_Inspector, _Inspector]] = {}
    for piece in pieces:
        # With no cut to keep away from, a piece may be printed up to its edge.
        outline = piece.outline if piece.cut else piece.front.rect.inset(-SAFE_MARGIN).corners()
        if not (sides := inspectors.get(outline)):
            turned = tuple(Point(piece.front.width - x, y) for x, y in outline)
            sides = inspectors[outline] = (
                _Inspector(SafeZone(outline), findings, *tools),
                _Inspector(SafeZone(turned), findings, *tools),
            )
        sides[0].face(piece.front, piece)
        if piece.back:
            sides[1].face(piece.back, piece)


class _Inspector:
    """Checks the faces that share an outline."""

    def __init__(
        self, zone: SafeZone, findings: Findings, ink: GlyphInk, surveyor: Surveyor, probe: Probe
    ) -> None:
        self._zone, self._findings, self._ink, self._probe = zone, findings, ink, probe
        self._pictures = PictureChecks(zone, findings, surveyor)
        self._probed: set[tuple[object, ...]] = set()

    def face(self, face: Frame, piece: Piece) -> None:
        plates, texts = self._pictures.parts(face.items, piece)
        for line, to, before in texts:
            for bounds in (self._ink.reach, self._ink.hull):  # the first is rough, and quicker
                box = bounds(line) if to is IDENTITY else moved(bounds(line), to)
                under, over = _met_by(box, plates, before)
                is_safe = self._zone.holds(box)
                is_legible = not over and _is_plainly_legible(line, box, under)
                if is_safe and is_legible:
                    break
            if not is_safe:
                self._check_margin(line, to, piece)
            if not is_legible:
                self._check_contrast(line, to, (under, over), piece)

    def _check_margin(self, line: TextLine, to: Transform, piece: Piece) -> None:
        for box in self._ink.boxes(line):
            left, top, right, bottom = box = moved(box, to)
            if not self._zone.holds(box):
                margin = min(self._zone.margin(x, y) for x in (left, right) for y in (top, bottom))
                if margin < LEAST_MARGIN:
                    self._findings.add("safe-zone", line.origin, (margin, _subject(line), piece))

    def _check_contrast(
        self, line: TextLine, to: Transform, plates: tuple[list[Plate], list[Plate]], piece: Piece
    ) -> None:
        key = (line, line.origin, to, *map(id, plates[0]), None, *map(id, plates[1]))
        if key in self._probed:
            return
        self._probed.add(key)
        under, over = ([plate.item for plate in layer] for layer in plates)
        for left, top, right, bottom in self._ink.boxes(line):
            for across, down in _SAMPLES:
                at = to.apply(Point(left + (right - left) * across, top + (bottom - top) * down))
                ratio, is_covered = self._probe.contrast(line.colour, under, over, at)
                if ratio < LEAST_CONTRAST:
                    case = (ratio, _subject(line), piece)
                    self._findings.add(
                        "covered-text" if is_covered else "low-contrast", line.origin, case
                    )


def _met_by(box: Box, plates: list[Plate], before: int) -> tuple[list[Plate], list[Plate]]:
    """Returns the plates under the box, and those over it."""
    left, top, right, bottom = box
    under: list[Plate] = []
    over: list[Plate] = []
    for at, plate in enumerate(plates):
        if top < plate[3] and plate[1] < bottom and left < plate[2] and plate[0] < right:
            (under if at < before else over).append(plate)
    return under, over


def _is_plainly_legible(line: TextLine, box: Box, under: list[Plate]) -> bool:
    """Returns whether the line lies on paper or on one flat colour, with enough contrast."""
    if not under:
        return contrast(line.colour, WHITE) >= LEAST_CONTRAST
    for left, top, right, bottom in under[-1].flat:
        if left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom:
            return contrast(line.colour, under[-1].colour) >= LEAST_CONTRAST
    return False


def _subject(line: TextLine) -> Subject:
    """Returns the longest message that contains the line, or else the line's own words."""
    words = line.text.strip()
    id, text = max(
        line.subjects or [Subject("", words)],
        key=lambda subject: (words in subject.words, len(subject.words)),
    )
    return Subject(id, str(text))
