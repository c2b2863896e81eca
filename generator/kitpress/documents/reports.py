"""Turns a report's blocks into a PDF or one web page."""

from collections.abc import Sequence
from dataclasses import replace

from kitpress.choices import Paper, paper_named
from kitpress.diagnostics import Report, Span
from kitpress.documents import DocumentContext, block_pages
from kitpress.documents.html import html_page
from kitpress.documents.tree import Block
from kitpress.export import pdf_bytes
from kitpress.impose import SheetSetup
from kitpress.kit import Kit
from kitpress.kit.languages import Locale
from kitpress.layout import Compositor, Context

_LANGUAGE = "en"  # of a report's own words, whatever the kit's language is
_SMALL_STYLES = ("table", "table-head", "caption")
_SMALL_SIZE = 9.5  # points: long tables need smaller type than a rulebook has


def report_compositor(kit: Kit, report: Report) -> Compositor:
    """Returns a compositor with the kit's colours and fonts, which sets English."""
    layout = Context.of(replace(kit, locale=Locale(_LANGUAGE, is_source=True)), report)
    small = {name: replace(layout.theme.styles[name], size=_SMALL_SIZE) for name in _SMALL_STYLES}
    return Compositor(layout.with_type(styles=small), report)


def report_file(
    blocks: Sequence[Block], title: str, compositor: Compositor, paper: Paper | None, span: Span
) -> bytes:
    """Returns a PDF on this paper. With no paper, it returns a web page."""
    sheet = SheetSetup(paper or paper_named("a4"))
    context = DocumentContext(sheet.paper.name, sheet.paper.size, sheet.margin, span=span)
    if paper is None:
        return html_page(blocks, title, compositor, context).encode()
    return pdf_bytes(block_pages(blocks, compositor, context), title=title, language=_LANGUAGE)
