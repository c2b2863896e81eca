"""Writes frames as PDF, SVG and PNG. Each format's library is imported when it is first used."""

from collections.abc import Iterable, Sequence
from typing import Literal
from weakref import ref

from kitpress.export.cache import BytesCache
from kitpress.frame import Frame, Page, Segment
from kitpress.geometry import Point, Size

__all__ = ["cut_svg", "pdf_bytes", "png_bytes", "svg_text"]

# Frames never change, so the same frames give the same file. The keys do not keep them alive.
_FILES = BytesCache(12_000_000)


def pdf_bytes(
    pages: Iterable[Page],
    *,
    title: str,
    language: str,
    cmyk: bool = False,
    duplex: Literal["long", "short"] | None = None,
) -> bytes:
    """Returns a PDF with its fonts embedded. The same input gives the same bytes.

    The PDF is tagged if any page is. It claims PDF/UA-1 if all its pages are tagged or blank.
    `duplex` sets the print dialogue to both sides, turning on that edge of the paper.
    """
    from kitpress.export.pdf import write_pdf

    pages = list(pages)
    content = tuple((ref(page.frame), page.bookmarks, page.trim) for page in pages)
    options = title, language, cmyk, duplex
    return _FILES.get((content, options), lambda: write_pdf(pages, *options))


def svg_text(frame: Frame, *, title: str, clip: Sequence[Segment] | None = None) -> str:
    """Returns an SVG that opens at its true size, with text as outlines."""
    from kitpress.export.svg import write_svg

    options = title, None if clip is None else tuple(clip)
    return _FILES.get((ref(frame), options), lambda: write_svg(frame, *options).encode()).decode()


def cut_svg(
    size: Size, cuts: Sequence[Sequence[Point]], folds: Sequence[Sequence[Point]], *, title: str
) -> str:
    """Returns an SVG for a cutting machine: red lines on the layer "cut", blue ones on "fold"."""
    from kitpress.export.svg import write_cut_file

    return write_cut_file(size, cuts, folds, title)


def png_bytes(pdf: bytes, page: int, dpi: float) -> bytes:
    """Returns a picture of one page of a PDF. The first page is 0."""
    from kitpress.export.png import write_png

    return write_png(pdf, page, dpi)
