"""Shaped text, ready to draw."""

import sys
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from kitpress.diagnostics import Span, Subject
from kitpress.geometry import MM_PER_PT, Rect

EM = 1000  # Glyphs are measured in thousandths of the type size, with y pointing up.
UNDERLINE_WIDTH = 0.06 * EM


class Font(NamedTuple):
    """One face of a font file, at one setting of its variable axes."""

    name: str
    file: str
    face: int = 0
    axes: tuple[tuple[str, float], ...] = ()
    modified: int = 0  # the file's time, so that caches notice when it is replaced

    def open(self) -> Any:
        """Returns the HarfBuzz font, scaled to `EM`."""
        import uharfbuzz

        # Windows cannot delete or move a file while it is mapped, which would stop Undo.
        blob = (
            uharfbuzz.Blob(_contents(self.file, self.modified))
            if sys.platform == "win32"
            else uharfbuzz.Blob.from_file_path(self.file)
        )
        font = uharfbuzz.Font(uharfbuzz.Face(blob, self.face))
        font.scale = (EM, EM)
        font.set_variations(dict(self.axes))
        return font


@lru_cache(maxsize=32)
def _contents(file: str, _modified: int) -> bytes:
    return Path(file).read_bytes()


class Glyph(NamedTuple):
    id: int
    advance: int
    dx: int
    dy: int
    cluster: int  # where its characters begin in the text of its word


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """Text in one font and direction, shaped once for all sizes. Words compare by identity."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]  # from left to right
    width: int
    rtl: bool = False


@dataclass(frozen=True, slots=True)
class TextLine:
    """Glyphs on one baseline, starting at the left end (x, y)."""

    x: float
    y: float
    width: float
    size: float  # points
    colour: str
    text: str  # in reading order
    words: tuple[Word, ...] = ()  # from left to right, spaces included
    underline: float = field(default=0.0, kw_only=True)  # its depth, measured like a glyph
    origin: Span | None = field(default=None, compare=False, kw_only=True)  # its layer
    # The messages that its paragraph was made from.
    subjects: tuple[Subject, ...] = field(default=(), compare=False, kw_only=True)

    def underline_box(self) -> Rect:
        unit = self.size * MM_PER_PT / EM
        return Rect(self.x, self.y + self.underline * unit, self.width, UNDERLINE_WIDTH * unit)
