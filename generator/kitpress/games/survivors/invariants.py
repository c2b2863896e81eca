"""Counts the pieces, and finds what should never be."""

from collections import Counter
from collections.abc import Iterator

from kitpress.games.survivors.table import KINDNESS, Table
from kitpress.games.survivors.turn import Phase, Turn


def census(table: Table) -> dict[str, int]:
    piles = table.supply, table.stock, *table.hands
    found = dict(zip(table.setup.items, map(sum, zip(*piles, strict=True)), strict=True))
    played = Counter(sum(table.discards.values(), table.tiles))
    for waiting in (*table.unplaced.values(), *table.decks.values()):
        found.update({name: count + played.get(name, 0) for name, count in waiting.items()})
    return found


def broken(table: Table, phase: Phase, turn: Turn) -> Iterator[str]:
    setup, numbers = table.setup, table.setup.numbers
    if min(map(min, (table.supply, table.stock, *table.hands))) < 0:
        yield "a pile holds fewer than no cards"
    if any(table.stock[setup.resources :]):
        yield "Camp's stock holds a function card"
    if not table.day <= table.deadline <= numbers.last_day:
        yield f"on day {table.day}, the deadline is day {table.deadline}"
    if not 0 <= table.god <= KINDNESS:
        yield "the God marker is off its track"
    for player, hand in enumerate(table.hands):
        who, health = f"the {setup.professions[player]}", table.health[player]
        if not 0 <= health <= numbers.health:
            yield f"{who} has {health} health"
        if not health and any(hand):
            yield f"{who} is dead, but holds cards"
        if not health and phase == "move" and turn.player == player and any(table.health):
            yield f"{who} is dead, but takes a turn"
        if sum(hand[bag.item] for bag in setup.bags) > 1:
            yield f"{who} has more than one bag"
        # The God may have overloaded someone before the day's first turn.
        if phase == "move" and table.day not in setup.god_days and table.room(player) < 0:
            yield f"{who} carries too much"
