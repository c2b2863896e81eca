"""Works out the board's row: its habits become squares, and its squares are counted."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kitpress.diagnostics import LeaveOut, Report, UseNumber, fault
from kitpress.games.race.checks import checked_odds
from kitpress.games.race.contents import BOARD
from kitpress.games.race.course import Course
from kitpress.games.race.habits import Listed, first_of_each, on_topics, read_habits
from kitpress.games.race.placing import SIZES, TOLERANCE, Link, Placed, place, place_on_any_size
from kitpress.games.race.reading import board_row, read_course
from kitpress.kit import Kit, Row
from kitpress.source import Fields, Scalar, locate


def board_rows(kit: Kit, topics: Sequence[str], report: Report) -> list[Mapping[str, object]]:
    """Returns the board and any spare boards, or nothing after an error."""
    board = None if kit.damaged else board_row(kit, report)
    if not board:
        return []
    is_sized = "habits" not in board.fields or bool({"count", "columns"} & board.fields.keys())
    if not is_sized:  # its squares are checked against the largest board
        largest = ("count", Scalar(str(SIZES[-1][0]), board.span))
        board = replace(board, fields=Fields(board.span, [*board.fields.items(), largest]))
    if not (course := read_course(kit, board, report)):
        return []
    if "has" in board.fields:
        message = "`has` is counted from the squares, and cannot be typed"
        raise fault(board.fields.key_span("has"), "bad-value", message, "remove this line")
    row: dict[str, Any] = {"count": course.last, "columns": course.columns, **board.fields}
    habits = read_habits(kit, board, report) if "habits" in row else []
    has_quiz = any(part.is_quiz for part in kit.components.values())
    if topics and not has_quiz and not any(one.habit.topic for one in habits):
        message = "this kit has no questions, and no habits with a `topic`, to choose from"
        raise fault(board.span, "no-topics", message, LeaveOut("topics"))
    if not habits:
        return [{**row, "habits": [], "has": _counts(course)}]

    habits = on_topics(habits, topics, report)
    picked = first_of_each(habits, course.numbers.habits or len(habits))
    if not checked_odds(course, board, report):
        return []
    course, links, _ = _placed(course, picked, is_sized, kit, board)
    placed = sorted(zip(links, picked, strict=True))
    row |= {"count": course.last, "columns": course.columns}
    squares = {str(start): _square(one, end) for (start, end), one in placed}
    row["squares"] = Fields(board.span, {**row.get("squares", {}), **squares}.items())
    row["habits"] = [{**one.fields, "square": start, "to": end} for (start, end), one in placed]
    row["has"] = _counts(course)
    if left := [one for one in habits if one not in picked]:
        message = f"the board takes {len(picked)} of the {len(habits)} habits"
        hint = "to get a habit onto it, move that habit up within its topic"
        report.notice(locate(kit.numbers, "habits"), "habits-left-out", message, hint)
    return [row, *_spares(row, left, links)]


def _placed(
    course: Course, habits: Sequence[Listed], is_sized: bool, kit: Kit, board: Row
) -> Placed:
    span, numbers = board.fields.key_span("habits"), course.numbers
    if not (minutes := numbers.minutes):
        message = "habits are placed to suit the length of the game, but no length is given"
        raise fault(span, "missing-key", message, "add `minutes: 20` under `numbers`")
    search = place if is_sized else place_on_any_size
    placed = search(course, [one.is_good for one in habits], minutes, numbers.seed or 0)
    if not placed:
        message = (
            f"{len(habits)} snakes and ladders do not fit on this board of {course.last} squares "
            "without touching each other or a square with words"
        )
        fits = max(min(course.last // 5, len(habits) - 1), 1)
        hint = f"add `habits: {fits}` under `numbers`, to use only some of them"
        hint += ", or raise the board's `count`" if is_sized else ""
        raise fault(span, "board-too-small", message, hint)
    if placed.miss(minutes) > TOLERANCE:
        is_short = placed.minutes < minutes
        message = (
            f"these habits cannot be placed for a game of {minutes:g} minutes: with "
            f"{numbers.players} playing on {placed.course.last} squares, the "
            f"{'longest' if is_short else 'shortest'} game that was found takes "
            f"{placed.minutes:.0f} minutes"
        )
        more, kind = ("raise", "bad") if is_short else ("lower", "good")
        nearest = max(round(placed.minutes), 1)
        limits = (None, nearest) if is_short else (nearest, None)
        raise fault(
            locate(kit.numbers, "minutes"),
            "minutes-out-of-reach",
            message,
            UseNumber("numbers.minutes", *limits),
            *([f"{more} the board's `count`"] if is_sized else []),
            f"have more {kind} habits",
        )
    return placed


def _square(one: Listed, end: int) -> Fields:
    shown = (pair for pair in one.fields.items() if pair[0] in ("title", "picture"))
    return Fields(one.fields.span, [*shown, ("to", Scalar(str(end), one.fields.span))])


def _spares(
    row: Mapping[str, Any], left: Sequence[Listed], links: Sequence[Link]
) -> list[Mapping[str, object]]:
    """Puts the other habits on boards that are not printed, so they are checked and translated."""
    spares: list[Mapping[str, object]] = []
    for first in range(0, len(left), len(links)):
        pairs = list(zip(links, left[first:], strict=False))
        squares = {start: _square(one, end) for (start, end), one in pairs}
        own = {"squares": squares, "habits": [one.fields for _, one in pairs]}
        spares.append({**row, "id": f"{BOARD}-spare-{first}", "copies": 0, **own})
    return spares


def _counts(course: Course) -> dict[str, int]:
    """Counts the squares of each kind, so that a rulebook can give only the rules in use."""
    squares = course.squares.items()
    piles = [course.piles[square.draw] for _, square in squares if square.draw]
    return {
        "ladders": sum(square.to > at for at, square in squares),
        "snakes": sum(0 < square.to < at for at, square in squares),
        "forward": sum(square.move > 0 for _, square in squares),
        "back": sum(square.move < 0 for _, square in squares),
        "skips": sum(square.skip > 0 for _, square in squares),
        "events": sum(not pile.is_quiz for pile in piles),
        "questions": sum(pile.is_quiz for pile in piles),
        "cards": len(piles),
        "skip_cards": sum(c.copies for pile in course.piles.values() for c in pile.cards if c.skip),
        "wrong_back": -(course.numbers.wrong or 0),
    }
