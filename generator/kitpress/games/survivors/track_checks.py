"""Finds what does not fit in a kit that counts on tracks, in place of resource cards."""

from collections.abc import Iterator

from kitpress.games.limits import Problem
from kitpress.games.rows import count
from kitpress.games.survivors.contents import Contents, FunctionRow, Numbers, ShipRow, Tracks
from kitpress.kit import Kit, Row
from kitpress.source import locate

_NOT_STORED = "raw_fish"  # it is cooked on arrival, so Camp has no track for it


def track_problems(
    kit: Kit, contents: Contents, numbers: Numbers, tracks: Tracks
) -> Iterator[Problem]:
    yield from _counters(kit, contents)
    yield from _prices(contents, tracks)
    for id, amount in numbers.start.items():
        if amount > tracks.player:
            message = f"each player starts with {amount} {id}, but a track ends at {tracks.player}"
            span = locate(kit.numbers, "start", id)
            yield Problem(span, "start-too-large", message, ("tracks.player", f"start.{id}"))


def _counters(kit: Kit, contents: Contents) -> Iterator[Problem]:
    players = count(contents.professions)
    for row, _ in contents.resources:
        needed = players + (row.id != _NOT_STORED)
        if row.copies < needed:
            message = f"{row.id} has {needed} tracks, but the kit prints {row.copies} counters"
            advice = f"give {row.name} `copies: {needed}`"
            yield Problem(row.span, "too-few-tokens", message, (), advice)
    if 0 < (printed := count(contents.health)) < players:
        message = f"health has {players} tracks, but the kit prints {printed} counters"
        span = kit.components["health"].span
        yield Problem(span, "too-few-tokens", message, (), "print one for each player")


def _prices(contents: Contents, tracks: Tracks) -> Iterator[Problem]:
    priced: list[tuple[Row, FunctionRow | ShipRow]] = [*contents.function, *contents.ship]
    for row, piece in priced:
        for id, cost in piece.price.items():
            span = locate(row.fields, "price", id)
            if cost and id == _NOT_STORED:
                message = f"{row.name} costs {id}, but Camp has no track for it"
                yield Problem(span, "unpayable", message, (), "use cooked_fish")
            elif cost > tracks.camp:
                message = f"{row.name} costs {cost} {id}, but Camp's track ends at {tracks.camp}"
                advice = f"use at most {tracks.camp} {id}"
                yield Problem(span, "unpayable", message, ("tracks.camp",), advice)
