"""The section that compares two versions of a kit."""

import math
from collections.abc import Iterator, Sequence

from kitpress.documents.charts import explanation, table
from kitpress.documents.numerals import counted, figure, signed
from kitpress.documents.tree import Block, Bold, Cell, Heading, Table, WithRemark
from kitpress.engine.comparison import Difference
from kitpress.playtest.report.results import PlaytestResults

_ABOUT_ONE_PIECE = {"used": "Games that use", "short": "Games short of"}


def comparison_section(results: PlaytestResults) -> Iterator[Block]:
    if not (comparison := results.comparison):
        return
    differences = comparison.differences()
    yield Heading(2, "Compared with another version")
    yield explanation(
        f"Both versions played {counted(comparison.after.games, 'game')} with the same luck. "
        "The rest of this report is about the version after the change."
    )
    if results.changes:
        yield table(("What changed",), [[change] for change in results.changes])
    yield Heading(3, "Real differences: beyond noise")
    if clear := [found for found in differences if found.beyond_noise]:
        yield explanation(
            "These differences are too large to be luck. Their ranges are widened to allow for "
            f"the {len(differences)} measures that were compared."
        )
        yield _difference_table(clear, results)
    else:
        yield explanation("No difference is larger than luck could make it.")
    if unclear := [found for found in differences if not found.beyond_noise]:
        general = [found for found in unclear if not _is_about_one_piece(found, results)]
        yield Heading(3, "Perhaps luck: within noise")
        others = len(unclear) - len(general)
        also = f", as may those in {counted(others, 'measure')} of single pieces" if others else ""
        yield explanation(f"The differences below may be luck{also}. More games would tell.")
        if general:
            yield _difference_table(general, results)


def _is_about_one_piece(difference: Difference, results: PlaytestResults) -> bool:
    kind, _, piece = difference.name.partition(".")
    return kind in _ABOUT_ONE_PIECE and bool(piece) and difference.name not in results.game.measures


def _difference_table(differences: Sequence[Difference], results: PlaytestResults) -> Table:
    rows: list[list[Cell]] = []
    for difference in differences:
        label, is_share = difference.measure
        if _is_about_one_piece(difference, results):
            kind, _, piece = difference.name.partition(".")
            label = f"{_ABOUT_ONE_PIECE[kind]} {results.full_name(piece)}"
        change, low, high = (round(end * (100 if is_share else 1), 6) for end in difference.change)
        spread = f"{signed(low)} to {signed(high)}" if math.isfinite(high) else "too few games"
        amount = signed(change) + " points" * is_share
        before, after = figure(difference.before, is_share), figure(difference.after, is_share)
        cell = WithRemark(Bold(amount) if difference.beyond_noise else amount, spread)
        rows.append([label, before, after, cell])
    return table(("Measure", "Before", "After", "Change"), rows)
