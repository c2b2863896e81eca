"""Works out the rows of the boards and of the caller's cards."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import comb
from typing import Annotated, Final, Literal

from pydantic import Field

from kitpress.diagnostics import AddMore, Report, fault
from kitpress.games.bingo.dealing import deal
from kitpress.games.messages import read_messages, repeats, where_listed
from kitpress.games.rows import needed
from kitpress.kit import Kit, Row
from kitpress.source import Schema, locate

CALLS: Final = "calls"
BOARDS: Final = "boards"
_LONGEST_CAPTION = 36  # characters; more would leave little room for the picture
_ENOUGH_FOR_FOUR = 24  # a board of 4 x 4 then holds two thirds of the pictures


class Numbers(Schema):
    boards: Annotated[int, Field(ge=1, le=1000)] = 30
    size: Literal["auto", "2", "3", "4", "5"] = "auto"  # the squares along a side
    win: Literal["line", "full"] = "line"
    seed: int = 1


def bingo_rows(
    kit: Kit, numbers: Numbers, report: Report
) -> dict[str, Sequence[Mapping[str, object]]]:
    """Raises InputError."""
    needed("bingo", kit, BOARDS, report)
    calls = read_messages("bingo", kit, CALLS, report)
    design, *others = kit.components[BOARDS].rows
    if others or {"copies", "cells", "number", "side", "captions"} & design.fields.keys():
        message = "the bingo rules make the boards, so these cannot be typed"
        hint = "set `numbers.boards` and `numbers.size`, and put a `colour` in `defaults`"
        raise fault(design.span, "bad-value", message, hint)
    for picture, first in repeats(calls, "picture"):
        message = f"line {first.span.line} has this picture too, so players cannot tell them apart"
        report.error(picture.span, "repeated-picture", message, "give each its own picture")
    suitable = 4 if len(calls) >= _ENOUGH_FOR_FOUR else 3
    size = suitable if numbers.size == "auto" else int(numbers.size)
    _check_enough(kit, calls, size, numbers)
    shared = {**design.fields, "side": size, "captions": _has_captions(calls, report)}
    cells = [
        {key: row.fields[key] for key in ("id", "title", "picture") if key in row.fields}
        for row in calls
    ]
    boards = [
        {**shared, "id": f"board-{number}", "number": number, "cells": [cells[at] for at in hand]}
        for number, hand in enumerate(deal(len(calls), size, numbers.boards, numbers.seed), 1)
    ]
    return {CALLS: [row.fields for row in calls], BOARDS: boards}


def _check_enough(kit: Kit, calls: Sequence[Row], size: int, numbers: Numbers) -> None:
    have, cells, boards = len(calls), size * size, numbers.boards
    if (most := comb(have, cells)) >= boards:
        return
    least = next(pictures for pictures in count(cells) if comb(pictures, cells) >= boards)
    wanted = f"{boards} different boards" if boards > 1 else "a board"
    message = f"{wanted} of {size} x {size} squares cannot be made from {have} messages"
    hints = []
    is_chosen = numbers.size != "auto"
    if is_chosen and size > 2 and comb(have, (size - 1) ** 2) >= boards:
        hints.append(f"write `size: {size - 1}`")
    if most > 1:
        hints.append(f"print at most {most} boards")
    span = locate(kit.numbers, "size") if is_chosen else where_listed(calls)
    raise fault(span, "too-few-pictures", message, AddMore(least - have, least), *hints)


def _has_captions(calls: Sequence[Row], report: Report) -> bool:
    titles = (row.fields["title"] for row in calls if "picture" in row.fields)
    if long := next((title for title in titles if len(title) > _LONGEST_CAPTION), None):
        message = (
            "this is too long to go under a picture, so the boards show pictures without words"
        )
        hint = "for words on the boards, add a column Name, with a few words for each picture"
        report.notice(long.span, "no-captions", message, hint)
    return not long
