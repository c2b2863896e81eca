"""Reads the boards, and refuses one that is misprinted, has a dead end, or is unfair."""

from typing import Final

from kitpress.diagnostics import Report, Span, suggest
from kitpress.games.runami.pencil.contents import BoardRow, Numbers
from kitpress.games.runami.pencil.plan import Plan
from kitpress.games.runami.pencil.town import Tip, Town, square_names
from kitpress.kit import Row
from kitpress.source import locate

# The most by which one start may be worth more than another, in people. A good route on the
# bundled boards has about 25.
FAIR_GAP: Final = 0.5


def checked_plan(row: Row, board: BoardRow, numbers: Numbers, report: Report) -> Plan | None:
    """Returns the best play on a board, or None if the board cannot be played."""
    found = Report()
    _check_squares(row, board, numbers, found)
    report.extend(found)
    if found.errors:
        return None
    town = Town(row.name, board, numbers)
    if dead_ends := town.dead_ends():
        message = f"on {row.name}, a route can be shut in at {', '.join(dead_ends)}"
        hint = "keep hazards off the board's sides, and do not let two touch at a corner"
        report.error(_span(row, "hazards"), "dead-end", message, hint)
        return None
    longest = max(town.distances[Tip(square)] for square in town.starts)
    plan = Plan(town, numbers)
    worth = plan.start_worth
    best, worst = max(worth, key=worth.__getitem__), min(worth, key=worth.__getitem__)
    if worth[worst] <= 0:
        message = f"on {row.name}, the wave comes too soon for a route of {longest} squares"
        hint = "raise `numbers.rounds` or `numbers.right_squares`, or use fewer rows"
        report.error(row.span, "too-few-rounds", message, hint)
    elif (gap := worth[best] - worth[worst]) > FAIR_GAP:
        message = (
            f"{row.name} is unfair: a player who starts at {best} can expect to save "
            f"{gap:.1f} more people than one who starts at {worst}"
        )
        hint = f"move a building nearer to {worst}, until the difference is {FAIR_GAP} or less"
        report.error(_span(row, "starts", worst), "unfair-board", message, hint)
    return plan


def _check_squares(row: Row, board: BoardRow, numbers: Numbers, report: Report) -> None:
    rows = square_names(numbers.board)
    squares = {square for line in rows for square in line}
    taken: dict[str, str] = {}
    for group in ("starts", "buildings", "hazards"):
        for square, thing in getattr(board, group).items():
            span = _span(row, group, square)
            if square not in squares:
                hint = f"use a square from A1 to {rows[-1][-1]}, or change `numbers.board`"
                report.error(span, "bad-square", f"the board has no square '{square}'", hint)
            elif square in taken:
                message = f"{square} has both '{taken[square]}' and '{thing}'"
                report.error(span, "bad-square", message, "move one of them")
            taken[square] = thing
    for square, kind in board.buildings.items():
        if kind not in numbers.people:
            message = f"`numbers.people` does not say how many people are in '{kind}'"
            span = _span(row, "buildings", square)
            report.error(span, "unknown-building", message, suggest(kind, numbers.people))
    if len(set(board.starts.values())) < max(len(board.starts), 2):
        message = f"{row.name} needs two or more starts, each with a different mark"
        hint = "write them like `starts: {B1: circle, H1: triangle}`"
        report.error(_span(row, "starts"), "bad-starts", message, hint)


def _span(row: Row, group: str, *square: str) -> Span:
    return locate(row.fields[group], *square)
