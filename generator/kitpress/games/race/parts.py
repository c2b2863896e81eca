"""Checks that the printed figures, die and cards are those that the race is played with."""

from collections import Counter

from kitpress.diagnostics import Report
from kitpress.engine.narrator import player_name
from kitpress.games.race.contents import FIGURES, Numbers
from kitpress.games.race.course import Course
from kitpress.games.race.reading import plain_title
from kitpress.games.race.state import Seat
from kitpress.kit import Kit, Row
from kitpress.source import locate

_PRINTED_DIE, _ITS_SIDES = "pieces/die", 6


def read_seats(numbers: Numbers, kit: Kit, report: Report) -> tuple[Seat, ...]:
    """Players are named after their figures, if each has a figure of its own design."""
    seats = tuple(Seat(player_name(number), "") for number in range(numbers.players))
    if not (figures := kit.components.get(FIGURES)):
        return seats
    rows = [row for row in figures.rows for _ in range(row.copies)][: numbers.players]
    if len(rows) < numbers.players:
        message = f"{numbers.players} play, but the kit prints figures for only {len(rows)}"
        hint = "add figures, or lower `numbers.players`"
        report.error(figures.span, "too-few-figures", message, hint)
        return seats
    names = [plain_title(str(row.fields.get("title", row.id.capitalize())), kit) for row in rows]
    if max(Counter(names).values()) > 1:
        names = [seat.name for seat in seats]
    return tuple(Seat(name, row.name) for name, row in zip(names, rows, strict=True))


def check_parts(course: Course, kit: Kit, board: Row, report: Report) -> None:
    for part in kit.components.values():
        if part.template == _PRINTED_DIE and course.numbers.die != _ITS_SIDES:
            message = (
                f"the race uses a die with {course.numbers.die} sides, but the printed one has 6"
            )
            hint = f"write `die: 6`, or remove the component '{part.id}'"
            report.error(locate(kit.numbers, "die"), "wrong-die", message, hint)
        is_pile = part.is_quiz or any({"move", "skip"} & row.fields.keys() for row in part.rows)
        if is_pile and part.id not in course.piles:
            message = f"no square draws from {part.id}, so these cards are never played"
            report.warning(part.span, "unused-piece", message, f"give a square `draw: {part.id}`")
        elif part.is_quiz and not part.rows:
            message = f"the board draws from {part.id}, but there are no questions"
            report.error(part.span, "missing-component", message, "add questions to its bank")
    unused: dict[str, str] = {}
    if not board.fields.get("habits"):
        unused |= dict.fromkeys(("minutes", "habits", "seed"), "the board has no `habits` to place")
    if not any(pile.is_quiz for pile in course.piles.values()):
        unused |= dict.fromkeys(("right", "wrong"), "no square draws a question")
    for name, why in unused.items():
        if name in kit.numbers:
            message = f"numbers.{name} does not change the game, because {why}"
            report.warning(locate(kit.numbers, name), "unused-number", message, "remove it")
