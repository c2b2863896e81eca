"""Finds loops, squares that nobody can reach, games that cannot end, and unread messages."""

from collections.abc import Iterable, Mapping
from typing import Final

from kitpress.diagnostics import Report, Span
from kitpress.games.race.course import Course
from kitpress.games.race.odds import MOST_ROUNDS, Odds, Way, odds_of, ways_by_square
from kitpress.kit import Kit, Row
from kitpress.source import locate

RARE: Final = 0.1  # readings in a game
_MOST_LISTED: Final = 8


def checked_odds(course: Course, board: Row, report: Report) -> Odds | None:
    """Returns None, after an error, if a game on this course might never end."""
    if loops := _loops(course):
        for loop in loops:
            path = " to ".join(map(str, (*loop, loop[0])))
            message = f"a figure would go round for ever, from square {path}"
            hint = "make one of these squares lead to a plain square"
            report.error(_span(board, loop[0]), "endless-loop", message, hint)
        return None
    ways = ways_by_square(course)
    if trapped := _trapped(course, ways):
        whose = "no figure can" if course.numbers.start in trapped else "a figure can never"
        where = "" if course.numbers.start in trapped else f" from {_squares(trapped)}"
        message = f"the game cannot end: {whose} reach square {course.last}{where}"
        hint = f"remove a snake or a move back from the squares just after square {max(trapped)}"
        report.error(_span(board, max(trapped) + 1), "cannot-end", message, hint)
        return None
    if not (odds := odds_of(course)).ends:
        message = f"the finish is so hard to reach that a game can last {MOST_ROUNDS:,} rounds"
        hint = "remove or shorten some snakes, or use `finish: reach`"
        report.error(locate(board.fields, "squares"), "cannot-end", message, hint)
        return None
    return odds


def check_messages(course: Course, odds: Odds, kit: Kit, board: Row, report: Report) -> None:
    """Warns of squares that nobody lands on, and of messages that hardly anyone reads."""
    first = course.numbers.start + 1
    if never := [at for at in range(first, course.last) if at not in odds.landings]:
        message = f"no figure can ever land on {_squares(never)}"
        hint = "look at the squares before: do they all send a figure somewhere else?"
        at = next((at for at in never if at in course.squares), never[0])
        report.warning(_span(board, at), "unreachable-square", message, hint)
    for at, title in messages(course).items():
        if at in odds.landings and odds.landings[at] < RARE:
            message = f"'{title}' on square {at} is read {_how_rarely(odds.landings[at])}"
            hint = "move it to a square that more figures pass, or shorten a ladder that skips it"
            report.warning(_span(board, at), "rare-message", message, hint)
    for id, pile in course.piles.items():
        each = odds.draws.get(id, 0) / max(sum(card.copies for card in pile.cards), 1)
        # A pile of questions is meant to last for many games.
        if not pile.is_quiz and (rare := [c for c in pile.cards if each * c.copies < RARE]):
            often = _how_rarely(each * max(card.copies for card in rare))
            message = f"these cards are each read {often}: {_listed(c.title for c in rare)}"
            hint = f"add more squares with `draw: {id}`, or print fewer cards"
            report.warning(kit.components[id].span, "rare-message", message, hint)


def messages(course: Course) -> dict[int, str]:
    """Returns the titles that players read out, by their squares."""
    return {
        at: square.title
        for at, square in sorted(course.squares.items())
        if square.title and not square.draw and (at not in (1, course.last) or any(square[1:]))
    }


def _loops(course: Course) -> list[tuple[int, ...]]:
    loops = []
    for first in sorted(course.squares):
        path = [first]
        while (onward := course.onward(path[-1])) and onward not in path:
            path.append(onward)
        if onward == first == min(path):
            loops.append(tuple(path))
    return loops


def _trapped(course: Course, ways: Mapping[int, list[Way]]) -> list[int]:
    """Returns the squares that a figure can stand on, but from which it can never finish."""
    free, before = {course.last}, 0
    while len(free) > before:
        before = len(free)
        for at in sorted(ways, reverse=True):
            if any(way.end in free for way in ways[at]):
                free.add(at)
    return sorted(ways.keys() - free)


def _how_rarely(readings: float) -> str:
    return f"in only about 1 game in {round(1 / readings):,}" if readings > 1e-4 else "almost never"


def _span(board: Row, at: int) -> Span:
    return locate(board.fields, "squares", str(at))


def _squares(numbers: list[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"squares {numbers[0]} to {numbers[-1]}"
    return f"square{'s' if numbers[1:] else ''} {_listed(map(str, numbers))}"


def _listed(names: Iterable[str]) -> str:
    listed = list(names)
    more = f" and {len(listed) - _MOST_LISTED} more" if listed[_MOST_LISTED:] else ""
    return ", ".join(listed[:_MOST_LISTED]) + more
