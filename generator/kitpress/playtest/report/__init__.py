"""The playtest report, as a PDF or as one web page."""

from collections.abc import Mapping, Sequence
from typing import Literal

from kitpress.choices import paper_named
from kitpress.diagnostics import InputError, Report, Span
from kitpress.documents.reports import report_compositor, report_file
from kitpress.engine import Game
from kitpress.engine.comparison import Comparison
from kitpress.engine.statistics import Estimate
from kitpress.engine.summary import Summary
from kitpress.kit import Kit
from kitpress.layout import Compositor
from kitpress.playtest.report.results import PlaytestResults
from kitpress.playtest.report.sections import report_blocks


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
    faults, span = Report(), Span("the playtest report")
    paper = paper_named("a4") if format == "pdf" else None
    with faults.gathering():
        results = PlaytestResults(
            Compositor(kit, faults), game, summary, by_bot, comparison, changes
        )
        blocks = report_blocks(results)
        written = report_file(blocks, results.title, report_compositor(kit, faults), paper, span)
        if not faults.errors:
            return written
    raise InputError(faults.errors)
