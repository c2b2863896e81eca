"""Shaped text, which can be wrapped to any width at any size."""

from kitpress.diagnostics import Subject
from kitpress.frame.glyphs import EM
from kitpress.geometry import MM_PER_PT
from kitpress.text.chunks import Chunk
from kitpress.text.lines import Lines

_ROUNDING = 1e-6  # so that text fits in a box of the width that was measured from it


class Paragraph:
    __slots__ = ("_chunks", "_rtl", "_uniform", "missing", "smallest_size", "text")

    def __init__(
        self, text: str, chunks: list[Chunk], rtl: bool, unprintable: str, *, uniform: bool
    ) -> None:
        """Uniform chunks have one colour and direction, and no icons."""
        self._chunks = chunks
        self._rtl = rtl
        self._uniform = uniform
        missing, smallest = unprintable, 0.0
        for chunk in chunks:
            missing += chunk.missing
            if chunk.smallest_size > smallest:
                smallest = chunk.smallest_size
        self.text = text  # as it was given, with each icon's label in its place
        self.missing = missing and "".join(dict.fromkeys(missing))  # these are not drawn
        self.smallest_size = smallest  # the points that its scripts need to be legible

    def narrowest(self, size_pt: float) -> float:
        """The millimetres that its widest unbreakable word takes."""
        return max((chunk.width for chunk in self._chunks), default=0) * size_pt * MM_PER_PT / EM

    def wrap(self, width_mm: float, size_pt: float, subjects: tuple[Subject, ...] = ()) -> Lines:
        """Fills each line in turn. A word wider than the box gets a line to itself."""
        limit = width_mm * EM / (size_pt * MM_PER_PT) + _ROUNDING
        lines: list[list[Chunk]] = []
        widths: list[float] = []
        line: list[Chunk] = []
        filled = width = 0.0
        for chunk in self._chunks:
            if line and (filled + chunk.width > limit or line[-1].ends_line):
                lines.append(line)
                widths.append(width)
                line, filled = [], 0.0
            line.append(chunk)
            width = filled + chunk.width
            filled += chunk.advance
        if line:
            lines.append(line)
            widths.append(width)
        too_wide = None
        if widths and max(widths) > limit:
            widest = max(self._chunks, key=lambda chunk: chunk.width)
            too_wide = "".join(part.content.text for part in widest.ending)
        return Lines(lines, widths, width_mm, size_pt, too_wide, self._rtl, self._uniform, subjects)
