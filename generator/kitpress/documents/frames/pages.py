"""Breaks a document into pages, and gives each page its footer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.column import Column, DocumentContext, Slice
from kitpress.documents.frames.local import place_and_logo, with_local_facts
from kitpress.documents.tree import Block
from kitpress.frame import ARTIFACT, DOCUMENT, Bookmark, Frame, Item, Page, TextLine, place, tagged
from kitpress.kit import Row
from kitpress.kit.document_parts import DocumentFiles, parts_of
from kitpress.layout import Compositor, Context, LaidOut, lay_out
from kitpress.source import Scalar

_USUAL_WIDTH = 210.0
_SIDE_MARGIN = 19.0
_TOP_MARGIN = 15.0
_FOOTER = 12.0  # below the text, above the printer's own margin
_PAGE_NUMBER = 15.0  # the width that is kept for it
_GAP = 3.0


def cover_page(layout: Context, context: DocumentContext) -> LaidOut[list[Page]]:
    """Returns the kit's cover, or no page if it has a mistake."""

    def make(compositor: Compositor) -> list[Page]:
        kit, scope = compositor.kit, page_column(compositor, context).scope
        compositor.depends_on(_cover_values)
        template, row = Scalar("documents/cover", kit.span), Row("cover", "cover", 1, kit.cover)
        if cover := compositor.from_template(template, row, scope):
            with compositor.report.gathering():
                title = Bookmark(compositor.plain(kit.title))
                return [Page(tagged(cover.front, DOCUMENT), (title,))]
        return []

    return lay_out(("cover", context.key), make, layout)


def _cover_values(layout: Context) -> object:
    return layout.kit.cover, layout.kit.title


def document_pages(
    name: str, files: DocumentFiles, layout: Context, context: DocumentContext
) -> LaidOut[list[Page]]:
    """Returns the pages of one of the kit's Markdown documents."""
    from kitpress.documents.markdown import read_parts  # slow to import; cards do not need it

    def read(compositor: Compositor) -> Sequence[Block]:
        return read_parts(parts_of(name, files), compositor.file, compositor.report)

    def make(compositor: Compositor) -> list[Page]:
        with compositor.report.gathering():
            blocks = compositor.once(("blocks", name, files), read)
            return block_pages(blocks, compositor, context)
        return []

    return lay_out(("document", name, files, context.key), make, layout)


def block_pages(
    blocks: Iterable[Block], compositor: Compositor, context: DocumentContext
) -> list[Page]:
    column = page_column(compositor, context)
    slices = draw_blocks(blocks, column)
    return slice_pages(with_local_facts(slices, column) if context.lists_facts else slices, column)


def page_column(compositor: Compositor, context: DocumentContext) -> Column:
    """Returns the column between a page's margins. Documents read the context as `print.`."""
    job = {
        "paper": context.paper,
        "width": context.page.width,
        "height": context.page.height,
        "margin": context.margin,
        "part_sheets": len(context.sheets),
        "roomy": context.page.width >= _USUAL_WIDTH and not compositor.context.least_type,
        "has_cuts": context.has_cuts,
        "has_strips": context.has_strips,
        "has_tiles": context.has_tiles,
        "has_folds": context.has_folds,
        **context.values,
    }
    width = context.page.width - 2 * _margin(_SIDE_MARGIN, context)
    return Column(compositor, {**compositor.scope, "print": job}, context, width)


def slice_pages(slices: Sequence[Slice], column: Column) -> list[Page]:
    """Returns the pages that these slices fill."""
    context = column.context
    side, top = _margin(_SIDE_MARGIN, context), _margin(_TOP_MARGIN, context)
    bottom = context.page.height - top - _FOOTER - context.margin
    title = next((strip.bookmark.title for strip in slices if strip.bookmark), "")
    local = place_and_logo(column) if context.names_place else None
    # Only a long name in large print takes room from the text.
    height = bottom - (max(local.height + _GAP - _FOOTER, 0) if local else 0)
    pages = []
    for number, placed in enumerate(_break_pages(slices, height, column), 1):
        items: list[Item] = [place(strip.frame, side, top + y) for y, strip in placed]
        marks = [replace(strip.bookmark, y=top + y) for y, strip in placed if strip.bookmark]
        title = next((mark.title for mark in marks if mark.level == 0), title)
        footer = _footer(title, number, local, column)
        items.append(place(footer, side, top + bottom + _FOOTER / 2, tag=ARTIFACT))
        pages.append(Page(tagged(Frame(*context.page, tuple(items)), DOCUMENT), tuple(marks)))
    return pages


def _margin(usual: float, context: DocumentContext) -> float:
    smaller = min(context.page.width / _USUAL_WIDTH, 1.0) ** 1.5  # a booklet has less room
    return max(usual * smaller, context.margin)


def _footer(title: str, number: int, local: Frame | None, column: Column) -> Frame:
    room = column.width - _PAGE_NUMBER - (local.width if local else 0)
    name = column.text(column.passage(title, "small"), room - (_GAP if local else 0))
    page = column.text(column.passage(str(number), "small"), column.width, "end")
    # Scripts leave different room above their letters, so the baselines are lined up.
    drop = _baseline(name) - _baseline(page) if name.items else 0.0
    items = [place(name, column.left(0, name.width), 0), place(page, 0, drop)]
    if local:
        top = drop + (page.height - local.height) / 2
        items.append(
            place(local, column.left(room, local.width), min(top, _FOOTER / 2 - local.height))
        )
    return Frame(column.width, name.height, tuple(items))


def _baseline(text: Frame) -> float:
    return next((item.y for item in text.items if isinstance(item, TextLine)), 0.0)


def _break_pages(
    slices: Sequence[Slice], height: float, column: Column
) -> list[list[tuple[float, Slice]]]:
    """Returns each page's slices, with how far down each one starts."""
    pages: list[list[tuple[float, Slice]]] = [[]]
    y = 0.0
    for run in _kept_together(slices):
        needed = sum(strip.gap + strip.frame.height for strip in run)
        for strip in run:
            # A run that is too high for any page is broken where the page ends.
            room = needed if strip is run[0] else strip.gap + strip.frame.height
            if y and (strip.starts_page or y + room > height):
                pages.append([])
                y = 0.0
                if strip.header:
                    pages[-1].append((0.0, Slice(tagged(strip.header, ARTIFACT), strip.span)))
                    y = strip.header.height
            y += strip.gap if y else 0.0
            pages[-1].append((y, strip))
            y += strip.frame.height
            if y > height + 0.01:
                limit = f"only {height:.0f} mm fit on a page"
                message = f"this is {strip.frame.height:.0f} mm high, and {limit}"
                hint = "shorten it, or split it in two"
                column.report.error(strip.span or column.span, "text-overflow", message, hint)
    return [page for page in pages if any(strip.frame.height for _, strip in page)]


def _kept_together(slices: Sequence[Slice]) -> Iterator[list[Slice]]:
    run: list[Slice] = []
    for strip in slices:
        run.append(strip)
        if not strip.keep_with_next:
            yield run
            run = []
    if run:
        yield run
