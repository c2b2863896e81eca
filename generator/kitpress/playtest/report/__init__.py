"""The playtest report, as a PDF or as one web page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from kitpress.choices import paper_named
from kitpress.diagnostics import InputError, Report, Span
from kitpress.documents import DocumentContext, block_pages
from kitpress.documents.html import html_page
from kitpress.engine import Game
from kitpress.engine.comparison import Comparison
from kitpress.engine.statistics import Estimate
from kitpress.engine.summary import Summary
from kitpress.export import pdf_bytes
from kitpress.impose import SheetSetup
from kitpress.kit import Kit
from kitpress.kit.languages import Locale
from kitpress.layout import Compositor, Context
from kitpress.playtest.report.results import PlaytestResults
from kitpress.playtest.report.sections import report_blocks

_LANGUAGE = "en"  # of the report's own words, whatever the kit's language is
_SMALL_STYLES = ("table", "table-head", "caption")
_SMALL_SIZE = 9.5  # points: long tables need smaller type than a rulebook has


def report_bytes(
    kit: Kit,
    game: Game,
    summary: Summary,
    by_bot: Mapping[str, Estimate],
    comparison: Comparison | None,
    format: Literal["pdf", "html"],
    changes: Sequence[str] = (),
) -> bytes:
    """Returns the report's file. Raises InputError if a piece or a name cannot be drawn.

    `by_bot` is each bot's win rate: as the whole team, or else against the default bot.
    `changes` describes the version that the comparison is with.
    """
    faults, sheet = Report(), SheetSetup(paper_named("a4"))
    span = Span("the playtest report")
    context = DocumentContext(sheet.paper.name, sheet.paper.size, sheet.margin, span=span)
    with faults.gathering():
        results = PlaytestResults(
            Compositor(kit, faults), game, summary, by_bot, comparison, changes
        )
        blocks = report_blocks(results)
        layout = Context.of(replace(kit, locale=Locale(_LANGUAGE, is_source=True)), faults)
        small = {
            name: replace(layout.theme.styles[name], size=_SMALL_SIZE) for name in _SMALL_STYLES
        }
        english = Compositor(layout.with_type(styles=small), faults)
        if format == "html":
            written = html_page(blocks, results.title, english, context).encode()
        else:
            pages = block_pages(blocks, english, context)
            written = pdf_bytes(pages, title=results.title, language=_LANGUAGE)
        if not faults.errors:
            return written
    raise InputError(faults.errors)
