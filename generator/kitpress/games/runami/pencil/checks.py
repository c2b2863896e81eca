"""Reads the boards, and refuses one that is misprinted, has a dead end, or is unfair."""

from typing import Final

from kitpress.diagnostics import Report, Span, UseNumber, suggest
from kitpress.games.runami.pencil.contents import MOST_ROUNDS, BoardRow, Numbers
from kitpress.games.runami.pencil.fairness import LATE, least_fair, total_chances
from kitpress.games.runami.pencil.plan import Plan
from kitpress.games.runami.pencil.town import Town, square_names
from kitpress.kit import Row
from kitpress.source import locate

FAIR_GAP: Final = 0.05  # so each of two players wins 45% to 55%, and each of four 20% to 30%
_MOST_LATE: Final = 0.5  # the share of skilled routes that the wave may catch


def checked_plan(row: Row, board: BoardRow, numbers: Numbers, report: Report) -> Plan | None:
    """Returns skilled play on a board, or None if the board cannot be played."""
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
    plan = Plan(town, numbers)
    totals = {start: total_chances(plan, numbers, start) for start in town.starts}
    if (late := max(chances.get(LATE, 0) for chances in totals.values())) > _MOST_LATE:
        message = f"on {row.name}, the wave comes too soon for {late:.0%} of skilled routes"
        least = _enough_rounds(town, numbers)
        remedies = [UseNumber("numbers.rounds", least, unit="rounds")] if least else []
        hint = f"{'or ' if least else ''}raise `numbers.right_squares`, or use fewer rows"
        report.error(row.span, "too-few-rounds", message, *remedies, hint)
    elif (share := least_fair(totals)).gap > FAIR_GAP:
        even = 1 / len(share.players)
        message = (
            f"{row.name} is unfair: with players at {', '.join(share.players)}, the one at "
            f"{share.start} gets {share.wins:.1%} of the wins"
        )
        hint = (
            f"move buildings or starts until it is {even - FAIR_GAP:.0%} to {even + FAIR_GAP:.0%}"
        )
        report.error(_span(row, "starts", share.start), "unfair-board", message, hint)
    return plan


def _enough_rounds(town: Town, numbers: Numbers) -> int | None:
    """Returns the fewest rounds in which most routes from every start are finished."""
    for rounds in range(numbers.rounds + 1, MOST_ROUNDS + 1):
        longer = numbers.model_copy(update={"rounds": rounds})
        plan = Plan(town, longer)
        late = (total_chances(plan, longer, start).get(LATE, 0) for start in town.starts)
        if all(chance <= _MOST_LATE for chance in late):
            return rounds
    return None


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
