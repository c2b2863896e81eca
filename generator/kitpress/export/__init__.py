"""Writes frames as PDF, SVG and PNG. Each format's library is imported when it is first used."""

from collections.abc import Iterable, Sequence
from typing import Literal

from kitpress.frame import Frame, Page, Segment
from kitpress.geometry import Point, Size

__all__ = ["cut_svg", "pdf_bytes", "png_bytes", "svg_text"]


def pdf_bytes(
    pages: Iterable[Page],
    *,
    title: str,
    language: str,
    cmyk: bool = False,
    duplex: Literal["long", "short"] | None = None,
) -> bytes:
    """A PDF with its fonts embedded. The same input gives the same bytes.

    It is tagged if any page is, and claims PDF/UA-1 if every page is that is not blank.
    `duplex` presets the print dialogue to both sides, turning on that edge of the paper.
    """
    from kitpress.export.pdf import write_pdf

    return write_pdf(list(pages), title, language, cmyk, duplex)


def svg_text(frame: Frame, *, title: str, clip: Sequence[Segment] | None = None) -> str:
    """An SVG that opens at its true size, with text as outlines."""
    from kitpress.export.svg import write_svg

    return write_svg(frame, title, clip)


def cut_svg(
    size: Size, cuts: Sequence[Sequence[Point]], folds: Sequence[Sequence[Point]], *, title: str
) -> str:
    """An SVG in millimetres for a cutting machine, with the layers "cut" and "fold"."""
    from kitpress.export.cut_file import write_cut_file

    return write_cut_file(size, cuts, folds, title)


def png_bytes(pdf: bytes, page: int, dpi: float) -> bytes:
    """A picture of one page of a PDF. The first page is 0."""
    from kitpress.export.png import write_png

    return write_png(pdf, page, dpi)
