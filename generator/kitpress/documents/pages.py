"""Breaks a document into pages, and gives each its foot."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitpress.diagnostics import Report
from kitpress.documents.blocks import Block, Column, Printing, Slice
from kitpress.frame import ARTIFACT, DOCUMENT, Bookmark, Frame, Item, Page, TextLine, place, tagged
from kitpress.kit import Row
from kitpress.layout import Compositor, Context, LaidOut
from kitpress.source import Scalar

_USUAL_WIDTH = 210.0
_SIDE_MARGIN = 19.0
_TOP_MARGIN = 15.0
_FOOT = 12.0  # below the text, above the printer's own margin


def cover_page(context: Context, printing: Printing) -> LaidOut[list[Page]]:
    compositor, kit, pages = Compositor(context), context.kit, []
    template, row = Scalar("documents/cover", kit.span), Row("cover", "cover", 1, kit.cover)
    if cover := compositor.from_template(template, row, _scope(compositor, printing)):
        with compositor.report.gathering():
            pages = [Page(tagged(cover.front, DOCUMENT), (Bookmark(compositor.plain(kit.title)),))]
    return compositor.finish(pages)


def document_pages(
    name: str, file: Scalar, context: Context, printing: Printing
) -> LaidOut[list[Page]]:
    from kitpress.documents.markdown import read_document  # slow, and cards alone need none

    compositor, pages = Compositor(context), []
    report = compositor.report
    with report.gathering():
        blocks = read_document(name, context.kit.files.read(file, file.span), report)
        if not blocks and not report.errors:
            report.error(
                file.span, "empty-document", f"'{file}' is empty", "write it, or remove it here"
            )
        pages = block_pages(blocks, compositor, printing)
    return compositor.finish(pages)


def block_pages(blocks: Sequence[Block], compositor: Compositor, printing: Printing) -> list[Page]:
    smaller = min(printing.page.width / _USUAL_WIDTH, 1.0) ** 1.5  # a booklet has less to spare
    side = max(_SIDE_MARGIN * smaller, printing.margin)
    top = max(_TOP_MARGIN * smaller, printing.margin)
    height = printing.page.height - top - _FOOT - printing.margin
    column = Column(
        compositor, _scope(compositor, printing), printing, printing.page.width - 2 * side
    )
    slices = column.slices(blocks)
    title = next((one.bookmark.title for one in slices if one.bookmark), "")
    pages = []
    for number, placed in enumerate(break_pages(slices, height, compositor.report), 1):
        items: list[Item] = [place(one.frame, side, top + y) for y, one in placed]
        marks = [replace(one.bookmark, y=top + y) for y, one in placed if one.bookmark]
        title = next((mark.title for mark in marks if mark.level == 0), title)
        items.append(
            place(_foot(title, number, column), side, top + height + _FOOT / 2, tag=ARTIFACT)
        )
        pages.append(Page(tagged(Frame(*printing.page, tuple(items)), DOCUMENT), tuple(marks)))
    return pages


def _scope(compositor: Compositor, printing: Printing) -> dict[str, object]:
    job = {
        "paper": printing.paper,
        "width": printing.page.width,
        "height": printing.page.height,
        "margin": printing.margin,
        "part_sheets": len(printing.sheets),
        "roomy": printing.page.width >= _USUAL_WIDTH and not compositor.context.least_type,
        "has_strips": printing.has_strips,
        "has_tiles": printing.has_tiles,
        "has_folds": printing.has_folds,
        **printing.values,
    }
    return {**compositor.scope, "print": job}


def _foot(title: str, number: int, column: Column) -> Frame:
    compositor = column.compositor
    style, span = compositor.theme.styles["small"], compositor.kit.span
    name = column.text(compositor.passage([title], {}, style, span), column.width - 15)
    folio = column.text(compositor.passage([number], {}, style, span), column.width, "end")
    # Scripts keep different room above their letters.
    drop = _baseline(name) - _baseline(folio) if name.items else 0.0
    items = place(name, column.left(0, name.width), 0), place(folio, 0, drop)
    return Frame(column.width, name.height, items)


def _baseline(text: Frame) -> float:
    return next((item.y for item in text.items if isinstance(item, TextLine)), 0.0)


def break_pages(
    slices: Sequence[Slice], height: float, report: Report
) -> list[list[tuple[float, Slice]]]:
    """Each page's slices, with how far down each one starts."""
    pages: list[list[tuple[float, Slice]]] = [[]]
    y = 0.0
    for run in _kept_together(slices):
        needed = sum(one.gap + one.frame.height for one in run)
        for one in run:
            # A run that no page could hold is broken wherever the page ends.
            room = needed if one is run[0] else one.gap + one.frame.height
            if y and (one.starts_page or y + room > height):
                pages.append([])
                y = 0.0
                if one.header:
                    pages[-1].append((0.0, Slice(tagged(one.header, ARTIFACT), one.span)))
                    y = one.header.height
            y += one.gap if y else 0.0
            pages[-1].append((y, one))
            y += one.frame.height
            if y > height + 0.01:
                message = f"this is {one.frame.height:.0f} mm high, too much for one page"
                report.error(one.span, "text-overflow", message, "shorten it, or split it in two")
    return [page for page in pages if any(one.frame.height for _, one in page)]


def _kept_together(slices: Sequence[Slice]) -> Iterator[list[Slice]]:
    run: list[Slice] = []
    for one in slices:
        run.append(one)
        if not one.keep_with_next:
            yield run
            run = []
    if run:
        yield run
