"""A playtest's results as a PDF or as one web page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from kitpress.diagnostics import InputError, Report
from kitpress.documents import Printing
from kitpress.engine import Game
from kitpress.engine.comparison import Comparison
from kitpress.engine.statistics import Estimate
from kitpress.engine.summary import Summary
from kitpress.export import pdf_bytes, svg_text
from kitpress.impose import PrintSettings, paper_named
from kitpress.kit import Kit
from kitpress.kit.languages import Locale
from kitpress.layout import Compositor
from kitpress.playtest.report import Playtest, report_html, report_pages, report_parts

_LANGUAGE = "en"  # of the report's own words, whatever the kit's language


def report_bytes(
    kit: Kit,
    game: Game,
    summary: Summary,
    by_bot: Mapping[str, Estimate],
    comparison: Comparison | None,
    format: Literal["pdf", "html"],
    changes: Sequence[str] = (),
) -> bytes:
    """Raises InputError if the board, a piece or a name in the report cannot be drawn.

    `by_bot` is each bot's win rate: as the whole team, or else against the default bot.
    `changes` describes the version that the comparison is with.
    """
    faults = Report()
    with faults.gathering():
        compositor = Compositor(kit, faults)
        playtest = Playtest(compositor, game, summary, by_bot, comparison, changes)
        parts = report_parts(playtest)
        if format == "html":
            written = report_html(parts, compositor.theme, partial(svg_text, title="")).encode()
        else:
            sheet = PrintSettings(paper_named("a4"))
            printing = Printing(sheet.paper.name, sheet.paper.size, sheet.margin, ())
            pages = report_pages(
                parts,
                Compositor(replace(kit, locale=Locale(_LANGUAGE, is_source=True)), faults),
                printing,
            )
            written = pdf_bytes(pages, title=playtest.title, language=_LANGUAGE)
        if not faults.errors:
            return written
    raise InputError(faults.errors)
